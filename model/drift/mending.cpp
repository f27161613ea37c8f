#include "model/drift/mending.h"

#include "model/base/error.h"
#include "model/contract/reader.h"
#include "model/exchange/import/odcs_writer.h"

namespace mw::drift {
namespace {

using yaml::Value;

/// The field as a property of ODCS 3.1.
Value propertyOf(const exchange::Field& field) {
    exchange::Draft draft{.entities = {{.name = "object", .fields = {field}}}};
    return exchange::odcsObjects(draft, false).front().find("properties")->items.front();
}

QString logicalTypeIn(const Contract& contract, const Value& property) {
    const QString type = property.find("logicalType") ? property.find("logicalType")->text : QString();
    if (contract.apiVersion >= Version{3, 1, 0})
        return type;
    return type == "timestamp" ? "date" : type == "time" ? "string" : type;
}

QList<FixStep> stepsForType(const Difference& difference) {
    const Property& property = *difference.target.property;
    const Value coded = propertyOf(*difference.field);
    const QString logical = logicalTypeIn(*difference.target.contract, coded);
    QList<FixStep> steps;
    if (const Value* physical = coded.find("physicalType"))
        steps << FixStep{FixStep::Kind::SetIfWritten, "/physicalType", *physical};
    const yaml::Node length = property.node["logicalTypeOptions"]["maxLength"];
    if (logical.isEmpty() || logical == logicalTypeName(property.effectiveType())) {
        // A length that came with the old type follows it.
        const std::optional<int> now = PhysicalType::parse(difference.field->physicalType).length;
        if (length && length.number() == PhysicalType::parse(property.physicalType).length)
            steps << (now ? FixStep::set("/logicalTypeOptions/maxLength", Value::number(*now))
                          : FixStep::remove(length.parent().entries().size() == 1 ? "/logicalTypeOptions"
                                                                                  : "/logicalTypeOptions/maxLength"));
        return steps;
    }
    steps << FixStep::set("/logicalType", logical);
    const bool staysAmount = property.effectiveType() == LogicalType::Integer && logical == "number";
    for (const char* key : {"logicalTypeOptions", "properties", "items"}) {
        const QString pointer = QString(u'/') + key;
        if (coded.find(key))
            steps << FixStep::set(pointer, *coded.find(key));
        else if (property.node[key])
            steps << FixStep::remove(staysAmount ? pointer + "/format" : pointer);
    }
    return steps;
}

/// Where a property lists its values, from the property.
QString pointerOfValues(const Property& property) {
    for (const QualityRule& rule : property.quality)
        if (const yaml::Node values = rule.argument("validValues"); values && !property.node["enum"])
            return values.pointer().mid(property.node.pointer().size());
    return "/enum";
}

/// The values that stay keep what is written of them.
Value valuesAsCoded(const Difference& difference) {
    const Property& property = *difference.target.property;
    QStringList wanted = difference.detail.split(", ");
    if (wanted.size() >= difference.field->allowed->size())
        wanted = *difference.field->allowed;
    Value values = Value::list();
    bool isDescribed = false;
    for (const yaml::Node item : property.node["enum"].items()) {
        isDescribed = isDescribed || item.isMap();
        if (wanted.removeOne(item.isMap() ? item["value"].text() : item.text()))
            values.append(item.value());
    }
    for (const Value& added : exchange::typedValues(*difference.field, wanted).items)
        values.append(isDescribed ? Value::map({{"value", added}}) : added);
    return values;
}

/// With pointers that start at the difference's element.
QList<FixStep> stepsFor(const Difference& difference) {
    using enum Difference::Kind;
    const Property* property = difference.target.property;
    switch (difference.kind) {
    case MissingObject:
        if (!difference.detail.isEmpty())
            return {FixStep::set("/physicalName", difference.detail)};
        return {FixStep::remove({})};
    case MissingColumn:
        return {FixStep::remove({})};
    case Renamed:
        // It keeps the name by which promises, keys and subscriptions refer to it.
        return {FixStep::set("/physicalName", difference.detail)};
    case OtherType:
        return stepsForType(difference);
    case OtherValues:
        return {FixStep::set(pointerOfValues(*property), valuesAsCoded(difference))};
    case OtherWireFact:
        return {{FixStep::Kind::SetCustomProperty,
                 {},
                 *difference.field->custom.find(difference.detail),
                 difference.detail}};
    case NotRequired:
        return {FixStep::set("/required", Value::boolean(false))};
    case NotUnique:
        return {{FixStep::Kind::SetIfWritten, "/unique", Value::boolean(false)},
                {FixStep::Kind::SetIfWritten, "/primaryKey", Value::boolean(false)}};
    case Untyped:
        return {FixStep::remove("/logicalType")};
    case ExtraColumn:
        return {{FixStep::Kind::AddProperty, {}, propertyOf(*difference.field)}};
    case Unseen:
        break;
    }
    return {};
}

/// Each step finds its element by name. So new columns come first, while their parents have their names, and the rest
/// from the last to the first, with members before what holds them.
Fix fixOfAll(std::vector<Difference> differences) {
    const auto isExtra = [](const Difference& one) { return one.kind == Difference::Kind::ExtraColumn; };
    const auto rest = std::ranges::stable_partition(differences, isExtra);
    std::ranges::reverse(rest);
    Fix fix{std::ranges::all_of(differences, isExtra) ? Tr::phrase("Add it to the contract")
                                                      : Tr::phrase("Update the contract from its code")};
    for (const Difference& difference : differences)
        for (const FixStep& step : stepsFor(difference))
            fix.steps << step.within(difference.target.object->name,
                                     difference.target.property ? difference.target.property->path : QString());
    return fix;
}

} // namespace

std::optional<Fix> fixFor(const std::vector<Difference>& differences) {
    if (differences.empty() || !differences.front().target.contract->isNative())
        return std::nullopt;
    Fix fix = fixOfAll(differences);
    return fix.steps.isEmpty() ? std::nullopt : std::optional(std::move(fix));
}

std::vector<Drift> driftOf(const Mesh& mesh, const Contract& contract) {
    std::vector<Drift> all;
    for (const Held& held : heldAgainstCode(mesh, contract))
        for (const Difference& difference : held.differences)
            if (difference.isDrift() || difference.kind == Difference::Kind::ExtraColumn)
                all.push_back({difference, held.binding.definition.source});
    return all;
}

std::optional<Fix> updateFor(const std::vector<Drift>& all) {
    std::vector<Difference> differences;
    std::ranges::transform(all, std::back_inserter(differences), &Drift::difference);
    return fixFor(differences);
}

std::shared_ptr<const AsCoded> asCoded(const Contract& contract, const std::vector<Difference>& differences) {
    // Written anew, every format has the shape of ODCS 3, and no anchor ties one element to another.
    Value plain = contract.node.value();
    plain.set("apiVersion", contract.isNative() ? contract.node["apiVersion"].text() : "v3.1.0");
    plain.set("kind", "DataContract");
    const yaml::Document document = yaml::Document::parse(yaml::toYaml(plain));
    yaml::Editor editor(document);
    try {
        fixOfAll(differences).apply(editor);
    } catch (const Error&) {
        return nullptr;
    }
    std::optional<Contract> before = readContract(document, contract.file);
    std::optional<Contract> after = readContract(editor.document(), contract.file);
    return before && after ? std::make_shared<const AsCoded>(std::move(*before), std::move(*after)) : nullptr;
}

} // namespace mw::drift
