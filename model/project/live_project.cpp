#include "model/project/live_project.h"

#include "model/contract/identity.h"
#include "model/review/findings.h"
#include "model/tree/disk_tree.h"

#include "model/contract/variables.h"
#include <QDir>
#include <QPointer>

namespace mw {

/// What the project has told on other threads, until the next snapshot arrives.
struct LiveProject::Accounts {
    std::mutex mutex;
    QStringList messages;

    void add(const QString& message) {
        const std::scoped_lock lock(mutex);
        messages << message;
    }
    QStringList take() {
        const std::scoped_lock lock(mutex);
        return std::exchange(messages, {});
    }
};

LiveProject::LiveProject(const QString& root, QObject* parent)
    : QObject(parent), accounts_(std::make_shared<Accounts>()),
      project_(root, [accounts = accounts_](const QString& message) { accounts->add(message); }),
      mesh_(std::make_shared<const Mesh>(Mesh::Parts{.tree = DiskTree::unlisted(root)})), recovery_(project_.root()) {
    const auto afterPause = [this](QTimer& timer, int milliseconds, void (LiveProject::*action)()) {
        timer.setSingleShot(true);
        timer.setInterval(milliseconds);
        connect(&timer, &QTimer::timeout, this, action);
    };
    afterPause(pause_, 30, &LiveProject::refresh);
    afterPause(recoveryPause_, 400, &LiveProject::keepForRecovery);
    connect(&watcher_, &Watcher::changed, this, &LiveProject::reload);
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        diskIsStale_ = true;
        emit loadFailed(message);
        endRefresh();
    });
}

LiveProject::~LiveProject() {
    keepForRecovery();
}

void LiveProject::start() {
    for (const UnsavedFile& unsaved : recovery_.adoptOrphans()) {
        try {
            restore(unsaved);
        } catch (const Error& error) {
            unrestored_.push_back(unsaved);
            QTimer::singleShot(0, this, [this, message = error.message()] { emit remarked(message); });
        }
    }
    refresh();
}

void LiveProject::restore(const UnsavedFile& unsaved) {
    Buffer& open = buffer(unsaved.path);
    if (!open.isModified())
        return open.restore(unsaved.base, unsaved.content);
    const git::Merged both = git::mergeFile(unsaved.path, unsaved.base, open.content(), unsaved.content);
    if (!both.conflicts.empty())
        accounts_->add(Tr::tr("Two windows had different unsaved edits to the same part of %1. The later ones are "
                              "restored, and the other text is in %2.")
                           .arg(unsaved.path, recovery_.setAside(unsaved)));
    open.replace(Tr::tr("Restore unsaved edits"), both.bytes);
}

bool LiveProject::isSettled() const {
    return !job_.isRunning() && !pause_.isActive();
}

void LiveProject::followDisk() {
    for (Buffer* open : std::vector(buffers_)) {
        try {
            open->followDisk(Buffer::Absence::MayBeMove);
        } catch (const Error& error) {
            emit remarked(error.message());
        }
    }
}

void LiveProject::followMove(Buffer& open, bool hasSeenDisk) {
    const yaml::Document old = yaml::Document::parse(open.vanished().value());
    const auto moved = std::ranges::find_if(mesh_->files(), [&](const auto& file) {
        const bool mayBeIt =
            file->document.isParsed() || file->asset()->id == meantText(old.root()["id"]) || !file->asset()->isNative();
        return file->path != open.path() && mayBeIt && isSameAsset(old.root(), file->document.root());
    });
    const Buffer* other = moved == mesh_->files().end() ? nullptr : findBuffer((*moved)->path);
    if (moved == mesh_->files().end() || (other != nullptr && other->isModified()))
        return open.followDisk(hasSeenDisk ? Buffer::Absence::Counts : Buffer::Absence::MayBeMove);
    close((*moved)->path);
    emit remarked(Tr::tr("%1 has moved to %2.").arg(open.path(), (*moved)->path));
    open.followMove((*moved)->path);
}

void LiveProject::followMoves(bool hasSeenDisk) {
    for (Buffer* open : std::vector(buffers_)) {
        try {
            if (open->vanished())
                followMove(*open, hasSeenDisk);
        } catch (const Error& error) {
            emit remarked(error.message());
        }
    }
}

