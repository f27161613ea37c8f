#include "model/contract/contract.h"

#include "model/base/tr.h"
#include "model/contract/bounds.h"
#include "model/contract/variables.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace mw {
namespace {

std::optional<qint64> wholeNumber(yaml::Node node) {
    const auto number = node.number();
    return number ? std::optional(qint64(std::clamp(*number, -9e18, 9e18))) : std::nullopt;
}

std::optional<Bound> boundOf(yaml::Node options, BoundSide side) {
    std::optional<Bound> bound;
    tighten(bound, options, side);
    return bound;
}

void collectProperties(const std::vector<Property>& properties, std::vector<const Property*>& all) {
    for (const Property& property : properties) {
        all.push_back(&property);
        collectProperties(property.children, all);
    }
}

/// `start` is where the names of these properties begin in the path.
const Property* propertyAtPath(const std::vector<Property>& properties, const NameIndex& index, const QString& path,
                               qsizetype start) {
    return index.firstIn(
        properties, index.isEmpty() ? path : path.mid(start), [&](const Property& property) -> const Property* {
            if (property.path == path)
                return &property;
            if (property.children.empty() || !path.startsWith(property.path))
                return nullptr;
            return propertyAtPath(property.children, property.partsByName, path, property.path.size() + 1);
        });
}

/// Follows dotted steps, each a name, physical name or id, through any arrays on the way.
const Property* propertyBySteps(const std::vector<Property>& properties, const NameIndex& index, const QString& path,
                                Qt::CaseSensitivity cases) {
    return index.firstIn(properties, path, [&](const Property& property) -> const Property* {
        const auto below = [&](const QString& rest) {
            return propertyBySteps(property.children, property.partsByName, rest, cases);
        };
        if (const Property* found = property.role == Property::Role::Items ? below(path) : nullptr)
            return found;
        for (const QString* name : {&property.name, &property.physicalName, &property.id}) {
            if (name->isEmpty() || !path.startsWith(*name, cases))
                continue;
            if (name->size() == path.size())
                return &property;
            if (const Property* found = path[name->size()] == '.' ? below(path.mid(name->size() + 1)) : nullptr)
                return found;
        }
        return nullptr;
    });
}

} // namespace

const QStringList& statusWords() {
    static const QStringList words{"proposed", "draft", "active", "deprecated", "retired"};
    return words;
}

Status statusOf(const QString& text) {
    const QString word = text.trimmed().toLower();
    return word == "current"          ? Status::Active
           : word == "in development" ? Status::Draft
                                      : Status(statusWords().indexOf(word) + 1);
}

QString statusLabel(Status status) {
    return std::array{Tr::tr("No status"), Tr::tr("Proposed"),   Tr::tr("Draft"),
                      Tr::tr("Active"),    Tr::tr("Deprecated"), Tr::tr("Retired")}[size_t(status)];
}

yaml::Node customProperty(yaml::Node owner, std::string_view name) {
    for (const yaml::Node entry : owner["customProperties"].items())
        if (entry["property"].utf8() == name)
            return entry["value"];
    return {};
}

std::optional<Deprecation> deprecationOf(yaml::Node element) {
    if (!element["deprecated"].isTrue() && !customProperty(element, "deprecated").isTrue() &&
        !(element["status"] && statusOf(meantText(element["status"])) == Status::Deprecated))
        return std::nullopt;
    return Deprecation{QDate::fromString(meantText(customProperty(element, "sunset")).left(10), Qt::ISODate),
                       meantText(customProperty(element, "replacedBy")),
                       meantText(customProperty(element, "deprecationReason"))};
}

int protectionRank(const QString& classification) {
    static const QRegularExpression denied(R"(\b(non|not|no)[- _]?(pii|personal|sensitive|confidential|restricted))");
    static const QRegularExpression high("restricted|secret|highly|special|\\bphi\\b|\\bpci\\b");
    static const QRegularExpression personal("personal|pii|sensitive");
    if (classification.isEmpty())
        return 0;
    const QString word = classification.toLower().remove(denied);
    return word.contains(high)                                         ? 4
           : word.contains(personal)                                   ? 3
           : word.contains("confidential") || word.contains("private") ? 2
           : word.contains("internal")                                 ? 1
                                                                       : 0;
}

SchemaObjects::SchemaObjects(List list) {
    made_->list = std::move(list);
    made_->byName = indexByName(made_->list);
    made_->making.emplace();
}

SchemaObjects::SchemaObjects(std::function<List()> make) {
    made_->making.emplace([&made = *made_, make = std::move(make)] {
        made.list = make();
        made.byName = indexByName(made.list);
    });
}

bool hasPersonalTag(yaml::Node element) {
    static const QRegularExpression personal(R"(^\s*(pii|personal)\s*($|[:.=](?!\s*(false|no|none|0)\s*$)))",
                                             QRegularExpression::CaseInsensitiveOption);
    return !meantTexts(element["tags"]).filter(personal).isEmpty();
}

bool isSensitive(const QString& classification) {
    return protectionRank(classification) >= 3;
}

