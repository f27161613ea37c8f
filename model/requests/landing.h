#pragma once

#include "model/requests/judging.h"
#include "model/requests/release_tags.h"
#include "model/requests/survey.h"
#include "model/review/publish.h"

namespace mw::requests {

/// An open request merged with the tip of the base branch, and the verdict on that. No ref or file has changed.
struct Rehearsal {
    Request request;
    JudgedTree judged;
    /// Those without whose approval it cannot land.
    std::vector<review::Party> awaited;
    /// Those of them that it does not ask yet.
    std::vector<Question> unasked;

    bool mayLand() const { return judged.review.verdict() == review::Verdict::Pass; }
    /// One or two sentences on what it waits for.
    QString nextStep() const;
};
Rehearsal rehearse(const Survey& survey, Request request);

struct Landing {
    QString name;
    /// The commit that was looked at, if any. Only answers may have come since.
    QString seen;
    /// Asks whoever has appeared meanwhile, and publishes nothing.
    bool onlyAsks = false;
};
/// Fetches, merges the request into the base branch, judges that, tags it and pushes it. When the server protects the
/// base branch, the request's own branch gets the merge. For one that has landed already, it does what is left.
review::Publication land(const MeshPtr& like, const Landing& landing, const git::Console& console = {});

/// For a request that the base branch has: pushes the tags that its versions lack, and deletes its branches. Gives the
/// tags. Throws when they cannot be pushed.
QStringList finish(const Survey& survey, const Request& landed, const ReleaseTags& tags, const git::Console& console);

/// See `Request::conflict`.
QString conflictOf(const Survey& survey, const Request& request);

} // namespace mw::requests
