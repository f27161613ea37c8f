#include "model/policy/definitions.h"

#include "model/base/tr.h"
#include "model/contract/standard/standard.h"

namespace mw::policy {
namespace {

constexpr std::array definingKeys{"logicalType",    "businessName",       "description",
                                  "classification", "logicalTypeOptions", "enum"};

bool saysTheSame(yaml::Node a, yaml::Node b) {
    return a.isScalar() ? a.text().simplified() == b.text().simplified() : a.value() == b.value();
}

Finding departureOf(const Contract& contract, const SchemaObject& object, const Property& column,
                    const SharedDefinition& definition) {
    const yaml::Node stated = definition.target.property->node;
    Phrase labels;
    Fix fix{Tr::phrase("Take what the definition says")};
    for (const QString& key : definition.departures) {
        const Phrase& label =
            standard::propertyShape().find(key.toStdString(), stated, standard::Edition::Odcs32)->label;
        labels = labels.isEmpty() ? label : Phrase::untranslated("%1, %2").arg(labels, label);
        fix.steps << FixStep::set('/' + key, stated.child(key).value()).within(object.name, column.path);
    }
    return {"policy/definition-departed", Severity::Warning, placeOf(contract.file, definition.link),
            Tr::phrase("%1.%2 has departed from its shared definition %3 in: %4.")
                .arg(object.name, column.path, definition.target.text(), labels),
            contract.isNative() ? std::optional(fix) : std::nullopt};
}

} // namespace

std::optional<SharedDefinition> definitionOf(const Mesh& mesh, const Contract& contract, const Property& column) {
    for (const yaml::Node link : column.node["authoritativeDefinitions"].items()) {
        const QString url = link["url"].text();
        if (link["type"].utf8() != "businessDefinition" || url.contains("://") || !url.contains("/schema/"))
            continue;
        const Resolution found = resolveReference(mesh, contract, url);
        if (found.unique() == nullptr || found.unique()->property == nullptr)
            return SharedDefinition{link};
        SharedDefinition definition{link, *found.unique()};
        for (const char* key : definingKeys)
            if (const yaml::Node stated = definition.target.property->node[key];
                stated && !saysTheSame(stated, column.node[key]))
                definition.departures << key;
        return definition;
    }
    return std::nullopt;
}

bool mayLinkDefinitions(const Contract& contract) {
    return contract.status != Status::Retired && contract.document.text().contains("businessDefinition");
}

std::vector<Finding> checkDefinitions(const Mesh& mesh, const Contract& contract) {
    std::vector<Finding> findings;
    if (!mayLinkDefinitions(contract))
        return findings;
    for (const SchemaObject& object : contract.objects)
        for (const Property* column : object.allProperties()) {
            const std::optional<SharedDefinition> definition = definitionOf(mesh, contract, *column);
            if (definition && definition->target.property == nullptr)
                findings.push_back({"policy/definition-missing", Severity::Warning,
                                    placeOf(contract.file, definition->link),
                                    Tr::phrase("The shared definition of %1.%2 is not at %3 any more. Link it anew.")
                                        .arg(object.name, column->path, definition->link["url"].text())});
            else if (definition && !definition->departures.isEmpty())
                findings.push_back(departureOf(contract, object, *column, *definition));
        }
    return findings;
}

} // namespace mw::policy
