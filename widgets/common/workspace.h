#pragma once

#include "model/project/live_inbox.h"
#include "model/quality/run.h"
#include "widgets/common/navigator.h"
#include "widgets/common/panels.h"

namespace mw::ui {

class OpenFile;

/// The open project as the views share it. To the model's part it adds Undo, and the ways between the views.
class Workspace : public LiveProject {
    Q_OBJECT
public:
    /// Starts loading in the background; until then the mesh is empty.
    explicit Workspace(const QString& root, QObject* parent = nullptr);

    Navigator& navigator() { return navigator_; }
    LiveInbox& inbox() { return inbox_; }
    const requests::Me& me() const { return inbox_.me(); }
    const Panels& panels() const { return panels_; }
    /// The server, files and settings that the user last chose for checking a contract's data.
    quality::RunOptions& chosenOptions(const QString& file) { return chosenOptions_[file]; }
    /// Tells the views that a quality run was stored.
    void noteQualityRun() { emit qualityChanged(); }

    /// Opens the file for editing if it is not open yet. Throws when it cannot be read.
    OpenFile& open(const QString& path);
    OpenFile* findOpen(const QString& path) const;
    std::vector<OpenFile*> openFiles() const;
    /// Replaces, creates or deletes files as one undo step, unsaved.
    void apply(const QString& label, const std::vector<FileChange>& changes);

signals:
    /// A quality run was stored.
    void qualityChanged();
    void fileOpened(mw::ui::OpenFile* file);
    void fileClosing(mw::ui::OpenFile* file);

protected:
    Buffer* makeBuffer(const QString& path) override;
    void await(const QString& title, const std::function<void()>& work) override;

private:
    Navigator navigator_;
    LiveInbox inbox_{*this};
    Panels panels_;
    std::map<QString, quality::RunOptions> chosenOptions_;
};

} // namespace mw::ui
