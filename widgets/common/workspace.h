#pragma once

#include "model/authoring/recovery.h"
#include "model/contract/finding.h"
#include "model/mesh/mesh.h"
#include "model/quality/run.h"
#include "model/review/baseline_cache.h"
#include "widgets/common/job.h"
#include "widgets/common/navigator.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace mw::ui {

class OpenFile;

/// The open repository as the views see it: the newest snapshot and the files being edited.
class Workspace : public QObject {
    Q_OBJECT
public:
    /// Starts loading in the background; until then the mesh is empty.
    explicit Workspace(const QString& root, QObject* parent = nullptr);
    ~Workspace() override;

    const QString& root() const { return root_; }
    Navigator& navigator() { return navigator_; }
    /// The working tree with unsaved edits on top. It follows edits and the disk after a moment.
    MeshPtr mesh() const { return mesh_; }
    /// Lint, lineage and policy findings of `mesh()`.
    const std::vector<Finding>& findings() const { return findings_; }
    /// One for all views, so that they compare with the same snapshot.
    std::shared_ptr<review::BaselineCache> baselines() const { return baselines_; }
    /// The server, files and settings that the user last chose for checking a contract's data.
    quality::RunOptions& chosenOptions(const QString& file) { return chosenOptions_[file]; }
    /// Whether `mesh()` has caught up with every edit.
    bool isSettled() const;
    /// Whether the first snapshot has arrived.
    bool isLoaded() const { return loaded_; }
    /// Reads the disk again, as after a Git operation, and emits `repositoryChanged`.
    void reload();
    /// The same after a moment, for when the disk only may have changed.
    void reloadSoon() { diskPause_.start(); }

    /// Opens the file for editing if it is not open yet. Throws when it cannot be read.
    OpenFile& open(const QString& path);
    OpenFile* findOpen(const QString& path) const;
    const std::vector<OpenFile*>& openFiles() const { return open_; }
    /// Drops the file's unsaved edits.
    void close(const QString& path);

    /// Edits one file as one undo step, unsaved. Throws when the edit cannot be made.
    void edit(const QString& path, const QString& label, const yaml::Edit& change);
    /// Replaces, creates or deletes files as one undo step, unsaved.
    void apply(const QString& label, const std::vector<FileChange>& changes);
    /// Throws when the file, unsaved edits included, differs from the snapshot that an edit was worked out from.
    void requireAsIn(const Mesh& snapshot, const QString& path);
    bool hasUnsavedEdits() const;
    /// Throws at the first file that cannot be saved; its edits stay.
    void saveAll();
    /// Has half-typed fields hand in their text. Call it before edits are read.
    void collectEdits() { emit aboutToSave(); }
    /// Tells the views that a quality run was stored.
    void noteQualityRun() { emit qualityChanged(); }

signals:
    void meshChanged();
    /// Branch, commits or saved files may differ now.
    void repositoryChanged();
    /// A quality run was stored.
    void qualityChanged();
    /// The folder could not be read as a whole.
    void loadFailed(const QString& message);
    void fileOpened(mw::ui::OpenFile* file);
    void fileClosing(mw::ui::OpenFile* file);
    /// Emitted before edits are read or saved, so that half-typed fields hand in their text.
    void aboutToSave();

private:
    OpenFile& adopt(OpenFile* file);
    void refresh();
    void watch();
    void followDisk();
    void keepForRecovery();
    void recover();

    Navigator navigator_;
    QString root_;
    MeshPtr mesh_;
    std::vector<Finding> findings_;
    std::vector<OpenFile*> open_;
    std::shared_ptr<review::BaselineCache> baselines_ = std::make_shared<review::BaselineCache>();
    std::map<QString, quality::RunOptions> chosenOptions_;
    bool loaded_ = false;
    bool diskIsStale_ = true;
    bool refreshAgain_ = false;
    QTimer pause_;
    QTimer diskPause_;
    QTimer recoveryPause_;
    Recovery recovery_;
    /// Recovered edits whose file cannot be opened now. They are kept for the next start.
    std::vector<UnsavedFile> unrestored_;
    QFileSystemWatcher watcher_;
    Job job_;
};

} // namespace mw::ui
