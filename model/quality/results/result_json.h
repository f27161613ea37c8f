#pragma once

#include "model/base/json.h"
#include "model/quality/results/result.h"

namespace mw::quality {

/// What `test --format json` prints, and what is kept of a run.
Json runJson(const RunResult& result);
/// Nothing when the JSON is damaged or of another version.
std::optional<RunResult> runFromJson(const Json& json);

} // namespace mw::quality