const char* comparisonKey(Comparison comparison) {
    return std::array{
        "mustBe",         "mustNotBe",           "mustBeGreaterThan", "mustBeGreaterOrEqualTo",
        "mustBeLessThan", "mustBeLessOrEqualTo", "mustBeBetween",     "mustNotBeBetween"}[size_t(comparison)];
}

bool QualityRule::onlyWarns() const {
    static const QStringList mild{"info", "warning", "warn", "low", "minor", "trivial"};
    return mild.contains(severity.trimmed(), Qt::CaseInsensitive);
}

bool QualityRule::toleratesNone() const {
    return std::ranges::all_of(thresholds, [this](const Threshold& limit) {
        if (limit.comparison == Comparison::Less)
            return limit.value == 1 && !percent;
        return limit.value == 0 &&
               (limit.comparison == Comparison::Equal || limit.comparison == Comparison::LessOrEqual);
    });
}

yaml::Node QualityRule::argument(std::string_view key) const {
    const yaml::Node given = node["arguments"][key];
    return given ? given : node[key];
}

LogicalType Property::effectiveType() const {
    if (logicalType != LogicalType::Unknown)
        return logicalType;
    if (children.empty())
        return logicalTypeOf(PhysicalType::parse(physicalType).family);
    const Role first = children.front().role;
    return first == Role::Field ? LogicalType::Object : first == Role::Items ? LogicalType::Array : LogicalType::Map;
}

Constraints Property::constraints() const {
    const yaml::Node options = node["logicalTypeOptions"];
    if (!options)
        return {};
    return {.minimum = boundOf(options, BoundSide::Lower),
            .maximum = boundOf(options, BoundSide::Upper),
            .multipleOf = options["multipleOf"].number(),
            .minLength = wholeNumber(options["minLength"]),
            .maxLength = wholeNumber(options["maxLength"]),
            .minItems = wholeNumber(options["minItems"]),
            .maxItems = wholeNumber(options["maxItems"]),
            .minProperties = wholeNumber(options["minProperties"]),
            .maxProperties = wholeNumber(options["maxProperties"]),
            .dimensions = wholeNumber(options["dimensions"]),
            .timezone = options["timezone"].isScalar() ? std::optional(options["timezone"].isTrue()) : std::nullopt,
            .uniqueItems = options["uniqueItems"].isTrue(),
            .pattern = meantText(options["pattern"]),
            .format = meantText(options["format"]),
            .defaultTimezone = meantText(options["defaultTimezone"]),
            .requiredProperties = meantTexts(options["required"])};
}

std::optional<QStringList> Property::allowedValues() const {
    if (const yaml::Node listed = node["enum"]; listed.isList()) {
        QStringList values;
        for (const yaml::Node entry : listed.items())
            values << meantTexts(entry.isMap() ? entry["value"] : entry);
        return values;
    }
    for (const QualityRule& rule : quality) {
        if (rule.metric == Metric::InvalidValues && rule.toleratesNone() && rule.argument("validValues").isList())
            return meantTexts(rule.argument("validValues"));
    }
    return std::nullopt;
}

std::vector<const Property*> SchemaObject::allProperties() const {
    std::vector<const Property*> all;
    all.reserve(properties.size());
    collectProperties(properties, all);
    return all;
}

const Property* SchemaObject::findProperty(const QString& path) const {
    if (const Property* found = propertyAtPath(properties, partsByName, path, 0))
        return found;
    const QString steps = QString(path).remove("[]");
    const Property* found = propertyBySteps(properties, partsByName, steps, Qt::CaseSensitive);
    return found != nullptr ? found : propertyBySteps(properties, partsByName, steps, Qt::CaseInsensitive);
}

std::vector<const Property*> SchemaObject::primaryKey() const {
    std::vector<const Property*> key;
    for (const Property& property : properties)
        if (property.primaryKey)
            key.push_back(&property);
    std::ranges::stable_sort(key, {}, [](const Property* part) {
        const double position = part->node["primaryKeyPosition"].number().value_or(-1);
        return position < 0 ? 1e9 : position;
    });
    return key;
}

QString Server::field(const char* key) const {
    const auto found =
        std::ranges::find_if(fields, [&](const auto& entry) { return entry.first == QLatin1String(key); });
    return found == fields.end() ? QString() : found->second;
}

bool Contract::isHomeGrown() const {
    return format == Format::Odcs3 && objects.empty() && !node["apiVersion"].text().startsWith("v3.");
}

const SchemaObject* Contract::findObject(const QString& objectName) const {
    if (objectName.isEmpty())
        return nullptr;
    for (const Qt::CaseSensitivity cases : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (const auto member : {&Element::name, &Element::physicalName, &Element::id}) {
            const auto ifNamed = [&](const SchemaObject& object) {
                const QString& written = object.*member;
                return objectName.size() == written.size() && objectName.compare(written, cases) == 0 ? &object
                                                                                                      : nullptr;
            };
            if (const SchemaObject* object = objects.byName().firstIn(objects.all(), objectName, ifNamed))
                return object;
        }
    return nullptr;
}

} // namespace mw
