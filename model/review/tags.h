#pragma once

#include "model/git/repository.h"

#include <QMap>

namespace mw::review {

/// A version that is to be tagged.
struct Release {
    QString file;
    QString message;
};
/// By the tag's name.
using Releases = QMap<QString, Release>;

/// The version tags that are on their way to the server. A version is published only once the server has it, as someone
/// else may get there first. Until then its tag waits under `refs/meshwright/unpushed/`, where a later try finds it.
class WaitingTags {
public:
    explicit WaitingTags(git::Repository repository) : repository_(std::move(repository)) {}

    /// Notes, before the commit is made, that the one with this tree is owed these tags.
    void promise(const Releases& releases, const QString& tree) const;
    /// Takes back what was promised for this tree, since its commit was not made.
    void withdraw(const QString& tree) const;
    /// Makes the tags that `commit` is owed, and drops those that no longer fit. `pushed` is what the server has; with
    /// none, the version tags of earlier commits wait too. Gives the names of those that it made.
    QStringList prepare(const Releases& releases, const QString& commit, const QString& pushed,
                        const git::Console& console) const;
    /// Also queues the tags of these contracts that are on earlier commits.
    void addEarlier(const QStringList& contractIds, const QString& commit) const;

    QStringList names() const;
    /// As `git push` takes them.
    QStringList refspecs() const;
    /// Makes them ordinary tags here, while they go on waiting for a server.
    void showHere() const;
    /// The server has them.
    void arrived() const;

private:
    bool stillFits(const QString& name, const Releases& releases, const QString& commit, const QString& pushed) const;
    QString commitWithTree(const QString& tree, const QString& commit) const;
    void make(const QString& name, const QString& message, const QString& commit, const git::Console& console) const;
    void updateRefs(const QStringList& commands) const;

    git::Repository repository_;
};

} // namespace mw::review
