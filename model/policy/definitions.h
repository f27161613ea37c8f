#pragma once

#include "model/contract/finding.h"
#include "model/mesh/references.h"

/// A column can follow a shared business definition: a column elsewhere in the mesh, such as in a glossary contract,
/// that one of its `authoritativeDefinitions` of the type `businessDefinition` refers to.
namespace mw::policy {

struct SharedDefinition {
    /// The entry in `authoritativeDefinitions`.
    yaml::Node link;
    /// No property when the link leads nowhere.
    Target target;
    /// The keys that the definition states, and the column has otherwise.
    QStringList departures;
};

std::optional<SharedDefinition> definitionOf(const Mesh& mesh, const Contract& contract, const Property& column);
/// The columns of the contract that have departed from their definition, or lost it.
std::vector<Finding> checkDefinitions(const Mesh& mesh, const Contract& contract);
/// Whether that can find anything.
bool mayLinkDefinitions(const Contract& contract);

} // namespace mw::policy
