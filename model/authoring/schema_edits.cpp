#include "model/authoring/schema_edits.h"

#include "model/authoring/field_edits.h"
#include "model/authoring/rename.h"
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/contract/standard/option_shapes.h"

#include <QSet>

namespace mw {
namespace {

using yaml::Node;
using yaml::Value;

QString freeName(Node list, const QString& stem) {
    QSet<QString> taken;
    for (const Node item : list.items())
        taken.insert(item["name"].text());
    QString name = stem;
    for (int number = 2; taken.contains(name); ++number)
        name = stem + '_' + QString::number(number);
    return name;
}

int lastIndexOf(const QString& pointer) {
    return pointer.section('/', -1).toInt();
}

/// Whether the element is a group or a list of groups.
bool canHoldFields(Node element) {
    const std::string_view type = element["logicalType"].utf8();
    return type == "object" || element["properties"] ||
           (type == "array" && element["items"]["logicalType"].utf8() == "object");
}

} // namespace

QString addObject(yaml::Editor& editor) {
    const Node objects = editor.root()["schema"];
    const QString pointer = yaml::pointerTo("/schema", objects.size());
    addItem(editor, "/schema", Value::map({{"name", freeName(objects, "new_table")}, {"physicalType", "table"}}));
    return pointer;
}

Insertion insertionAt(Node root, const QString& element, bool inside) {
    const Node node = root.at(element);
    const QString outer = yaml::parentPointer(element);
    if (outer.endsWith("/properties") && !inside)
        return {outer, lastIndexOf(element) + 1};
    if (outer != "/schema" && !canHoldFields(node) && !element.isEmpty())
        return insertionAt(root, outer.endsWith("/properties") ? element : outer, false);
    const QString list = element + (node["items"].isMap() ? "/items/properties" : "/properties");
    return {list, root.at(list).size()};
}

QString addColumn(yaml::Editor& editor, const Insertion& place, const QString& name) {
    addItem(editor, place.list,
            Value::map({{"name", freeName(editor.root().at(place.list), name)}, {"logicalType", "string"}}),
            place.index);
    return yaml::pointerTo(place.list, place.index);
}

void setForAll(yaml::Editor& editor, QStringList elements, const standard::Field& field, const Value& value) {
    if (standard::objectShape().find(field.key, {}, standard::editionOf(editor.root())) != &field)
        elements.removeIf([](const QString& element) { return yaml::parentPointer(element) == "/schema"; });
    editor.editEach(elements, [&](yaml::Editor& part, const QString& element, qsizetype) {
        field.key == std::string_view("logicalType") ? retype(part, element, value.text)
                                                     : writeField(part, element, field, value);
    });
}

QStringList moveElements(yaml::Editor& editor, const QStringList& elements, bool up) {
    const QString list = yaml::parentPointer(elements.value(0));
    std::vector<int> indexes;
    for (const QString& element : elements)
        if (yaml::parentPointer(element) == list)
            indexes.push_back(lastIndexOf(element));
    std::ranges::sort(indexes, [up](int a, int b) { return up ? a < b : a > b; });
    const int step = up ? -1 : 1;
    if (indexes.empty() || !editor.root().at(list).item(indexes.front() + step))
        return elements;
    QStringList moved;
    for (size_t first = 0, last = 0; first < indexes.size(); first = ++last) {
        // A run of elements stays as it is written, and its neighbour crosses over it.
        while (last + 1 < indexes.size() && indexes[last + 1] == indexes[last] - step)
            ++last;
        editor.move(list, indexes[first] + step, indexes[last]);
    }
    for (const int index : indexes)
        moved << yaml::pointerTo(list, index + step);
    return moved;
}

void retype(yaml::Editor& editor, const QString& property, const QString& logicalType) {
    const yaml::Document before = editor.document();
    const Node node = before.root().at(property);
    const LogicalType type = logicalTypeOf(logicalType);
    if (node["logicalType"].text() == logicalType)
        return;
    if (type != LogicalType::Unknown && ((type != LogicalType::Object && node["properties"].size() > 0) ||
                                         (type != LogicalType::Array && node["items"]["properties"].size() > 0)))
        throw Error(Tr::tr("“%1” has fields of its own, which this type cannot hold. Remove them first.")
                        .arg(node["name"].text()));
    writeKey(editor, property, "logicalType", logicalType.isEmpty() ? Value() : Value(logicalType));
    if (type == LogicalType::Unknown)
        return;
    const standard::Edition edition = standard::editionOf(before.root());
    const standard::Shape& was = standard::optionsField(logicalTypeOf(node["logicalType"].text())).shape();
    for (const auto& [key, value] : node["logicalTypeOptions"].entries()) {
        const standard::Field* old = was.find(key.utf8(), value.parent(), edition);
        const standard::Field* now = standard::optionsField(type).shape().find(key.utf8(), value.parent(), edition);
        if (old != nullptr &&
            (now == nullptr || now->type != old->type || now->label != old->label || now->strictIn.has(edition)))
            writeKey(editor, property + "/logicalTypeOptions", key.text(), {});
    }
    const LogicalType stored = logicalTypeOf(PhysicalType::parse(node["physicalType"].text()).family);
    if (stored != LogicalType::Unknown && stored != type &&
        !(stored == LogicalType::Integer && type == LogicalType::Number))
        editor.remove(property + "/physicalType");
    const Value text = Value::map({{"logicalType", "string"}});
    if ((type == LogicalType::Array) != bool(node["items"]))
        writeKey(editor, property, "items", node["items"] ? Value() : text);
    if ((type == LogicalType::Map) != bool(node["map"]))
        writeKey(editor, property, "map", node["map"] ? Value() : Value::map({{"key", text}, {"value", text}}));
}

void linkDefinition(yaml::Editor& editor, const QString& column, Node oldLink, const Target& definition) {
    const QString list = column + "/authoritativeDefinitions";
    for (const Node link : editor.root().at(list).items())
        if (oldLink && link.value() == oldLink.value()) {
            removeItems(editor, {link.pointer()});
            break;
        }
    if (definition.property != nullptr)
        addItem(editor, list,
                Value::map({{"url", definition.contract->file + '#' + pointerByNames(definition)},
                            {"type", "businessDefinition"}}));
}

} // namespace mw
