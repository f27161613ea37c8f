#include "model/contract/finding.h"

namespace mw {

QString severityKey(Severity severity) {
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "info";
}

Place placeOf(const QString& file, yaml::Node node) {
    // A list or map starts on the line below its key, and the key is what people look for.
    const yaml::Position position = (node.key() && !node.isScalar() ? node.key() : node).position();
    return {file, position.line, position.column, node.pointer()};
}

} // namespace mw
