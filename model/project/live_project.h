#pragma once

#include "model/authoring/recovery.h"
#include "model/project/buffer.h"
#include "model/project/job.h"
#include "model/project/project.h"
#include "model/project/watcher.h"

namespace mw {

/// A project while someone works in it: the files being edited, and the newest snapshot, which follows them and the
/// disk in the background. It stays on the thread that made it.
class LiveProject : public QObject {
    Q_OBJECT
public:
    explicit LiveProject(const QString& root, QObject* parent = nullptr);
    ~LiveProject() override;
    /// Takes up the unsaved edits of a window that was killed, and starts loading. Until then the mesh is empty.
    void start();

    const Project& project() const { return project_; }
    const QString& root() const { return project_.root(); }
    /// The working tree with unsaved edits on top. It follows edits and the disk after a moment.
    MeshPtr mesh() const { return mesh_; }
    /// The same with the very latest edits, made here and now.
    MeshPtr meshNow() const;
    /// Lint, lineage and policy findings of `mesh()`.
    const std::vector<Finding>& findings() const { return findings_; }
    /// Whether `mesh()` has caught up with every edit.
    bool isSettled() const;
    /// Whether the first snapshot has arrived.
    bool isLoaded() const { return loaded_; }
    /// Reads the disk again without waiting for the watcher, as after a Git operation.
    void reload();

    /// Opens the file for editing if it is not open yet. Throws when it cannot be read.
    Buffer& buffer(const QString& path);
    Buffer* findBuffer(const QString& path) const;
    const std::vector<Buffer*>& buffers() const { return buffers_; }
    /// Drops the file's unsaved edits.
    void close(const QString& path);

    /// Edits one file as one step, unsaved. Throws when the edit cannot be made.
    void edit(const QString& path, const QString& label, const yaml::Edit& change);
    /// Throws when the file, unsaved edits included, differs from the snapshot that an edit was worked out from.
    void requireAsIn(const Mesh& snapshot, const QString& path);
    bool hasUnsavedEdits() const;
    QStringList unsavedPaths() const;
    /// Saves every file that can be saved, and then throws about those that cannot; their edits stay.
    void saveAll();
    /// Saves the file, and gives it another place and there this text. Throws when the place is taken.
    void move(const QString& path, const FileChange& moved);
    /// Has half-typed fields hand in their text. Call it before edits are read.
    void collectEdits(Buffer::Editors then = Buffer::Editors::Close) { emit aboutToSave(then); }
    /// What stands in fields and is no value, each with its file and the cure.
    QStringList refusedDrafts() const;

signals:
    void meshChanged();
    /// The snapshot is of a new look at the disk, so branch, commits or saved files may differ.
    void repositoryChanged();
    /// The folder could not be read as a whole.
    void loadFailed(const QString& message);
    /// What became of a write that was interrupted.
    void recovered(const QString& message);
    /// Something went wrong that stops nothing.
    void remarked(const QString& message);
    void bufferOpened(mw::Buffer* buffer);
    void bufferClosing(mw::Buffer* buffer);
    /// Emitted before edits are read or saved.
    void aboutToSave(mw::Buffer::Editors then);

protected:
    virtual Buffer* makeBuffer(const QString& path);
    /// Runs work that may take a while and returns when it is done. The window stays awake meanwhile.
    virtual void await(const QString& /*title*/, const std::function<void()>& work) { work(); }

private:
    struct Accounts;
    struct Snapshot {
        MeshPtr mesh;
        std::vector<Finding> findings;
    };
    std::vector<FileChange> unsavedChanges() const;
    void refresh();
    void adopt(Snapshot snapshot, bool isFromDisk);
    void endRefresh();
    void followDisk();
    /// A vanished file is taken for deleted only once a look at the whole disk has not found it elsewhere.
    void followMoves(bool hasSeenDisk);
    void followMove(Buffer& open, bool hasSeenDisk);
    void restore(const UnsavedFile& unsaved);
    void keepForRecovery();

    std::shared_ptr<Accounts> accounts_;
    Project project_;
    MeshPtr mesh_;
    std::vector<Finding> findings_;
    std::vector<Buffer*> buffers_;
    bool loaded_ = false;
    bool diskIsStale_ = true;
    bool refreshAgain_ = false;
    QTimer pause_;
    QTimer recoveryPause_;
    Recovery recovery_;
    /// Recovered edits whose file cannot be opened now. They are kept for the next start.
    std::vector<UnsavedFile> unrestored_;
    Watcher watcher_;
    Job job_;
};

} // namespace mw