void LiveProject::reload() {
    watcher_.reset();
    diskIsStale_ = true;
    followDisk();
    refresh();
}

std::vector<FileChange> LiveProject::unsavedChanges() const {
    std::vector<FileChange> changes;
    for (const Buffer* open : buffers_)
        if (open->isModified())
            changes.push_back({open->path(), open->content()});
    return changes;
}

MeshPtr LiveProject::meshNow() const {
    std::vector<FileChange> texts;
    for (const Buffer* open : buffers_)
        texts.push_back({open->path(), open->content()});
    return mesh_->with(texts);
}

void LiveProject::refresh() {
    pause_.stop();
    refreshAgain_ = job_.isRunning();
    if (refreshAgain_)
        return;
    const bool readsDisk = std::exchange(diskIsStale_, false);
    const auto takeSnapshot = [project = project_, previous = mesh_, unsaved = unsavedChanges(),
                               folders = watcher_.folders(), readsDisk](const Cancel&) {
        if (!readsDisk)
            return project.withEdits(*previous, unsaved);
        // File times lag a little behind the clock.
        const QDateTime start = QDateTime::currentDateTimeUtc().addMSecs(-10);
        MeshPtr mesh = project.load({.unsaved = unsaved, .like = previous, .listed = [&](const DiskTree& tree) {
                                         folders->cover(tree, start);
                                     }});
        folders->coverLineage(*mesh, start);
        folders->coverMirrors(*mesh, start);
        return mesh;
    };
    job_.start(
        [takeSnapshot](const Cancel& cancel) {
            const MeshPtr mesh = takeSnapshot(cancel);
            return Snapshot{mesh, review::meshFindings(*mesh)};
        },
        [this, readsDisk](Snapshot snapshot) { adopt(std::move(snapshot), readsDisk); });
}

void LiveProject::adopt(Snapshot snapshot, bool isFromDisk) {
    mesh_ = std::move(snapshot.mesh);
    findings_ = std::move(snapshot.findings);
    loaded_ = true;
    const bool hasSeenDisk = isFromDisk && !diskIsStale_;
    endRefresh();
    followMoves(hasSeenDisk);
    emit meshChanged();
    if (isFromDisk)
        emit repositoryChanged();
}

void LiveProject::endRefresh() {
    watcher_.catchUp();
    for (const QString& account : accounts_->take()) {
        followDisk();
        emit recovered(account);
    }
    if (refreshAgain_)
        refresh();
}

Buffer* LiveProject::findBuffer(const QString& path) const {
    const auto found = std::ranges::find(buffers_, path, &Buffer::path);
    return found == buffers_.end() ? nullptr : *found;
}

Buffer* LiveProject::makeBuffer(const QString& path) {
    return new Buffer(root(), path, this);
}

Buffer& LiveProject::buffer(const QString& path) {
    if (Buffer* known = findBuffer(path))
        return *known;
    if (isForeign(path))
        throw Error(Tr::tr("%1 is in the repository %2, and can be edited only there.")
                        .arg(pathInRepository(path), repositoryOfPath(path)));
    if (path.isEmpty() || leadsOutside(QDir::cleanPath(path)))
        throw Error(Tr::tr("%1 is not a file of this repository.").arg(path));
    if (!mesh_->tree().workingTree()->isCheckedOut(path))
        throw Error(
            Tr::tr("%1 is in the repository but is not checked out here, so it cannot be edited. Add its folder "
                   "with git sparse-checkout add, or run git submodule update --init or git lfs pull.")
                .arg(path));
    Buffer* opened = buffers_.emplace_back(makeBuffer(path));
    connect(opened, &Buffer::contentChanged, &pause_, qOverload<>(&QTimer::start));
    connect(opened, &Buffer::stateChanged, &pause_, qOverload<>(&QTimer::start));
    connect(opened, &Buffer::stateChanged, this, [this] { diskIsStale_ = true; });
    for (const auto signal : {&Buffer::contentChanged, &Buffer::stateChanged, &Buffer::drafted})
        connect(opened, signal, this, [this] {
            if (!recoveryPause_.isActive())
                recoveryPause_.start();
        });
    connect(this, &LiveProject::aboutToSave, opened, &Buffer::draftsDue);
    if (const MeshFile* known = mesh_->file(path))
        opened->remember(known->document);
    emit bufferOpened(opened);
    return *opened;
}

