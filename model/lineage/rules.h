#pragma once

#include "model/lineage/graph.h"

/// What the graph can tell.
namespace mw::lineage {

std::span<const Rule> rules();
std::vector<Finding> lineageFindings(const Mesh& mesh);
void takeNotes(const MeshFile& file, cache::NoteTaker& notes);

/// A dependency between two contracts that was observed, directly or through tables without a contract, and that the
/// consumer does not declare.
struct Undeclared {
    Target source, user;
    QString seenIn;
};
std::vector<Undeclared> undeclaredDependencies(const Mesh& mesh);
/// The edit of `user`'s file that declares it; nothing where only the table is known or the file is not ODCS 3.
std::optional<Fix> declarationFix(const Undeclared& dependency);

/// Who uses which major version of a contract that has several.
struct VersionUse {
    const Contract* contract = nullptr;
    std::vector<NodeId> consumers;
};
std::vector<VersionUse> versionUses(const Mesh& mesh);

} // namespace mw::lineage
