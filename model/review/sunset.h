#pragma once

#include "model/review/sides.h"

namespace mw::review {

/// The deprecation of exactly this contract, object or property.
std::optional<Deprecation> deprecationAt(const Target& target);

/// The notice period that is set, else 30 days.
double dueNotice(std::optional<double> noticeSeconds);
/// The first sunset that gives this much notice from `day`.
QDate afterNotice(QDate day, double noticeSeconds);

/// The first day on which an element of the base may go because it, or something around it, is deprecated on the base
/// branch. That is the latest sunset that was ever published for it, around it or inside it, and not lifted with
/// consent, and no sooner than the notice, if any is owed, after a sunset reached the branch. Invalid when it has no
/// sunset.
QDate earliestRemoval(Sides& sides, const Target& old, std::optional<double> noticeSeconds);

} // namespace mw::review
