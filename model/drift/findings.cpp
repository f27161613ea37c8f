#include "model/drift/findings.h"

#include "model/base/parallel.h"
#include "model/drift/mending.h"
#include "model/mesh/defined_by.h"
#include "model/policy/drift_rules.h"

namespace mw::drift {
namespace {

Phrase wordsFor(const Difference& difference) {
    using enum Difference::Kind;
    const QString element = difference.element();
    const Phrase::Argument code = hint(placeText(difference.inCode));
    const Property* property = difference.target.property;
    switch (difference.kind) {
    case MissingObject:
        return difference.detail.isEmpty()
                   ? Tr::phrase("The contract promises %1, and its code no longer makes it (%2).").arg(element, code)
                   : Tr::phrase("The contract promises %1, and its code has renamed it to %2 (%3).")
                         .arg(element, difference.detail, code);
    case MissingColumn:
        return Tr::phrase("The contract promises %1, and its code does not have it (%2).").arg(element, code);
    case Renamed:
        return Tr::phrase("The contract promises %1, and its code has renamed it to %2 (%3).")
            .arg(element, difference.detail, code);
    case OtherType:
        return Tr::phrase("%1 is %2 in the contract, and %3 in its code (%4).")
            .arg(element,
                 property->physicalType.isEmpty() ? logicalTypeName(property->effectiveType()) : property->physicalType,
                 difference.detail, code);
    case OtherValues:
        return Tr::phrase("%1 has other values in its code than in the contract: %2 (%3).")
            .arg(element, difference.detail, code);
    case OtherWireFact:
        return Tr::phrase("%1 has another %2 in its code than in the contract: %3 (%4).")
            .arg(element, difference.detail,
                 QString::fromUtf8(yaml::toYaml(*difference.field->custom.find(difference.detail))).simplified(), code);
    case NotRequired:
        return Tr::phrase("%1 is required, and its code lets it be empty (%2).").arg(element, code);
    case NotUnique:
        return Tr::phrase("%1 is unique or a key, and its code does not enforce that (%2).").arg(element, code);
    case Untyped:
        return Tr::phrase("%1 has one type in the contract, and none or several in its code (%2).").arg(element, code);
    case ExtraColumn:
        return Tr::phrase("The code has %1, which the contract does not mention (%2).").arg(element, code);
    case Unseen:
        break;
    }
    return Tr::phrase("The code does not show whether it has %1 (%2).").arg(element, code);
}

Finding findingAt(const char* rule, const Target& object, yaml::Node node, const Phrase& phrase) {
    return {rule, usualSeverity(policy::driftRules(), rule), mw::placeOf(object.contract->file, node), phrase};
}

/// What one object's code has in excess is told once, so that a narrow contract on a wide table stays readable.
std::optional<Finding> extraColumnsOf(const Held& held) {
    std::vector<Difference> extra;
    QStringList names;
    for (const Difference& difference : held.differences)
        if (difference.kind == Difference::Kind::ExtraColumn) {
            extra.push_back(difference);
            names << difference.element().section(u'.', 1);
        }
    if (extra.empty())
        return std::nullopt;
    Finding finding = findingOf(extra.front());
    if (extra.size() > 1) {
        finding.phrase =
            Tr::phrase("The code of %1 has columns that the contract does not mention: %2 (%3).")
                .arg(held.object.object->name, exchange::someOf(names), hint(placeText(extra.front().inCode)));
        finding.fix = fixFor(extra);
    }
    return finding;
}

void addFindings(const Held& held, std::vector<Finding>& findings) {
    for (const Difference& difference : held.differences)
        if (difference.breaksPromise())
            findings.push_back(findingOf(difference));
    for (std::optional<Finding> finding : {extraColumnsOf(held), doubtAbout(held)})
        if (finding)
            findings.push_back(std::move(*finding));
}

} // namespace

Finding findingOf(const Difference& difference) {
    const Target& target = difference.target;
    const yaml::Node element = target.property ? target.property->node : target.object->node;
    Finding finding = findingAt(policy::driftRules()[int(difference.kind)].id, target,
                                element["name"] ? element["name"] : element, wordsFor(difference));
    finding.fix = fixFor({difference});
    finding.inCode = difference.inCode;
    return finding;
}

std::optional<Finding> doubtAbout(const Held& held) {
    const SchemaObject& object = *held.object.object;
    const Binding& binding = held.binding;
    const auto name = [&] { return object.node["name"] ? object.node["name"] : object.node; };
    if (binding.state == Binding::State::Ambiguous)
        return findingAt("drift/ambiguous", held.object, name(), binding.problem);
    if (binding.state == Binding::State::Broken) {
        const auto named = DefinedBy::of(*held.object.contract, object);
        return findingAt("drift/unreadable", held.object, named ? named->node : name(),
                         Tr::phrase("%1 is not held against its code. %2").arg(object.name, binding.problem));
    }
    if (!binding.definition)
        return std::nullopt;
    const Table& table = *binding.definition.table;
    QStringList unseen;
    for (const Difference& difference : held.differences)
        if (difference.kind == Difference::Kind::Unseen)
            unseen << difference.target.property->path;
    if (unseen.isEmpty() && table.doubts.empty())
        return std::nullopt;
    const Place code = placeOf(table.doubts.empty() ? table.entity.definedAt : table.doubts.back().at);
    Finding finding = findingAt(
        "drift/unseen", held.object, name(),
        table.doubts.empty() ? Tr::phrase("The code of %1 does not show whether it has %2. List its columns in %3.")
                                   .arg(object.name, exchange::someOf(unseen), hint(placeText(code)))
                             : Tr::phrase("A statement may change %1, and was not followed. %2")
                                   .arg(object.name, table.doubts.back().message));
    finding.inCode = code;
    return finding;
}

std::vector<Finding> driftFindings(const Mesh& mesh) {
    std::vector<std::vector<Finding>> each(mesh.contracts().size());
    if (!each.empty())
        heldAgainstCode(mesh, *mesh.contracts().front());
    parallelFor(each.size(), [&](size_t i) {
        for (const Held& held : heldAgainstCode(mesh, *mesh.contracts()[i]))
            addFindings(held, each[i]);
    });
    std::vector<Finding> all;
    for (std::vector<Finding>& findings : each)
        std::ranges::move(findings, std::back_inserter(all));
    return all;
}

} // namespace mw::drift
