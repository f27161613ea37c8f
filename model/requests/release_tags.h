#pragma once

#include "model/base/folder_lock.h"
#include "model/review/tags.h"

namespace mw::requests {

/// The version tags of a landing. Each is noted under `refs/meshwright/landing/` before it is made, so that one which
/// never reached the server is taken back, also after a kill.
class ReleaseTags {
public:
    /// Takes back what an earlier one has left. Throws when another is at work in this repository.
    explicit ReleaseTags(git::Repository repository);
    /// Takes back what has not arrived.
    ~ReleaseTags();
    ReleaseTags(const ReleaseTags&) = delete;
    ReleaseTags& operator=(const ReleaseTags&) = delete;

    /// Makes it unless there is one of that name, and gives its refspec; else nothing.
    QStringList make(const QString& name, const review::Release& release, const QString& commit,
                     const git::Console& console) const;
    void arrived() const;
    /// Deletes those that are not known to have arrived. A fetch brings back any that has.
    void takeBack() const;

private:
    git::Repository repository_;
    FolderLock lock_;
};

} // namespace mw::requests
