#pragma once

#include "model/base/glob.h"
#include "model/tree/file_tree.h"
#include "model/yaml/document.h"

/// Which files of a tree are contracts or products.
namespace mw {

/// The folder of the repository's own templates, which are no part of the mesh.
QString templateFolder(const yaml::Document& settings);
/// What the settings keep out of the mesh.
PathPatterns exclusionsOf(const yaml::Document& settings);

/// Whether a file of this name could be a contract or product at all.
bool mayHoldContract(const QString& path);
/// Whether its name says that it is one.
bool isNamedAsOne(const QString& path);
/// The file, or `Absent` when a quick look rules it out. Of an oversized file, only enough to refuse it.
Reading readCandidate(const FileTree& tree, const QString& path);
/// Whether a file is a contract or product, or is clearly meant as one and is broken.
bool belongsToMesh(const QString& path, const yaml::Document& document);

} // namespace mw
