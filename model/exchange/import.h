#pragma once

#include "model/contract/edits.h"
#include "model/exchange/shape.h"
#include "model/quality/run.h"

namespace mw::exchange {

struct ImportRequest {
    QString source;  ///< a path, or for a live table its address
    QString dialect; ///< of SQL
    /// Only these tables, models or schemas; all when empty.
    QStringList objects;
    /// By default they come from the source.
    QString id, domain, owner;
    /// One contract for each object, in place of one for all.
    bool split = false;
    /// The folder that the contract will be in, which paths to data are relative to.
    QString folder = ".";
    quality::RunOptions access;
};

/// What a source says, before it is a contract.
struct Draft {
    QString name, description;
    std::vector<Entity> entities;
    yaml::Value server;
    /// Whether it was only seen in data, and so says nothing about what must be.
    bool isInferred = false;
    /// What was lost or had to be filled in.
    QStringList notes;
};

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
Imported writeContracts(Draft draft, const ImportRequest& request);
/// Saves the files into a folder.
void writeImported(const Imported& imported, const QString& folder);

} // namespace mw::exchange
