#include "model/review/history.h"

#include "model/git/checkout.h"

#include <QRegularExpression>

namespace mw::review {

std::vector<Revision> contractHistory(const git::Repository& repository, const QString& revision, const QString& path,
                                      bool mainline) {
    std::vector<Revision> history;
    for (const git::Commit& commit : repository.history(revision, path, mainline)) {
        Cancel::current().check();
        const git::Entry entry = repository.entry(commit.id, commit.path);
        if (!entry.isFile())
            continue;
        const git::Checkout then(repository, commit.id, {{commit.path, entry}});
        const QByteArray bytes = then.read(commit.path, yaml::maxBytes + 1);
        if (const QString problem = git::placeholderProblem(bytes); !problem.isEmpty())
            throw Error(Tr::tr("The history of %1 cannot be read. %2").arg(path, problem));
        Revision next{commit, MeshFile::read(commit.path, yaml::Document::parse(bytes))};
        // Git also follows a file back into the one that it was copied from, which may be another contract.
        if (const Revision* later = history.empty() ? nullptr : &history.back();
            later && later->commit.path != commit.path && later->contract() && next.contract() &&
            later->contract()->id != next.contract()->id)
            break;
        history.push_back(std::move(next));
    }
    return history;
}

void describeRevisions(std::vector<Revision>& history, const compat::Defaults& defaults) {
    const Contract* before = nullptr;
    for (auto it = history.rbegin(); it != history.rend(); ++it)
        if (const Contract* after = it->contract())
            it->changes = compat::diff(std::exchange(before, after), after, compat::modeOf(*after, defaults), defaults);
}

const Revision* lastChangeOf(const std::vector<Revision>& history, const QString& element) {
    for (const Revision& revision : history)
        for (const compat::Change& change : revision.changes) {
            const Target& now = change.now;
            const QString name =
                now.object ? now.object->name + (now.property ? '.' + now.property->path : QString()) : QString();
            const bool added = change.before.isEmpty() && (change.is(compat::ChangeKind::ObjectAdded) ||
                                                           change.is(compat::ChangeKind::PropertyAdded) ||
                                                           change.is(compat::ChangeKind::RequiredPropertyAdded));
            const bool holdsIt = element.startsWith(name + '.') || element.startsWith(name + '[');
            if (change.is(compat::ChangeKind::ContractAdded) || (name == element && !change.removes()) ||
                (added && holdsIt))
                return &revision;
        }
    return nullptr;
}

QString versionTag(const QString& id, const Version& version) {
    static const QRegularExpression forbidden(R"([\x00-\x20\x7f~^:?*\[\\]|\.\.|@\{|//|/\.|\.lock(?=/|$)|/$)");
    static const QRegularExpression start(R"(^[-./]|^$)");
    return QString(id).replace(forbidden, "-").replace(start, "_") + "/v" + version.text();
}

} // namespace mw::review
