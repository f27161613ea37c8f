#include "widgets/common/open_file.h"

#include "model/base/error.h"
#include "model/yaml/difference.h"

#include <QElapsedTimer>

namespace mw::ui {

/// Keeps only the bytes that differ, so that a long history of a large file stays small.
class OpenFile::Step : public QUndoCommand {
public:
    Step(OpenFile& file, const QString& label, const Content& after, QString typing, std::shared_ptr<Link> link)
        : QUndoCommand(QString(label).replace('&', "&&")), file_(file), timeline_(file.timeline_),
          typing_(std::move(typing)), link_(std::move(link)), existed_(file.content().has_value()),
          exists_(after.has_value()) {
        record(file.content().value_or(QByteArray()), after.value_or(QByteArray()));
        age_.start();
    }

    int id() const override { return typing_.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = *static_cast<const Step*>(command);
        if (next.typing_ != typing_ || next.timeline_ != timeline_ || age_.restart() > 3000)
            return false;
        QByteArray before = *file_.content();
        before.replace(next.at_, next.inserted_.size(), next.removed_).replace(at_, inserted_.size(), removed_);
        record(before, *file_.content());
        return true;
    }
    void undo() override {
        splice(inserted_, removed_, existed_);
        takeOtherFilesAlong(false);
    }
    void redo() override {
        splice(removed_, inserted_, exists_);
        takeOtherFilesAlong(true);
    }

private:
    void record(const QByteArray& before, const QByteArray& after) {
        const auto [prefix, suffix] = yaml::commonEnds(before, after);
        at_ = prefix;
        removed_ = before.mid(prefix, before.size() - prefix - suffix);
        inserted_ = after.mid(prefix, after.size() - prefix - suffix);
    }

    /// What others have changed since stays, and so does their value in a field that this step had set.
    void splice(const QByteArray& out, const QByteArray& in, bool exists) {
        const Content from = *timeline_;
        *timeline_ = exists ? Content(from.value_or(QByteArray()).replace(at_, out.size(), in)) : std::nullopt;
        try {
            file_.setContent(git::mergeFile({}, from, file_.content(), *timeline_).bytes);
        } catch (const Error&) {
            setObsolete(true);
        }
    }

    void takeOtherFilesAlong(bool forward) const {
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
    Timeline timeline_;
    QString typing_;
    std::shared_ptr<Link> link_;
    bool existed_, exists_;
    qsizetype at_ = 0;
    QByteArray removed_, inserted_;
    QElapsedTimer age_;
};

OpenFile::OpenFile(QString root, QString path, QObject* parent) : Buffer(std::move(root), std::move(path), parent) {
    connect(this, &Buffer::written, &undo_, &QUndoStack::setClean);
}

OpenFile::~OpenFile() {
    undo_.disconnect();
}

void OpenFile::change(const QString& label, const Content& content, const QString& typing,
                      const std::shared_ptr<Link>& link) {
    constexpr size_t mostShown = 3;
    if (content == this->content())
        return;
    if (link)
        link->files.emplace_back(this);
    if (!timeline_ || *timeline_ != this->content())
        timeline_ = std::make_shared<Content>(this->content());
    undo_.push(new Step(*this, label, content, typing, link));
    if (!link || link->files.size() <= mostShown)
        emit edited();
}

} // namespace mw::ui
