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
    /// The same in a newer version, which a reader of a deprecated one that names no version may have moved to.
    Target successor;

    const Target* unique() const { return matches.size() == 1 ? &matches.front() : nullptr; }
};

/// Resolves a source or foreign key written in `from`: there first, then in its product's inputs, then everywhere.
Resolution resolveReference(const Mesh& mesh, const Contract& from, const QString& written);

/// Resolves `object.property`, `property` or `object` within one contract, as SLAs and subscriptions write them.
Resolution resolveWithin(const Contract& contract, const QString& reference);

/// What a reference to this contract, in any spelling, means in it. For another version than the one that it follows.
Target resolveAgainst(const Contract& contract, const QString& written);

/// The same element in another version of its contract: by id, physical name or name. Nothing when that lacks it.
std::optional<Target> counterpartOf(const Target& target, const Contract& other);

/// The first `most` columns in whose name, object or contract every word of the query occurs.
std::vector<Target> columnsMatching(const std::vector<const Contract*>& contracts, const QString& query, size_t most);

} // namespace mw
