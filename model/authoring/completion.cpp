#include "model/authoring/completion.h"

#include "model/authoring/field_edits.h"

#include <QRegularExpression>

namespace mw {
namespace {

struct OutlineLine {
    qsizetype column = -1; ///< of its key; -1 for a line that has none
    bool startsItem = false;
    QString key, value;
};

OutlineLine outlineOf(const QString& line) {
    static const QRegularExpression form(R"(^( *)(- +)?([\w$]+): *["']?([\w.-]*))");
    const auto match = form.match(line.left(300));
    return {match.capturedStart(3), match.capturedLength(2) > 0, match.captured(3), match.captured(4)};
}

/// One map around the cursor: the key that it stands under, and its keys with their simple values.
struct Level {
    QString key;
    yaml::Value entries = yaml::Value::map();
};

/// Innermost first.
std::vector<Level> levelsAround(const QStringList& lines, qsizetype line, OutlineLine here) {
    std::vector<Level> levels;
    for (bool hasParent = true; hasParent;) {
        Level& level = levels.emplace_back();
        for (qsizetype below = line + 1; below < lines.size() && (here.column == 0 || below < line + 200); ++below) {
            if (here.column == 0 && lines[below].startsWith(' '))
                continue;
            const OutlineLine next = outlineOf(lines[below]);
            if (next.column >= 0 && (next.column < here.column || (next.column == here.column && next.startsItem)))
                break;
            if (next.column == here.column)
                level.entries.set(next.key, next.value);
        }
        hasParent = false;
        for (bool inItem = !here.startsItem; !hasParent && --line >= 0;) {
            // A line that is indented this far belongs to some earlier value.
            if (lines[line].size() > here.column && QStringView(lines[line]).left(here.column + 1).trimmed().isEmpty())
                continue;
            const OutlineLine above = outlineOf(lines[line]);
            if (above.column == here.column && inItem) {
                level.entries.set(above.key, above.value);
                inItem = !above.startsItem;
            } else if (above.column >= 0 && above.column < here.column) {
                level.key = above.key;
                here = above;
                hasParent = true;
            }
        }
    }
    return levels;
}

} // namespace

Completions completionsAt(const QStringList& lines, int line, int column) {
    static const QRegularExpression typing(R"(^( *)(- +)?(?:(\w+): +)?([\w.-]*)$)");
    const auto match = typing.match(lines.value(line).left(column));
    if (!match.hasMatch())
        return {};
    const std::vector<Level> levels =
        levelsAround(lines, line, {match.capturedLength(1) + match.capturedLength(2), match.capturedLength(2) > 0});
    yaml::Document map = yaml::Document::derive(levels.back().entries, {});
    const standard::Edition edition = standard::editionOf(map.root());
    const standard::Shape* shape = &standard::rootShape(edition);
    for (auto level = levels.rbegin() + 1; level != levels.rend(); ++level) {
        const standard::Field* field =
            standard::pickField(shape->fieldsFor(map.root(), edition), level->key.toStdString(), {}, edition);
        if (field == nullptr || field->shape == nullptr)
            return {};
        shape = &field->shape();
        map = yaml::Document::derive(level->entries, {});
    }

    Completions result{match.captured(4)};
    const QString key = match.captured(3);
    for (const standard::Field* field : visibleFields(*shape, map.root(), edition)) {
        if (key.isEmpty() && field->editions.has(edition) && !map.root()[field->key])
            result.choices.push_back({QString(field->key) + ": ", field->help.text()});
        if (key != field->key)
            continue;
        for (const standard::Choice& choice : field->type == standard::Type::Boolean
                                                  ? std::vector<standard::Choice>{{"true"}, {"false"}}
                                                  : field->choices)
            if (choice.editions.has(edition))
                result.choices.push_back({choice.value, choice.label.text()});
    }
    std::erase_if(result.choices, [&](const Completion& each) {
        return !each.text.startsWith(result.typed, Qt::CaseInsensitive) || each.text == result.typed;
    });
    return result;
}

} // namespace mw
