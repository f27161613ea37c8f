#pragma once

#include "model/requests/base.h"
#include "model/requests/request.h"

namespace mw::requests {

/// Fills in the contracts and parts of a request from its commit, merge base, files and record, and hears its answers.
/// It reads only the files that differ and builds no graph, so it is far quicker than a review. It asks more than a
/// review would, since it knows of no sunset or waiver, and misses what the record has under `alsoAsks`.
void findParts(Request& request, const Base& base, review::Authorship authorship, QDate today);

} // namespace mw::requests
