#include "model/git/repository.h"

#include "model/base/tr.h"
#include "model/git/handle.h"

#include <QDir>
#include <QRegularExpression>

#include <mutex>

namespace mw::git {
namespace {

using Object = Handle<git_object, git_object_free>;
using Reference = Handle<git_reference, git_reference_free>;
using Tree = Handle<git_tree, git_tree_free>;

QByteArray rawId(const git_oid* id) {
    return {reinterpret_cast<const char*>(id->id), 20};
}

Entry entryOf(const git_tree_entry* entry) {
    return {quint32(git_tree_entry_filemode(entry)), rawId(git_tree_entry_id(entry))};
}

/// False when the revision lacks the folder.
bool findTree(Tree& tree, git_repository* repository, const QString& revision, const QString& prefix) {
    Object top;
    require(git_revparse_single(top.out(), repository, (revision + "^{tree}").toUtf8()));
    require(git_tree_lookup(tree.out(), repository, git_object_id(top)));
    if (prefix.isEmpty())
        return true;
    Handle<git_tree_entry, git_tree_entry_free> folder;
    const int status = git_tree_entry_bypath(folder.out(), tree, prefix.chopped(1).toUtf8());
    if (status == GIT_ENOTFOUND || (status == 0 && git_tree_entry_type(folder) != GIT_OBJECT_TREE))
        return false;
    require(status);
    git_tree_free(tree);
    *tree.out() = nullptr;
    require(git_tree_lookup(tree.out(), repository, git_tree_entry_id(folder)));
    return true;
}

bool hasGitFolderAbove(const QString& root) {
    QDir folder(root);
    do {
        if (folder.exists(".git"))
            return true;
    } while (folder.cdUp());
    return false;
}

std::vector<Commit> commitsIn(const QString& log) {
    std::vector<Commit> commits;
    for (const QString& entry : log.split('\x01', Qt::SkipEmptyParts)) {
        const QStringList fields = entry.split(QChar(0));
        commits.push_back({fields[0], fields.value(1), fields.value(3),
                           QDateTime::fromString(fields.value(2), Qt::ISODate),
                           fields.value(5).trimmed().isEmpty() ? fields.value(6) : fields.value(5).trimmed(),
                           fields.value(4).split(' ', Qt::SkipEmptyParts)});
    }
    return commits;
}

QStringList logCommand() {
    return {"--literal-pathspecs", "log", "--no-show-signature",
            "--encoding=UTF-8",    "-z",  "--format=%x01%H%x00%aN%x00%cI%x00%s%x00%P"};
}

} // namespace

struct Repository::Shared {
    std::mutex mutex;
    Handle<git_repository, git_repository_free> handle;
    QString top;
    /// What tells Git of a repository that has no working tree here.
    QStringList whereabouts;
    bool isBare = false;
    std::optional<Config> config;
};

void startLibrary() {
    [[maybe_unused]] static const int started = [] {
        git_libgit2_init();
        // Git sets this for a sparse checkout. It says only where settings lie, which are not read through the library.
        std::array extensions{"worktreeconfig"};
        git_libgit2_opts(GIT_OPT_SET_EXTENSIONS, extensions.data(), extensions.size());
        // Git has judged the owner by then, and knows more forms of safe.directory.
        return git_libgit2_opts(GIT_OPT_SET_OWNER_VALIDATION, 0);
    }();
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

Variables offline() {
    return {{"GIT_NO_LAZY_FETCH", "1"}, {"GIT_ALLOW_PROTOCOL", "none"}};
}

QStringList differingPaths(const Entries& a, const Entries& b) {
    QStringList paths;
    for (const auto& [path, entry] : a.asKeyValueRange())
        if (b.value(path) != entry)
            paths << path;
    for (auto path = b.keyBegin(); path != b.keyEnd(); ++path)
        if (!a.contains(*path))
            paths << *path;
    paths.sort();
    return paths;
}

Repository::Repository(const QString& gitFolder, const QString& top, const QString& prefix)
    : shared_(std::make_shared<Shared>()), root_(QDir::cleanPath(top + '/' + prefix)), prefix_(prefix) {
    startLibrary();
    shared_->top = top;
    const int status = git_repository_open_ext(shared_->handle.out(), gitFolder.toUtf8(),
                                               GIT_REPOSITORY_OPEN_NO_SEARCH | GIT_REPOSITORY_OPEN_BARE, nullptr);
    const git_error* error = git_error_last();
    if (status < 0 && error && QByteArray(error->message).contains("extension"))
        throw Error(
            Tr::tr(
                "The repository uses a Git extension that Meshwright cannot read (%1). Work in an ordinary clone of it.")
                .arg(QString::fromUtf8(error->message)));
    require(status);
}

std::optional<Repository> Repository::find(const QString& root) {
    if (!hasGitFolderAbove(root))
        return {};
    const Outcome found = tryGit(root, {"rev-parse", "--absolute-git-dir", "--show-toplevel", "--show-prefix"});
    if (found.err.contains("safe.directory"))
        throw Error(Tr::tr("The repository at %1 belongs to another user, so Git does not trust it. If you do, run: "
                           "git config --global --add safe.directory %1")
                        .arg(found.err.section("safe.directory", -1).trimmed()));
    if (found.err.contains("not a git repository (or any") || found.err.contains("must be run in a work tree"))
        return {};
    if (found.exit != 0)
        throw Error(found.explanation());
    const QStringList lines = QString::fromUtf8(found.out).split('\n');
    return Repository(lines.value(0), lines.value(1), lines.value(2));
}

Repository Repository::open(const QString& root) {
    if (auto repository = find(root))
        return *repository;
    throw Error(
        Tr::tr(
            "%1 is not in a Git repository, so there is no base to compare with. Run meshwright init or git init there.")
            .arg(root));
}

Repository Repository::bare(const QString& gitFolder, const QString& prefix) {
    Repository repository(gitFolder, gitFolder, {});
    repository.shared_->whereabouts = QStringList{"--git-dir=" + gitFolder};
    repository.shared_->isBare = true;
    repository.prefix_ = prefix;
    return repository;
}

bool Repository::isBare() const {
    return shared_->isBare;
}

std::optional<Repository> Repository::inGitFolder(const QString& gitFolder) {
    if (!QFileInfo::exists(gitFolder + "/HEAD"))
        return {};
    Repository repository(gitFolder, gitFolder, {});
    repository.shared_->whereabouts = QStringList{"--git-dir=" + gitFolder, "--work-tree=" + gitFolder};
    return repository;
}

std::optional<Repository> Repository::submodule(const QString& path, const QString& commit,
                                                const QString& revision) const {
    const auto holdsCommit = [&](const std::optional<Repository>& found) {
        return found && !found->resolve(commit).isEmpty();
    };
    if (const QString folder = root_ + '/' + path; QFileInfo::exists(folder + "/.git"))
        if (auto checkedOut = find(folder); holdsCommit(checkedOut))
            return checkedOut;
    const Entry list = whole().entry(revision, ".gitmodules");
    if (!list.isFile())
        return {};
    const Config modules(
        tryGit(root_, shared_->whereabouts + QStringList{"config", "--list", "-z", "--file=-"}, {}, blob(list.id)).out);
    for (const QString& name : modules.subsectionsWith("submodule", "path", prefix_ + path)) {
        if (name.split('/').contains(".."))
            continue;
        for (const QString& folder : {gitFolder(), commonFolder()})
            if (auto kept = inGitFolder(folder + "/modules/" + name); holdsCommit(kept))
                return kept;
    }
    return {};
}

Repository Repository::whole() const {
    Repository top = *this;
    top.root_ = shared_->top;
    top.prefix_.clear();
    return top;
}

QString Repository::gitFolder() const {
    return QDir::cleanPath(QString::fromUtf8(git_repository_path(shared_->handle)));
}

QString Repository::commonFolder() const {
    return QDir::cleanPath(QString::fromUtf8(git_repository_commondir(shared_->handle)));
}

QString Repository::ask(const QStringList& arguments, const QByteArray& input) const {
    const QByteArray output = runGit(root_, shared_->whereabouts + arguments, {}, input, offline());
    return QString::fromUtf8(output.constData(), output.size() - (output.endsWith('\n') ? 1 : 0));
}

void Repository::change(const QStringList& arguments, const Console& console, const QByteArray& input) const {
    const auto forgetConfig = qScopeGuard([this] {
        const std::scoped_lock lock(shared_->mutex);
        shared_->config.reset();
    });
    runGit(root_, arguments, console, input);
}

Config Repository::config() const {
    const std::scoped_lock lock(shared_->mutex);
    if (!shared_->config)
        shared_->config.emplace(runGit(root_, shared_->whereabouts + QStringList{"config", "--list", "-z"}));
    return *shared_->config;
}

QString Repository::symbolicTarget(const QString& ref) const {
    const std::scoped_lock lock(shared_->mutex);
    Reference found;
    if (git_reference_lookup(found.out(), shared_->handle, ref.toUtf8()) != 0)
        return {};
    return QString::fromUtf8(git_reference_symbolic_target(found));
}

Position Repository::position() const {
    return {symbolicTarget("HEAD").section('/', 2), resolve("HEAD")};
}

int Repository::countCommits(const QString& from, const QString& to) const {
    if (from == to || from.isEmpty() || to.isEmpty())
        return 0;
    return ask({"rev-list", "--count", from + ".." + to}).toInt();
}

State Repository::state() const {
    const Config settings = config();
    const Position here = position();
    State state{.branch = here.branch, .head = here.commit, .remote = settings.baseRemote(here.branch)};
    state.push = settings.pushTarget(here.branch);
    if (here.branch.isEmpty())
        return state;
    state.pushed = resolve(state.push.trackingRef());
    state.ahead = countCommits(state.pushed, state.head);
    for (const RemoteBranch& source : {RemoteBranch(state.push), settings.upstream(here.branch)}) {
        const QString theirs = resolve(source.trackingRef());
        if (theirs.isEmpty() || state.behind > 0 || source.name() == state.upstream)
            continue;
        state.upstream = source.name();
        state.behind = countCommits(state.head, theirs);
    }
    return state;
}

bool Repository::isShallow() const {
    return QFileInfo(commonFolder() + "/shallow").size() > 0;
}

bool Repository::isBusy() const {
    const std::scoped_lock lock(shared_->mutex);
    return git_repository_state(shared_->handle) != GIT_REPOSITORY_STATE_NONE;
}

QStringList Repository::refsIn(const QString& folder) const {
    const std::scoped_lock lock(shared_->mutex);
    Handle<git_reference_iterator, git_reference_iterator_free> iterator;
    require(git_reference_iterator_glob_new(iterator.out(), shared_->handle, (folder + '*').toUtf8()));
    QStringList names;
    while (true) {
        Reference ref;
        if (git_reference_next(ref.out(), iterator) != 0)
            break;
        if (git_reference_type(ref) == GIT_REFERENCE_DIRECT)
            names << QString::fromUtf8(git_reference_name(ref)).mid(folder.size());
    }
    names.sort();
    return names;
}

QStringList Repository::localBranches() const {
    return refsIn("refs/heads/");
}

QStringList Repository::remoteBranches() const {
    return refsIn("refs/remotes/");
}

QString Repository::defaultBranchOf(const QString& remote) const {
    const QString folder = "refs/remotes/" + remote + '/';
    return remote.isEmpty() ? QString() : symbolicTarget(folder + "HEAD").mid(folder.size());
}

QString Repository::objectId(const QString& name) const {
    const std::scoped_lock lock(shared_->mutex);
    Object object;
    if (git_revparse_single(object.out(), shared_->handle, name.toUtf8()) != 0)
        return {};
    return QString::fromLatin1(rawId(git_object_id(object)).toHex());
}

QString Repository::refTarget(const QString& ref) const {
    const std::scoped_lock lock(shared_->mutex);
    git_oid id;
    if (git_reference_name_to_id(&id, shared_->handle, ref.toUtf8()) != 0)
        return {};
    return QString::fromLatin1(rawId(&id).toHex());
}

QString Repository::resolve(const QString& revision) const {
    static const QRegularExpression steps("[~^]");
    static const QRegularExpression noBranch("^(HEAD|[0-9a-f]{40})$");
    const QString name = revision.section(steps, 0, 0);
    const auto commitFrom = [&](const QString& start) {
        return start.isEmpty() ? QString() : objectId(start + revision.mid(name.size()) + "^{commit}");
    };
    if (name.startsWith("refs/"))
        return commitFrom(refTarget(name));
    if (!name.contains(noBranch))
        for (const char* folder : {"refs/remotes/", "refs/heads/"})
            if (const QString branch = refTarget(folder + name); !branch.isEmpty())
                return commitFrom(branch);
    return commitFrom(name);
}

QString Repository::requireRevision(const QString& revision) const {
    const QString commit = resolve(revision);
    if (commit.isEmpty())
        throw Error(Tr::tr("There is no branch or revision “%1”. Fetch, and check the name.").arg(revision));
    return commit;
}

// Walks of the history go through the program: libgit2 before 1.7 does not know shallow clones.
QString Repository::mergeBase(const QString& a, const QString& b) const {
    if (a == b)
        return a;
    const QStringList command{"merge-base", "--end-of-options", a, b};
    return QString::fromLatin1(tryGit(root_, shared_->whereabouts + command, {}, {}, offline()).out.trimmed());
}

bool Repository::isAncestor(const QString& earlier, const QString& later) const {
    return !earlier.isEmpty() && !later.isEmpty() && mergeBase(earlier, later) == earlier;
}

std::vector<Commit> Repository::history(const QString& revision, const QString& path, bool mainline) const {
    const QString start = resolve(revision);
    if (start.isEmpty())
        return {};
    QStringList arguments = logCommand() << "--follow" << "--name-only" << "--no-relative";
    if (mainline)
        arguments << "--first-parent" << "-m";
    else
        arguments << "-c";
    std::vector<Commit> found =
        commitsIn(ask(arguments << start << "--" << (root_ == shared_->top ? prefix_ : QString()) + path));
    std::erase_if(found,
                  [&](const Commit& commit) { return commit.path.isEmpty() || !commit.path.startsWith(prefix_); });
    for (Commit& commit : found)
        commit.path.remove(0, prefix_.size());
    return found;
}

std::vector<Commit> Repository::commits(const QStringList& range) const {
    return commitsIn(ask(logCommand() << range << "--"));
}

Entries Repository::entries(const QString& revision, const QString& folder) const {
    const auto collect = [](const char* parent, const git_tree_entry* entry, void* into) {
        if (git_tree_entry_type(entry) != GIT_OBJECT_TREE)
            static_cast<Entries*>(into)->insert(QString::fromUtf8(QByteArray(parent) + git_tree_entry_name(entry)),
                                                entryOf(entry));
        return 0;
    };
    const std::scoped_lock lock(shared_->mutex);
    Entries all;
    if (Tree tree; !revision.isEmpty() && findTree(tree, shared_->handle, revision, prefix_ + folder))
        require(git_tree_walk(tree, GIT_TREEWALK_PRE, collect, &all));
    return all;
}

Entry Repository::entry(const QString& revision, const QString& path) const {
    const std::scoped_lock lock(shared_->mutex);
    Tree tree;
    Handle<git_tree_entry, git_tree_entry_free> found;
    if (revision.isEmpty() || !findTree(tree, shared_->handle, revision, prefix_))
        return {};
    const int status = git_tree_entry_bypath(found.out(), tree, path.toUtf8());
    if (status == GIT_ENOTFOUND)
        return {};
    require(status);
    return git_tree_entry_type(found) == GIT_OBJECT_TREE ? Entry() : entryOf(found);
}

QByteArray Repository::blob(const QByteArray& id) const {
    const std::scoped_lock lock(shared_->mutex);
    git_oid oid;
    require(git_oid_fromraw(&oid, reinterpret_cast<const unsigned char*>(id.constData())));
    Handle<git_blob, git_blob_free> blob;
    require(git_blob_lookup(blob.out(), shared_->handle, &oid));
    return {static_cast<const char*>(git_blob_rawcontent(blob)), qsizetype(git_blob_rawsize(blob))};
}

// Through the program too, as only it applies the user's filters and knows sparse checkouts.
QStringList Repository::changedFiles() const {
    const QByteArray status =
        runGit(root_, {"--no-optional-locks", "status", "--porcelain", "-z", "--untracked-files=all", "--no-renames",
                       "--ignore-submodules", "--", "."});
    QStringList paths;
    for (const QString& entry : splitAtNul(status))
        if (!entry.startsWith("AD") && !entry.endsWith('/'))
            paths << entry.mid(3 + prefix_.size());
    paths.sort();
    paths.removeDuplicates();
    return paths;
}

} // namespace mw::git
