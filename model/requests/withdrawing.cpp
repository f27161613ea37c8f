#include "model/requests/withdrawing.h"

#include "model/git/trees.h"
#include "model/requests/survey.h"

namespace mw::requests {
namespace {

/// As one commit without the request's records, so that a later request starts with no answers.
QString keepChange(const Survey& survey, const Request& request, const git::Console& console) {
    const git::Repository& repository = survey.branches().repository();
    const Request ours =
        request.hasUnsentCommits ? survey.at(request.name, survey.branches().here(request.name)) : request;
    QMap<QString, Content> records{{Record::pathFor(ours.name), std::nullopt}};
    for (const review::Answer& answer : ours.answers)
        records.insert(answer.word.path, std::nullopt);
    const QString tree = git::treeWith(repository, ours.commit, records);
    const QString start = ours.mergeBase.isEmpty() ? ours.commit : ours.mergeBase;
    const QStringList taken = repository.localBranches();
    QString branch = "withdrawn/" + ours.name;
    for (int copy = 2; taken.contains(branch); ++copy)
        branch = QString("withdrawn/%1-%2").arg(ours.name, QString::number(copy));
    repository.change(
        {"branch", "--no-track", "--", branch, git::makeCommit(repository, {tree, {start}, ours.title()}, console)});
    repository.change({"update-ref", "refs/meshwright/" + branch, request.commit});
    return branch;
}

void markWithdrawn(const Survey& survey, const QString& name, const Event& event, const git::Console& console) {
    const git::Repository& repository = survey.branches().repository();
    const auto commitMark = [&](const QString& tip) {
        if (tip.isEmpty())
            return tip;
        Record record = survey.at(name, tip).record;
        if (record.isWithdrawn())
            return tip;
        record.events.push_back(event);
        const QString tree = git::treeWith(repository, tip, {{Record::pathFor(name), record.bytes()}});
        return git::makeCommit(repository, {tree, {tip}, event.headline() + "\n\n" + event.note}, console);
    };
    survey.branches().pushOnTop(name, commitMark, console);
}

} // namespace

std::vector<FileChange> mergedIntoMine(const Mesh& working, std::vector<FileChange> edits) {
    const Branches branches(working);
    const git::Repository& repository = branches.repository();
    for (auto& [path, bytes] : edits) {
        const git::Entry published = repository.entry(branches.baseTip(), path);
        const Content mine = working.tree().read(path, code::sizeLimitOf(path)).content();
        git::Merged merged = git::mergeFile(
            path, published.isFile() ? Content(repository.blob(published.id)) : std::nullopt, mine, bytes);
        if (!merged.conflicts.empty())
            throw Error(
                Tr::tr(
                    "You have changed the same part of %1 since, so nothing was brought back. Take your edits from the commit that is named here.")
                    .arg(path));
        bytes = std::move(merged.bytes);
    }
    return edits;
}

QString withdraw(const MeshPtr& like, const QString& name, const QString& note, const git::Console& console) {
    const Branches branches(*like);
    const QString own = withoutPrefix(name);
    const QString whyOffline = branches.tryFetch(console);
    const Survey survey(branches, like);
    Request request = survey.named(own);
    if (request.stage == Request::Stage::Landed)
        throw Error(Tr::tr("The request %1 has landed already, and cannot be withdrawn.").arg(own));
    if (!whyOffline.isEmpty() && request.stage != Request::Stage::Unsent)
        throw Error(Tr::tr("Nothing was withdrawn. %1").arg(whyOffline));
    const Me me = Me::in(branches.repository());
    const bool isServersMine = request.isBy(me);
    // Another's request may have taken the name before mine was sent.
    if (!isServersMine && request.hasUnsentCommits)
        request = survey.at(own, branches.here(own));
    if (!request.isBy(me))
        throw Error(Tr::tr("%1 is a request of %2, and only they can withdraw it.").arg(own, request.asker()));

    if (isServersMine)
        markWithdrawn(survey, own,
                      {Event::Kind::Withdrawn, QDateTime::currentDateTimeUtc(), me.person, me.domains, note}, console);
    const QString kept = keepChange(survey, request, console);
    if (isServersMine && branches.keepAsWithdrawn(own, console))
        branches.removeFromServer(own, console);
    const QString done =
        Tr::tr("The request %1 is withdrawn. Its change is kept here on the branch %2.").arg(own, kept);
    try {
        branches.removeHere(own, console);
    } catch (const Error& error) {
        return done + ' ' + error.message();
    }
    return done;
}

} // namespace mw::requests
