#pragma once

#include "widgets/common/workspace.h"

#include <QTimer>
#include <QUndoGroup>
#include <QWidget>

class QStackedWidget;
class QTabWidget;

namespace mw::ui {

class FileEditor;
class LiveImpactPanel;
class OtherEdits;

/// One tab for each file that the user works on, with the live impact of the current one beside them.
class EditorPage : public QWidget {
    Q_OBJECT
public:
    explicit EditorPage(Workspace& workspace);
    ~EditorPage() override;

    /// Opens the file, at a table or column if one is named. Throws when it cannot be read.
    void select(const QString& file, const QString& element);
    void reveal(const Place& place);
    /// Opens those of the files that still exist.
    void reopen(const QStringList& files, const QString& current);
    QStringList paths() const;
    QString currentPath() const;
    lineage::Subject subject() const;

    const QList<QAction*>& fileCommands() const { return fileCommands_; }
    const QList<QAction*>& editCommands() const { return editCommands_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeVerdict();
    void makeAssetCommands();
    void makeFileCommands();
    void makeEditCommands();
    QAction* command(const QString& name, const QString& text, const QKeySequence& shortcut,
                     const std::function<void()>& run, bool needsFile = true);
    FileEditor* editorAt(int index) const;
    FileEditor& show(const QString& path);
    void watch(OpenFile* file);
    /// The file's tab, which is added if it has none.
    FileEditor& tabOf(OpenFile& file);
    void closeTab(int index);
    void refreshTabs();
    void travel(bool back);

    Workspace& workspace_;
    QTabWidget* tabs_;
    QStackedWidget* pages_;
    LiveImpactPanel* impact_;
    OtherEdits* others_;
    QTimer pause_;
    QUndoGroup undo_;
    QList<QAction*> assetCommands_, fileCommands_, editCommands_, needingFile_;
};

} // namespace mw::ui
