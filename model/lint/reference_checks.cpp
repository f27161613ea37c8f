#include "model/base/phrase.h"
#include "model/contract/variables.h"
#include "model/lint/checks.h"
#include "model/mesh/references.h"

namespace mw::lint {
namespace {

std::vector<yaml::Node> scalarsOf(yaml::Node node) {
    return node.isScalar() ? std::vector{node} : node.items();
}

/// The reference with its last part corrected to a column that exists; empty when none is close.
QString corrected(const QString& reference, const Target& nearest) {
    const qsizetype cut = std::max(reference.lastIndexOf('.'), reference.lastIndexOf('/')) + 1;
    QStringList names;
    for (const SchemaObject& object : nearest.contract->objects)
        if (nearest.object == nullptr || nearest.object == &object)
            for (const Property& property : object.properties)
                names << property.name;
    const QString meant = closest(reference.mid(cut), names);
    return meant.isEmpty() || meant == reference.mid(cut) ? QString() : reference.left(cut) + meant;
}

void reportDangling(const char* rule, yaml::Node reference, const Target& nearest, Reporter& reporter) {
    const QString meant = reporter.maySuggestColumn() ? corrected(reference.text(), nearest) : QString();
    reporter.add(rule, reference,
                 Tr::phrase("“%1” does not exist: %2 has no such column.")
                     .arg(reference.text(), hint(nearest.text()))
                     .then(hint(didYouMean(meant))),
                 meant.isEmpty() ? std::nullopt : std::optional(replaceFix(reference, meant)));
}

void checkReference(const Mesh& mesh, const Contract& contract, yaml::Node reference, Reporter& reporter) {
    const QString text = meantText(reference);
    const Resolution found = resolveReference(mesh, contract, text);
    if (found.unique() != nullptr || text.isEmpty() || !variablesIn(text).empty())
        return;
    if (!found.matches.empty()) {
        QStringList meanings;
        for (const Target& match : found.matches)
            meanings << match.text();
        reporter.add("lineage/ambiguous-reference", reference,
                     Tr::phrase("“%1” could mean %2. Write the one that you mean in full.")
                         .arg(text, hint(meanings.join(", "))));
    } else if (found.nearest.contract != nullptr) {
        reportDangling(found.nearest.contract == &contract ? "contract/dangling-reference" : "lineage/dangling-source",
                       reference, found.nearest, reporter);
    } else {
        reporter.add("lineage/unknown-source", reference,
                     Tr::phrase("No contract of the mesh describes “%1”. It is drawn as an outside source.").arg(text));
    }
}

/// Tells without a look into the file.
bool areSound(const Mesh& mesh, const Contract& contract, const QStringList& references) {
    return std::ranges::all_of(references, [&](const QString& reference) {
        return resolveReference(mesh, contract, reference).unique() != nullptr;
    });
}

void checkForeignKeys(const Mesh& mesh, const Contract& contract, const Element& element, Reporter& reporter) {
    for (const Relationship& key : element.relationships) {
        if (areSound(mesh, contract, key.from) && areSound(mesh, contract, key.to))
            continue;
        for (const char* side : {"from", "to"})
            for (const yaml::Node reference : scalarsOf(key.node[side]))
                checkReference(mesh, contract, reference, reporter);
    }
}

void checkPort(const Mesh& mesh, yaml::Node port, const QString& id, Reporter& reporter) {
    if (mesh.contractFor(id) == nullptr && !id.isEmpty() && variablesIn(id).empty())
        reporter.add("lineage/unknown-contract", port["contractId"] ? port["contractId"] : port,
                     Tr::phrase("No contract of the mesh has the id “%1”.").arg(id));
}

void checkInput(const Mesh& mesh, const InputPort& port, Reporter& reporter) {
    checkPort(mesh, port.node, port.contractId, reporter);
    const Contract* contract = mesh.followedBy(port);
    if (contract == nullptr || port.approval == InputPort::Approval::Rejected)
        return;
    if (const auto wanted = Version::parse(port.version); wanted && wanted->major != contract->version.major)
        reporter.add("lineage/version-gone", port.node["version"],
                     Tr::phrase("%1 is not published in version %2, so this port follows %3.")
                         .arg(contract->id, port.version, hint(contract->versionText)),
                     replaceFix(port.node["version"], contract->versionText));
    for (const yaml::Node field : customProperty(port.node, "fields").items()) {
        const Resolution found = resolveWithin(*contract, field.text());
        if (found.matches.empty() && variablesWithoutDefault(field.text()).isEmpty())
            reportDangling("lineage/unknown-field", field, found.nearest, reporter);
        else if (found.matches.size() > 1)
            reporter.add("lineage/ambiguous-reference", field,
                         Tr::phrase("Several tables have a column “%1”. Write it as table.column.").arg(field.text()));
    }
}

} // namespace

void checkReferences(const Mesh& mesh, const Contract& contract, Reporter& reporter) {
    if (contract.status == Status::Retired)
        return;
    for (const SchemaObject& object : contract.objects) {
        checkForeignKeys(mesh, contract, object, reporter);
        for (const Property* property : object.allProperties()) {
            checkForeignKeys(mesh, contract, *property, reporter);
            if (property->sources && !areSound(mesh, contract, *property->sources))
                for (const yaml::Node source : scalarsOf(property->node["transformSourceObjects"]))
                    checkReference(mesh, contract, source, reporter);
        }
    }
}

void checkReferences(const Mesh& mesh, const Product& product, Reporter& reporter) {
    if (product.status == Status::Retired)
        return;
    for (const InputPort& port : product.inputs)
        checkInput(mesh, port, reporter);
    for (const OutputPort& port : product.outputs) {
        checkPort(mesh, port.node, port.contractId, reporter);
        for (const InputPort& input : port.inputContracts)
            checkInput(mesh, input, reporter);
    }
}

} // namespace mw::lint
