#pragma once

#include "model/project/buffer.h"

#include <QPointer>
#include <QUndoStack>

namespace mw::ui {

/// A file being edited, with the undo stack that forms and the YAML view share. Only the user's own edits are steps.
class OpenFile : public Buffer {
    Q_OBJECT
public:
    /// Throws when the file exists and cannot be read.
    OpenFile(QString root, QString path, QObject* parent);
    ~OpenFile() override;

    QUndoStack& undoStack() { return undo_; }

    /// Ties the steps that one action makes in several files, so that they are undone and redone together.
    struct Link {
        std::vector<QPointer<OpenFile>> files;
        bool travelling = false;
    };
    /// Makes one undo step. Steps in a row with the same non-empty `typing` key become one.
    void change(const QString& label, const Content& content, const QString& typing = {},
                const std::shared_ptr<Link>& link = {});
    void replace(const QString& label, const Content& content) override { change(label, content); }

signals:
    /// It has an edit that the user should see: its own, or as one of the first few files of one action.
    void edited();

private:
    class Step;
    /// The text as the steps between two changes from outside have left it.
    using Timeline = std::shared_ptr<Content>;

    QUndoStack undo_;
    Timeline timeline_;
};

} // namespace mw::ui
