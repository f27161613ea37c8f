#pragma once

#include "model/drift/difference.h"

/// The two ways to end drift: the contract follows its code, or the code comes back.
namespace mw::drift {

/// The edit that makes the contract say what the code does. All else in it stays as it is written. Nothing for a
/// contract that is not ODCS 3, or when there is nothing to edit.
std::optional<Fix> fixFor(const std::vector<Difference>& differences);

/// A difference, with what it takes to mend it either way.
struct Drift {
    Difference difference;
    SourcePtr source;
    /// The definition as it was, where that is known.
    Definition earlier;
    /// The line of that definition which gave the column.
    QString earlierLine;
};
/// All drift of a contract, and the columns that only its code has.
std::vector<Drift> driftOf(const Mesh& mesh, const Contract& contract);
std::optional<Fix> updateFor(const std::vector<Drift>& all);

/// A contract as it is, and as it would be had it been edited as its code was.
struct AsCoded {
    Contract before, after;
};
/// Null when the edits cannot be made.
std::shared_ptr<const AsCoded> asCoded(const Contract& contract, const std::vector<Difference>& differences);

/// What to write in the code so that it keeps the promises again. Types and numbers are those that it had, where that
/// is known, else the contract's. Empty when nothing is amiss.
QString restoringStatements(const Mesh& mesh, const std::vector<Drift>& all);

} // namespace mw::drift
