#pragma once

#include "model/requests/item.h"
#include "model/requests/survey.h"

namespace mw::requests {

/// A subscription that needs no approval is new for this long.
constexpr int daysOfNews = 14;

/// What the base branch holds for my domains.
struct News {
    /// New subscriptions to my contracts; deprecations and new majors of what I read.
    std::vector<Item> forMe;
    /// My own deprecations and old majors, each with those who still read it.
    std::vector<Item> stillRead;
};
News newsFor(const Me& me, const Survey& survey);

} // namespace mw::requests
