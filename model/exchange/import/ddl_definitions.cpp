#include "model/base/tr.h"
#include "model/exchange/import/ddl_statements.h"

namespace mw::exchange {
namespace {

/// Reads the constraints and attributes of one column, or one constraint of a table.
class ConstraintReader {
public:
    ConstraintReader(ReplayedDatabase& database, ReplayedTable& table, ReplayedColumn* column, const DdlCursor& cursor)
        : database_(database), table_(table), column_(column), cursor_(cursor) {
        if (column)
            referring_ = {column};
    }

    void read() {
        while (!cursor_.atEnd())
            if (!readConstraint() && !(column_ && readAttribute()))
                passOver();
        // It may be dropped by name later.
        if (!name_.isEmpty())
            add({});
    }

private:
    using Kind = ReplayedConstraint::Kind;

    void add(ReplayedConstraint constraint) {
        constraint.name = std::exchange(name_, {});
        table_.constrain(std::move(constraint));
    }

    std::vector<ReplayedColumn*> readColumns() {
        if (column_)
            return {column_};
        while (!cursor_.atEnd() && !cursor_.peek().is("(")) {
            const sql::Token& word = cursor_.take();
            if (name_.isEmpty() &&
                !word.isAnyOf({"key", "index", "clustered", "nonclustered", "nulls", "not", "distinct", "using"}))
                name_ = word.text();
        }
        const DdlCursor list = cursor_;
        std::vector<ReplayedColumn*> columns;
        for (const QString& name : cursor_.nameList()) {
            ReplayedColumn* column = table_.column(name);
            if (!column && table_.hasAllColumns)
                list.fail(
                    Tr::tr("A key of “%1” names “%2”, which is no column. Correct it.").arg(table_.name.last(), name));
            columns.push_back(column ? column : &table_.add({{.name = name, .definedAt = list.line()}}));
        }
        return columns;
    }

    void readReference() {
        const QStringList target = cursor_.qualifiedName();
        ReplayedConstraint key{.kind = Kind::ForeignKey, .columns = referring_};
        key.written = {{}, target.last(), cursor_.peek().is("(") ? cursor_.nameList() : QStringList()};
        key.target = target == table_.name ? &table_ : database_.find(target);
        for (const QString& name : key.target ? key.written.targetColumns : QStringList())
            key.targetColumns.push_back(key.target->column(name));
        if (std::ranges::count(key.targetColumns, nullptr) > 0)
            key.targetColumns.clear();
        add(std::move(key));
    }

    void readCheck() {
        ReplayedConstraint check{.kind = Kind::Check};
        const DdlCursor condition = cursor_.bracket();
        for (DdlCursor rest = condition; !rest.atEnd();) {
            const bool isCalled = rest.peek(1).is("(");
            const bool isCast = rest.peek(-1).is(":");
            const sql::Token& token = rest.take();
            ReplayedColumn* column = token.isName() && !isCalled && !isCast ? table_.column(token.text()) : nullptr;
            check.condition.push_back({(token.spaceBefore ? " " : "") + standardSpelling(token), column, token.text()});
            if (column && std::ranges::count(check.columns, column) == 0)
                check.columns.push_back(column);
        }
        add(std::move(check));
    }

    bool readConstraint() {
        if (cursor_.accept("constraint"))
            name_ = cursor_.peek().isAnyOf({"primary", "foreign", "check"}) ? QString() : cursor_.name();
        else if (!column_ && cursor_.peek(2).is("using") && cursor_.acceptAll({"primary", "key"}))
            adoptIndex(Kind::PrimaryKey);
        else if (!column_ && cursor_.peek(2).is("index") && cursor_.peek(1).is("using") && cursor_.accept("unique"))
            adoptIndex(Kind::Unique);
        else if (cursor_.acceptAll({"primary", "key"}))
            add({.kind = Kind::PrimaryKey, .columns = readColumns()});
        else if (cursor_.accept("unique"))
            add({.kind = Kind::Unique, .columns = readColumns()});
        else if (cursor_.acceptAll({"foreign", "key"}))
            referring_ = readColumns();
        else if (cursor_.accept("references"))
            readReference();
        else if (cursor_.peek(1).is("(") && cursor_.accept("check"))
            readCheck();
        else
            return false;
        return true;
    }

    /// `USING INDEX name` makes a constraint of a unique index. MySQL's `USING BTREE` has its columns behind it.
    void adoptIndex(Kind kind) {
        if (!cursor_.acceptAll({"using", "index"})) {
            cursor_.take();
            cursor_.take();
            return add({.kind = kind, .columns = readColumns()});
        }
        ReplayedConstraint* index = table_.constraint(cursor_.peek().text());
        if (!index)
            return database_.doubt(cursor_, table_.name, unknownFormReason(), DdlDoubt::Kind::Constraint);
        index->isDropped = true;
        add({.kind = kind, .columns = index->columns});
    }

