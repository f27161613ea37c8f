#include "model/tree/disk_tree.h"

#include "model/base/assert.h"
#include "model/base/log.h"
#include "model/base/tr.h"
#include "model/git/index.h"
#include "model/tree/data_files.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <filesystem>
#include <set>

namespace mw {
namespace {

std::filesystem::path nativePath(const QString& path) {
    return {QFile::encodeName(path).toStdString()};
}

/// Not the same as "cannot be seen": a folder that may not be entered hides its files.
bool isSurelyMissing(const QString& file) {
    std::error_code reason;
    const auto status = std::filesystem::symlink_status(nativePath(file), reason);
    return status.type() == std::filesystem::file_type::not_found || std::filesystem::is_directory(status);
}

/// Git LFS leaves what Git stores where it has not checked a file out.
bool isMerePointer(const QString& file, const git::Entry& stored) {
    constexpr qint64 longestPointer = 1024;
    QFile pointer(file);
    return pointer.open(QIODevice::ReadOnly) && git::blobId(pointer.read(longestPointer)) == stored.id;
}

} // namespace

/// Fills a DiskTree from what `git ls-files` says.
class DiskLister {
public:
    explicit DiskLister(DiskTree& tree) : tree_(tree) {}

    void list() {
        try {
            tree_.git_ = git::Repository::find(tree_.root_);
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            tree_.gitProblem_ = error.message();
        }
        if (tree_.git_) {
            noteGitFolders(*tree_.git_);
            listRepository(*tree_.git_, {});
        }
        if (!tree_.git_ || (tree_.paths_.isEmpty() && isIgnoredWhole(*tree_.git_)))
            listPlainFolder({});
        if (!tree_.gitProblem_.isEmpty())
            noteFoldersLeftOut();
        tree_.paths_ << tree_.stored_.paths();
        tree_.tracked_ << tree_.stored_.paths();
        for (QStringList* paths : {&tree_.paths_, &tree_.tracked_}) {
            paths->sort();
            paths->erase(std::unique(paths->begin(), paths->end()), paths->end());
        }
    }

private:
    /// As a folder of downloads or of build output is, which its user has opened all the same.
    static bool isIgnoredWhole(const git::Repository& repository) {
        return !repository.prefix().isEmpty() &&
               git::tryGit(repository.whole().root(), {"check-ignore", "--quiet", "--", repository.prefix()}).exit == 0;
    }

    QStringList run(const QString& mount, const QStringList& arguments) {
        static const QRegularExpression closed("could not open directory '(.*)': (.*)");
        const git::Outcome outcome = git::tryGit(tree_.root_ + '/' + mount, arguments, {}, {}, git::offline());
        if (outcome.exit != 0)
            throw Error(outcome.explanation());
        for (const QRegularExpressionMatch& match : closed.globalMatch(outcome.err))
            closedFolders_.insert(match.captured(1), match.captured(2));
        return git::splitAtNul(outcome.out);
    }

    void noteGitFolders(const git::Repository& repository) {
        tree_.gitFolders_ << repository.gitFolder();
        if (repository.commonFolder() != repository.gitFolder())
            tree_.gitFolders_ << repository.commonFolder();
    }

    void noteClosedFolders(const QString& prefix, const QString& mount) {
        for (const auto& [folder, reason] : closedFolders_.asKeyValueRange())
            tree_.gaps_.push_back({mount + folder.mid(prefix.size()),
                                   Tr::tr("The folder cannot be listed: %1. Check its permissions.").arg(reason)});
        closedFolders_.clear();
    }

    /// What a sparse checkout leaves out cannot be had from a repository that cannot be opened.
    void noteFoldersLeftOut() {
        std::set<QString> folders;
        for (const QString& line :
             git::splitAtNul(git::tryGit(tree_.root_, {"ls-files", "-z", "-t"}, {}, {}, git::offline()).out))
            if (const QString path = line.mid(2); line.front() == 'S' && isSurelyMissing(tree_.root_ + '/' + path))
                folders.insert(path.section('/', 0, 0) + '/');
        for (const QString& folder : folders)
            tree_.gaps_.push_back({folder, Tr::tr("It is not checked out in full. %1").arg(tree_.gitProblem_)});
    }

