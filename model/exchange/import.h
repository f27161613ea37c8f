#pragma once

#include "model/contract/edits.h"
#include "model/exchange/import/draft.h"

namespace mw::exchange {

struct Importer {
    QString key, label;
    QString files; ///< patterns for a file dialog; none for a source that is no file
    Draft (*read)(const ImportRequest&);
    QStringList dialects;
};
const std::vector<Importer>& importers();
/// Also under a usual other name. Throws when there is none.
const Importer& importerNamed(const QString& key);
/// The format that a file's name and start suggest.
const Importer& importerForFile(const QString& path);

struct Imported {
    /// New ODCS 3.1 files, by a name that suits them. Each passes the lint.
    std::vector<FileChange> files;
    QStringList notes;
};

/// Throws, with the position where there is one, when the source cannot be read.
Draft readSource(const Importer& importer, const ImportRequest& request);
/// Classifies the columns whose names suggest personal data.
void suggestPersonal(Draft& draft);
Imported writeContracts(Draft draft, const ImportRequest& request);
/// Saves the files into a folder.
void writeImported(const Imported& imported, const QString& folder);

} // namespace mw::exchange
