#pragma once

#include "model/review/history.h"

namespace mw::review {

/// The deprecation of exactly this contract, object or property.
std::optional<Deprecation> deprecationAt(const Target& target);

/// The first day on which an element may go because it, or something around it, is deprecated: its sunset, and no
/// sooner than the notice period after the commit that deprecated it. Invalid when it has no sunset.
QDate earliestRemoval(const Target& element, std::optional<double> noticeSeconds,
                      const std::function<const std::vector<Revision>&()>& history);

/// The first sunset that gives due notice from `day`.
QDate afterNotice(QDate day, std::optional<double> noticeSeconds);

} // namespace mw::review
