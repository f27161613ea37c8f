#pragma once

#include "model/compat/rules.h"
#include "model/contract/contract.h"

#include <QHash>

namespace mw::compat {

/// From harmless to worst.
enum class TypeChange { Same, Widened, TimeZone, Unclear, Narrowed, Family };
ChangeKind kindOf(TypeChange change);

/// What is already reported of a container's members, by their paths: `/price/amount`, or `/0` for an array's items.
using ToldMembers = QHash<QString, TypeChange>;
/// The step of such a path that leads to a child.
QString memberStep(const Property& child);

/// `dialect` is the type of the contract's server, which decides what `int` or a bare `decimal` holds.
TypeChange comparePhysicalTypes(const QString& before, const QString& after, const QString& dialect = {},
                                const ToldMembers& told = {});
/// The worst in any of `dialects`.
TypeChange compareTypes(const Property& before, const Property& after, const QStringList& dialects,
                        const ToldMembers& told = {});
/// For the standard's own names of numbers: a `format` such as `i32`, or a vector's `elementType`.
TypeChange compareNumberFormats(const QString& before, const QString& after);

} // namespace mw::compat
