#pragma once

#include "model/yaml/document.h"

namespace mw {

/// A file of an older format, restated in ODCS 3.1 or ODPS 1.0.
struct Conversion {
    yaml::Value content;
    QStringList notes; ///< what was lost or had to be filled in
};

Conversion convertDcs(yaml::Node root);
Conversion convertOdcs2(yaml::Node root);
Conversion convertDataProductSpecification(yaml::Node root);

} // namespace mw
