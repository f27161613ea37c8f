#include "model/base/files.h"

#include "model/base/folder_lock.h"
#include "model/base/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace mw {
namespace {

/// QSaveFile would do this slow step between the last look and the rename.
void syncToDisk([[maybe_unused]] const QFileDevice& file) {
#ifdef Q_OS_UNIX
    fsync(file.handle());
#endif
}

/// `lastLook` is called when the new bytes are ready beside the file, so that little time is left for it to change.
void saveAtomically(const QString& path, const QByteArray& bytes, const std::function<void()>& lastLook) {
    const QFileInfo info(path);
    // Renaming over a read-only file would succeed, against the wish of whoever protected it.
    if (info.exists() && !(info.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther)))
        throw Error(Tr::tr("%1 is read-only and was left as it was. Make it writable and save again.").arg(path));
    QDir().mkpath(info.absolutePath());
    QSaveFile file(path);
    const bool written = file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush();
    if (written) {
        syncToDisk(file);
        lastLook();
    }
    if (!written || !file.commit())
        throw Error(Tr::tr("Cannot write %1: %2. The file was left as it was. Free some space or check the folder's "
                           "permissions, and try again.")
                        .arg(path, file.errorString()));
}

} // namespace

FileChanged::FileChanged(const QString& path)
    : Error(Tr::tr("%1 has changed in the meantime. Try again in a moment.").arg(path)) {}

QByteArray readStart(const QString& path, qint64 size) {
    QFile file(path);
    if (QFileInfo(path).isDir())
        throw Error(Tr::tr("%1 is a folder. Name a file.").arg(path));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot read %1: %2. Check the path and its permissions.").arg(path, file.errorString()));
    return file.isSequential() ? file.readAll().left(size) : file.read(std::min(size, file.size()));
}

QByteArray readFile(const QString& path, qint64 limit) {
    if (QFileInfo(path).size() > limit)
        throw Error(Tr::tr("%1 is larger than the limit of %2 MB. Split it.").arg(path, QString::number(limit >> 20)));
    return readStart(path, limit);
}

void writeFile(const QString& path, const QByteArray& bytes) {
    saveAtomically(path, bytes, [] {});
}

Content readIfThere(const QString& path, qint64 limit) {
    return QFileInfo::exists(path) ? Content(readFile(path, limit)) : std::nullopt;
}

void replaceFile(const QString& path, const Content& expected, const Content& content) {
    const QFileInfo info(path);
    if (content)
        QDir().mkpath(info.absolutePath());
    const FolderLock turn(info.exists() ? info.canonicalPath() : info.absolutePath(), FolderLock::Patience::Waits);
    const auto requireExpected = [&] {
        if (!turn.isHeld() || readIfThere(path) != expected)
            throw FileChanged(path);
    };
    if (content)
        return saveAtomically(path, *content, requireExpected);
    requireExpected();
    if (expected && !QFile::remove(path))
        throw Error(Tr::tr("Cannot delete %1. Check the permissions of its folder.").arg(path));
}

QString stateFolder(const QString& root) {
    const QString canonical = QFileInfo(root).canonicalFilePath();
    const QByteArray hash = QCryptographicHash::hash(canonical.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/meshwright/repositories/" + hash;
}

QString safeFileName(const QString& text) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}._-]+)");
    static const QRegularExpression edges(R"(^[.-]+|[.-]+$)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString name = text.left(80).replace(unsafe, "-").remove(edges);
    return name.isEmpty() || name.contains(device) ? '_' + name : name;
}

QByteArray csvLine(QStringList cells) {
    std::ranges::transform(cells, cells.begin(), csvCell);
    return cells.join(',').toUtf8() + "\r\n";
}

QString csvCell(const QString& text) {
    static const QRegularExpression formula(R"(^[=+\-@\t\r])");
    static const QRegularExpression number(R"(^[+-]?\d+(\.\d+)?([eE][+-]?\d+)?$)");
    static const QRegularExpression special(R"([",;\r\n])");
    QString cell = text.contains(formula) && !text.contains(number) ? '\'' + text : text;
    return cell.contains(special) ? '"' + cell.replace('"', "\"\"") + '"' : cell;
}

} // namespace mw
