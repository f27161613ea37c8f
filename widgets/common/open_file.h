#pragma once

#include "model/yaml/document.h"

#include <QPointer>
#include <QUndoStack>

namespace mw::ui {

/// A file's bytes; none when it does not exist.
using Content = std::optional<QByteArray>;

/// One file being edited: its text, what is on disk, and the undo stack that forms and the YAML view share.
class OpenFile : public QObject {
    Q_OBJECT
public:
    /// Throws when the file exists and cannot be read.
    OpenFile(QString root, QString path, QObject* parent);
    ~OpenFile() override;

    const QString& path() const { return path_; }
    const Content& content() const { return content_; }
    /// What was on disk when the edits began.
    const Content& saved() const { return saved_; }
    /// Parsed when first asked for.
    const yaml::Document& document() const;
    bool isModified() const { return content_ != saved_; }
    QUndoStack& undoStack() { return undo_; }

    /// Ties the steps that one action makes in several files, so that they are undone and redone together.
    struct Link {
        std::vector<QPointer<OpenFile>> files;
        bool travelling = false;
    };
    /// Makes one undo step. Steps in a row with the same non-empty `typing` key become one.
    void change(const QString& label, const Content& content, const QString& typing = {},
                const std::shared_ptr<Link>& link = {});
    /// Takes up edits that were made against `base` before the program ended.
    void restore(const Content& base, const Content& content);

    /// Throws, keeping both the file and the edits, when it cannot be written or has changed on disk.
    void save();
    /// Looks at the disk. An unedited file reloads, as an undo step; an edited one gets a conflict.
    void followDisk();
    bool hasConflict() const { return conflict_; }
    /// The other side of the conflict.
    const Content& onDisk() const { return onDisk_; }
    /// Ends the conflict with this text. Both sides stay within reach of Undo.
    void resolveConflict(const Content& content);

signals:
    void contentChanged();
    /// Saved, or a conflict began or ended.
    void stateChanged();

private:
    class Step;
    Content readDisk() const;

    QString root_;
    QString path_;
    Content content_, saved_, onDisk_;
    bool conflict_ = false;
    mutable yaml::Document document_;
    QUndoStack undo_;
};

} // namespace mw::ui
