#pragma once

#include "model/lineage/consumers.h"

namespace mw::lineage {

/// A reader that has not changed, and is tied to something else than before, although what it read is still there.
struct LostLink {
    Consumer reader;
    Target source; ///< in the head
    QString now;   ///< what it is tied to instead
    /// Code was tied to it only by the name of a table.
    bool wasGuess = false;
};

/// One for each reader and contract. It points into `head`.
std::vector<LostLink> lostLinks(const Mesh& base, const Mesh& head);

} // namespace mw::lineage
