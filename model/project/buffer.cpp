#include "model/project/buffer.h"

#include "model/base/tr.h"

namespace mw {

Buffer::Buffer(QString root, QString path, QObject* parent)
    : QObject(parent), root_(std::move(root)), path_(std::move(path)) {
    content_ = saved_ = readIfThere(file(), yaml::maxBytes);
}

const yaml::Document& Buffer::document() const {
    const QByteArray bytes = content_.value_or(QByteArray());
    if (document_.bytes().constData() != bytes.constData())
        document_ = document_.reparse(bytes);
    return document_;
}

void Buffer::setContent(Content content) {
    content_ = std::move(content);
    emit contentChanged();
}

void Buffer::replace(const QString&, const Content& content) {
    if (content != content_)
        setContent(content);
}

void Buffer::restore(const Content& base, const Content& content) {
    content_ = saved_ = base;
    replace(Tr::tr("Restore unsaved edits"), content);
    followDisk();
}

void Buffer::requireNoConflict() {
    followDisk();
    if (conflict_)
        throw Error(Tr::tr("%1 has changed on disk. Merge the two versions in its tab, then save.").arg(path_));
}

void Buffer::save() {
    requireNoConflict();
    if (!isModified())
        return;
    try {
        replaceFile(file(), saved_, content_);
    } catch (const FileChanged&) {
        requireNoConflict();
        throw;
    }
    saved_ = content_;
    emit written();
    emit stateChanged();
}

void Buffer::followDisk() {
    const Content disk = readIfThere(file(), yaml::maxBytes);
    if (disk == (conflict_ ? onDisk_ : saved_))
        return;
    onDisk_ = disk;
    conflict_ = isModified() && disk != saved_ && disk != content_;
    if (!conflict_ && disk != saved_) {
        saved_ = disk;
        replace(Tr::tr("Reload from disk"), disk);
    }
    emit stateChanged();
}

void Buffer::resolveConflict(const Content& content) {
    const Content chosen = content; // NOLINT(performance-unnecessary-copy-initialization): it may be `content_` itself
    conflict_ = false;
    saved_ = onDisk_;
    replace(Tr::tr("Reload from disk"), onDisk_);
    replace(Tr::tr("Merge with the file on disk"), chosen);
    emit stateChanged();
}

} // namespace mw
