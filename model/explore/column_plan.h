#pragma once

#include "model/explore/picture.h"

namespace mw::explore {

/// How many of these cards of the whole picture count.
qsizetype countOf(const lineage::Diagram& whole, const std::vector<int>& members);

/// Decides how one column of cards fits its height. The decision does not depend on what is unfolded.
class ColumnPlan {
public:
    /// `members` are cards of the whole picture, in their order.
    ColumnPlan(const Picture& picture, const Framing& framing, int step, const std::vector<int>& members, double room);

    /// With nothing unfolded.
    double height() const { return height_; }
    /// From the top down, with their heights and members.
    std::vector<lineage::Card> cards() const;
    /// The room above a card.
    static double gapAbove(const lineage::Card& card);

private:
    struct Bunch {
        QString domain;
        std::vector<int> members;
        int size = 0;         ///< with the pinned
        size_t spread = 0;    ///< how many of them are shown without unfolding
        bool isChain = false; ///< of any domains, one step after the other
    };
    bool tryCards(double room);
    void planFolds(double room);
    bool isChain() const;
    void spreadSmallest(int spareLines);
    double heightOf(int index, int mostRows) const;
    lineage::Card fullCard(int index, int mostRows) const;
    lineage::Card lineCard(int index) const;
    lineage::Card foldCard(const QString& name, const QString& title, const std::vector<int>& members) const;
    void addBunch(const Bunch& bunch, std::vector<lineage::Card>& cards) const;
    void addRest(std::vector<lineage::Card>& cards) const;

    const Picture& picture_;
    const Framing& framing_;
    int step_;
    /// Shown as cards: with this many rows, or as one line each.
    std::vector<int> shown_;
    int mostRows_ = 0;
    bool asLines_ = false;
    std::vector<Bunch> bunches_, rest_;
    std::vector<int> filteredOut_;
    double height_ = 0;
};

} // namespace mw::explore
