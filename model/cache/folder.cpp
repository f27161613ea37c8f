#include "model/cache/folder.h"

#include "model/base/language.h"
#include "model/base/log.h"
#include "model/cache/digest.h"

#include <QDir>
#include <QLocale>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <QtEndian>

#include "model/base/size_limit.h"
#include <QTimeZone>
#include <filesystem>
#include <zlib.h>

namespace mw::cache {
namespace {

constexpr auto switchName = "MESHWRIGHT_NO_CACHE";
constexpr auto formatLine = "meshwright cache 1\n";

QByteArray hexOf(const Digest& digest) {
    return QByteArray(digest.bytes.data(), qsizetype(digest.bytes.size())).toHex();
}

/// The one that was used last comes first.
QFileInfoList repositoryFolders() {
    return QDir(home()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Time);
}

qint64 sizeOfFolder(const QFileInfo& folder) {
    qint64 size = 0;
    for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList(QDir::Files, QDir::Unsorted))
        size += file.size();
    return size;
}

} // namespace

void switchOff() {
    qputenv(switchName, "1");
}

bool isOn() {
    const QByteArray value = qgetenv(switchName);
    return value.isEmpty() || value == "0";
}

QString home() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/meshwright/learnt";
}

void trim(const Limits& limits) {
    Limits left = limits;
    for (const QFileInfo& folder : repositoryFolders()) {
        const qint64 size = sizeOfFolder(folder);
        if (left.repositories > 0 && size <= left.bytes)
            left = {left.bytes - size, left.repositories - 1};
        else
            QDir(folder.filePath()).removeRecursively();
    }
}

qint64 clear() {
    qint64 freed = 0;
    for (const QFileInfo& folder : repositoryFolders())
        if (const qint64 size = sizeOfFolder(folder); QDir(folder.filePath()).removeRecursively())
            freed += size;
    return freed;
}

Folder::Folder(const QString& root)
    : program_(hexOf(Digest::of(QByteArray(sourceDigest()), QByteArray(qVersion()), installedLanguage(),
                                QLocale().bcp47Name(), QTimeZone::systemTimeZoneId()))),
      path_(home() + '/' + hexOf(Digest::of(program_, root))) {
    std::error_code isNew;
    std::filesystem::last_write_time(QDir(path_).filesystemPath(), std::filesystem::file_time_type::clock::now(),
                                     isNew);
}

QByteArray Folder::sealOf(QByteArrayView content) const {
    const auto sum =
        qToLittleEndian(quint32(crc32_z(0, reinterpret_cast<const Bytef*>(content.data()), size_t(content.size()))));
    return formatLine + program_ + QByteArray(reinterpret_cast<const char*>(&sum), sizeof sum);
}

std::optional<Slice> Folder::read(const QString& name) const {
    QFile file(path_ + '/' + name);
    if (!QFileInfo(file).isFile() || file.size() > Limits().bytes ||
        !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return std::nullopt;
    const QByteArray seal = file.read(sealOf({}).size());
    const QByteArray content = file.readAll();
    if (seal == sealOf(content))
        return Slice{content};
    qCDebug(logCache) << "damaged, and not used:" << file.fileName();
    return std::nullopt;
}

void Folder::write(const QString& name, const QByteArray& content) const {
    outliveFileSizeLimit();
    QDir().mkpath(home());
    QDir().mkdir(path_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    // Not `writeFile`, which waits for the disk: the seal shows what a power cut has spoilt.
    QTemporaryFile file(path_ + "/new-XXXXXX");
    const bool isWritten =
        file.open() && file.write(sealOf(content)) > 0 && file.write(content) == content.size() && file.flush();
    const QFileInfo written(file.fileName());
    file.close();
    std::error_code failure;
    if (isWritten)
        std::filesystem::rename(written.filesystemFilePath(), QFileInfo(path_ + '/' + name).filesystemFilePath(),
                                failure);
    if (!isWritten || failure)
        qCDebug(logCache) << "cannot write" << path_ + '/' + name;
}

} // namespace mw::cache