    bool readAttribute() {
        if (cursor_.acceptAll({"not", "null"}))
            column_->field.required = true;
        else if (cursor_.accept("comment"))
            column_->field.description = cursor_.text();
        else if (cursor_.accept("options"))
            column_->field.description = readDdlOptions(cursor_);
        else if (cursor_.accept("first"))
            table_.moveAfter(*column_, nullptr);
        else if (table_.column(cursor_.peek(1).text()) && cursor_.accept("after"))
            table_.moveAfter(*column_, table_.column(cursor_.name()));
        else
            return false;
        return true;
    }

    void passOver() {
        const sql::Token& token = cursor_.peek();
        const bool isBeforeType = cursor_.peek(1).isName() &&
                                  PhysicalType::parse(cursor_.peek(1).text()).family != PhysicalType::Family::Unknown;
        if (token.isAnyOf({"default", "generated", "identity", "auto_increment", "autoincrement", "collate", "as",
                           "key", "index", "exclude", "mask", "masking", "tag", "encode"}))
            database_.leftOut.add(token.text().toUpper(),
                                  table_.name.last() + (column_ ? '.' + column_->field.name : QString()));
        else if (column_ && token.isName() && isBeforeType && !token.isAnyOf({"set", "update", "with", "at"}))
            cursor_.fail(Tr::tr("A comma seems to be missing before “%1”. Add it.").arg(token.text()));
        cursor_.skip();
    }

    ReplayedDatabase& database_;
    ReplayedTable& table_;
    ReplayedColumn* column_;
    DdlCursor cursor_;
    QString name_;
    std::vector<ReplayedColumn*> referring_;
};

ReplayedColumn& addDdlColumn(const ReplayedDatabase& database, ReplayedTable& table, DdlCursor& cursor) {
    const DdlCursor start = cursor;
    ReplayedColumn column{{.name = cursor.name(), .definedAt = start.line()}};
    if (table.hasExactly(column.field.name))
        start.fail(Tr::tr("The column “%1” is declared twice. Remove one.").arg(column.field.name));
    if (!cursor.peek().is("as"))
        readDdlColumnType(database, column, cursor);
    return table.add(std::move(column));
}

} // namespace

bool startsDdlConstraint(const DdlCursor& cursor) {
    const bool isIndex =
        cursor.peek().isAnyOf({"key", "index", "fulltext", "spatial", "unique", "exclude"}) &&
        (cursor.peek(1).isAnyOf({"(", "key", "index", "using", "clustered", "nonclustered", "nulls"}) ||
         (cursor.peek(2).is("(") && cursor.peek(3).isName() && !cursor.peek(3).is("max") &&
          !cursor.peek(1).isAnyOf({"struct", "row", "map", "array"})));
    return isIndex || cursor.peek().is("constraint") ||
           (cursor.peek().isAnyOf({"primary", "foreign"}) && cursor.peek(1).is("key")) ||
           (cursor.peek().is("check") && cursor.peek(1).is("(")) ||
           (cursor.peek().is("period") && cursor.peek(1).is("for"));
}

void readDdlColumnType(const ReplayedDatabase& database, ReplayedColumn& column, DdlCursor& cursor) {
    const Field type = readDdlType(cursor, database.dialect);
    const Field& element = type.type == LogicalType::Array && !type.children.empty() ? type.children.front() : type;
    column.userType = database.types.value(element.physicalType.toLower());
    column.field.takeTypeOf(type);
    column.field.required = column.field.required || type.required;
}

void readDdlConstraints(ReplayedDatabase& database, ReplayedTable& table, ReplayedColumn* column, DdlCursor cursor) {
    ConstraintReader(database, table, column, cursor).read();
}

void copyDdlColumns(ReplayedDatabase& database, ReplayedTable& table, DdlCursor& cursor) {
    const SourceLine at = cursor.line();
    const ReplayedTable* model = database.find(cursor.qualifiedName());
    table.hasAllColumns = table.hasAllColumns && model && model->hasAllColumns;
    for (const ReplayedColumn* column : model ? model->columns() : std::vector<const ReplayedColumn*>())
        if (!table.column(column->field.name))
            table.add(*column).field.definedAt = at;
    const bool isTold =
        std::ranges::any_of(cursor, [](const sql::Token& token) { return token.isAnyOf({"all", "indexes"}); });
    if (model && (isTold || database.dialect == "mysql"))
        table.copyKeysOf(*model);
    database.leftOut.add(Tr::tr("the keys and checks of a table that is copied"), table.name.last());
}

void readDdlDefinitions(ReplayedDatabase& database, ReplayedTable& table, const DdlCursor& list) {
    // A constraint may name a column that comes after it.
    std::vector<std::pair<DdlCursor, ReplayedColumn*>> constraints;
    for (DdlCursor part : list.parts()) {
        if (part.accept("like")) {
            copyDdlColumns(database, table, part);
            continue;
        }
        ReplayedColumn* column = startsDdlConstraint(part) ? nullptr : &addDdlColumn(database, table, part);
        constraints.emplace_back(part, column);
    }
    for (const auto& [part, column] : constraints)
        readDdlConstraints(database, table, column, part);
}

} // namespace mw::exchange
