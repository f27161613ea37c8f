#include "widgets/common/workspace.h"

#include "model/base/error.h"
#include "model/review/findings.h"
#include "widgets/common/open_file.h"
#include "widgets/common/theme.h"

#include <QDir>
#include <QSet>

namespace mw::ui {
namespace {
/// Systems limit the watches of one user. Past this, folders are read again when the window is activated.
constexpr int maxWatchedFolders = 2000;
} // namespace

Workspace::Workspace(const QString& root, QObject* parent)
    : QObject(parent), root_(QFileInfo(root).canonicalFilePath()),
      mesh_(std::make_shared<const Mesh>(root_, Mesh::Files(), yaml::Document())), recovery_(root_) {
    const auto afterPause = [this](QTimer& timer, int milliseconds, void (Workspace::*action)()) {
        timer.setSingleShot(true);
        timer.setInterval(milliseconds);
        connect(&timer, &QTimer::timeout, this, action);
    };
    afterPause(pause_, 30, &Workspace::refresh);
    afterPause(diskPause_, 200, &Workspace::reload);
    afterPause(recoveryPause_, 400, &Workspace::keepForRecovery);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &diskPause_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &diskPause_, qOverload<>(&QTimer::start));
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        diskIsStale_ = true;
        emit loadFailed(message);
        if (refreshAgain_)
            refresh();
    });
    recover();
    refresh();
}

Workspace::~Workspace() {
    keepForRecovery();
}

bool Workspace::isSettled() const {
    return !job_.isRunning() && !pause_.isActive();
}

void Workspace::followDisk() {
    for (OpenFile* file : std::vector(open_)) {
        try {
            file->followDisk();
        } catch (const Error& error) {
            navigator_.announce(error.message());
        }
    }
}

void Workspace::reload() {
    diskPause_.stop();
    diskIsStale_ = true;
    followDisk();
    refresh();
    emit repositoryChanged();
}

void Workspace::refresh() {
    pause_.stop();
    refreshAgain_ = job_.isRunning();
    if (refreshAgain_)
        return;
    std::vector<FileChange> buffers;
    for (const OpenFile* file : open_)
        if (file->isModified() || !diskIsStale_)
            buffers.push_back({file->path(), file->content()});
    const bool readDisk = std::exchange(diskIsStale_, false);
    job_.start(
        [previous = mesh_, buffers, readDisk](const Cancel& cancel) {
            MeshPtr mesh = readDisk ? Mesh::load(previous->root(), previous.get(), cancel) : previous;
            if (!buffers.empty())
                mesh = mesh->with(buffers);
            return std::pair(mesh, review::meshFindings(*mesh));
        },
        [this, readDisk](std::pair<MeshPtr, std::vector<Finding>> result) {
            std::tie(mesh_, findings_) = std::move(result);
            loaded_ = true;
            theme().setDomains(mesh_->domains());
            if (readDisk)
                watch();
            if (refreshAgain_)
                refresh();
            emit meshChanged();
        });
}

void Workspace::watch() {
    QSet<QString> paths{root_};
    for (const auto& file : mesh_->files())
        for (qsizetype slash = file->path.indexOf('/'); slash > 0 && paths.size() < maxWatchedFolders;
             slash = file->path.indexOf('/', slash + 1))
            paths.insert(root_ + '/' + file->path.left(slash));
    // A folder's watch misses a file that is rewritten in place.
    for (const OpenFile* file : open_)
        if (file->saved())
            paths.insert(root_ + '/' + file->path());
    for (const QString& watched : watcher_.directories() + watcher_.files())
        paths.remove(watched);
    if (!paths.isEmpty())
        watcher_.addPaths(paths.values());
}

OpenFile* Workspace::findOpen(const QString& path) const {
    const auto found = std::ranges::find(open_, path, &OpenFile::path);
    return found == open_.end() ? nullptr : *found;
}

OpenFile& Workspace::open(const QString& path) {
    if (OpenFile* known = findOpen(path))
        return *known;
    if (path.isEmpty() || QDir::isAbsolutePath(path) || QDir::cleanPath(path).startsWith("../"))
        throw Error(tr("%1 is not a file of this repository.").arg(path));
    return adopt(new OpenFile(root_, path, this));
}

OpenFile& Workspace::adopt(OpenFile* file) {
    open_.push_back(file);
    connect(file, &OpenFile::contentChanged, &pause_, qOverload<>(&QTimer::start));
    for (const auto signal : {&OpenFile::contentChanged, &OpenFile::stateChanged})
        connect(file, signal, this, [this] {
            if (!recoveryPause_.isActive())
                recoveryPause_.start();
        });
    connect(file, &OpenFile::stateChanged, &diskPause_, qOverload<>(&QTimer::start));
    if (file->saved())
        watcher_.addPath(root_ + '/' + file->path());
    emit fileOpened(file);
    return *file;
}

void Workspace::close(const QString& path) {
    OpenFile* file = findOpen(path);
    if (file == nullptr)
        return;
    emit fileClosing(file);
    std::erase(open_, file);
    file->deleteLater();
    keepForRecovery();
    diskIsStale_ = true;
    refresh();
}

void Workspace::edit(const QString& path, const QString& label, const yaml::Edit& change) {
    OpenFile& file = open(path);
    yaml::Editor editor(file.document());
    change(editor);
    file.change(label, editor.bytes());
}

void Workspace::apply(const QString& label, const std::vector<FileChange>& changes) {
    for (const FileChange& change : changes)
        open(change.path);
    const auto link = std::make_shared<OpenFile::Link>();
    for (const FileChange& change : changes)
        open(change.path).change(label, change.bytes, {}, link);
}

void Workspace::requireAsIn(const Mesh& snapshot, const QString& path) {
    collectEdits();
    const MeshFile* seen = snapshot.file(path);
    if (seen != nullptr && open(path).content() != seen->document.bytes())
        throw Error(tr("%1 has changed in the meantime. Try again in a moment.").arg(path));
}

bool Workspace::hasUnsavedEdits() const {
    return std::ranges::any_of(open_, &OpenFile::isModified);
}

void Workspace::saveAll() {
    collectEdits();
    for (OpenFile* file : std::vector(open_))
        if (file->isModified())
            file->save();
    keepForRecovery();
    reload();
}

void Workspace::keepForRecovery() {
    std::vector<UnsavedFile> unsaved = unrestored_;
    for (const OpenFile* file : open_)
        if (file->isModified())
            unsaved.push_back({file->path(), file->saved(), file->content()});
    try {
        recovery_.keep(unsaved);
    } catch (const Error& error) {
        navigator_.announce(tr("Unsaved edits are not protected against a crash. %1").arg(error.message()));
    }
}

void Workspace::recover() {
    for (const UnsavedFile& unsaved : recovery_.adoptOrphans()) {
        try {
            open(unsaved.path).restore(unsaved.base, unsaved.content);
        } catch (const Error& error) {
            unrestored_.push_back(unsaved);
            QTimer::singleShot(0, this, [this, message = error.message()] { navigator_.announce(message); });
        }
    }
}

} // namespace mw::ui
