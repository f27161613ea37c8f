#pragma once

#include "model/mesh/references.h"

namespace mw {

struct Renaming {
    /// The contract, with its own references following the new name.
    FileChange own;
    /// Other files that refer to the element, updated.
    std::vector<FileChange> others;
};

/// Renames the table or column at `pointer` of the contract in `file`. Throws when the name is empty or taken.
Renaming planRename(const Mesh& mesh, const QString& file, const QString& pointer, const QString& name);

/// The table or column at a pointer; it has no contract when there is none.
Target targetAt(const Contract& contract, const QString& pointer);

/// How `from` writes a foreign key to `target` so that the standard accepts it.
QString foreignKeyText(const Contract& from, const Target& target);

} // namespace mw
