#pragma once

#include "model/base/files.h"
#include "model/git/repository.h"

namespace mw::git {

/// A working file that a transaction replaces.
struct FileSwap {
    QString path;
    Content before, after;
};

/// All that is needed to take back or finish a transaction whose process is gone. Paths are from the top of the working
/// tree. It is stored in Git's folder, as `meshwright-journal.json`.
struct Journal {
    enum class Kind { Publish, Merge, Switch, Discard, Record, Migrate };
    Kind kind = Kind::Record;
    Position from;
    /// A branch that is started for it.
    QString newBranch;
    /// The commit or tree that Git rewrites the working files to; empty when it does not.
    QString checksOut;
    /// Files with edits of the user's, which that checkout leaves alone.
    QStringList edited;
    std::vector<FileSwap> swaps;
    /// The entries that it changes in the user's index, apart from the checkout's, as they were.
    Entries index;

    static QString fileIn(const Repository& repository);
    /// Throws when it is damaged or of a later format.
    static Journal read(const QString& file);
    void write(const QString& file) const;
};

} // namespace mw::git
