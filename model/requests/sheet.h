#pragma once

#include "model/requests/landing.h"

namespace mw::requests {

/// All that a request's page shows.
struct Sheet {
    Request request;
    /// Of an open request of mine.
    std::shared_ptr<const Rehearsal> rehearsal;
    QUrl pullRequest;
    /// Of all its files, with their names.
    QString diff;

    static Sheet of(const MeshPtr& like, const QString& name);
};

/// Those that have landed and changed this contract, newest first.
std::vector<Request> landedRequestsFor(const MeshPtr& like, const QString& contractId);

} // namespace mw::requests