    void listRepository(const git::Repository& repository, const QString& mount) {
        const QStringList lines = run(mount, {"ls-files", "-z", "-t", "--stage", "--cached", "--deleted", "--others",
                                              "--exclude-standard", "--exclude=node_modules/"});
        noteClosedFolders(repository.prefix(), mount);
        const QSet<QString> inLfs = keptInLfs(lines, mount);
        QSet<QString> missing;
        git::Entries notCheckedOut;
        QStringList present;
        for (const QString& line : lines) {
            const QChar tag = line.front();
            if (tag == '?') {
                addUntracked(mount + line.mid(2));
                continue;
            }
            const git::StagedEntry staged = git::stagedEntryIn(QStringView(line).mid(2));
            const QString path = mount + staged.path;
            if (staged.entry.isSubmodule()) {
                if (tag != 'R' && !listCheckedOutSubmodule(path, staged.entry))
                    notCheckedOut.insert(staged.path, staged.entry);
            } else if ((tag == 'S' && isSurelyMissing(tree_.root_ + '/' + path)) ||
                       (inLfs.contains(staged.path) && isMerePointer(tree_.root_ + '/' + path, staged.entry))) {
                notCheckedOut.insert(staged.path, staged.entry);
            } else if (tag == 'R' && isSurelyMissing(tree_.root_ + '/' + path)) {
                missing.insert(path);
            } else {
                present << path;
            }
        }
        tree_.tracked_ << present;
        present.removeIf([&](const QString& path) { return missing.contains(path); });
        tree_.paths_ << present;
        if (!notCheckedOut.isEmpty())
            tree_.stored_.add(repository, repository.resolve("HEAD"), notCheckedOut, mount);
    }

    QSet<QString> keptInLfs(const QStringList& listing, const QString& mount) {
        const auto givesAttributes = [](const QString& line) { return line.endsWith(".gitattributes"); };
        if (std::ranges::none_of(listing, givesAttributes) && (!tree_.git_ || tree_.git_->prefix().isEmpty()))
            return {};
        const QStringList paths = run(mount, {"ls-files", "-z", "--", ":(attr:filter=lfs)"});
        return {paths.begin(), paths.end()};
    }

    /// False when the folder does not hold the recorded commit.
    bool listCheckedOutSubmodule(const QString& path, const git::Entry& recorded) {
        const auto submodule = repositoryIn(path);
        if (!submodule)
            return false;
        noteGitFolders(*submodule);
        if (submodule->resolve("HEAD") != recorded.id.toHex()) {
            tree_.displaced_ << path;
            return false;
        }
        listRepository(*submodule, path + '/');
        return true;
    }

    std::optional<git::Repository> repositoryIn(const QString& folder) const {
        try {
            if (QFileInfo::exists(tree_.root_ + '/' + folder + "/.git"))
                return git::Repository::find(tree_.root_ + '/' + folder);
        } catch (const Error& error) {
            Cancel::current().check();
            qCDebug(logTree) << folder << error.message();
        }
        return std::nullopt;
    }

    /// Git names a repository inside this one as a folder, and leaves its files to it.
    void addUntracked(const QString& path) {
        if (!path.endsWith('/')) {
            tree_.paths_ << path;
            return;
        }
        const auto inner = repositoryIn(path);
        const bool isWorktreeOfOurs = inner && tree_.git_ && inner->commonFolder() == tree_.git_->commonFolder();
        if (!inner)
            listPlainFolder(path);
        else if (!isWorktreeOfOurs)
            listRepository(*inner, path);
    }

    /// Git applies the folder's `.gitignore` files for an empty repository that is made up elsewhere.
    void listPlainFolder(const QString& mount) {
        const QTemporaryDir empty;
        QDir(empty.path()).mkdir("objects");
        QDir(empty.path()).mkdir("refs");
        if (QFile head(empty.filePath("HEAD")); head.open(QIODevice::WriteOnly))
            head.write("ref: refs/heads/main\n");
        const QStringList paths =
            run(mount, {"--git-dir=" + empty.path(), "--work-tree=.", "ls-files", "-z", "--others",
                        "--exclude-per-directory=.gitignore", "--exclude=node_modules/"});
        noteClosedFolders({}, mount);
        for (const QString& path : paths)
            addUntracked(mount + path);
    }

