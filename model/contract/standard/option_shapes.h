#pragma once

#include "model/contract/standard/standard.h"
#include "model/contract/types.h"

namespace mw::standard {

/// `logicalTypeOptions`, with the keys that suit the type.
const Field& optionsField(LogicalType type);

} // namespace mw::standard
