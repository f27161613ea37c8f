#include "widgets/editor/schema/schema_model.h"

#include "widgets/common/parts.h"

#include <array>

namespace mw::ui {
namespace {

constexpr std::array cellKeys{"name",   "logicalType",  "required",       "primaryKey",
                              "unique", "physicalType", "classification", "description"};

bool isTick(int column) {
    return column >= SchemaModel::Required && column <= SchemaModel::Unique;
}

QByteArrayView writtenText(const yaml::Document& document, yaml::Node node) {
    return QByteArrayView(document.text()).sliced(node.offset(), node.endOffset() - node.offset());
}

/// An alias can change its meaning while its text stays.
bool mayDiffer(QByteArrayView before, QByteArrayView after) {
    return before != after || after.contains('*');
}

} // namespace

SchemaModel::SchemaModel(Binding& binding, QObject* parent) : QAbstractItemModel(parent), binding_(binding) {
    connect(&binding, &Binding::problemsChanged, this, [this] { announceProblems(root_); });
}

const SchemaModel::Row& SchemaModel::rowAt(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<const Row*>(index.constInternalPointer()) : root_;
}

QModelIndex SchemaModel::indexOf(const Row& row, int column) const {
    return row.parent ? createIndex(row.position, column, &row) : QModelIndex();
}

std::vector<SchemaModel::Source> SchemaModel::sourcesBelow(const Row& row) {
    std::vector<Source> sources;
    const auto add = [&](yaml::Node child, Role role, const char* step, int item) {
        if (child.isMap())
            sources.push_back({child, role, step, item});
    };
    int item = 0;
    if (!row.parent) {
        for (const yaml::Node table : row.node["schema"].items())
            add(table, Role::Table, "/schema", item++);
        return sources;
    }
    for (const yaml::Node field : row.node["properties"].items())
        add(field, Role::Field, "/properties", item++);
    if (row.role == Role::Table)
        return sources;
    add(row.node["items"], Role::Part, "/items", -1);
    if (const yaml::Node map = row.node["map"]) {
        add(map["key"], Role::Part, "/map/key", -1);
        add(map["value"], Role::Part, "/map/value", -1);
    }
    return sources;
}

std::unique_ptr<SchemaModel::Row> SchemaModel::newRow(const Source& source, Row& parent, int position) {
    auto row = std::make_unique<Row>(Row{source, &parent, position});
    for (const Source& child : sourcesBelow(*row))
        row->children.push_back(newRow(child, *row, int(row->children.size())));
    return row;
}

void SchemaModel::resizeChildren(Row& parent, const std::vector<Source>& sources) {
    auto& children = parent.children;
    const int surplus = int(children.size()) - int(sources.size());
    if (surplus == 0)
        return;
    // Rows come or go at the first name that differs.
    const auto sameName = [](const std::unique_ptr<Row>& row, const Source& source) {
        return row->node["name"].utf8() == source.node["name"].utf8();
    };
    const int first = int(std::ranges::mismatch(children, sources, sameName).in1 - children.begin());
    const int count = std::abs(surplus);
    if (surplus > 0) {
        beginRemoveRows(indexOf(parent), first, first + count - 1);
        children.erase(children.begin() + first, children.begin() + first + count);
    } else {
        beginInsertRows(indexOf(parent), first, first + count - 1);
        for (int position = first; position < first + count; ++position)
            children.push_back(newRow(sources[position], parent, position));
        std::rotate(children.begin() + first, children.end() - count, children.end());
    }
    for (int position = first; position < int(children.size()); ++position)
        children[position]->position = position;
    if (surplus > 0)
        endRemoveRows();
    else
        endInsertRows();
}

void SchemaModel::updateChildren(Row& parent, const yaml::Document& before) {
    const std::vector<Source> sources = sourcesBelow(parent);
    resizeChildren(parent, sources);
    const Row* firstChanged = nullptr;
    const Row* lastChanged = nullptr;
    for (const std::unique_ptr<Row>& row : parent.children) {
        const Source& source = sources[row->position];
        const bool isJustInserted = row->node == source.node;
        if (isJustInserted)
            continue;
        if (row->role != source.role ||
            mayDiffer(writtenText(before, row->node), writtenText(document_, source.node))) {
            lastChanged = row.get();
            if (!firstChanged)
                firstChanged = lastChanged;
        }
        static_cast<Source&>(*row) = source;
        updateChildren(*row, before);
    }
    if (firstChanged)
        emit dataChanged(indexOf(*firstChanged), indexOf(*lastChanged, ColumnCount - 1));
}

void SchemaModel::refresh() {
    if (binding_.file().document().root() == document_.root())
        return;
    // The rows point into the old document until each has been updated.
    const yaml::Document before = std::exchange(document_, binding_.file().document());
    root_.node = document_.root();
    updateChildren(root_, before);
}

void SchemaModel::announceProblems(const Row& parent) {
    if (parent.children.empty())
        return;
    emit dataChanged(indexOf(*parent.children.front()), indexOf(*parent.children.back()),
                     {Qt::DecorationRole, Qt::ToolTipRole});
    for (const std::unique_ptr<Row>& row : parent.children)
        announceProblems(*row);
}

QString SchemaModel::pointerOf(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    const Row& row = rowAt(index);
    const QString pointer = pointerOf(index.parent()) + row.step;
    return row.item < 0 ? pointer : yaml::pointerTo(pointer, row.item);
}

QModelIndex SchemaModel::indexAt(const QString& pointer) const {
    QModelIndex found;
    QString rest = pointer;
    for (int position = 0; position < rowCount(found); ++position) {
        const Row& row = *rowAt(found).children[size_t(position)];
        const QString step = row.item < 0 ? QString(row.step) : yaml::pointerTo(row.step, row.item);
        if (isWithin(rest, step)) {
            found = index(std::exchange(position, -1), 0, found);
            rest = rest.mid(step.size());
        }
    }
    return found;
}

const standard::Field* SchemaModel::fieldOf(const QModelIndex& index) const {
    const int column = index.column();
    const Role role = roleOf(index);
    if ((role == Role::Table && column != Name && column != PhysicalType && column != Description) ||
        (role == Role::Part && (column == Name || isTick(column))))
        return nullptr;
    const standard::Shape& shape = role == Role::Table ? standard::objectShape() : standard::propertyShape();
    return &*std::ranges::find_if(shape.fields, [&](const standard::Field& field) {
        return field.key != nullptr && std::string_view(field.key) == cellKeys[size_t(column)];
    });
}

QModelIndex SchemaModel::index(int row, int column, const QModelIndex& parent) const {
    const auto& children = rowAt(parent).children;
    const bool exists = size_t(row) < children.size() && column >= 0 && column < ColumnCount && parent.column() <= 0;
    return exists ? indexOf(*children[size_t(row)], column) : QModelIndex();
}

QModelIndex SchemaModel::parent(const QModelIndex& child) const {
    return child.isValid() ? indexOf(*rowAt(child).parent) : QModelIndex();
}

int SchemaModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : int(rowAt(parent).children.size());
}

