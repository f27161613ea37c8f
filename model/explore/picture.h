#pragma once

#include "model/lineage/view/diagram.h"

namespace mw::explore {

/// How many hues there are for domains.
constexpr int hueCount = 12;
/// The one that a domain has wherever no neighbour has it too; -1 for the unassigned.
int usualHue(const Mesh& mesh, const QString& domain);

/// A whole answer as cards and links, before it is folded to fit anywhere.
struct Picture {
    lineage::Diagram whole;
    /// For the column of cards at a step, which may also hold all later steps. Without it, no column has a heading.
    std::function<QString(int step, bool andBeyond)> headingOf;
    /// A picture that does not fold grows instead.
    bool folds = true;
};

/// How a picture is being looked at.
struct Framing {
    QSizeF room;
    /// The keys of open folds, and the `rowsKey` of cards that show all their rows.
    QSet<QString> unfolded;
    QString chosen; ///< the card whose path is lit
    /// Cards that are taken out of their folds.
    QSet<QString> pinned;
};
inline QString rowsKey(const QString& card) {
    return "rows:" + card;
}

/// Columns of cards that fit the room, by step. What does not fit loses its rows and is then folded by domain.
/// Unfolding moves only the cards below the fold, and may pass the room's lower edge.
lineage::Diagram arrange(const Picture& picture, const Framing& framing);

/// Chooses a card, and pins what is hidden of its path.
Framing choosing(const Picture& picture, Framing framing, const QString& key);

} // namespace mw::explore
