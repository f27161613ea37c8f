#include "widgets/common/open_file.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/yaml/difference.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace mw::ui {

/// Keeps only the bytes that differ, so that a long history of a large file stays small.
class OpenFile::Step : public QUndoCommand {
public:
    Step(OpenFile& file, const QString& label, const Content& after, QString typing, std::shared_ptr<Link> link)
        : QUndoCommand(QString(label).replace('&', "&&")), file_(file), typing_(std::move(typing)),
          link_(std::move(link)), existed_(file.content_.has_value()), exists_(after.has_value()) {
        record(file.content_.value_or(QByteArray()), after.value_or(QByteArray()));
        age_.start();
    }

    int id() const override { return typing_.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = *static_cast<const Step*>(command);
        if (next.typing_ != typing_ || age_.restart() > 3000)
            return false;
        QByteArray before = *file_.content_;
        before.replace(next.at_, next.inserted_.size(), next.removed_).replace(at_, inserted_.size(), removed_);
        record(before, *file_.content_);
        return true;
    }
    void undo() override { splice(inserted_, removed_, existed_, false); }
    void redo() override { splice(removed_, inserted_, exists_, true); }

private:
    void record(const QByteArray& before, const QByteArray& after) {
        const auto [prefix, suffix] = yaml::commonEnds(before, after);
        at_ = prefix;
        removed_ = before.mid(prefix, before.size() - prefix - suffix);
        inserted_ = after.mid(prefix, after.size() - prefix - suffix);
    }

    void splice(const QByteArray& out, const QByteArray& in, bool exists, bool forward) {
        file_.content_ =
            exists ? Content(file_.content_.value_or(QByteArray()).replace(at_, out.size(), in)) : std::nullopt;
        emit file_.contentChanged();
        if (!link_ || std::exchange(link_->travelling, true))
            return;
        for (const QPointer<OpenFile>& other : link_->files) {
            if (!other || other == &file_)
                continue;
            // A file that has been edited since keeps its own order of steps.
            const auto* step = static_cast<const Step*>(other->undo_.command(other->undo_.index() - (forward ? 0 : 1)));
            if (step != nullptr && step->link_ == link_)
                forward ? other->undo_.redo() : other->undo_.undo();
        }
        link_->travelling = false;
    }

    OpenFile& file_;
    QString typing_;
    std::shared_ptr<Link> link_;
    bool existed_, exists_;
    qsizetype at_ = 0;
    QByteArray removed_, inserted_;
    QElapsedTimer age_;
};

OpenFile::OpenFile(QString root, QString path, QObject* parent)
    : QObject(parent), root_(std::move(root)), path_(std::move(path)) {
    content_ = saved_ = readDisk();
}

OpenFile::~OpenFile() {
    undo_.disconnect();
}

Content OpenFile::readDisk() const {
    const QString file = root_ + '/' + path_;
    return QFileInfo::exists(file) ? Content(readFile(file, yaml::maxBytes)) : std::nullopt;
}

const yaml::Document& OpenFile::document() const {
    const QByteArray bytes = content_.value_or(QByteArray());
    if (document_.bytes().constData() != bytes.constData())
        document_ = document_.reparse(bytes);
    return document_;
}

void OpenFile::change(const QString& label, const Content& content, const QString& typing,
                      const std::shared_ptr<Link>& link) {
    if (content == content_)
        return;
    if (link)
        link->files.emplace_back(this);
    undo_.push(new Step(*this, label, content, typing, link));
}

void OpenFile::restore(const Content& base, const Content& content) {
    content_ = saved_ = base;
    change(tr("Restore unsaved edits"), content);
    followDisk();
}

void OpenFile::save() {
    followDisk();
    if (conflict_)
        throw Error(tr("%1 has changed on disk. Merge the two versions in its tab, then save.").arg(path_));
    if (!isModified())
        return;
    const QString file = root_ + '/' + path_;
    if (content_)
        writeFile(file, *content_);
    else if (!QFile::remove(file))
        throw Error(tr("Cannot delete %1. Check the permissions of its folder.").arg(path_));
    saved_ = content_;
    undo_.setClean();
    emit stateChanged();
}

void OpenFile::followDisk() {
    const Content disk = readDisk();
    if (conflict_ ? disk == onDisk_ : disk == saved_)
        return;
    onDisk_ = disk;
    conflict_ = isModified() && disk != saved_ && disk != content_;
    if (!conflict_ && disk != saved_) {
        saved_ = disk;
        change(tr("Reload from disk"), disk);
    }
    emit stateChanged();
}

void OpenFile::resolveConflict(const Content& content) {
    const Content chosen = content; // NOLINT(performance-unnecessary-copy-initialization): it may be `content_` itself
    conflict_ = false;
    saved_ = onDisk_;
    change(tr("Reload from disk"), onDisk_);
    change(tr("Merge with the file on disk"), chosen);
    emit stateChanged();
}

} // namespace mw::ui
