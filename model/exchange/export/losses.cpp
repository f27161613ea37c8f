#include "model/exchange/export/losses.h"

#include "model/base/tr.h"

namespace mw::exchange {

void Losses::keep(yaml::Node map, const char* keys) {
    for (const QString& key : QString(keys).split(' '))
        for (const yaml::Node owner : {map, map["logicalTypeOptions"]})
            if (const yaml::Node value = owner.child(key))
                keep(value);
}

void Losses::keep(const Field& field, const char* keys) {
    if (field.property)
        keep(field.property->node, keys);
}

void Losses::keep(yaml::Node entry) {
    if (entry)
        kept_ << entry.pointer();
}

void Losses::keepAllowed(const Field& field) {
    if (field.allowed && field.allowed->isEmpty())
        return;
    keep(field, "enum");
    for (const QualityRule& rule : field.property ? field.property->quality.all() : std::vector<QualityRule>())
        if (rule.metric == Metric::InvalidValues && !rule.argument("pattern") &&
            rule.argument("validValues").texts() == field.allowed)
            keep(rule.node);
}

void Losses::compareType(const Field& field, const QString& written) {
    if (!field.physicalType.isEmpty() && !holdSameValues(field.physical(), PhysicalType::parse(written)))
        add(Tr::tr("the type %1, which becomes %2").arg(field.physicalType, written), field.path);
}

void Losses::renamed(const QString& from, const QString& to) {
    if (from != to)
        renamed_ << from + " → " + to;
}

void Losses::review(yaml::Node map, const QString& place, const QStringList& structural) {
    for (const auto& [keyNode, value] : map.entries()) {
        const QString key = keyNode.text();
        const bool saysNothing =
            value.value().isEmpty() || (value.kind() == yaml::Kind::Boolean && !value.isTrue()) || value.text() == "-1";
        if (key == "enum" && value.isList() && value.size() == 0)
            add(Tr::tr("an empty list of allowed values"), place);
        if (saysNothing || kept_.contains(value.pointer()))
            continue;
        if (key == "logicalTypeOptions") {
            review(value, place, {});
        } else if (QStringList{"quality", "relationships", "slaProperties", "customProperties"}.contains(key)) {
            for (const yaml::Node entry : value.items()) {
                const yaml::Node kind = entry["metric"]     ? entry["metric"]
                                        : entry["property"] ? entry["property"]
                                                            : entry["type"];
                if (!kept_.contains(entry.pointer()))
                    add((key + ' ' + kind.text()).trimmed(), place);
            }
        } else if (!structural.contains(key)) {
            add(key, place);
        }
    }
}

QStringList Losses::list(const Contract& contract, const std::vector<Entity>& entities) {
    const QStringList structural{"id",           "name",       "physicalName", "logicalType",
                                 "physicalType", "properties", "items",        "map"};
    QStringList lines;
    if (!keepsAll_) {
        Losses whole;
        whole.kept_ = kept_;
        whole.review(contract.node, {}, {"apiVersion", "kind", "id", "name", "schema"});
        if (!whole.lost_.isEmpty())
            lines << Tr::tr("Not expressed, of the contract as a whole: %1.").arg(whole.lost_.keys().join(", "));
        for (const Entity& entity : entities) {
            review(entity.object->node, entity.object->name, structural);
            for (const Property* property : entity.object->allProperties())
                review(property->node, entity.object->name + '.' + property->path, structural);
        }
    }
    for (const auto& [what, places] : lost_.asKeyValueRange())
        lines << Tr::tr("Not expressed: %1 (%2).").arg(what, someOf(places));
    renamed_.removeDuplicates();
    if (!renamed_.isEmpty())
        lines << Tr::tr("Renamed, because the format does not allow the name: %1.").arg(renamed_.join(", "));
    return lines;
}

} // namespace mw::exchange
