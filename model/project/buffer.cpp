#include "model/project/buffer.h"

#include "model/base/tr.h"

namespace mw {

Buffer::Buffer(QString root, QString path, QObject* parent)
    : QObject(parent), root_(std::move(root)), path_(std::move(path)) {
    content_ = saved_ = readIfThere(file(), yaml::maxBytes);
}

const yaml::Document& Buffer::document() const {
    const QByteArray bytes = content_.value_or(QByteArray());
    if (document_.bytes().constData() != bytes.constData() && document_.bytes() != bytes) {
        const auto known = std::ranges::find(remembered_, bytes, &yaml::Document::bytes);
        document_ = known != remembered_.end() ? *known : document_.reparse(bytes);
    }
    return document_;
}

void Buffer::remember(const yaml::Document& document) {
    constexpr size_t most = 6;
    remembered_.push_front(document);
    remembered_.resize(std::min(remembered_.size(), most));
}

Content Buffer::contentWithDrafts() {
    std::vector<yaml::Edit> drafts;
    emit draftsWanted(drafts);
    if (drafts.empty() || !document().root())
        return content_;
    yaml::Editor editor(document());
    for (const yaml::Edit& draft : drafts) {
        try {
            draft(editor);
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): it is no value yet, as its own editor will say
        }
    }
    return editor.bytes();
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

void Buffer::prepareToSave() {
    followDisk();
    if (conflict_)
        throw Error(Tr::tr("Someone else has changed the same part of %1. Choose in its tab what to keep, then save.")
                        .arg(path_));
}

std::function<void()> Buffer::writing() const {
    return [file = file(), saved = saved_, content = content_] {
        if (saved != content)
            replaceFile(file, saved, content);
    };
}

void Buffer::noteWritten(const Content& content) {
    saved_ = content;
    vanished_.reset();
    emit written();
    emit stateChanged();
}

void Buffer::save() {
    prepareToSave();
    writing()();
    noteWritten(content_);
}

std::optional<Content> Buffer::mergedWithDisk(const Content& mine) const {
    // Merging edits into a broken text would take the forms away from under the user's hands.
    const auto isBroken = [this](const Content& text) { return text && document().reparse(*text).error(); };
    if (mine != saved_ && isBroken(onDisk_) && !isBroken(mine))
        return std::nullopt;
    try {
        const git::Merged merged = git::mergeFile(path_, saved_, mine, onDisk_);
        if (!merged.conflicts.empty())
            return std::nullopt;
        return std::make_optional<Content>(merged.bytes);
    } catch (const Error&) {
        return std::nullopt;
    }
}

void Buffer::followDisk(Absence absence) {
    const Content disk = readIfThere(file(), yaml::maxBytes);
    if (disk)
        vanished_.reset();
    if (disk == (conflict_ ? onDisk_ : saved_))
        return;
    vanished_ = disk ? std::nullopt : saved_;
    if (!disk && absence == Absence::MayBeMove)
        return;
    onDisk_ = disk;
    // An editor stays open over a change to anything else.
    if (const Content typed = contentWithDrafts(); typed != content_ && !mergedWithDisk(typed))
        emit draftsDue(Editors::StayOpen);
    const std::optional<Content> merged = mergedWithDisk(content_);
    conflict_ = !merged;
    if (merged)
        reload(*merged);
    emit stateChanged();
}

void Buffer::reload(const Content& content) {
    saved_ = onDisk_;
    if (content == content_)
        return;
    emit aboutToReload();
    setContent(content);
}

std::vector<git::Conflict> Buffer::conflicts() const {
    return git::mergeFile({}, saved_, content_, onDisk_).conflicts;
}

void Buffer::resolveConflict(const git::Choices& choices) {
    const Content mine = git::mergeFile({}, saved_, content_, onDisk_).bytes;
    const Content chosen = git::mergeFile({}, saved_, content_, onDisk_, choices).bytes;
    conflict_ = false;
    reload(mine);
    replace(Tr::tr("Settle the conflict"), chosen);
    emit stateChanged();
}

void Buffer::followMove(const QString& path) {
    path_ = path;
    followDisk();
    emit stateChanged();
}

} // namespace mw
