#pragma once

#include "model/mesh/mesh.h"

namespace mw {

/// Null when the file is no part of a mesh. `path` is that in the mesh.
std::shared_ptr<const MeshFile> meshFileOf(const QString& path, const yaml::Document& document);

/// Gives the files of one repository from the cache, where it puts those that are new. Any thread may use it.
class FileLearner {
public:
    /// Of the `parts`, only the settings and the other repositories are there yet.
    FileLearner(const MeshCache& cache, const Mesh::Parts& parts);
    /// As `meshFileOf`.
    std::shared_ptr<const MeshFile> fileOf(const QString& path, const QByteArray& bytes) const;

private:
    const MeshCache& cache_;
    const Mesh::Parts frameParts_;
    cache::Digest settings_;
    Memo memo_;
};

/// Of all parts that a checker may look at. It may also `read` other files.
cache::Digest digestOf(const Mesh& mesh);
/// Whether `read` gives this mesh what it gave another.
bool readsTheSame(const Mesh& mesh, const Mesh::Reads& reads);

} // namespace mw
