#include "model/authoring/field_changes.h"

#include "model/authoring/field_edits.h"
#include "model/base/tr.h"
#include "model/contract/identity.h"
#include "model/contract/standard/option_shapes.h"
#include "model/git/merge.h"

#include <QRegularExpression>

namespace mw {
namespace {

using standard::Field;
using yaml::Node;

const Field* fieldCalled(const standard::Shape* shape, const QString& key) {
    std::vector<const Field*> fields =
        shape != nullptr && shape->possible != nullptr ? shape->possible() : std::vector<const Field*>();
    for (size_t i = 0; shape != nullptr && i < shape->fields.size(); ++i)
        fields.push_back(&shape->fields[i]);
    for (int type = 0; type <= int(LogicalType::Vector); ++type)
        for (const Field& option : standard::optionsField(LogicalType(type)).shape().fields)
            fields.push_back(&option);
    const auto found =
        std::ranges::find_if(fields, [&](const Field* field) { return field->key != nullptr && key == field->key; });
    return found == fields.end() ? nullptr : *found;
}

/// Keys that only hold others, and need no word of their own.
bool goesWithoutSaying(const QString& key) {
    return QStringList{"schema", "properties", "logicalTypeOptions", "arguments", "customProperties"}.contains(key);
}

QString spokenDurations(QString text) {
    static const QRegularExpression iso(R"(\bP(?:T?[\d.]+[YMWDHS])+\b)");
    for (const QRegularExpressionMatch& match : iso.globalMatch(QString(text)))
        if (const auto seconds = durationSeconds(match.captured()))
            text.replace(match.captured(), durationText(*seconds));
    return text;
}

class FieldComparer {
public:
    std::vector<FieldChange> changes;

    void compare(Node before, Node after, const QStringList& path) {
        if (before.value() == after.value())
            return;
        if (before.isMap() && after.isMap())
            compareMaps(before, after, path);
        else if (before.isList() && after.isList() && (before.item(0).isMap() || after.item(0).isMap()))
            compareLists(before, after, path);
        else
            add(path, before, after);
    }

private:
    static QString wordsFor(Node node, const SpokenField& place) {
        const bool isItem =
            node.isMap() && node.parent().isList() && place.field != nullptr && place.field->shape != nullptr;
        return isItem ? itemSummary(place.field->shape(), node) : spokenValue(node.value(), place.field);
    }

    FieldChange& add(const QStringList& path, Node before, Node after) {
        const SpokenField place = spokenField(path);
        return changes.emplace_back(FieldChange{place.words, wordsFor(before, place), wordsFor(after, place),
                                                before.pointer(), after.pointer(), bool(before), bool(after)});
    }

    void compareMaps(Node before, Node after, const QStringList& path) {
        for (const auto& [key, value] : after.entries())
            if (const Node old = before[key.utf8()])
                compare(old, value, path + QStringList(key.text()));
            else
                add(path + QStringList(key.text()), {}, value).from = before.pointer();
        for (const auto& [key, value] : before.entries())
            if (!after[key.utf8()])
                add(path + QStringList(key.text()), value, {}).to = after.pointer();
    }

    void compareLists(Node before, Node after, const QStringList& path) {
        const auto pathTo = [&](Node item) {
            for (const char* key : {"name", "property", "server", "username", "channel"})
                if (item[key].isScalar())
                    return path + QStringList(item[key].text());
            return path + QStringList(QString::number(item.index() + 1));
        };
        const std::vector<Node> olds = before.items();
        const std::vector<Node> news = after.items();
        const std::vector<int> partners = pairItems(olds, news);
        const QSet<int> kept(partners.begin(), partners.end());
        for (size_t i = 0; i < olds.size(); ++i)
            if (partners[i] >= 0)
                compare(olds[i], news[size_t(partners[i])], pathTo(news[size_t(partners[i])]));
            else
                add(pathTo(olds[i]), olds[i], {}).to = after.pointer();
        for (size_t i = 0; i < news.size(); ++i)
            if (!kept.contains(int(i)))
                add(pathTo(news[i]), {}, news[i]).from = before.pointer();
    }
};

} // namespace

std::vector<FieldChange> fieldChanges(Node before, Node after) {
    FieldComparer comparer;
    comparer.compare(before, after, {});
    return comparer.changes;
}

QByteArray withFieldRestored(const FieldChange& change, const yaml::Document& before, const yaml::Document& after,
                             const QByteArray& current) {
    const Node old = before.root().at(change.from);
    yaml::Editor editor(after);
    if (!change.wasThere)
        editor.remove(change.to);
    else if (change.isThere)
        editor.set(change.to, old.value());
    else if (old.parent().isList())
        editor.insert(change.to, old.index(), old.value());
    else
        writeKey(editor, change.to, old.key().text(), old.value());
    return git::mergePreferringTheirs(after.bytes(), current, editor.bytes()).value();
}

SpokenField spokenField(const QStringList& path) {
    const standard::Shape* shape = &standard::rootShape(standard::Edition::Odcs32);
    SpokenField spoken;
    QStringList words;
    for (qsizetype i = 0; i < path.size(); ++i) {
        spoken.field = fieldCalled(shape, path[i]);
        const bool isLast = i + 1 == path.size();
        if (isLast || !goesWithoutSaying(path[i]))
            words << (spoken.field != nullptr ? spoken.field->label.text() : path[i]);
        shape = spoken.field != nullptr && spoken.field->shape != nullptr ? &spoken.field->shape() : nullptr;
        if (!isLast && spoken.field != nullptr && spoken.field->type == standard::Type::Maps) {
            const bool namesPromise = shape == &standard::slaShape();
            ++i;
            words << (namesPromise ? spokenValue(path[i], &shape->fields.front()).section(':', 0, 0) : path[i]);
        }
    }
    spoken.words = words.join(" › ");
    return spoken;
}

QString spokenValue(const yaml::Value& value, const Field* field) {
    if (value.kind == yaml::Kind::Boolean)
        return value == yaml::Value::boolean(true) ? Tr::tr("Yes") : Tr::tr("No");
    QStringList parts;
    for (size_t i = 0; i < value.items.size(); ++i) {
        const bool isMap = value.kind == yaml::Kind::Map;
        const Field* inner = isMap
                                 ? fieldCalled(field != nullptr && field->shape != nullptr ? &field->shape() : nullptr,
                                               value.keys[qsizetype(i)])
                                 : field;
        const QString label =
            !isMap ? QString() : (inner != nullptr ? inner->label.text() : value.keys[qsizetype(i)]) + ": ";
        parts << label + spokenValue(value.items[i], inner);
    }
    if (value.isCollection())
        return parts.join(value.kind == yaml::Kind::Map ? "  ·  " : ", ");
    for (size_t i = 0; field != nullptr && i < field->choices.size(); ++i)
        if (const standard::Choice& choice = field->choices[i]; choice.value == value.text && !choice.label.isEmpty())
            return choice.label.text();
    return spokenDurations(value.text.trimmed());
}

QString spokenChange(const compat::Change& change) {
    using enum compat::ChangeKind;
    const bool retypes = change.is(TypeChanged) || change.is(TypeNarrowed) || change.is(TypeWidened);
    if (retypes && change.old.property && change.now.property) {
        const QString before = logicalTypeLabel(change.old.property->effectiveType());
        const QString after = logicalTypeLabel(change.now.property->effectiveType());
        if (before != after && !before.isEmpty() && !after.isEmpty())
            return Tr::tr("%1 changes its type from “%2” to “%3”.").arg(change.element, before, after);
    }
    return spokenDurations(change.message());
}

} // namespace mw
