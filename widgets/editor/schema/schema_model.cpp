#include "widgets/editor/schema/schema_model.h"

#include "model/contract/identity.h"
#include "widgets/common/parts.h"

#include <array>

namespace mw::ui {
namespace {

constexpr std::array cellKeys{"name",   "logicalType",  "required",       "primaryKey",
                              "unique", "physicalType", "classification", "description"};

bool isTick(int column) {
    return column >= SchemaModel::Required && column <= SchemaModel::Unique;
}

/// What a column that declares no type is, going by how it is stored.
QString impliedTypeOf(yaml::Node column) {
    const QString stored = column["physicalType"].text();
    const LogicalType type = column["properties"] ? LogicalType::Object
                             : column["items"]    ? LogicalType::Array
                                                  : logicalTypeOf(PhysicalType::parse(stored).family);
    return type == LogicalType::Unknown ? stored.simplified() : logicalTypeLabel(type);
}

/// An alias can change its meaning while its text stays.
bool mayDiffer(QByteArrayView before, QByteArrayView after) {
    return before != after || after.contains('*');
}

void renumber(const auto& rows) {
    for (int position = 0; const auto& row : rows)
        row->position = position++;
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
    auto row = std::make_unique<Row>(Row{source, &parent, position, position});
    for (const Source& child : sourcesBelow(*row))
        row->children.push_back(newRow(child, *row, int(row->children.size())));
    return row;
}

void SchemaModel::reorderChildren(Row& parent, const std::function<int(const Row&)>& place) {
    const auto placeOf = [&](const std::unique_ptr<Row>& row) { return place(*row); };
    if (std::ranges::is_sorted(parent.children, {}, placeOf))
        return;
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    std::ranges::stable_sort(parent.children, {}, placeOf);
    renumber(parent.children);
    const QModelIndexList from = persistentIndexList();
    QModelIndexList to;
    for (const QModelIndex& old : from)
        to << indexOf(rowAt(old), old.column());
    changePersistentIndexList(from, to);
    emit layoutChanged({}, VerticalSortHint);
}

void SchemaModel::matchChildren(Row& parent, const std::vector<Source>& sources) {
    auto& children = parent.children;
    std::vector<yaml::Node> before(children.size());
    std::vector<yaml::Node> after(sources.size());
    std::ranges::transform(children, before.begin(), [](const auto& row) { return row->node; });
    std::ranges::transform(sources, after.begin(), &Source::node);
    const std::vector<int> partners = pairItems(before, after);
    for (const std::unique_ptr<Row>& row : children)
        row->destination = partners[size_t(row->position)];

    // Scattered rows are gathered first, so that they go in one step.
    const auto goes = [](const std::unique_ptr<Row>& row) { return row->destination < 0; };
    if (const auto going = std::ranges::count_if(children, goes); going > 0) {
        if (const auto first = std::ranges::find_if(children, goes); !std::all_of(first, first + going, goes))
            reorderChildren(parent, [](const Row& row) { return row.destination < 0 ? 1 : 0; });
        const auto first = std::ranges::find_if(children, goes);
        beginRemoveRows(indexOf(parent), (*first)->position, (*first)->position + int(going) - 1);
        children.erase(first, first + going);
        renumber(children);
        endRemoveRows();
    }

    const QSet<int> staying(partners.begin(), partners.end());
    std::vector<std::unique_ptr<Row>> coming;
    for (int position = 0; position < std::ssize(sources); ++position)
        if (!staying.contains(position))
            coming.push_back(newRow(sources[size_t(position)], parent, position));
    if (!coming.empty()) {
        const int first = coming.front()->destination;
        beginInsertRows(indexOf(parent), first, first + int(coming.size()) - 1);
        children.insert(children.begin() + first, std::move_iterator(coming.begin()), std::move_iterator(coming.end()));
        renumber(children);
        endInsertRows();
    }
    reorderChildren(parent, [](const Row& row) { return row.destination; });
}

void SchemaModel::updateChildren(Row& parent) {
    const std::vector<Source> sources = sourcesBelow(parent);
    if (!sources.empty() || !parent.children.empty())
        matchChildren(parent, sources);
    const Row* firstChanged = nullptr;
    const Row* lastChanged = nullptr;
    for (const std::unique_ptr<Row>& row : parent.children) {
        const Source& source = sources[row->position];
        const bool isJustInserted = row->node == source.node;
        if (isJustInserted)
            continue;
        if (row->role != source.role || mayDiffer(row->node.written(), source.node.written())) {
            lastChanged = row.get();
            if (!firstChanged)
                firstChanged = lastChanged;
        }
        static_cast<Source&>(*row) = source;
        updateChildren(*row);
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
    updateChildren(root_);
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

const char* SchemaModel::keyOf(Column column) {
    return cellKeys[size_t(column)];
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
    if (index.column() == LogicalType && text.isEmpty() && !forEditing)
        return impliedTypeOf(row.node);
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
    if (role == Qt::AccessibleTextRole && isTick(index.column()))
        return headerData(index.column(), Qt::Horizontal, Qt::DisplayRole);
    if (role == Qt::DecorationRole && isName)
        return iconOf(index);
    if (role == Qt::ToolTipRole) {
        const Finding* problem = isName ? binding_.problemAt(pointerOf(index), row.children.empty()) : nullptr;
        return plainToolTip(problem != nullptr ? problem->message() : textOf(index, false).toString());
    }
    if (role == Qt::ForegroundRole && (index.column() >= PhysicalType || (isName && row.role == Role::Part) ||
                                       (index.column() == LogicalType && !row.node["logicalType"])))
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
