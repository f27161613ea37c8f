#pragma once

#include "model/yaml/document.h"

namespace mw::exchange {

struct Converted {
    QByteArray bytes;
    /// What was lost or had to be filled in.
    QStringList notes;
};

/// A contract as ODCS 3.`minor` (1 or 2). ODCS 3 is edited in place and keeps its comments; DCS and ODCS 2 are written
/// anew. Throws when the document is no contract, or is newer than that.
Converted convertContract(const yaml::Document& document, int minor = 1);

} // namespace mw::exchange
