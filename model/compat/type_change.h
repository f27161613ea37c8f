#pragma once

#include "model/contract/contract.h"

namespace mw::compat {

/// From harmless to worst.
enum class TypeChange { Same, Widened, TimeZone, Unclear, Narrowed, Family };

/// `dialect` is the type of the contract's server, which decides what `int` or a bare `decimal` holds.
TypeChange comparePhysicalTypes(const QString& before, const QString& after, const QString& dialect = {});
TypeChange compareTypes(const Property& before, const Property& after, const QString& dialect);

} // namespace mw::compat