int SchemaModel::columnCount(const QModelIndex&) const {
    return ColumnCount;
}

QVariant SchemaModel::textOf(const QModelIndex& index, bool forEditing) const {
    const Row& row = rowAt(index);
    if (row.role == Role::Part && index.column() == Name)
        return row.step == std::string_view("/items")     ? tr("each item")
               : row.step == std::string_view("/map/key") ? tr("key")
                                                          : tr("value");
    const standard::Field* field = fieldOf(index);
    if (field == nullptr || isTick(index.column()))
        return {};
    const QString text = row.node[field->key].text();
    const auto choice = std::ranges::find(field->choices, text, &standard::Choice::value);
    return forEditing                                                   ? text
           : choice != field->choices.end() && !choice->label.isEmpty() ? choice->label.text()
                                                                        : text.left(300).simplified();
}

QIcon SchemaModel::iconOf(const QModelIndex& index) const {
    const Row& row = rowAt(index);
    if (const Finding* problem = binding_.problemAt(pointerOf(index), row.children.empty());
        problem != nullptr && problem->severity != Severity::Info)
        return toneIcon(toneOf(problem->severity));
    if (row.node["primaryKey"].isTrue())
        return icon("key", Tone::Accent);
    return icon(row.role == Role::Table                         ? "table"
                : row.node["relationships"]                     ? "link"
                : row.node["transformSourceObjects"].size() > 0 ? "lineage"
                                                                : "column");
}

QVariant SchemaModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Row& row = rowAt(index);
    const bool isName = index.column() == Name;
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return textOf(index, role == Qt::EditRole);
    if (role == Qt::CheckStateRole && isTick(index.column()) && fieldOf(index) != nullptr)
        return int(row.node[fieldOf(index)->key].isTrue() ? Qt::Checked : Qt::Unchecked);
    if (role == Qt::DecorationRole && isName)
        return iconOf(index);
    if (role == Qt::ToolTipRole) {
        const Finding* problem = isName ? binding_.problemAt(pointerOf(index), row.children.empty()) : nullptr;
        return plainToolTip(problem != nullptr ? problem->message() : textOf(index, false).toString());
    }
    if (role == Qt::ForegroundRole && (index.column() >= PhysicalType || (isName && row.role == Role::Part)))
        return theme().colors().muted;
    if (role == Qt::FontRole && isName) {
        QFont font;
        font.setWeight(row.role == Role::Table ? QFont::DemiBold : QFont::Normal);
        font.setItalic(row.role == Role::Part);
        font.setStrikeOut(deprecationOf(row.node).has_value());
        return font;
    }
    return {};
}

QVariant SchemaModel::headerData(int section, Qt::Orientation, int role) const {
    if (role != Qt::DisplayRole || section < 0 || section >= ColumnCount)
        return {};
    return std::array{tr("Name"),   tr("Type"),      tr("Required"),       tr("Key"),
                      tr("Unique"), tr("Stored as"), tr("Classification"), tr("Description")}[size_t(section)];
}

Qt::ItemFlags SchemaModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    const Qt::ItemFlags always = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    if (index.column() == Name) // The view asks this of every row when it lays them out.
        return roleOf(index) == Role::Part ? always : always | Qt::ItemIsEditable;
    return fieldOf(index) == nullptr ? always
                                     : always | (isTick(index.column()) ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool SchemaModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || fieldOf(index) == nullptr)
        return false;
    if (role == Qt::CheckStateRole)
        emit editRequested(index, yaml::Value::boolean(value.toInt() == Qt::Checked));
    else if (value != data(index, Qt::EditRole))
        emit editRequested(index, value.toString().trimmed().isEmpty() ? yaml::Value()
                                                                       : yaml::Value(value.toString().trimmed()));
    return true;
}

} // namespace mw::ui
