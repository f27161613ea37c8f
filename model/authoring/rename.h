#pragma once

#include "model/mesh/references.h"

namespace mw {

/// The contract in `file` with the table or column at `pointer` renamed, and its own references following. Throws when
/// the name is empty or taken.
FileChange withRenamed(const Mesh& mesh, const QString& file, const QString& pointer, const QString& name);
/// The other files that refer to that element, with their references following.
std::vector<FileChange> referencesRenamed(const Mesh& mesh, const QString& file, const QString& pointer,
                                          const QString& name);
/// Where an element stays beside its successor at `pointer`: the contract's rules and promises go back to naming it.
FileChange withMentionsOfOldName(const Mesh& mesh, const QString& file, const QString& pointer, const QString& old);
/// Says that the data goes on calling a renamed element by this name, as its contract's queries then do too.
void keepNameInData(yaml::Editor& editor, const QString& pointer, const QString& stored);

/// The table or column at a pointer; it has no contract when there is none.
Target targetAt(const Contract& contract, const QString& pointer);

/// Such as `/schema/orders/properties/total`, as the standard refers to a column within its file.
QString pointerByNames(const Target& target);
/// How `from` writes a foreign key to `target` so that the standard accepts it.
QString foreignKeyText(const Contract& from, const Target& target);

} // namespace mw
