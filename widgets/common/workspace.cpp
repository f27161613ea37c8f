#include "widgets/common/workspace.h"

#include "widgets/common/open_file.h"
#include "widgets/common/task.h"
#include "widgets/common/theme.h"

#include <QApplication>

namespace mw::ui {

Workspace::Workspace(const QString& root, QObject* parent) : LiveProject(root, parent) {
    connect(this, &LiveProject::meshChanged, this, [this] { theme().setMesh(mesh()); });
    connect(this, &LiveProject::remarked, &navigator_, &Navigator::announce);
    connect(this, &LiveProject::bufferOpened, this,
            [this](Buffer* buffer) { emit fileOpened(static_cast<OpenFile*>(buffer)); });
    connect(this, &LiveProject::bufferClosing, this,
            [this](Buffer* buffer) { emit fileClosing(static_cast<OpenFile*>(buffer)); });
    start();
}

Buffer* Workspace::makeBuffer(const QString& path) {
    return new OpenFile(root(), path, this);
}

void Workspace::await(const QString& title, const std::function<void()>& work) {
    runTask(QApplication::activeWindow(), title, [&](const git::Console&) { work(); });
}

OpenFile& Workspace::open(const QString& path) {
    return static_cast<OpenFile&>(buffer(path));
}

OpenFile* Workspace::findOpen(const QString& path) const {
    return static_cast<OpenFile*>(findBuffer(path));
}

std::vector<OpenFile*> Workspace::openFiles() const {
    std::vector<OpenFile*> files;
    for (Buffer* buffer : buffers())
        files.push_back(static_cast<OpenFile*>(buffer));
    return files;
}

void Workspace::apply(const QString& label, const std::vector<FileChange>& changes) {
    for (const FileChange& change : changes)
        open(change.path);
    const auto link = std::make_shared<OpenFile::Link>();
    for (const FileChange& change : changes)
        open(change.path).change(label, change.bytes, {}, link);
}

} // namespace mw::ui
