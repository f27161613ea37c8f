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

} // namespace

SchemaModel::SchemaModel(Binding& binding, QObject* parent) : QAbstractItemModel(parent), binding_(binding) {}

void SchemaModel::addRows(std::vector<Row>& rows, size_t parent) {
    const yaml::Node node = rows[parent].node;
    const auto add = [&](yaml::Node child, Role role, const char* step, int item) {
        if (!child.isMap())
            return;
        rows[parent].children.push_back(rows.size());
        rows.push_back({child, role, parent, int(rows[parent].children.size()) - 1, step, item});
        addRows(rows, rows.size() - 1);
    };
    int item = 0;
    for (const yaml::Node child : node[parent == 0 ? "schema" : "properties"].items())
        add(child, parent == 0 ? Role::Table : Role::Field, parent == 0 ? "/schema" : "/properties", item++);
    if (rows[parent].role == Role::Table)
        return;
    add(node["items"], Role::Part, "/items", -1);
    if (const yaml::Node map = node["map"]) {
        add(map["key"], Role::Part, "/map/key", -1);
        add(map["value"], Role::Part, "/map/value", -1);
    }
}

void SchemaModel::refresh() {
    const yaml::Document document = binding_.file().document();
    if (document.root() == document_.root())
        return;
    std::vector<Row> rows{{document.root()}};
    rows.reserve(rows_.size() + 1);
    addRows(rows, 0);
    const bool sameShape = std::ranges::equal(rows, rows_, {}, &Row::parent, &Row::parent);
    if (!sameShape)
        beginResetModel();
    rows_ = std::move(rows);
    document_ = document;
    if (!sameShape)
        endResetModel();
    else if (rowCount() > 0) // Views repaint wholly for any range of more than one cell.
        emit dataChanged(index(0, 0), index(0, ColumnCount - 1), {Qt::DisplayRole});
}

QString SchemaModel::pointerOf(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    const Row& row = rows_[index.internalId()];
    const QString pointer = pointerOf(index.parent()) + row.step;
    return row.item < 0 ? pointer : yaml::pointerTo(pointer, row.item);
}

QModelIndex SchemaModel::indexAt(const QString& pointer) const {
    QModelIndex found;
    QString rest = pointer;
    for (int position = 0; position < rowCount(found); ++position) {
        const Row& row = rows_[rows_[found.internalId()].children[size_t(position)]];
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
    const std::vector<size_t>& children = rows_[parent.internalId()].children;
    const bool exists = size_t(row) < children.size() && column >= 0 && column < ColumnCount && parent.column() <= 0;
    return exists ? createIndex(row, column, children[size_t(row)]) : QModelIndex();
}

QModelIndex SchemaModel::parent(const QModelIndex& child) const {
    const size_t parent = rows_[child.internalId()].parent;
    return parent == 0 ? QModelIndex() : createIndex(rows_[parent].position, 0, parent);
}

int SchemaModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : int(rows_[parent.internalId()].children.size());
}

int SchemaModel::columnCount(const QModelIndex&) const {
    return ColumnCount;
}

QVariant SchemaModel::textOf(const QModelIndex& index, bool forEditing) const {
    const Row& row = rows_[index.internalId()];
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
    const Row& row = rows_[index.internalId()];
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
    const Row& row = rows_[index.internalId()];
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
