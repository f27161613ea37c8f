#include "model/quality/plan/dataset.h"

#include "model/base/tr.h"
#include "model/policy/policies.h"
#include "model/quality/results/errors.h"
#include "model/quality/results/personal.h"

#include <QHash>
#include <QRegularExpression>

namespace mw::quality {
namespace {

const StoredType* typeOfChild(const StoredType& outer, const Property& child) {
    if (child.role != Property::Role::Field)
        return outer.children.empty()
                   ? &outer
                   : &outer.children[child.role == Property::Role::MapValue ? outer.children.size() - 1 : 0];
    const std::vector<int> found = matchingNames(outer.fieldNames, child.storedName());
    return outer.family != StoredType::Family::Struct ? &outer
           : found.empty()                            ? nullptr
                                                      : &outer.children[found.front()];
}

} // namespace

Dataset::Dataset(Source& source, const Contract& contract, const SchemaObject& object, QString name, QString where)
    : source_(source), contract_(contract), object_(object), table_(source.table(contract, object)),
      name_(std::move(name)), where_(std::move(where)) {
    QStringList names;
    for (const Column& column : table_.columns) {
        names << column.name;
        lowerNames_ << column.sqlName.toLower();
        const LogicalType type = column.type.untyped ? LogicalType::Unknown : column.type.logicalType();
        const bool isJson = column.type.family == StoredType::Family::Json;
        columns_.push_back(
            {.column = column.sqlName, .storedType = column.type, .type = isJson ? LogicalType::Unknown : type});
        projections_ << QString();
    }
    for (const Property& property : object.properties) {
        const std::vector<int> found = matchingNames(names, property.storedName());
        if (found.size() > 1) {
            absences_[&property] =
                Tr::tr("The data has several columns named “%1”. Rename all but one.").arg(property.storedName());
        } else if (found.empty()) {
            absences_[&property] = Tr::tr("The data has no column “%1”.").arg(property.storedName());
        } else if (const QString& file = table_.columns[found.front()].absentFrom; !file.isEmpty()) {
            absences_[&property] = Tr::tr("%1 has no column “%2”.").arg(file, property.storedName());
            columns_[found.front()].property = &property;
        } else {
            columnOf_[&property] = found.front();
            columns_[found.front()].property = &property;
            if (const LogicalType type = judgedType(contract, property); type != LogicalType::Unknown)
                columns_[found.front()].type = type;
        }
    }
    for (const Property* property : object.allProperties())
        for (const Property& child : property->children)
            parents_[&child] = property;
    for (size_t i = 0; i < columns_.size(); ++i) {
        // A format is about text, and says nothing of a date that a workbook stores.
        const bool ignoresFormat =
            columns_[i].storedType.hasTypedCells && fixesSpelling(columns_[i].type, columns_[i].property);
        columns_[i].spelling = declaredSpelling(columns_[i].type, ignoresFormat ? nullptr : columns_[i].property);
        bind(i);
        if (!table_.columns[i].problem.isEmpty())
            markAmbiguous(i, table_.columns[i].problem);
    }
}

void Dataset::bind(size_t column) {
    Cell& cell = columns_[column];
    const QString name = dialect().quoted(cell.column);
    const QString reading = bindCell(cell, dialect(), name);
    projections_[qsizetype(column)] = name;
    if (reading.isEmpty())
        return;
    projections_[qsizetype(column)] = projectionOf(column, reading);
    bindCell(cell, dialect(), storedName(column), name);
}

QString Dataset::storedName(size_t column) const {
    QString name = columns_[column].column.left(24) + "_stored" + QString::number(column + 1);
    while (lowerNames_.contains(name.toLower()))
        name.prepend('_');
    return dialect().quoted(name);
}

QString Dataset::projectionOf(size_t column, const QString& reading) const {
    const QString name = dialect().quoted(columns_[column].column);
    return reading + " AS " + name + ", " + name + " AS " + storedName(column);
}

std::set<size_t> Dataset::columnsNeededAsText(const QString& sql) {
    static const QRegularExpression use(R"(_stored(\d++)(?!" IS (NOT )?NULL))",
                                        QRegularExpression::CaseInsensitiveOption);
    std::set<size_t> columns;
    for (const QRegularExpressionMatch& match : use.globalMatch(sql))
        columns.insert(match.capturedView(1).toULongLong() - 1);
    return columns;
}

void Dataset::respell(size_t column, const Spelling& spelling) {
    columns_[column].spelling = spelling;
    columns_[column].type = spelling.type;
    bind(column);
}

void Dataset::markAmbiguous(size_t column, const QString& explanation) {
    columns_[column].valueProblem = columns_[column].typeProblem = std::make_exception_ptr(Error(explanation));
}

