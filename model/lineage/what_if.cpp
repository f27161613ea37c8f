#include "model/lineage/what_if.h"

#include "model/base/tr.h"

namespace mw::lineage {
namespace {

/// How old the data may be for this consumer: what it promises, or asks of its affected inputs.
std::optional<double> toleratedAge(const Graph& graph, const Impact& impact, NodeId id) {
    std::optional<double> age;
    const auto tighten = [&](const std::vector<Sla>& slas) {
        if (const Sla* sla = strictestLatency(slas))
            age = std::min(age.value_or(*sla->seconds()), *sla->seconds());
    };
    if (const Contract* contract = graph.node(id).contract)
        tighten(contract->slas);
    for (const EdgeId in : graph.edgesIntoNode(id))
        if (graph.edge(in).port && impact.follows(in))
            tighten(graph.edge(in).port->expects);
    return age;
}

void judgeDelay(const Graph& graph, const Impact& impact, const Node& source, double hours, Consumer& consumer) {
    const Sla* usual = source.contract ? strictestLatency(source.contract->slas) : nullptr;
    const double age = hours * 3600 + (usual ? *usual->seconds() : 0);
    const auto tolerated = toleratedAge(graph, impact, graph.nodeWithKey(consumer.key));
    if (!tolerated) {
        consumer.remark = Tr::tr("Late too; states no need for freshness");
    } else if (age > *tolerated) {
        consumer.remark =
            Tr::tr("Needs data within %1; it would be %2 old").arg(durationText(*tolerated), durationText(age));
    } else {
        consumer.remark = Tr::tr("Still within its %1").arg(durationText(*tolerated));
        consumer.effect = Consumer::Effect::Unaffected;
    }
}

QString retypeRemark(const Graph& graph, const Affected& affected, const QString& newType) {
    const LogicalType named = logicalTypeOf(newType);
    const LogicalType type = named == LogicalType::Unknown ? logicalTypeOf(PhysicalType::parse(newType).family) : named;
    for (const SlotId field : affected.fields) {
        const Property* property = graph.slot(field).property;
        if (property && graph.node(affected.node).contract && type != LogicalType::Unknown &&
            property->effectiveType() != LogicalType::Unknown && property->effectiveType() != type)
            return Tr::tr("%1 is %2 and would be fed from %3")
                .arg(property->path, logicalTypeName(property->effectiveType()), newType);
    }
    return Tr::tr("Its source would be %1").arg(newType);
}

} // namespace

const Sla* strictestLatency(const std::vector<Sla>& slas) {
    const Sla* strictest = nullptr;
    for (const Sla& sla : slas)
        if (sla.kind == Sla::Kind::Latency && sla.seconds() && (!strictest || sla.seconds() < strictest->seconds()))
            strictest = &sla;
    return strictest;
}

Impact impactOf(const Graph& graph, SlotId subject, const Scenario& scenario) {
    if (scenario.kind == Scenario::Kind::Sources)
        return {graph, {{subject}, Direction::Upstream}};
    return {graph, {{scenario.kind == Scenario::Kind::Late ? graph.nodeAt(subject).slot : subject}}};
}

std::vector<Consumer> whatIf(const Graph& graph, const Impact& impact, const Scenario& scenario) {
    const Node& source = graph.nodeAt(impact.query().seeds.front());
    std::vector<Consumer> consumers = consumersOf(graph, impact);
    for (size_t i = 0; i < impact.affected().size(); ++i) {
        Consumer& consumer = consumers[i];
        if (scenario.kind == Scenario::Kind::Late)
            judgeDelay(graph, impact, source, scenario.hoursLate, consumer);
        else if (scenario.kind == Scenario::Kind::Retype)
            consumer.remark = retypeRemark(graph, impact.affected()[i], scenario.newType);
        else if (scenario.kind == Scenario::Kind::Remove)
            consumer.remark = consumer.effect == Consumer::Effect::Certain ? Tr::tr("Loses its source")
                                                                           : Tr::tr("May lose its source");
    }
    std::ranges::stable_sort(consumers, {}, &Consumer::effect);
    return consumers;
}

} // namespace mw::lineage
