#pragma once

#include "model/base/error.h"

#include <QByteArray>
#include <QString>

#include <functional>
#include <optional>

namespace mw {

/// A file's bytes; none when it does not exist.
using Content = std::optional<QByteArray>;

/// What `replaceFile` throws when someone else was quicker.
class FileChanged : public Error {
public:
    explicit FileChanged(const QString& path);
};

/// The whole file. Throws when it cannot be read or is larger than `limit` bytes.
QByteArray readFile(const QString& path, qint64 limit = qint64(1) << 30);

/// At most the first `size` bytes. Throws when the file cannot be read.
QByteArray readStart(const QString& path, qint64 size);

/// Replaces the file atomically, creating its folder. When this throws, the old file is untouched.
void writeFile(const QString& path, const QByteArray& bytes);

/// The whole file, or none when there is no such file. Throws as `readFile` does.
Content readIfThere(const QString& path, qint64 limit = qint64(1) << 30);

/// Writes or deletes the file atomically, but only while it holds `expected`; else throws FileChanged. Of several
/// processes that call this for one file, each sees what the one before it wrote.
void replaceFile(const QString& path, const Content& expected, const Content& content);

/// The folder, outside the repository, for what this user's Meshwright keeps about the repository at `root`.
QString stateFolder(const QString& root);

/// A user's text reduced to what every file system accepts as one name.
QString safeFileName(const QString& text);

/// A CSV cell, quoted as needed, that a spreadsheet never takes for a formula.
QString csvCell(const QString& text);
/// A row of such cells, with its line end.
QByteArray csvLine(QStringList cells);

} // namespace mw
