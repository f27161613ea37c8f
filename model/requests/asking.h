#pragma once

#include "model/requests/survey.h"
#include "model/review/review.h"

namespace mw::requests {

struct Asking {
    enum class Scope {
        Change,    ///< my commits and edits make a new request, or amend one of mine
        OnlyTerms, ///< the reason or the day of one of mine, whatever I am working on
        Join       ///< my edits of my own domains' files go into another's request, and land with it
    };
    Scope scope = Scope::Change;
    /// By default that of the request which is checked out, else made from the change.
    QString name;
    /// For an amendment, a note on it.
    QString reason;
    QDate wanted;
    /// By default the changed contracts, products, settings, records and code.
    std::optional<QStringList> files;
    /// A name that is taken is a mistake, and amends nothing.
    bool mustBeNew = false;
};

struct Asked {
    bool isSent = false;
    QString message;
    Request request;
    QStringList files, raised;
    QUrl pullRequest;
};

/// Commits the change on `request/NAME`, whatever its verdict, and pushes that. The edits leave the working files, and
/// the branch that is checked out stays. When the push fails, the request waits here and asking again sends it.
/// `saved` is the working tree's mesh.
Asked ask(const MeshPtr& saved, const Asking& asking, const git::Console& console = {});

/// Checks out the request with all that the server has of it, so that its files can be edited.
void enterRequest(const Branches& branches, const QString& name, const git::Console& console);
/// Goes back to the base branch if a request is checked out and that is possible, and says so.
QString leaveRequest(const Branches& branches, const git::Console& console);

/// The other domains whose contracts the change edits.
QStringList ownersToAsk(const review::Review& review, const Me& me);
/// Those, and all whom the review waits for.
QStringList partiesToAsk(const review::Review& review, const Me& me);

/// A free name for the change that this review shows.
QString suggestedName(const Branches& branches, const review::Review& review);

} // namespace mw::requests
