#include "model/exchange/import/ddl_table.h"

namespace mw::exchange {
namespace {

using ConstraintKind = ReplayedConstraint::Kind;

Field fieldWithItsType(const ReplayedColumn& column) {
    Field field = column.field;
    if (!column.userType)
        return field;
    Field& element = field.type == LogicalType::Array && !field.children.empty() ? field.children.front() : field;
    element.takeTypeOf(*column.userType);
    return field;
}

QString conditionText(const ReplayedConstraint& check) {
    QString text;
    for (const auto& [written, column, writtenName] : check.condition) {
        const bool isRenamed = column && column->field.name.compare(writtenName, Qt::CaseInsensitive) != 0;
        text += isRenamed ? ' ' + sql::Dialect::named("postgres")->quoted(column->field.name) : written;
    }
    return text;
}

bool stillHolds(const ReplayedConstraint& constraint) {
    return !constraint.isDropped && !(constraint.target && constraint.target->isDropped) &&
           std::ranges::none_of(constraint.columns, &ReplayedColumn::isDropped) &&
           std::ranges::none_of(constraint.targetColumns, &ReplayedColumn::isDropped);
}

ForeignKey foreignKeyOf(const ReplayedConstraint& constraint, const QStringList& columns) {
    ForeignKey key = constraint.written;
    key.columns = columns;
    if (constraint.target)
        key.target = constraint.target->name.last();
    for (qsizetype i = 0; const ReplayedColumn* column : constraint.targetColumns)
        key.targetColumns[i++] = column->field.name;
    return key;
}

/// `part` has only the constraint's own columns.
void applyConstraint(const ReplayedConstraint& constraint, Entity& part) {
    QStringList names;
    for (const Field& field : part.fields)
        names << field.name;
    if (constraint.kind == ConstraintKind::PrimaryKey)
        part.setKey(names);
    else if (constraint.kind == ConstraintKind::Unique)
        part.addUnique(names);
    else if (constraint.kind == ConstraintKind::ForeignKey)
        part.foreignKeys.push_back(foreignKeyOf(constraint, names));
    else if (constraint.kind == ConstraintKind::Check)
        addCheckConstraint(part, conditionText(constraint), constraint.name);
}

QStringList givenNamesOf(const ReplayedConstraint& constraint, const QString& table) {
    QStringList columns;
    for (const ReplayedColumn* column : constraint.columns)
        columns << column->field.name;
    const QString stem = table + '_' + columns.join('_');
    switch (constraint.kind) {
    case ConstraintKind::PrimaryKey:
        return {table + "_pkey"};
    case ConstraintKind::Unique:
        return {stem + "_key", columns.value(0)};
    case ConstraintKind::ForeignKey:
        return {stem + "_fkey"};
    case ConstraintKind::Check:
        return {(columns.size() == 1 ? stem : table) + "_check"};
    default:
        return {};
    }
}

} // namespace

ReplayedTable::ReplayedTable(QStringList parts, const SourceLine& at)
    : name(std::move(parts)), entity{.physicalType = "table", .definedAt = at} {}

ReplayedColumn* ReplayedTable::column(const QString& columnName) const {
    const QList<ReplayedColumn*> alike = byName_.values(columnName.toLower());
    for (ReplayedColumn* candidate : alike)
        if (candidate->field.name == columnName)
            return candidate;
    return alike.value(0);
}

bool ReplayedTable::hasExactly(const QString& columnName) const {
    const ReplayedColumn* found = column(columnName);
    return found && found->field.name == columnName;
}

std::vector<const ReplayedColumn*> ReplayedTable::columns() const {
    std::vector<const ReplayedColumn*> present;
    for (const ReplayedColumn& each : columns_)
        if (!each.isDropped)
            present.push_back(&each);
    return present;
}

ReplayedColumn& ReplayedTable::add(ReplayedColumn column) {
    ReplayedColumn& added = columns_.emplace_back(std::move(column));
    places_[&added] = std::prev(columns_.end());
    byName_.insert(added.field.name.toLower(), &added);
    removed_.remove(added.field.name.toLower());
    return added;
}

void ReplayedTable::drop(ReplayedColumn& column, const SourceLine& at) {
    byName_.remove(column.field.name.toLower(), &column);
    removed_[column.field.name.toLower()] = {{column.field.name}, {}, at};
    column.isDropped = true;
    column.userType.reset();
}

void ReplayedTable::rename(ReplayedColumn& column, const QString& newName, const SourceLine& at) {
    byName_.remove(column.field.name.toLower(), &column);
    removed_[column.field.name.toLower()] = {{column.field.name}, {newName}, at};
    column.field.name = newName;
    column.field.definedAt = at;
    byName_.insert(newName.toLower(), &column);
    removed_.remove(newName.toLower());
}

void ReplayedTable::moveAfter(const ReplayedColumn& column, const ReplayedColumn* other) {
    columns_.splice(other ? std::next(places_[other]) : columns_.begin(), columns_, places_[&column]);
}

void ReplayedTable::succeed(const ReplayedTable& old) {
    QMap<QString, DdlRemoval> gone = old.removed_;
    for (const ReplayedColumn* each : old.columns())
        if (hasAllColumns)
            gone[each->field.name.toLower()] = {{each->field.name}, {}, entity.definedAt};
    for (const auto& [key, removal] : gone.asKeyValueRange())
        if (!byName_.contains(key) && !removed_.contains(key))
            removed_[key] = removal;
}

ReplayedConstraint& ReplayedTable::constrain(ReplayedConstraint constraint) {
    ReplayedConstraint& added = constraints_.emplace_back(std::move(constraint));
    for (const QString& each : added.name.isEmpty() ? givenNamesOf(added, name.last()) : QStringList(added.name))
        if (!this->constraint(each))
            nameConstraint(added, each);
    if (added.kind == ConstraintKind::PrimaryKey) {
        if (key_)
            key_->isDropped = true;
        key_ = &added;
        for (ReplayedColumn* part : added.columns)
            part->field.required = true;
    }
    return added;
}

void ReplayedTable::copyKeysOf(const ReplayedTable& model) {
    using enum ReplayedConstraint::Kind;
    for (const ReplayedConstraint& key : model.constraints_) {
        ReplayedConstraint copy{.kind = key.kind};
        for (const ReplayedColumn* part : key.columns)
            copy.columns.push_back(part->isDropped ? nullptr : column(part->field.name));
        if (!key.isDropped && (key.kind == PrimaryKey || key.kind == Unique) &&
            std::ranges::count(copy.columns, nullptr) == 0)
            constrain(std::move(copy));
    }
}

ReplayedConstraint* ReplayedTable::constraint(const QString& constraintName) const {
    ReplayedConstraint* found = constraintsByName_.value(constraintName.toLower());
    return found && stillHolds(*found) ? found : nullptr;
}

void ReplayedTable::nameConstraint(ReplayedConstraint& constraint, const QString& constraintName) {
    constraintsByName_[constraintName.toLower()] = &constraint;
}

DdlTable ReplayedTable::finish() const {
    DdlTable table{name, entity, isDerived, hasAllColumns, {removed_.begin(), removed_.end()}};
    Entity& whole = table.entity;
    whole.name = name.last();
    QHash<const ReplayedColumn*, size_t> positions;
    for (const ReplayedColumn* each : columns()) {
        positions[each] = whole.fields.size();
        whole.fields.push_back(fieldWithItsType(*each));
    }
    for (const ReplayedConstraint& each : constraints_) {
        if (!stillHolds(each))
            continue;
        Entity part{.name = whole.name};
        for (const ReplayedColumn* own : each.columns)
            part.fields.push_back(whole.fields[positions[own]]);
        applyConstraint(each, part);
        for (size_t i = 0; i < each.columns.size(); ++i)
            whole.fields[positions[each.columns[i]]] = std::move(part.fields[i]);
        std::ranges::move(part.rules, std::back_inserter(whole.rules));
        std::ranges::move(part.foreignKeys, std::back_inserter(whole.foreignKeys));
    }
    return table;
}

} // namespace mw::exchange
