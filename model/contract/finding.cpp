#include "model/contract/finding.h"

#include <algorithm>

namespace mw {
namespace {

/// What a list entry adds to a subject; empty when it has no name.
QString subjectStep(yaml::Node list, yaml::Node entry) {
    for (const std::string_view key : {"name", "server", "property", "role", "channel", "username", "id"})
        if (const yaml::Node name = entry[key]; name.isScalar())
            return '/' + list.key().text() + '/' + name.text();
    return {};
}

QString subjectOf(yaml::Node node) {
    QString subject;
    for (yaml::Node parent = node.parent(); parent; node = parent, parent = node.parent())
        if (parent.isList())
            subject.prepend(subjectStep(parent, node));
    return subject;
}

void collectSubjects(yaml::Node node, const QString& subject, QSet<QString>& subjects) {
    for (const yaml::Node entry : node.items()) {
        const QString own = subject + subjectStep(node, entry);
        subjects.insert(own);
        collectSubjects(entry, own, subjects);
    }
    for (const auto& [key, value] : node.entries())
        collectSubjects(value, subject, subjects);
}

} // namespace

QString severityKey(Severity severity) {
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "info";
}

Place placeOf(const QString& file, yaml::Node node) {
    // A list or map starts on the line below its key, and the key is what people look for.
    const yaml::Node shown = node.key() && !node.isScalar() ? node.key() : node;
    const yaml::Position start = shown.position();
    const yaml::Position end = shown.endPosition();
    return {file, start.line, start.column, node.pointer(), end.line, end.column, subjectOf(node)};
}

QString placeText(const Place& place) {
    return place.line > 0 ? place.file + u':' + QString::number(place.line) : place.file;
}

QSet<QString> subjectsIn(yaml::Node root) {
    QSet<QString> subjects{QString()};
    collectSubjects(root, {}, subjects);
    return subjects;
}

Severity usualSeverity(std::span<const Rule> rules, const QString& id) {
    const auto rule = std::ranges::find_if(rules, [&](const Rule& row) { return id == QLatin1String(row.id); });
    return rule == rules.end() ? Severity::Error : rule->severity;
}

} // namespace mw