Cell Dataset::cell(const Property& property) const {
    if (const auto parent = parents_.find(&property); parent != parents_.end())
        return childCell(presentCell(*parent->second), contract_, property, dialect(),
                         digits_.contains(&property) ? digits_.at(&property) : std::nullopt);
    if (const auto absence = absences_.find(&property); absence != absences_.end())
        return {.property = &property, .absence = absence->second};
    return columns_[columnOf_.at(&property)];
}

Cell Dataset::presentCell(const Property& property) const {
    Cell found = cell(property);
    if (!found.absence.isEmpty())
        throw NotApplicable(Tr::tr("Not checked, because “%1” was not found in the data.").arg(property.path));
    return found;
}

std::vector<std::pair<QString, const StoredType*>> Dataset::variantsOf(const Property& property) const {
    std::vector<std::pair<QString, const StoredType*>> variants;
    if (const auto parent = parents_.find(&property); parent != parents_.end()) {
        for (const auto& [file, outer] : variantsOf(*parent->second))
            if (outer && !outer->children.empty())
                variants.emplace_back(file, typeOfChild(*outer, property));
    } else if (const auto column = columnOf_.find(&property); column != columnOf_.end()) {
        for (const auto& [file, type] : table_.columns[column->second].variants)
            variants.emplace_back(file, &type);
    }
    return variants;
}

bool Dataset::hasMaskedColumn() const {
    return std::ranges::any_of(columns_, [this](const Cell& cell) { return isMasked(cell); });
}

QString Dataset::complaintAboutRows(const QString& message) const {
    if (!hasMaskedColumn())
        return message;
    return Tr::
        tr("The engine stopped at a value of the data (%1). Its words are not shown, since the table holds personal data. Make the rule tolerate such values, for instance with TRY_CAST.")
            .arg(maskedValue);
}

QString Dataset::withoutValues(const QString& message) const {
    return hasMaskedColumn() ? withoutQuotedValues(message, contract_) : message;
}

const Property& Dataset::property(const QString& name) const {
    const Property* found = object_.findProperty(name);
    if (!found)
        throw Error(Tr::tr("“%1” has no property “%2”. Correct the name in the rule.").arg(object_.name, name));
    return *found;
}

bool Dataset::isMasked(const Cell& column) const {
    // In a ragged row, a value may stand in any column.
    if (table_.raggedRows > 0 && holdsPersonal(object_))
        return true;

    // A column that the contract lacks may be a classified one under another name.
    if (!column.property)
        return policy::isPersonalName(column.column) ||
               std::ranges::any_of(absences_, [](const auto& absent) { return holdsPersonal(*absent.first); });
    return holdsPersonal(*column.property);
}

void Dataset::keepBadExample(const Cell& column, const QString& text) {
    constexpr int longest = 40;
    if (!isMasked(column))
        badExamples[column.column] = text.left(longest);
}

QString Dataset::allCells() const {
    return "(SELECT " + projections_.join(", ") + " FROM " + table_.relation + ") mw_all";
}

QStringList Dataset::definitions(bool numbered) const {
    return definitionsOf(numbered ? projections_ + QStringList("row_number() OVER () AS mw_row") : projections_,
                         table_.relation);
}

QStringList Dataset::definitionsConverting(const ConvertedColumns& columns) const {
    QStringList projections = projections_;
    ColumnTypes types;
    for (const auto& [column, value] : columns) {
        types[column] = columns_[column].spelling.conversion.value().type;
        projections[qsizetype(column)] = projectionOf(column, value);
    }
    return definitionsOf(projections, table_.converted(types));
}

QStringList Dataset::definitionsOf(const QStringList& projections, const QString& relation) const {
    QStringList names;
    for (const Cell& column : columns_)
        names << dialect().quoted(column.column);
    QString cells = "SELECT " + projections.join(",\n    ") + "\n  FROM " + relation;
    if (!where_.isEmpty())
        cells = "SELECT * FROM (" + cells + ") mw_all WHERE (" + where_ + ')';
    return {dialect().definition(cellsName(), cells),
            dialect().definition(name(), "SELECT " + names.join(", ") + " FROM " + cellsName())};
}

QStringList Dataset::reading() const {
    QMap<QString, QStringList> columnsBySpelling;
    for (const Cell& column : columns_)
        if (!column.spelling.label.isEmpty() && !column.valueProblem)
            columnsBySpelling[column.spelling.label] << column.column;
    QStringList notes = table_.reading;
    for (const auto& [label, names] : columnsBySpelling.asKeyValueRange())
        notes << Tr::tr("%1 (%2)").arg(label, names.mid(0, 5).join(", ") + (names.size() > 5 ? "…" : ""));
    return notes;
}

} // namespace mw::quality
