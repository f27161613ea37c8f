#pragma once

#include "model/requests/request.h"
#include "model/review/review.h"

namespace mw::requests {

/// A tree that is about to become a commit, with its versions raised as far as needed.
struct JudgedTree {
    QString tree;
    review::Review review;
    /// Such as "sales.orders 2.0.0".
    QStringList raised;
};
JudgedTree raiseAndJudge(const QString& tree, const review::BasePoint& point, const Mesh& like,
                         const review::Options& options);

/// Whom the review waits for, and for what.
std::vector<Question> awaitedIn(const review::Review& review);
/// What of these the request does not ask yet.
std::vector<Question> unaskedIn(const Request& request, std::vector<Question> awaited);

} // namespace mw::requests
