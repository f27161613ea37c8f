#pragma once

#include "model/authoring/templates.h"
#include "model/exchange/import/draft.h"

/// Work on a contract or product as a whole.
namespace mw {

/// Takes a built-in template's example columns and places out of a new contract, for a guide to ask for the real ones.
void clearExamples(yaml::Editor& editor);
/// A data file's name is not that of a table, so its columns are for the table that the user is in.
void aimAtTable(exchange::Draft& draft, const QString& table);
/// Adds the tables of another contract. One that has the same name, or has no columns yet, takes its columns instead.
void adoptTables(yaml::Editor& editor, yaml::Node other);

/// A draft with the same content under a new name.
FileChange duplicateOf(const Mesh& mesh, const MeshFile& file, const NewAsset& asset);
/// The file's text for another place, from which its paths lead to the same data. Throws when it cannot go there.
FileChange movedTo(const Mesh& mesh, const MeshFile& file, const QString& path);
/// A path of data that counts from the folder of the file `from` is made to count from that of `to`.
void repointData(yaml::Editor& editor, const Mesh& mesh, const QString& from, const QString& to);

} // namespace mw
