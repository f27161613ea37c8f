#include "model/git/repository.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/git/handle.h"
#include "model/git/program.h"

#include <QDir>

namespace mw::git {
namespace {

using Object = Handle<git_object, git_object_free>;
using Reference = Handle<git_reference, git_reference_free>;
using Tree = Handle<git_tree, git_tree_free>;

QByteArray rawId(const git_oid* id) {
    return {reinterpret_cast<const char*>(id->id), 20};
}

/// False when the commit lacks the folder.
bool findTree(Tree& tree, git_repository* repository, const QString& commit, const QString& prefix) {
    Object object;
    const int status = git_revparse_single(object.out(), repository,
                                           (commit + ':' + prefix.chopped(prefix.isEmpty() ? 0 : 1)).toUtf8());
    if (status == GIT_ENOTFOUND && !prefix.isEmpty())
        return false;
    require(status);
    require(git_tree_lookup(tree.out(), repository, git_object_id(object)));
    return true;
}

} // namespace

void startLibrary() {
    [[maybe_unused]] static const int started = git_libgit2_init();
}

void require(int status) {
    if (status >= 0)
        return;
    const git_error* error = git_error_last();
    throw Error(
        Tr::tr(
            "Cannot read the Git repository: %1. If it is a partial clone, clone it in full; otherwise run git fsck.")
            .arg(error ? QString::fromUtf8(error->message) : QString::number(status)));
}

QByteArray blobId(const QByteArray& bytes) {
    startLibrary();
    git_oid id;
    require(git_odb_hash(&id, bytes.constData(), bytes.size(), GIT_OBJECT_BLOB));
    return rawId(&id);
}

std::optional<Repository> Repository::find(const QString& root) {
    startLibrary();
    git_repository* handle = nullptr;
    const int status = git_repository_open_ext(&handle, root.toUtf8(), 0, nullptr);
    if (status == GIT_ENOTFOUND)
        return {};
    if (status == GIT_EOWNER)
        throw Error(Tr::tr("The repository at %1 belongs to another user, so Git does not trust it. If you do, run: "
                           "git config --global --add safe.directory %1")
                        .arg(root));
    if (const git_error* error = git_error_last();
        status < 0 && error && QByteArray(error->message).contains("extension"))
        throw Error(
            Tr::tr(
                "The repository uses a Git extension that Meshwright cannot read (%1). Work in an ordinary clone of it.")
                .arg(QString::fromUtf8(error->message)));
    require(status);
    Repository repository;
    repository.handle_.reset(handle, git_repository_free);
    if (git_repository_is_bare(handle))
        return {};
    repository.root_ = root;
    const QString inside = QDir(QDir(QString::fromUtf8(git_repository_workdir(handle))).canonicalPath())
                               .relativeFilePath(QDir(root).canonicalPath());
    repository.prefix_ = inside == "." || inside.isEmpty() ? QString() : inside + '/';
    return repository;
}

Repository Repository::open(const QString& root) {
    if (auto repository = find(root))
        return *repository;
    throw Error(
        Tr::tr(
            "%1 is not in a Git repository, so there is no base to compare with. Run meshwright init or git init there.")
            .arg(root));
}

State Repository::state() const {
    State state;
    Reference head;
    require(git_reference_lookup(head.out(), handle_.get(), "HEAD"));
    if (const char* target = git_reference_symbolic_target(head))
        state.branch = QString::fromUtf8(target).mid(QString("refs/heads/").size());
    state.head = resolve("HEAD");

    git_strarray names{};
    require(git_remote_list(&names, handle_.get()));
    QStringList remotes;
    for (size_t i = 0; i < names.count; ++i)
        remotes << QString::fromUtf8(names.strings[i]);
    git_strarray_dispose(&names);
    const QString own = config("branch." + state.branch + ".remote");
    state.remote = remotes.contains(own) ? own : remotes.contains("origin") ? "origin" : remotes.value(0);

    const QString copy = state.remote + '/' + state.branch;
    const QString theirs = state.branch.isEmpty() || state.head.isEmpty() ? QString() : resolve("refs/remotes/" + copy);
    if (!theirs.isEmpty())
        state.upstream = copy;
    if (!theirs.isEmpty() && theirs != state.head) {
        const QByteArrayList counts =
            runGit(root_, {"rev-list", "--left-right", "--count", state.head + "..." + theirs}).trimmed().split('\t');
        state.ahead = counts.value(0).toInt();
        state.behind = counts.value(1).toInt();
    }
    return state;
}

bool Repository::isShallow() const {
    return QFileInfo(QString::fromUtf8(git_repository_commondir(handle_.get())) + "shallow").size() > 0;
}

bool Repository::isBusy() const {
    return git_repository_state(handle_.get()) != GIT_REPOSITORY_STATE_NONE;
}

QString Repository::config(const QString& key) const {
    Handle<git_config, git_config_free> snapshot;
    require(git_repository_config_snapshot(snapshot.out(), handle_.get()));
    const char* value = nullptr;
    return git_config_get_string(&value, snapshot, key.toUtf8()) == 0 ? QString::fromUtf8(value) : QString();
}

QStringList Repository::branches(bool remote) const {
    Handle<git_branch_iterator, git_branch_iterator_free> iterator;
    require(git_branch_iterator_new(iterator.out(), handle_.get(), remote ? GIT_BRANCH_REMOTE : GIT_BRANCH_LOCAL));
    QStringList names;
    for (git_branch_t kind{};;) {
        Reference branch;
        if (git_branch_next(branch.out(), &kind, iterator) != 0)
            break;
        if (git_reference_type(branch) == GIT_REFERENCE_DIRECT)
            names << QString::fromUtf8(git_reference_name(branch)).section('/', 2);
    }
    names.sort();
    return names;
}

QStringList Repository::localBranches() const {
    return branches(false);
}

QStringList Repository::remoteBranches() const {
    return branches(true);
}

QString Repository::defaultBranchOf(const QString& remote) const {
    const QString folder = "refs/remotes/" + remote + '/';
    Reference head;
    if (remote.isEmpty() || git_reference_lookup(head.out(), handle_.get(), (folder + "HEAD").toUtf8()) != 0)
        return {};
    return QString::fromUtf8(git_reference_symbolic_target(head)).mid(folder.size());
}

QString Repository::resolve(const QString& revision) const {
    Object object;
    if (revision.isEmpty() || git_revparse_single(object.out(), handle_.get(), (revision + "^{commit}").toUtf8()) != 0)
        return {};
    return QString::fromLatin1(rawId(git_object_id(object)).toHex());
}

QString Repository::requireRevision(const QString& revision) const {
    const QString commit = resolve(revision);
    if (commit.isEmpty())
        throw Error(Tr::tr("There is no branch or revision “%1”. Fetch, and check the name.").arg(revision));
    return commit;
}

// Walks of the history go through the program: libgit2 before 1.7 does not know shallow clones.
QString Repository::mergeBase(const QString& a, const QString& b) const {
    return a == b ? a : QString::fromLatin1(tryGit(root_, {"merge-base", "--end-of-options", a, b}).out.trimmed());
}

std::vector<Commit> Repository::history(const QString& revision, const QString& path, bool mainline) const {
    const QString start = resolve(revision);
    if (start.isEmpty())
        return {};
    QStringList arguments{"--literal-pathspecs", "log", "--follow",    "--no-show-signature",
                          "--encoding=UTF-8",    "-z",  "--name-only", "--format=%x01%H%x00%aN%x00%cI%x00%s"};
    if (mainline)
        arguments << "--first-parent" << "-m";
    std::vector<Commit> commits;
    for (const QString& entry :
         QString::fromUtf8(runGit(root_, arguments << start << "--" << path)).split('\x01', Qt::SkipEmptyParts)) {
        const QStringList fields = entry.split(QChar(0));
        if (const QString file = fields.value(4).trimmed(); !file.isEmpty() && file.startsWith(prefix_))
            commits.push_back({fields[0], fields[1], fields[3], QDateTime::fromString(fields[2], Qt::ISODate),
                               file.mid(prefix_.size())});
    }
    return commits;
}

QHash<QString, QByteArray> Repository::files(const QString& commit) const {
    QHash<QString, QByteArray> files;
    const auto collect = [](const char* folder, const git_tree_entry* entry, void* into) {
        if (git_tree_entry_type(entry) == GIT_OBJECT_BLOB)
            static_cast<QHash<QString, QByteArray>*>(into)->insert(
                QString::fromUtf8(QByteArray(folder) + git_tree_entry_name(entry)), rawId(git_tree_entry_id(entry)));
        return 0;
    };
    if (Tree tree; !commit.isEmpty() && findTree(tree, handle_.get(), commit, prefix_))
        require(git_tree_walk(tree, GIT_TREEWALK_PRE, collect, &files));
    return files;
}

QByteArray Repository::blob(const QByteArray& id) const {
    git_oid oid;
    require(git_oid_fromraw(&oid, reinterpret_cast<const unsigned char*>(id.constData())));
    Handle<git_blob, git_blob_free> blob;
    require(git_blob_lookup(blob.out(), handle_.get(), &oid));
    return {static_cast<const char*>(git_blob_rawcontent(blob)), qsizetype(git_blob_rawsize(blob))};
}

std::optional<QByteArray> Repository::read(const QString& commit, const QString& path) const {
    Tree tree;
    Handle<git_tree_entry, git_tree_entry_free> entry;
    if (commit.isEmpty() || !findTree(tree, handle_.get(), commit, prefix_) ||
        git_tree_entry_bypath(entry.out(), tree, path.toUtf8()) != 0 || git_tree_entry_type(entry) != GIT_OBJECT_BLOB)
        return {};
    return blob(rawId(git_tree_entry_id(entry)));
}

// Through the program too, as only it applies the user's filters and knows sparse checkouts.
QStringList Repository::changedFiles() const {
    const QByteArray status =
        runGit(root_, {"--no-optional-locks", "status", "--porcelain", "-z", "--untracked-files=all", "--no-renames",
                       "--ignore-submodules", "--", "."});
    QStringList paths;
    for (const QByteArray& entry : status.split('\0'))
        if (entry.size() > 3 && !entry.startsWith("AD"))
            paths << QString::fromUtf8(entry.mid(3)).mid(prefix_.size());
    paths.sort();
    paths.removeDuplicates();
    return paths;
}

} // namespace mw::git
