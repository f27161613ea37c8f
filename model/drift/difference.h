#pragma once

#include "model/drift/binding.h"

namespace mw::drift {

/// One way in which code differs from its contract. It points into the mesh.
struct Difference {
    enum class Kind {
        MissingObject,
        MissingColumn,
        Renamed,
        OtherType,
        OtherValues,
        OtherWireFact, ///< such as the number of a Protobuf field
        // The rest is no drift by itself.
        NotRequired, ///< the code does not enforce it, which the data may still honour
        NotUnique,
        Untyped, ///< a JSON Schema admits several types, or any
        ExtraColumn,
        Unseen ///< the code does not show whether it has the column
    };
    Kind kind = Kind::MissingColumn;
    /// For an extra column, what it would be a part of.
    Target target;
    /// What the code has in its place, if anything.
    const exchange::Field* field = nullptr;
    /// The code's name, type or values; for a wire fact, the name of its custom property.
    QString detail;
    Place inCode;
    /// Of a table that is renamed or moved: the parts of its name before and now.
    QStringList oldName, newName;

    bool breaksPromise() const { return kind < Kind::ExtraColumn; }
    bool isDrift() const { return kind <= Kind::OtherWireFact; }
    /// `object.property`
    QString element() const;
    /// The same in another snapshot while it stays as it is.
    QString identity() const;
};

/// That a table is gone, or has another name or schema.
Difference missingObject(const Target& object, const Place& inCode, const QStringList& oldName = {},
                         const QStringList& newName = {});
std::vector<Difference> differencesOf(const Target& object, const Binding& binding);

/// How a contract stands to its code, from the best to the worst.
enum class Standing { NoDefinition, Matches, PartlySeen, Unreadable, Drifted };
/// Such as `matches`, in every language.
QString standingKey(Standing standing);
/// Such as "matches its code".
QString standingLabel(Standing standing);

/// One object and its code.
struct Held {
    Target object;
    Binding binding;
    std::vector<Difference> differences;

    Standing standing() const;
};
/// Each object of the contract, which is one of the mesh. Worked out once a snapshot.
const std::vector<Held>& heldAgainstCode(const Mesh& mesh, const Contract& contract);
/// The worst of its objects. One whose objects have code only in part is partly seen.
Standing standingOf(const Mesh& mesh, const Contract& contract);

} // namespace mw::drift
