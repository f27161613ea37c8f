#pragma once

#include "model/base/files.h"
#include "model/yaml/document.h"

#include <QObject>

namespace mw {

/// One file being edited: its text, and what is on disk. It stays on the thread that made it.
class Buffer : public QObject {
    Q_OBJECT
public:
    /// Throws when the file exists and cannot be read.
    Buffer(QString root, QString path, QObject* parent);

    const QString& path() const { return path_; }
    const Content& content() const { return content_; }
    /// What was on disk when the edits began.
    const Content& saved() const { return saved_; }
    /// Parsed when first asked for.
    const yaml::Document& document() const;
    bool isModified() const { return content_ != saved_; }

    /// Gives it another text, for the reason that `label` names. The window makes that a step of Undo.
    virtual void replace(const QString& label, const Content& content);
    /// Takes up edits that were made against `base` before the program ended.
    void restore(const Content& base, const Content& content);

    /// Throws, keeping both the file and the edits, when it cannot be written or has changed on disk.
    void save();
    /// Looks at the disk. An unedited file reloads; an edited one gets a conflict.
    void followDisk();
    bool hasConflict() const { return conflict_; }
    /// The other side of the conflict.
    const Content& onDisk() const { return onDisk_; }
    /// Ends the conflict with this text, by way of the one on disk.
    void resolveConflict(const Content& content);

signals:
    void contentChanged();
    /// Saved, or a conflict began or ended.
    void stateChanged();
    void written();

protected:
    void setContent(Content content);

private:
    QString file() const { return root_ + '/' + path_; }
    void requireNoConflict();

    QString root_;
    QString path_;
    Content content_, saved_, onDisk_;
    bool conflict_ = false;
    mutable yaml::Document document_;
};

} // namespace mw
