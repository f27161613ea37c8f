#include "model/review/pending.h"

#include "model/base/tr.h"
#include "model/git/index.h"
#include "model/git/lines.h"
#include "model/review/baseline.h"

#include "model/drift/binding.h"
#include <QFileInfo>

namespace mw::review {
namespace {

Content lookAt(const QString& file) {
    constexpr qint64 largest = 1 << 20;
    const QFileInfo info(file);
    if (info.isSymLink())
        return info.symLinkTarget().toUtf8() + '\n';
    if (!info.isFile())
        return std::nullopt;
    if (info.size() <= largest && info.isReadable())
        return readFile(file);
    return Tr::tr("%1 bytes, written at %2\n")
        .arg(info.size())
        .arg(info.lastModified().toString(Qt::ISODateWithMs))
        .toUtf8();
}

QString placeOfHead(const git::State& state) {
    return (state.branch + " (" + state.head.left(7) + ')').trimmed();
}

QString movedBranchMessage(const git::State& shown, const git::Repository& repository) {
    const git::State now = repository.state();
    if (now.branch == shown.branch && now.head == shown.head && now.push == shown.push)
        return {};
    if (now.branch == shown.branch && now.head == shown.head)
        return Tr::tr("It would now go to %1, and no longer to %2.").arg(now.push.name(), shown.push.name());
    QStringList lines{Tr::tr("You were on %1, and are now on %2.").arg(placeOfHead(shown), placeOfHead(now))};
    if (now.branch == shown.branch && !now.head.isEmpty() && !shown.head.isEmpty())
        for (const git::Commit& commit : repository.commits({"--max-count=10", shown.head + ".." + now.head}))
            lines << commit.id.left(7) + ' ' + commit.subject;
    return lines.join('\n');
}

/// The code of contracts, also of one whose table a new migration drops. A manifest is generated, and is none.
QSet<QString> definingFiles(const Mesh& saved, const Mesh& committed) {
    QSet<QString> files, followed;
    QSet<const drift::Source*> taken;
    const auto take = [&](const drift::SourcePtr& source) {
        if (!source || source->format == drift::Format::Model || taken.contains(source.get()))
            return;
        taken << source.get();
        files.unite(QSet(source->files.begin(), source->files.end()));
    };
    for (const drift::Binding& binding : drift::bindingsOf(saved)) {
        take(binding.definition.source);
        if (binding.definition && code::findFile(saved.code(), binding.definition.source->place))
            files << binding.definition.source->place;
    }
    for (const drift::Binding& binding : drift::bindingsOf(committed))
        if (binding.definition && binding.definition.format() == drift::Format::Migrations &&
            !followed.contains(binding.definition.source->place)) {
            followed << binding.definition.source->place;
            take(drift::bindLike(saved, binding.definition).definition.source);
        }
    return files;
}

} // namespace

std::vector<PendingFile> pendingFiles(const Mesh& saved) {
    const git::Repository repository = repositoryOf(saved);
    const QStringList paths = repository.changedFiles();
    const auto belongsToMesh = [&](const QString& path) {
        return saved.file(path) != nullptr || path == settingsFileName || isRecordPath(path);
    };
    // A contract that was deleted, or is no longer one, is known only from the last commit.
    const bool needsLastCommit = !std::ranges::all_of(paths, belongsToMesh);
    const MeshPtr committed = needsLastCommit ? meshAt(repository.resolve("HEAD"), saved) : nullptr;
    // An edit of code may be what moves it off. A new file may be a scratch query.
    const auto isCode = [&](const QString& path) {
        const code::File* file = code::findFile(committed->code(), path);
        return file != nullptr && file->role != code::File::Role::None;
    };
    const QSet<QString> definitions = needsLastCommit ? definingFiles(saved, *committed) : QSet<QString>();
    std::vector<PendingFile> files;
    for (const QString& path : paths)
        files.push_back({path,
                         belongsToMesh(path) || committed->file(path) || isCode(path) || definitions.contains(path),
                         lookAt(repository.root() + '/' + path)});
    const git::Entries submodules = git::stagedSubmodules(repository);
    for (const auto& [path, entry] : submodules.asKeyValueRange())
        files.push_back({.path = path, .suggested = true, .submodule = entry});
    return files;
}

std::vector<git::Commit> unpushedCommits(const git::Repository& repository, const git::State& state) {
    if (state.head.isEmpty() || state.push.remote.isEmpty())
        return {};
    // What the base branch's remote has is no news, also when the push goes to a fork.
    return repository.commits({state.head, "--not", "--remotes=" + state.push.remote, "--remotes=" + state.remote});
}

Preview previewOf(const Mesh& saved) {
    const git::Repository repository = repositoryOf(saved);
    const git::State state = repository.state();
    return {state, findBase(saved).tipCommit, pendingFiles(saved), unpushedCommits(repository, state)};
}

Departure departureFrom(const Preview& shown, const QStringList& chosen, const Mesh& saved, const QString& baseCommit) {
    const git::Repository repository = repositoryOf(saved);
    if (QString moved = movedBranchMessage(shown.state, repository); !moved.isEmpty())
        return {moved};
    if (baseCommit != shown.baseCommit)
        return {Tr::tr("The base has moved from %1 to %2.").arg(shown.baseCommit.left(7), baseCommit.left(7))};
    const QSet<QString> going(chosen.begin(), chosen.end());
    QStringList changed;
    QString difference;
    for (const PendingFile& file : shown.files) {
        if (!going.contains(file.path))
            continue;
        const Content now = lookAt(repository.root() + '/' + file.path);
        if (now == file.seen)
            continue;
        changed << file.path;
        difference += QString("diff --git a/%1 b/%1\n").arg(file.path) +
                      git::unifiedDiff(file.seen.value_or(QByteArray()), now.value_or(QByteArray()));
    }
    if (changed.isEmpty())
        return {};
    return {Tr::tr("These files are no longer as they were shown: %1.").arg(changed.mid(0, 10).join(", ")), difference};
}

} // namespace mw::review
