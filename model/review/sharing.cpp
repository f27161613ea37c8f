#include "model/review/sharing.h"

#include "model/base/tr.h"
#include "model/mesh/discovery.h"
#include "model/review/baseline.h"

namespace mw::review {
namespace {

QString someNames(QStringList names) {
    constexpr qsizetype most = 5;
    names.removeDuplicates();
    if (names.size() > most)
        names = names.mid(0, most) << Tr::tr("%1 more").arg(names.size() - most);
    return names.join(", ");
}

/// Empty for a file that is no part of the mesh.
QString describeFile(const Mesh& mesh, const QString& path) {
    if (path.startsWith(approvalsFolder))
        return Tr::tr("Approval by %1").arg(path.section('/', 2, 2));
    if (path.startsWith(waiversFolder))
        return Tr::tr("Waiver");
    if (path == settingsFileName)
        return Tr::tr("Policy");
    const MeshFile* file = mesh.file(path);
    if (file == nullptr)
        return mayHoldContract(path) && mesh.tree().read(path, 0).isAbsent() ? Tr::tr("Deletion of %1").arg(path)
                                                                             : QString();
    if (file->product && !file->product->inputs.empty())
        return Tr::tr("%1 with its subscriptions").arg(file->product->title());
    return file->asset() != nullptr ? (file->asset()->title() + ' ' + file->asset()->versionText).trimmed() : path;
}

} // namespace

QStringList unpublishedPaths(const git::Repository& repository, const git::State& state, const QString& baseBranch) {
    QStringList paths = repository.changedFiles();
    if (state.head.isEmpty() || state.remote.isEmpty() || state.pushed == state.head)
        return paths;
    const QString known =
        state.pushed.isEmpty() ? repository.refTarget("refs/remotes/" + state.remote + '/' + baseBranch) : state.pushed;
    const QString shared = known.isEmpty() ? QString() : repository.mergeBase(known, state.head);
    return paths + git::differingPaths(repository.entries(shared), repository.entries(state.head));
}

bool areAnswers(const QStringList& paths) {
    return !paths.isEmpty() && std::ranges::all_of(paths, isRecordPath);
}

QStringList describeFiles(const Mesh& mesh, QStringList paths) {
    paths.removeDuplicates();
    QStringList lines;
    for (const QString& path : paths)
        lines << describeFile(mesh, path);
    lines.removeAll(QString());
    return lines;
}

QString describeArrivals(const Mesh& mesh, const QString& since) {
    const git::Repository repository = repositoryOf(mesh);
    const QString head = repository.resolve("HEAD");
    if (head == since)
        return {};
    QStringList authors;
    for (const git::Commit& commit :
         repository.commits({"--no-merges", "--max-count=200", since.isEmpty() ? head : since + ".." + head}))
        authors << commit.author;
    const QStringList paths = git::differingPaths(repository.entries(since), repository.entries(head));
    QStringList what = describeFiles(mesh, paths);
    const int others = int(paths.size() - what.size());
    what = QStringList{someNames(what), others > 0 ? Tr::tr("%n other file(s)", nullptr, others) : QString()};
    what.removeAll(QString());
    return what.isEmpty() ? QString() : Tr::tr("Arrived from %1: %2.").arg(someNames(authors), what.join(", "));
}

} // namespace mw::review
