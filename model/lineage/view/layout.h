#pragma once

#include "model/lineage/view/diagram.h"

#include <chrono>

namespace mw::lineage {

struct LayoutOptions {
    /// By default meshwright-layout, beside the running program.
    QString program;
    std::chrono::milliseconds deadline{3000};
    Cancel cancel;
};

/// Places cards, groups and links from left to right. Never fails: when Graphviz does, or passes the deadline, the
/// cards are put in simple layers.
void layOut(Diagram& diagram, const LayoutOptions& options = {});

} // namespace mw::lineage
