#include "model/git/operations.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace mw::git {
namespace {

QByteArray runOnPaths(const Repository& repository, const QStringList& arguments, const QStringList& paths,
                      const Console& console = {}) {
    QByteArray list;
    for (const QString& path : paths)
        list += literal(path).toUtf8() + '\0';
    return runGit(repository.root(), arguments + QStringList{"--pathspec-from-file=-", "--pathspec-file-nul"}, console,
                  list);
}

QString requireRemote(const Repository& repository) {
    const QString remote = repository.state().remote;
    if (remote.isEmpty())
        throw Error(Tr::tr(
            "This repository has no remote. Add one in the Repository menu, or with git remote add origin ADDRESS."));
    return remote;
}

/// Copies working files to a new folder outside the repository, and returns it.
QString keepCopies(const Repository& repository, const QStringList& paths) {
    const QString folder =
        stateFolder(repository.root()) + "/kept/" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss-zzz");
    for (const QString& path : paths)
        if (const QString file = repository.root() + '/' + path; QFileInfo(file).isFile())
            writeFile(folder + '/' + path, readFile(file));
    return folder;
}

} // namespace

void clone(const QString& url, const QString& folder, const Console& console) {
    if (QFileInfo::exists(folder) && !QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        throw Error(Tr::tr("%1 already has files in it. Choose a new or empty folder.").arg(folder));
    runGit({}, {"clone", "--progress", "--", url, folder}, console);
}

QString folderNameFor(const QString& url) {
    static const QRegularExpression ending(R"((/?\.git)?/*$)");
    return safeFileName(url.trimmed().remove(ending).section(QRegularExpression("[/:]"), -1));
}

void addRemote(const Repository& repository, const QString& url) {
    if (url.isEmpty())
        throw Error(Tr::tr("Give the address of the repository on your Git server."));
    runGit(repository.root(), {"remote", "add", "--", "origin", url});
}

void fetch(const Repository& repository, const Console& console) {
    runGit(repository.root(), {"fetch", "--progress", "--prune", "--", requireRemote(repository)}, console);
}

QString branchNameFor(const QString& typed) {
    return typed.simplified().replace(' ', '-');
}

void createBranch(const Repository& repository, const QString& name) {
    if (name.startsWith('-') || name == "HEAD" ||
        tryGit(repository.root(), {"check-ref-format", "refs/heads/" + name}).exit != 0)
        throw Error(
            Tr::tr("“%1” cannot be a branch's name. Use letters, digits and hyphens, without spaces.").arg(name));
    if (repository.localBranches().contains(name))
        throw Error(Tr::tr("There is already a branch %1. Switch to it, or choose another name.").arg(name));
    runGit(repository.root(), {"switch", "--no-track", "--create", name});
}

QStringList editsInTheWay(const Repository& repository, const QString& branch, QStringList edited) {
    const QHash<QString, QByteArray> here = repository.files(repository.resolve("HEAD"));
    const QHash<QString, QByteArray> there = repository.files(repository.requireRevision(branch));
    edited.removeDuplicates();
    edited.removeIf([&](const QString& path) { return here.value(path) == there.value(path); });
    return edited;
}

void switchBranch(const Repository& repository, const QString& name, const Console& console) {
    const QStringList local = repository.localBranches();
    const QString own = local.contains(name) ? name : name.section('/', 1);
    runGit(repository.root(),
           local.contains(own) ? QStringList{"switch", "--", own} : QStringList{"switch", "--track", "--", name},
           console);
}

QString discard(const Repository& repository, const QStringList& paths) {
    const QString copies = keepCopies(repository, paths);
    const QHash<QString, QByteArray> committed = repository.files(repository.resolve("HEAD"));
    QStringList known, fresh;
    for (const QString& path : paths)
        (committed.contains(path) ? known : fresh) << path;
    if (!known.isEmpty())
        runOnPaths(repository, {"restore", "--source=HEAD", "--staged", "--worktree"}, known);
    if (!fresh.isEmpty())
        runOnPaths(repository, {"rm", "--cached", "--force", "--quiet", "--ignore-unmatch"}, fresh);
    for (const QString& path : fresh)
        QFile::remove(repository.root() + '/' + path);
    return copies;
}

void requireReadyToCommit(const Repository& repository) {
    if (repository.isBusy())
        throw Error(Tr::tr("A merge or rebase is half done in this repository. Finish or abort it with Git first."));
    if (repository.state().branch.isEmpty())
        throw Error(Tr::tr(
            "You are on no branch (detached HEAD), where a commit would get lost. Start a new branch first; your edits come along."));
    runGit(repository.root(), {"var", "GIT_AUTHOR_IDENT"});
    const QString lock =
        QString::fromUtf8(runGit(repository.root(), {"rev-parse", "--git-path", "index.lock"})).trimmed();
    if (const QFileInfo file(QDir(repository.root()), lock); file.exists())
        throw Error(Outcome{1, {}, QString("'%1': File exists").arg(file.absoluteFilePath())}.explanation());
}

void commit(const Repository& repository, const QStringList& paths, const QString& message, const Console& console) {
    if (paths.isEmpty())
        return;
    QStringList present = paths;
    present.removeIf([&](const QString& path) { return !QFileInfo::exists(repository.root() + '/' + path); });
    if (!present.isEmpty())
        runOnPaths(repository, {"add", "--intent-to-add"}, present);
    runOnPaths(repository, {"commit", "--quiet", "--only", "--cleanup=whitespace", "--message=" + message}, paths,
               console);
}

void push(const Repository& repository, const QStringList& tags, const Console& console) {
    const QString branch = "refs/heads/" + repository.state().branch;
    QStringList arguments{"push", "--porcelain", "--progress", "--set-upstream", "--no-follow-tags"};
    if (!tags.isEmpty())
        arguments << "--atomic";
    arguments << "--" << requireRemote(repository) << branch + ':' + branch;
    for (const QString& tag : tags)
        arguments << QString("refs/tags/%1:refs/tags/%1").arg(tag);
    runGit(repository.root(), arguments, console);
}

std::vector<Conflict> pull(const Repository& repository, const Choices& choices, const Console& console) {
    fetch(repository, console);
    const State state = repository.state();
    if (state.branch.isEmpty())
        requireReadyToCommit(repository);
    const QString copy = "refs/remotes/" + state.remote + '/' + state.branch;
    if (repository.resolve(copy).isEmpty())
        throw Error(Tr::tr("%1 is not on %2 yet, so there is nothing to pull. Publish it first.")
                        .arg(state.branch, state.remote));
    return mergeFrom(repository, copy, choices, console);
}

QUrl pullRequestUrl(const QString& remoteUrl, const QString& branch, const QString& base) {
    static const QRegularExpression address(R"(^(?:(\w+)://)?(?:[^@/]+@)?([^/:]+)(:\d+(?=/))?[:/]+(.+?)(?:\.git)?/?$)");
    const QRegularExpressionMatch parts = address.match(remoteUrl);
    const QString host = parts.captured(2).toLower();
    const QString path = parts.captured(4);
    const bool web = parts.captured(1).startsWith("http");
    const QString site =
        (web ? parts.captured(1) : "https") + "://" + host + (web ? parts.captured(3) : QString()) + '/';
    const QString from = QString::fromLatin1(QUrl::toPercentEncoding(branch, "/"));
    const QString into = QString::fromLatin1(QUrl::toPercentEncoding(base, "/"));
    if (host.contains("github"))
        return QUrl(site + path + QString("/compare/%1...%2?expand=1").arg(into, from));
    if (host.contains("gitlab"))
        return QUrl(site + path + "/-/merge_requests/new?merge_request%5Bsource_branch%5D=" + from +
                    "&merge_request%5Btarget_branch%5D=" + into);
    if (host == "bitbucket.org")
        return QUrl(site + path + QString("/pull-requests/new?source=%1&dest=%2").arg(from, into));
    if (host.contains("bitbucket"))
        return QUrl(site + QString("projects/%1/repos/%2/pull-requests?create&sourceBranch=%3&targetBranch=%4")
                               .arg(path.section('/', -2, -2), path.section('/', -1), from, into));
    if (!host.endsWith("dev.azure.com") && !host.endsWith("visualstudio.com"))
        return {};
    const QString page = path.startsWith("v3/")
                             ? "https://dev.azure.com/" + path.section('/', 1, 2) + "/_git/" + path.section('/', 3)
                             : site + path;
    return QUrl(page + QString("/pullrequestcreate?sourceRef=%1&targetRef=%2").arg(from, into));
}

} // namespace mw::git
