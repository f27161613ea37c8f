#pragma once

#include "model/contract/contract.h"

namespace mw {

/// What an SLA is about, the same for all synonyms of its property.
QString slaSubject(const Sla& sla);
/// Such as "latency 4 h".
QString slaText(const Sla& sla);
/// For two SLAs on one subject: greater when `a` promises more; unordered when that cannot be told.
std::partial_ordering compareSlas(const Sla& a, const Sla& b);

} // namespace mw
