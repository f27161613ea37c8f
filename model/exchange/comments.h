#pragma once

#include "model/yaml/document.h"

namespace mw::exchange {

/// The bytes of `result`, with each comment of `source` that it lacks on a line of its own, above what became of the
/// entry that the comment stood at. `content` has the shape of `result`, more or less, and its origins in `source`.
QByteArray withCommentsOf(const yaml::Document& source, const yaml::Value& content, const yaml::Document& result);

} // namespace mw::exchange
