#include "model/base/tr.h"
#include "model/compat/recorder.h"
#include "model/compat/type_change.h"
#include "model/compat/wire_diff.h"
#include "model/contract/sla_order.h"

namespace mw::compat {
namespace {

QString slaScope(const Sla& sla) {
    QStringList elements = sla.elements;
    elements.sort();
    return slaSubject(sla) + '\n' + elements.join(',');
}

/// Approvals are matched by this text, and those of a DCS contract have its months as days.
QString promiseText(const Contract& contract, Sla sla) {
    if (contract.format == Format::Dcs && sla.unit == "months") {
        sla.value = QString::number(sla.value.toInt() * 30);
        sla.unit = "d";
    }
    return slaText(sla);
}

/// The service levels of DCS that have no SLA in ODCS, and so stay in a custom property.
void compareServiceLevels(const Recorder& changes, yaml::Node before, yaml::Node after) {
    for (const char* pointer :
         {"/support/responseTime", "/backup/interval", "/backup/recoveryTime", "/backup/recoveryPoint"}) {
        const QString name = QString(pointer).replace('/', ' ').trimmed();
        const Sla old{{}, Sla::Kind::TimeToRespond, {}, name, before.at(pointer).text()};
        const Sla now{{}, Sla::Kind::TimeToRespond, {}, name, after.at(pointer).text()};
        if (!old.value.isEmpty() && now.value.isEmpty())
            changes.add(ChangeKind::SlaRemoved, slaText(old), {}, after);
        else if (compareSlas(now, old) < 0)
            changes.add(ChangeKind::SlaWeakened, slaText(old), slaText(now), after);
    }
    if (before["retention"]["unlimited"].isTrue() && !after["retention"]["unlimited"].isTrue())
        changes.add(ChangeKind::SlaRemoved, "retention unlimited", {}, after);
}

/// DCS gives a field's type in one engine under `config`, as in `snowflakeType`.
void compareConfiguredTypes(const Recorder& changes, yaml::Node before, yaml::Node after) {
    for (const auto& [key, old] : before.entries()) {
        const yaml::Node now = after[key.utf8()];
        if (!key.text().endsWith("Type") || !old.isScalar() || !now.isScalar())
            continue;
        const TypeChange change = comparePhysicalTypes(old.text(), now.text(), key.text().chopped(4));
        if (change > TypeChange::Unclear)
            changes.add(kindOf(change), old.text(), now.text(), now);
    }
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
    } else if (name == "definedBy") {
        rule = ChangeKind::DocumentationChanged;
    } else if (name == "permittedUse" || name == "pii") {
        rule = ChangeKind::AccessChanged;
    } else if (changes.old().object && isWireFact(name)) {
        rule = ChangeKind::WireDetailChanged; // until `compareWire` knows worse
    } else if (name == "servicelevels") {
        compareServiceLevels(changes, before, after);
    } else if (name == "config" && changes.old().property) {
        compareConfiguredTypes(changes, before, after);
    }
    changes.add(rule, labelled(name, shown(before)), labelled(name, shown(after)), after);
}

bool holdsMap(const Property* property) {
    return property && property->effectiveType() == LogicalType::Map;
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
    const auto oldText = [&](const Sla* sla) { return promiseText(*contract.old().contract, *sla); };
    const auto newText = [&](const Sla* sla) { return promiseText(*contract.now().contract, *sla); };
    const Pairing<Sla> pairing =
        pairUp<Sla>(contract.old().contract->slas, contract.now().contract->slas,
                    {[](const Sla& s) { return s.id.isEmpty() ? s.id : s.id + slaScope(s); },
                     [](const Sla& s) { return slaScope(s) + s.node["driver"].text() + s.value + s.unit; },
                     [](const Sla& s) { return slaScope(s) + s.node["driver"].text(); }, slaScope, slaSubject});
    for (const Sla* gone : pairing.removed)
        contract.add(ChangeKind::SlaRemoved, oldText(gone), {}, contract.now().contract->node["slaProperties"]);
    for (const auto& [before, after] : pairing.pairs) {
        const std::partial_ordering order = compareSlas(*after, *before);
        ChangeKind rule = order < 0    ? ChangeKind::SlaWeakened
                          : order > 0  ? ChangeKind::SlaStrengthened
                          : order == 0 ? ChangeKind::Respelled
                                       : ChangeKind::UnknownChange;
        if (slaText(*before) != slaText(*after))
            contract.add(rule, oldText(before), newText(after), after->node);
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

void compareCustom(const Recorder& element, yaml::Node before, yaml::Node after) {
    // Before ODCS 3.2 a map's members are a custom property. They are compared as the property's children.
    const bool hasMap = holdsMap(element.old().property) || holdsMap(element.now().property);
    element.orRespelled(before, after, hasMap ? Keys{"deprecated"} : Keys{"customProperties", "deprecated"}, [&] {
        const std::optional<Deprecation> wasDeprecated = deprecationOf(before);
        const std::optional<Deprecation> isDeprecated = deprecationOf(after);
        // A contract's status tells of its retirement, which ends a deprecation and does not withdraw it.
        if (element.now().object || element.now().contract->status != Status::Retired)
            compareDeprecation(element, wasDeprecated, isDeprecated);
        QStringList handled{"deprecated"};
        if (wasDeprecated || isDeprecated)
            handled << "sunset" << "replacedBy" << "deprecationReason";
        if (!element.old().object)
            handled << "compatibility" << "noticePeriod";
        if (hasMap)
            handled << "map";

        const std::vector<yaml::Node> olds = before["customProperties"].items();
        const std::vector<yaml::Node> news = after["customProperties"].items();
        const Pairing<yaml::Node> pairing =
            pairUp<yaml::Node>(olds, news, {shown, [](yaml::Node n) { return n["property"].text(); }});
        const auto compare = [&](yaml::Node old, yaml::Node now) {
            const QString name = (old ? old : now)["property"].text();
            if (!handled.contains(name) && !becameCustom(before, after, name) &&
                !sameContent(old["value"], now["value"]))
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
