#include "model/base/tr.h"
#include "model/compat/recorder.h"
#include "model/contract/sla_order.h"

namespace mw::compat {
namespace {

QString slaScope(const Sla& sla) {
    QStringList elements = sla.elements;
    elements.sort();
    return slaSubject(sla) + '\n' + elements.join(',');
}

QString serverLocation(const Server& server) {
    static const QStringList incidental{"id", "server", "description", "environment", "roles", "customProperties"};
    QStringList parts;
    for (const auto& [key, value] : server.node.entries())
        if (!incidental.contains(key.text()))
            parts << labelled(key.text(),
                              key.text() == "type" && value.text() == "postgresql" ? "postgres" : shown(value));
    parts.sort();
    return parts.join(", ");
}

/// How much a guarantee for events promises; nothing for a value that is not known.
std::optional<double> guaranteeRank(const QString& name, yaml::Node value) {
    if (name == "maxLateness") {
        const auto seconds = durationSeconds(value.text());
        return !value ? std::optional(-1e300) : seconds ? std::optional(-*seconds) : std::nullopt;
    }
    const QStringList ladder = name == "ordering" ? QStringList{"none", "key", "total"}
                                                  : QStringList{"atmostonce", "atleastonce", "exactlyonce"};
    const qsizetype step = ladder.indexOf(value.text().toLower().remove('-').remove('_'));
    return !value ? std::optional(0.0) : step < 0 ? std::nullopt : std::optional(double(step));
}

void compareCustomValue(const Recorder& changes, const QString& name, yaml::Node before, yaml::Node after) {
    ChangeKind rule = ChangeKind::UnknownChange;
    if (name == "ordering" || name == "delivery" || name == "maxLateness") {
        const auto old = guaranteeRank(name, before);
        const auto now = guaranteeRank(name, after);
        if (old && now)
            rule = *now < *old   ? ChangeKind::GuaranteeWeakened
                   : *now > *old ? ChangeKind::GuaranteeStrengthened
                                 : ChangeKind::Respelled;
    } else if (name == "permittedUse") {
        rule = ChangeKind::AccessChanged;
    }
    changes.add(rule, labelled(name, shown(before)), labelled(name, shown(after)), after);
}

QString deprecationText(const std::optional<Deprecation>& deprecation) {
    if (!deprecation)
        return Tr::tr("no longer deprecated");
    QString text = Tr::tr("deprecated");
    if (deprecation->sunset.isValid())
        text = Tr::tr("deprecated until %1").arg(deprecation->sunset.toString(Qt::ISODate));
    return deprecation->replacedBy.isEmpty() ? text : Tr::tr("%1, replaced by %2").arg(text, deprecation->replacedBy);
}

void compareDeprecation(const Recorder& changes, const std::optional<Deprecation>& before,
                        const std::optional<Deprecation>& after) {
    if (before && after && before->sunset.isValid() && after->sunset.isValid() && after->sunset < before->sunset)
        changes.add(ChangeKind::SunsetBroughtForward, before->sunset.toString(Qt::ISODate),
                    after->sunset.toString(Qt::ISODate));
    else if (deprecationText(before) != deprecationText(after))
        changes.add(ChangeKind::Deprecated, before ? deprecationText(before) : QString(), deprecationText(after));
}

} // namespace

void compareSlaLists(const Recorder& contract) {
    const Pairing<Sla> pairing =
        pairUp<Sla>(contract.old().contract->slas, contract.now().contract->slas,
                    {[](const Sla& s) { return s.id.isEmpty() ? s.id : s.id + slaScope(s); },
                     [](const Sla& s) { return slaScope(s) + s.node["driver"].text() + s.value + s.unit; },
                     [](const Sla& s) { return slaScope(s) + s.node["driver"].text(); }, slaScope, slaSubject});
    for (const Sla* gone : pairing.removed)
        contract.add(ChangeKind::SlaRemoved, slaText(*gone), {}, contract.now().contract->node["slaProperties"]);
    for (const auto& [before, after] : pairing.pairs) {
        const std::partial_ordering order = compareSlas(*after, *before);
        ChangeKind rule = order < 0    ? ChangeKind::SlaWeakened
                          : order > 0  ? ChangeKind::SlaStrengthened
                          : order == 0 ? ChangeKind::Respelled
                                       : ChangeKind::UnknownChange;
        if (slaText(*before) != slaText(*after))
            contract.add(rule, slaText(*before), slaText(*after), after->node);
        if (slaScope(*before) != slaScope(*after))
            contract.add(ChangeKind::MeaningChanged,
                         Tr::tr("%1 of %2").arg(before->property, before->elements.join(", ")),
                         Tr::tr("%1 of %2").arg(after->property, after->elements.join(", ")), after->node);
        contract.compareRest(before->node, after->node, {"property", "value", "unit", "element"});
    }
    for (const Sla* fresh : pairing.added)
        contract.add(ChangeKind::SlaAdded, {}, slaText(*fresh), fresh->node);
    if (pairing.reordered)
        contract.add(ChangeKind::Reordered, {}, Tr::tr("SLAs"));
}

void compareServers(const Recorder& contract) {
    const Pairing<Server> pairing = pairUp<Server>(
        contract.old().contract->servers, contract.now().contract->servers,
        {[](const Server& s) { return s.node["id"].text(); }, [](const Server& s) { return s.name; }, serverLocation});
    for (const Server* gone : pairing.removed)
        contract.add(ChangeKind::ServerRemoved, gone->name, {}, contract.now().contract->node["servers"]);
    for (const auto& [before, after] : pairing.pairs) {
        if (serverLocation(*before) != serverLocation(*after))
            contract.add(ChangeKind::ServerMoved, serverLocation(*before), serverLocation(*after), after->node);
        contract.addIfDifferent(ChangeKind::AccessChanged, before->node, after->node, "roles");
        contract.addIfDifferent(ChangeKind::DocumentationChanged, before->node, after->node, "description");
        for (const char* key : {"server", "environment", "customProperties"})
            contract.addIfDifferent(ChangeKind::UnknownChange, before->node, after->node, key);
    }
    for (const Server* fresh : pairing.added)
        contract.add(ChangeKind::ServerAdded, {}, fresh->name, fresh->node);
    if (pairing.reordered)
        contract.add(ChangeKind::Reordered, {}, Tr::tr("servers"));
}

void compareCustom(const Recorder& element, yaml::Node before, yaml::Node after) {
    element.orRespelled(before, after, {"customProperties", "deprecated"}, [&] {
        const std::optional<Deprecation> wasDeprecated = deprecationOf(before);
        const std::optional<Deprecation> isDeprecated = deprecationOf(after);
        // A contract's status tells of its retirement, which ends a deprecation and does not withdraw it.
        if (element.now().object || element.now().contract->status != Status::Retired)
            compareDeprecation(element, wasDeprecated, isDeprecated);
        QStringList handled{"deprecated"};
        if (wasDeprecated || isDeprecated)
            handled << "sunset" << "replacedBy";
        if (!element.old().object)
            handled << "compatibility" << "noticePeriod";

        const std::vector<yaml::Node> olds = before["customProperties"].items();
        const std::vector<yaml::Node> news = after["customProperties"].items();
        const Pairing<yaml::Node> pairing =
            pairUp<yaml::Node>(olds, news, {shown, [](yaml::Node n) { return n["property"].text(); }});
        const auto compare = [&](yaml::Node old, yaml::Node now) {
            const QString name = (old ? old : now)["property"].text();
            if (!handled.contains(name) && !sameContent(old["value"], now["value"]))
                compareCustomValue(element, name, old["value"], now["value"]);
            if (old && now)
                element.compareRest(old, now, {"property", "value"});
        };
        for (const yaml::Node* gone : pairing.removed)
            compare(*gone, {});
        for (const auto& [old, now] : pairing.pairs)
            compare(*old, *now);
        for (const yaml::Node* fresh : pairing.added)
            compare({}, *fresh);
        if (before["customProperties"].isMap() || after["customProperties"].isMap())
            element.addIfDifferent(ChangeKind::UnknownChange, before, after, "customProperties");
    });
}

} // namespace mw::compat
