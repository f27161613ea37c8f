#pragma once

#include "model/mesh/mesh.h"

/// The parts of `buildMesh` that read records and lineage files.
namespace mw {

/// What spares reading and parsing again.
struct Reuse {
    const Mesh* like = nullptr;
    /// The paths at which the tree can differ from that of `like`, where that is known.
    std::optional<QStringList> differences;
    /// As in `MeshScope`.
    QString repository;
    MeshCachePtr cache;
    /// Null for a snapshot that passes.
    const cache::Store* store = nullptr;
};

std::vector<AttachmentPtr> recordsIn(const FileTree& tree, const Reuse& reuse);
std::vector<LineageSource> lineageSourcesIn(const FileTree& tree, const yaml::Document& settings, const Reuse& reuse);

} // namespace mw