void LiveProject::close(const QString& path) {
    Buffer* open = findBuffer(path);
    if (open == nullptr)
        return;
    emit bufferClosing(open);
    std::erase(buffers_, open);
    open->deleteLater();
    keepForRecovery();
    refresh();
}

void LiveProject::edit(const QString& path, const QString& label, const yaml::Edit& change) {
    Buffer& open = buffer(path);
    yaml::Editor editor(open.document());
    change(editor);
    open.remember(editor.document());
    open.replace(label, editor.bytes());
}

void LiveProject::requireAsIn(const Mesh& snapshot, const QString& path) {
    collectEdits();
    const MeshFile* seen = snapshot.file(path);
    if (seen != nullptr && buffer(path).content() != seen->document.bytes())
        throw FileChanged(path);
}

bool LiveProject::hasUnsavedEdits() const {
    return std::ranges::any_of(buffers_, &Buffer::isModified);
}

QStringList LiveProject::unsavedPaths() const {
    QStringList paths;
    for (const FileChange& change : unsavedChanges())
        paths << change.path;
    return paths;
}

QStringList LiveProject::refusedDrafts() const {
    QStringList all;
    for (Buffer* open : buffers_) {
        QStringList refusals;
        emit open->refusalsWanted(refusals);
        for (const QString& refusal : std::as_const(refusals))
            all << open->path() + ": " + refusal;
    }
    return all;
}

void LiveProject::saveAll() {
    collectEdits(Buffer::Editors::StayOpen);
    struct Saving {
        QPointer<Buffer> buffer;
        Content content;
        std::function<void()> write;
        bool isWritten = false;
    };
    QStringList troubles;
    const auto succeeds = [&](const std::function<void()>& step) {
        try {
            step();
            return true;
        } catch (const Error& error) {
            troubles << error.message();
            return false;
        }
    };
    std::vector<Saving> all;
    for (Buffer* open : std::vector(buffers_))
        if (open->isModified() && succeeds([&] { open->prepareToSave(); }))
            all.push_back({open, open->content(), open->writing()});
    await(Tr::tr("Saving"), [&] {
        for (Saving& saving : all)
            saving.isWritten = succeeds(saving.write);
    });
    for (const Saving& saving : all)
        if (saving.isWritten && saving.buffer)
            saving.buffer->noteWritten(saving.content);
    keepForRecovery();
    reload();
    if (!troubles.isEmpty())
        throw Error(troubles.mid(0, 10).join('\n') + '\n' +
                    Tr::tr("Not saved: %n file(s). All others are.", nullptr, int(troubles.size())));
    if (const QStringList refused = refusedDrafts(); !refused.isEmpty())
        throw Error(refused.mid(0, 10).join('\n') + '\n' + Tr::tr("Everything else is saved."));
}

void LiveProject::move(const QString& path, const FileChange& moved) {
    Buffer& open = buffer(path);
    open.save();
    replaceFile(root() + '/' + moved.path, std::nullopt, moved.bytes);
    try {
        replaceFile(root() + '/' + path, open.saved(), std::nullopt);
    } catch (const Error&) {
        replaceFile(root() + '/' + moved.path, moved.bytes, std::nullopt);
        throw;
    }
    close(moved.path);
    open.followMove(moved.path);
    reload();
}

void LiveProject::keepForRecovery() {
    std::vector<UnsavedFile> unsaved = unrestored_;
    for (Buffer* open : buffers_)
        if (const Content typed = open->contentWithDrafts(); typed != open->saved())
            unsaved.push_back({open->path(), open->saved(), typed});
    try {
        recovery_.keep(unsaved);
    } catch (const Error& error) {
        emit remarked(Tr::tr("Unsaved edits are not protected against a crash. %1").arg(error.message()));
    }
}

} // namespace mw
