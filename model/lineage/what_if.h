#pragma once

#include "model/lineage/consumers.h"

namespace mw::lineage {

/// A change that is only thought of; or, as `Sources`, the opposite question of what the subject depends on.
struct Scenario {
    enum class Kind { Change, Remove, Retype, Late, Sources };
    Kind kind = Kind::Change;
    QString newType;
    double hoursLate = 0;
    bool operator==(const Scenario&) const = default;
};

Impact impactOf(const Graph& graph, SlotId subject, const Scenario& scenario);
/// Who would feel it, each with a remark on how. A delay reaches every consumer of the contract, and spares only those
/// whose stated need for freshness still holds.
std::vector<Consumer> whatIf(const Graph& graph, const Impact& impact, const Scenario& scenario);

/// The strictest latency among these SLAs; null when there is none.
const Sla* strictestLatency(const std::vector<Sla>& slas);

} // namespace mw::lineage