    DiskTree& tree_;
    QMap<QString, QString> closedFolders_;
};

DiskTree::DiskTree(QString root)
    : root_(std::move(root)), data_(std::make_shared<DataLayout>(*this, stored_, DataLayout::Beside::WorkingFiles)) {}

DiskTreePtr DiskTree::list(const QString& root) {
    if (!QFileInfo(root).isDir())
        throw Error(Tr::tr("There is no folder %1. Open the folder that holds the contracts.").arg(root));
    const auto tree = std::make_shared<DiskTree>(QFileInfo(root).canonicalFilePath());
    DiskLister(*tree).list();
    qCDebug(logTree) << "listed" << tree->root_ << tree->paths_.size() << "files," << tree->stored_.paths().size()
                     << "not checked out";
    return tree;
}

DiskTreePtr DiskTree::unlisted(const QString& root) {
    return std::make_shared<DiskTree>(QFileInfo(root).canonicalFilePath());
}

std::optional<git::Repository> DiskTree::findRepository() const {
    if (!gitProblem_.isEmpty())
        throw Error(gitProblem_);
    return git_;
}

git::Repository DiskTree::openRepository() const {
    const auto found = findRepository();
    return found ? *found : git::Repository::open(root_);
}

bool DiskTree::tracks(const QString& path) const {
    return std::binary_search(tracked_.begin(), tracked_.end(), path);
}

bool DiskTree::tracksAnyUnder(const QString& folder) const {
    const auto first = std::lower_bound(tracked_.begin(), tracked_.end(), folder);
    return first != tracked_.end() && first->startsWith(folder);
}

QStringList DiskTree::untrackedUnder(const QString& folder) const {
    const std::scoped_lock lock(mutex_);
    if (const auto known = untracked_.constFind(folder); known != untracked_.cend())
        return *known;
    QStringList found;
    const QString start = root_ + '/' + folder;
    for (QDirIterator file(start, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        Cancel::current().check();
        if (const QString path = folder + QDir(start).relativeFilePath(file.next()); !tracks(path))
            found << path;
    }
    return untracked_[folder] = found;
}

std::vector<Unread> DiskTree::gaps() const {
    std::vector<Unread> all = gaps_;
    all.insert(all.end(), stored_.gaps().begin(), stored_.gaps().end());
    return all;
}

Reading DiskTree::read(const QString& path, qint64 most) const {
    if (stored_.contains(path))
        return stored_.read(path, most);
    QFile file(root_ + '/' + path);
    const auto isDisplaced = [&](const QString& submodule) { return path.startsWith(submodule + '/'); };
    if (std::ranges::any_of(displaced_, isDisplaced))
        return {};
    if (file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        QByteArray bytes = file.read(std::min(file.size(), most));
        bytes.squeeze();
        if (file.error() == QFile::NoError)
            return readingOf(std::move(bytes));
    }
    if (isSurelyMissing(file.fileName()))
        return {};
    return {.state = Reading::State::Refused,
            .problem = Tr::tr("Cannot read %1: %2. Check the path and its permissions.").arg(path, file.errorString())};
}

std::optional<QString> DiskTree::linkTarget(const QString& path) const {
    if (stored_.contains(path))
        return stored_.linkTarget(path);
    std::error_code noLink;
    const std::filesystem::path target = std::filesystem::read_symlink(nativePath(root_ + '/' + path), noLink);
    return noLink ? std::nullopt : std::optional(QFile::decodeName(target.string().c_str()));
}

DataFiles DiskTree::dataFiles() const {
    return {shared_from_this(), data_};
}

DiskTreePtr workingTreeOf(const FileTree& tree) {
    MW_ASSERT(tree.workingTree() != nullptr);
    return std::static_pointer_cast<const DiskTree>(tree.workingTree()->shared_from_this());
}

} // namespace mw
