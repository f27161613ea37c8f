#pragma once

#include "model/base/files.h"
#include "model/git/merge.h"
#include "model/yaml/editor.h"

#include <QObject>
#include <deque>

namespace mw {

/// One file being edited: its text, and what is on disk. It stays on the thread that made it.
class Buffer : public QObject {
    Q_OBJECT
public:
    /// What becomes of an editor that has handed in its text. Its user may be in the middle of a word.
    enum class Editors { Close, StayOpen };
    /// A file that has vanished may turn up in another place.
    enum class Absence { Counts, MayBeMove };

    /// Throws when the file exists and cannot be read.
    Buffer(QString root, QString path, QObject* parent);

    const QString& path() const { return path_; }
    const Content& content() const { return content_; }
    /// The same with what is half typed into open editors.
    Content contentWithDrafts();
    /// What was on disk when it was last read or written.
    const Content& saved() const { return saved_; }
    /// Parsed when first asked for.
    const yaml::Document& document() const;
    /// Keeps a parsed text at hand, in case the content comes to be that.
    void remember(const yaml::Document& document);
    bool isModified() const { return content_ != saved_; }

    /// Gives it another text, for the reason that `label` names. The window makes that a step of Undo.
    virtual void replace(const QString& label, const Content& content);
    /// Takes up edits that were made against `base` before the program ended.
    void restore(const Content& base, const Content& content);

    /// Throws when it has changed on disk in a way that clashes with the edits.
    void prepareToSave();
    /// The writing itself, for any thread. It throws when the file cannot be written, or has changed once more.
    std::function<void()> writing() const;
    void noteWritten(const Content& content);
    /// All three.
    void save();

    /// Looks at the disk, and takes in what has changed there unless it clashes with the edits.
    void followDisk(Absence absence = Absence::Counts);
    bool hasConflict() const { return conflict_; }
    /// The other side of the conflict.
    const Content& onDisk() const { return onDisk_; }
    std::vector<git::Conflict> conflicts() const;
    /// Ends the conflict. Where there is no choice, the edits stand.
    void resolveConflict(const git::Choices& choices);

    /// The text that it last had on disk, while the file is not there any more.
    const Content& vanished() const { return vanished_; }
    /// Turns to the file's new place, with the edits.
    void followMove(const QString& path);

signals:
    void contentChanged();
    /// Someone else's change is about to be taken in.
    void aboutToReload();
    /// Saved, moved, or a conflict began or ended.
    void stateChanged();
    void written();
    /// An open editor adds the edit that it would make if it were left now.
    void draftsWanted(std::vector<mw::yaml::Edit>& drafts);
    /// An open editor makes that edit.
    void draftsDue(mw::Buffer::Editors then);
    /// An open editor says what it holds that is no value, and so is in no edit.
    void refusalsWanted(QStringList& refusals);
    /// An open editor says that something was typed.
    void drafted();

protected:
    void setContent(Content content);

private:
    QString file() const { return root_ + '/' + path_; }
    /// Nothing when they clash.
    std::optional<Content> mergedWithDisk(const Content& mine) const;
    void reload(const Content& content);

    QString root_;
    QString path_;
    Content content_, saved_, onDisk_, vanished_;
    bool conflict_ = false;
    mutable yaml::Document document_;
    std::deque<yaml::Document> remembered_;
};

} // namespace mw
