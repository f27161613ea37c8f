#pragma once

#include "model/lineage/consumers.h"

/// Who reads a column directly, and how that looks in their code.
namespace mw::lineage {

/// With those who take the table or group that it is part of as a whole. The certain come first.
std::vector<Consumer> readersOf(const Graph& graph, SlotId column);
/// For each slot of a contract, from its own on.
std::vector<int> readerCounts(const Graph& graph, NodeId contract);
/// The uses in the code of a node: those of `source`, or all.
std::vector<CodeUse> codeUsesIn(const Graph& graph, NodeId node, NodeId source = -1);

/// The part of a file around some uses, with these marked.
struct Listing {
    struct Mark {
        int line = 0;
        /// Of the column's name; no length where the line reads it without naming it.
        int start = 0, length = 0;
    };
    int firstLine = 1;
    QStringList lines;
    std::vector<Mark> marks;
};
/// Of the uses that are in this file. Throws when it cannot be read.
Listing listingOf(const Mesh& mesh, const QString& file, const std::vector<CodeUse>& uses);

} // namespace mw::lineage
