#pragma once

#include "model/contract/contract.h"

namespace mw {

/// A property's type in the newest standard's words. Older ones call a timestamp a date and a map an object, and then
/// the physical type or the format tells.
LogicalType meantType(const Property& property);

} // namespace mw
