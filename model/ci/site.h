#pragma once

#include "model/base/files.h"
#include "model/git/repository.h"

namespace mw::ci {

/// What came of setting something up.
struct SetUpReport {
    /// The top of the repository, from which all paths in here count.
    QString top;
    QStringList written;
    /// What is left for the user to do or to know.
    QStringList advice;
    /// Why something that was asked for is not in force, each with the cure.
    QStringList failures;

    /// What was written, and the advice, in sentences.
    QStringList lines() const;
};

/// The repository that is being set up. Hosts look for their files at its top, wherever the contracts lie, so paths
/// count from there.
class Site {
public:
    /// `root` is the folder of the contracts. Throws when it is in no repository.
    Site(const QString& root, SetUpReport& report);

    const git::Repository& repository() const { return repository_; }
    /// The folder of the contracts, with its slash; empty at the top.
    const QString& prefix() const { return repository_.prefix(); }
    /// Such as `-data-contracts`, to tell the files and jobs of several such folders apart; empty at the top.
    QString suffix() const;
    QString absolute(const QString& path) const;

    /// On disk, or left out by a sparse checkout.
    bool has(const QString& path) const;
    /// Throws for a file that cannot be changed here: one that is not checked out, or a link that leads outside.
    Content read(const QString& path) const;
    /// Does nothing when the bytes are the same. Throws when the file no longer holds `before`.
    void write(const QString& path, const Content& before, const QByteArray& bytes);
    void advise(const QString& advice);

private:
    bool isLeftOut(const QString& path) const;

    git::Repository repository_;
    QString top_;
    SetUpReport& report_;
};

/// Whether `path` is `folder` or lies in it, once links are followed. It need not exist.
bool liesWithin(const QString& path, const QString& folder);

/// Every byte of `text`, a blank line, and `lines`.
QByteArray withLinesAppended(const QByteArray& text, const QByteArray& lines);

} // namespace mw::ci
