#include "model/review/tags.h"

#include "model/review/history.h"

namespace mw::review {
namespace {

constexpr auto waitingFolder = "refs/meshwright/unpushed/";
constexpr auto tagsFolder = "refs/tags/";

} // namespace

void WaitingTags::updateRefs(const QStringList& commands) const {
    if (!commands.isEmpty())
        git::runGit(repository_.root(), {"update-ref", "--stdin"}, {.cancel = {}}, commands.join('\n').toUtf8() + '\n');
}

QStringList WaitingTags::names() const {
    return repository_.refsIn(waitingFolder);
}

void WaitingTags::promise(const Releases& releases, const QString& tree) const {
    QStringList commands;
    for (const QString& name : releases.keys())
        if (repository_.resolve(waitingFolder + name).isEmpty() && repository_.refTarget(tagsFolder + name).isEmpty())
            commands << "update " + (waitingFolder + name) + ' ' + tree;
    updateRefs(commands);
}

void WaitingTags::withdraw(const QString& tree) const {
    QStringList commands;
    for (const QString& name : names())
        if (repository_.refTarget(waitingFolder + name) == tree)
            commands << "delete " + (waitingFolder + name);
    updateRefs(commands);
}

/// This commit or the one before, which a killed Publish may have made.
QString WaitingTags::commitWithTree(const QString& tree, const QString& commit) const {
    for (const QString& candidate : {commit, repository_.resolve(commit + '^')})
        if (!candidate.isEmpty() && repository_.objectId(candidate + "^{tree}") == tree)
            return candidate;
    return {};
}

bool WaitingTags::stillFits(const QString& name, const Releases& releases, const QString& commit,
                            const QString& pushed) const {
    const QString tagged = repository_.resolve(waitingFolder + name);
    if (!repository_.isAncestor(tagged, commit))
        return false;
    if (const QString ordinary = repository_.refTarget(tagsFolder + name); !ordinary.isEmpty())
        return ordinary == repository_.refTarget(waitingFolder + name);
    if (repository_.isAncestor(tagged, pushed))
        return true;
    const QString file = releases.value(name).file;
    return !file.isEmpty() && repository_.entry(tagged, file) == repository_.entry(commit, file);
}

/// `git tag` signs it if the user wants that.
void WaitingTags::make(const QString& name, const QString& message, const QString& commit,
                       const git::Console& console) const {
    git::runGit(repository_.root(), {"tag", "--annotate", "--message=" + message, "--", name, commit}, console);
    updateRefs({"update " + (waitingFolder + name) + ' ' + repository_.refTarget(tagsFolder + name),
                "delete " + (tagsFolder + name)});
}

QStringList WaitingTags::prepare(const Releases& releases, const QString& commit, const QString& pushed,
                                 const git::Console& console) const {
    QMap<QString, QString> owed;
    for (const QString& name : releases.keys())
        owed.insert(name, commit);
    QStringList dropped;
    for (const QString& name : names()) {
        const bool isPromise = repository_.resolve(waitingFolder + name).isEmpty();
        const QString promised =
            isPromise ? commitWithTree(repository_.refTarget(waitingFolder + name), commit) : QString();
        if (!promised.isEmpty() && (releases.contains(name) || pushed.isEmpty()))
            owed.insert(name, owed.value(name, promised));
        else if (!isPromise && stillFits(name, releases, commit, pushed))
            owed.remove(name);
        else
            dropped << "delete " + (waitingFolder + name);
    }
    updateRefs(dropped);

    QStringList made;
    for (const auto& [name, target] : owed.asKeyValueRange()) {
        const QString existing = repository_.refTarget(tagsFolder + name);
        if (existing.isEmpty()) {
            make(name, releases.value(name, {.message = name}).message, target, console);
            made << name;
        } else if (repository_.isAncestor(repository_.resolve(existing), commit)) {
            updateRefs({"update " + (waitingFolder + name) + ' ' + existing});
        } else {
            updateRefs({"delete " + (waitingFolder + name)});
        }
    }
    return made;
}

void WaitingTags::addEarlier(const QStringList& contractIds, const QString& commit) const {
    QSet<QString> stems;
    for (const QString& id : contractIds)
        stems << versionTag(id, {}).section('/', 0, -2);
    QStringList commands;
    const QString reached = repository_.ask({"for-each-ref", "--merged=" + commit, "--format=%(refname)", tagsFolder});
    for (const QString& ref : reached.split('\n', Qt::SkipEmptyParts)) {
        const QString name = ref.section('/', 2);
        if (stems.contains(name.section('/', 0, -2)) && Version::parse(name.section('/', -1)))
            commands << "update " + (waitingFolder + name) + ' ' + repository_.refTarget(ref);
    }
    updateRefs(commands);
}

QStringList WaitingTags::refspecs() const {
    QStringList specs;
    for (const QString& name : names())
        specs << waitingFolder + name + ':' + tagsFolder + name;
    return specs;
}

void WaitingTags::showHere() const {
    QStringList commands;
    for (const QString& name : names())
        commands << "update " + (tagsFolder + name) + ' ' + repository_.refTarget(waitingFolder + name);
    updateRefs(commands);
}

void WaitingTags::arrived() const {
    showHere();
    QStringList commands;
    for (const QString& name : names())
        commands << "delete " + (waitingFolder + name);
    updateRefs(commands);
}

} // namespace mw::review
