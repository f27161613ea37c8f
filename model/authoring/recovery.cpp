#include "model/authoring/recovery.h"

#include "model/base/files.h"
#include "model/base/json.h"

#include <QDir>
#include <QUuid>

namespace mw {
namespace {

constexpr int recoveryVersion = 1;

std::vector<UnsavedFile> readUnsaved(const QString& path) {
    try {
        const Json stored = Json::parse(readFile(path).toStdString());
        std::vector<UnsavedFile> files;
        if (stored.at("version") == recoveryVersion)
            for (const Json& file : stored.at("files"))
                files.push_back({file.at("path").get<QString>(), fromBase64Json(file.at("base")),
                                 fromBase64Json(file.at("content"))});
        return files;
    } catch (const std::exception&) {
        return {};
    }
}

QByteArray storedForm(const std::vector<UnsavedFile>& files) {
    Json stored = {{"version", recoveryVersion}, {"files", Json::array()}};
    for (const UnsavedFile& file : files)
        stored["files"].push_back(
            {{"path", file.path}, {"base", base64Json(file.base)}, {"content", base64Json(file.content)}});
    return jsonBytes(stored);
}

/// The lock lasts as long as the process that holds it, however long that is.
std::unique_ptr<QLockFile> lockFor(const QString& file) {
    auto lock = std::make_unique<QLockFile>(file + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

} // namespace

Recovery::Recovery(const QString& root)
    : folder_(stateFolder(root) + "/recovery"),
      file_(folder_ + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".json") {}

std::vector<UnsavedFile> Recovery::adoptOrphans() {
    std::vector<UnsavedFile> all;
    for (const QFileInfo& stored : QDir(folder_).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        auto lock = lockFor(stored.filePath());
        if (auto files = lock ? readUnsaved(stored.filePath()) : std::vector<UnsavedFile>(); !files.empty()) {
            orphans_[stored.filePath()] = std::move(lock);
            std::ranges::move(files, std::back_inserter(all));
        }
    }
    return all;
}

QString Recovery::setAside(const UnsavedFile& file) const {
    const QString copy =
        folder_ + '/' + QUuid::createUuid().toString(QUuid::Id128).left(8) + '/' + QFileInfo(file.path).fileName();
    writeFile(copy, file.content.value_or(QByteArray()));
    return copy;
}

void Recovery::keep(const std::vector<UnsavedFile>& files) {
    if (files.empty()) {
        QFile::remove(file_);
    } else {
        if (!lock_ && QDir().mkpath(folder_))
            lock_ = lockFor(file_);
        writeFile(file_, storedForm(files));
    }
    for (const auto& [orphan, lock] : std::exchange(orphans_, {}))
        QFile::remove(orphan);
}

} // namespace mw
