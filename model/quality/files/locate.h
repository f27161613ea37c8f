#pragma once

#include <QMap>
#include <QStringList>

#include <vector>

namespace mw::quality {

struct DataFile {
    QString path; ///< canonical
    /// From the `key=value` folders between the start of the pattern and the file; none is NULL.
    QMap<QString, std::optional<QString>> partition;
};

enum class FileFormat { Unknown, Delimited, Json, Parquet, Avro, DuckDb, Delta };

/// The folder, or file, that an absolute path names before its first wildcard.
QString fixedPart(const QString& pattern);

/// The files that an absolute path stands for: itself, those under a folder, or the matches of `*`, `?`, `[ab]` and
/// `**`. Below the fixed part, hidden names and those that start with `_` (markers, logs, work in progress) are left
/// out.
std::vector<DataFile> findDataFiles(const QString& pattern);

/// From the first bytes, else the extension, else the server's `format`.
FileFormat formatOfFile(const QString& path, const QString& declared = {});
FileFormat formatNamed(const QString& name);

/// Changes whenever a file that the paths stand for is added, removed or written.
QByteArray dataFingerprint(const QStringList& patterns);

} // namespace mw::quality
