#pragma once

#include "model/base/archive.h"
#include "model/contract/finding.h"

namespace mw {

namespace yaml {
MW_ARCHIVED(Value, kind, text, items, keys, origin)
}
MW_ARCHIVED(FixStep, kind, pointer, value, name, object, property)
MW_ARCHIVED(Fix, label, steps)
MW_ARCHIVED(Place, file, line, column, pointer, endLine, endColumn, subject)
MW_ARCHIVED(Finding, rule, severity, place, phrase, fix, inCode)

} // namespace mw
