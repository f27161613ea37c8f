#pragma once

#include "model/quality/plan/spelling.h"
#include "model/quality/sql/stored_type.h"

#include <exception>

namespace mw::quality {

/// How SQL reaches one property's value in a row, at any depth, and judges its type.
struct Cell {
    const Property* property = nullptr; ///< null for a column that the contract lacks
    QString column;                     ///< the SQL name, unquoted, of the column that holds it
    StoredType storedType;
    LogicalType type = LogicalType::Unknown;
    Spelling spelling;

    QString stored;    ///< as it is in the data; NULL when there is nothing
    QString text;      ///< the same as text
    QString typed;     ///< as its declared type; NULL for a bad cell. Ask `value` for it.
    QString wrongType; ///< a condition; empty when the stored type leaves no doubt
    bool holdsJson = false;
    /// Whether its spelling decides its type.
    bool isParsed = false;

    /// The lists that lie between the row and the value, outermost first, each with the name of its item.
    std::vector<std::pair<QString, QString>> lists;
    /// A condition that its parent is there.
    QString hasParent;
    /// Of a field in JSON, a condition that its key is there, if only with null.
    QString hasKey;
    /// Why the data has no such column or field.
    QString absence;
    /// Why there is no `typed`, or why not even its type can be judged.
    std::exception_ptr valueProblem, typeProblem;

    /// Throws when the values cannot be had as their declared type.
    const QString& value() const;
    /// A condition on the row: somewhere in it, `condition` holds for this cell.
    QString inRow(const Dialect& dialect, const QString& condition) const;
    /// The joins that turn each row into one row an item.
    QString joins(const Dialect& dialect) const;
    /// SQL for a value as a contract writes it; nothing when it is not of this cell's type.
    std::optional<QString> literal(const Dialect& dialect, const QString& written) const;
    /// Whether the data, and not the contract or its format, decides how values are written.
    bool mayBeSpelledOtherwise() const;
    /// A condition for what its stored type can hold and no such value is; empty where there is nothing like that.
    QString isImpossible(const Dialect& dialect) const;
    /// The zone that `value` is in.
    QString zone() const;
    /// The same with its `value` in UTC, where a clock that goes back could make two instants look alike.
    Cell asInstant(const Dialect& dialect) const;
    /// Whether `value` is a number that has not passed through floating point.
    bool isExact(const Dialect& dialect) const;
    /// The most decimals that its numbers have; nothing where their type sets no limit.
    std::optional<int> scale() const;
    /// Whether no value could be of its type, were it stored so.
    bool rulesOut(const StoredType& other, const Dialect& dialect) const;
};

/// The type that a property's values are judged as.
LogicalType judgedType(const Contract& contract, const Property& property);

/// Completes a cell whose property, types and spelling are set, for the value that `source` gives.
/// With `typedName`, conditions use that name in place of the SQL that `typed` would be.
/// Gives that SQL, or nothing when the stored value needs no reading.
QString bindCell(Cell& cell, const Dialect& dialect, const QString& source, const QString& typedName = {});

Cell childCell(const Cell& parent, const Contract& contract, const Property& child, const Dialect& dialect,
               const std::optional<Digits>& digits = {});

} // namespace mw::quality
