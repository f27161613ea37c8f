#include "model/contract/finding.h"

#include <algorithm>

namespace mw {

QString severityKey(Severity severity) {
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "info";
}

Place placeOf(const QString& file, yaml::Node node) {
    // A list or map starts on the line below its key, and the key is what people look for.
    const yaml::Position position = (node.key() && !node.isScalar() ? node.key() : node).position();
    return {file, position.line, position.column, node.pointer()};
}

Severity usualSeverity(std::span<const Rule> rules, const QString& id) {
    const auto rule = std::ranges::find_if(rules, [&](const Rule& row) { return id == QLatin1String(row.id); });
    return rule == rules.end() ? Severity::Error : rule->severity;
}

} // namespace mw
