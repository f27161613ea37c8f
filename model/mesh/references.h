#pragma once

#include "model/mesh/mesh.h"

namespace mw {

/// A contract, one of its objects, or one property.
struct Target {
    const Contract* contract = nullptr;
    const SchemaObject* object = nullptr;
    const Property* property = nullptr;

    bool operator==(const Target&) const = default;
    /// `<contract id>.<object>.<property>`, as far as it goes.
    QString text() const;
};

struct Resolution {
    std::vector<Target> matches; ///< more than one is ambiguous
    /// With no match: the contract or object that the reference names, which lacks the rest.
    Target nearest;

    const Target* unique() const { return matches.size() == 1 ? &matches.front() : nullptr; }
};

/// Resolves a source or foreign key written in `from`: there first, then in its product's inputs, then everywhere.
Resolution resolveReference(const Mesh& mesh, const Contract& from, const QString& written);

/// Resolves `object.property`, `property` or `object` within one contract, as SLAs and subscriptions write them.
Resolution resolveWithin(const Contract& contract, const QString& reference);

/// The first `most` columns in whose name, object or contract every word of the query occurs.
std::vector<Target> columnsMatching(const std::vector<const Contract*>& contracts, const QString& query, size_t most);

} // namespace mw
