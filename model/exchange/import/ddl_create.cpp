#include "model/base/tr.h"
#include "model/exchange/import/ddl_statements.h"
#include "model/sql/script.h"
#include "model/sql/types.h"

namespace mw::exchange {
namespace {

/// Reads all that follows the name in CREATE TABLE or CREATE VIEW.
class TableCreation {
public:
    TableCreation(ReplayedDatabase& database, ReplayedTable& table, const DdlCursor& cursor)
        : database_(database), table_(table), cursor_(cursor) {}

    void read() {
        while (!cursor_.atEnd() && !isAtQuery())
            readClause();
        if (!cursor_.atEnd())
            readQuery();
        else if (!hasColumns_)
            table_.hasAllColumns = false;
    }

private:
    bool isView() const { return table_.entity.physicalType == "view"; }

    bool isAtQuery() const {
        const sql::Token& next = cursor_.peek(1);
        return cursor_.peek().is("select") ||
               (cursor_.peek().is("as") && next.isAnyOf({"select", "with", "(", "values", "table", "from", "execute"}));
    }

    void readClause() {
        if (!hasColumns_ && cursor_.peek().is("("))
            readColumnList();
        else if (!hasColumns_ && cursor_.acceptAny({"like", "clone"}))
            copy();
        else if (cursor_.acceptAll({"partition", "of"}))
            copyParent();
        else if (cursor_.accept("inherits"))
            inherit();
        else if (cursor_.accept("comment"))
            table_.entity.description = cursor_.text();
        else if (cursor_.peek(1).is("(") && cursor_.accept("options"))
            table_.entity.description = readDdlOptions(cursor_);
        else if (cursor_.acceptAll({"partitioned", "by"}) || cursor_.acceptAll({"partition", "by"}))
            readPartitions();
        else
            passOver();
    }

    /// A vendor's clause may stand before the columns, and have a bracket of its own.
    void passOver() {
        if (cursor_.peek().isAnyOf({"tblproperties", "cluster", "location"}))
            database_.leftOut.add(cursor_.peek().text().toUpper(), table_.name.last());
        const bool ownsBracket =
            cursor_.peek().isAnyOf({"by", "linear", "with", "tag", "tblproperties", "on", "=", "distkey", "sortkey"});
        cursor_.skip();
        if (ownsBracket && cursor_.peek().is("("))
            cursor_.skip();
    }

    void readColumnList() {
        hasColumns_ = true;
        const DdlCursor list = cursor_.bracket();
        const std::vector<DdlCursor> parts = list.parts();
        const bool hasOnlyNames =
            !parts.empty() && std::ranges::all_of(parts, [](const DdlCursor& part) { return part.size() == 1; });
        if (!isView() && !hasOnlyNames)
            return readDdlDefinitions(database_, table_, list);
        for (DdlCursor part : parts) {
            const SourceLine at = part.line();
            table_.add({{.name = part.name(), .definedAt = at}});
        }
    }

    void copy() {
        hasColumns_ = true;
        copyDdlColumns(database_, table_, cursor_);
    }

    /// What is done to a parent later reaches its children, and is not followed there.
    void copyParent() {
        copy();
        table_.isDerived = true;
        table_.hasAllColumns = false;
    }

    void inherit() {
        for (DdlCursor parent : cursor_.bracket().parts())
            copyDdlColumns(database_, table_, parent);
        table_.hasAllColumns = false;
    }

    void readPartitions() {
        if (cursor_.peek(1).is("("))
            cursor_.take();
        int position = 0;
        for (const DdlCursor& part : cursor_.peek().is("(") ? cursor_.bracket().parts() : std::vector{cursor_}) {
            const QString name = part.peek().text();
            // Hive declares its partition columns here.
            if (hasColumns_ && part.peek().isName() && !table_.column(name) && part.peek(1).isName())
                readDdlDefinitions(database_, table_, part);
            if (ReplayedColumn* column = table_.column(name))
                column->field.partitionPosition = ++position;
        }
    }

    sql::KnownColumns columnsOf(const QStringList& name) {
        ReplayedTable* source = database_.find(name);
        if (!source)
            return {};
        if (isView())
            source->readers.push_back(&table_);
        sql::KnownColumns known{.isComplete = source->hasAllColumns};
        for (const ReplayedColumn* column : source->columns())
            known.names << column->field.name;
        return known;
    }

    std::optional<sql::Relation> resultOf(const QString& query) {
        try {
            const sql::Script script = sql::trace(query, sql::Dialect::namedOrAny(database_.dialect),
                                                  [this](const QStringList& name) { return columnsOf(name); });
            if (script.statements.empty() || !script.statements.back().doubts.empty())
                return std::nullopt;
            return script.statements.back().result;
        } catch (const sql::TooComplex&) {
            return std::nullopt;
        }
    }

    void readQuery() {
        // MySQL adds a query's columns to those listed. Elsewhere the list names them.
        const bool isNamedByList = hasColumns_ && (isView() || cursor_.peek().is("as"));
        cursor_.accept("as");
        const std::optional<sql::Relation> result = resultOf(sql::spellingOf(cursor_));
        table_.isDerived = isView() || !hasColumns_;
        if (isNamedByList)
            return;
        table_.hasAllColumns = result && result->isComplete() && !result->columns.empty();
        for (const sql::Column& column : result ? result->columns : std::vector<sql::Column>()) {
            if (column.name.isEmpty())
                table_.hasAllColumns = false;
            else if (!table_.column(column.name))
                table_.add({{.name = column.name, .definedAt = table_.entity.definedAt}});
        }
    }

    ReplayedDatabase& database_;
    ReplayedTable& table_;
    DdlCursor cursor_;
    bool hasColumns_ = false;
};

} // namespace

void createDdlTable(ReplayedDatabase& database, DdlCursor cursor, const CreateOptions& options) {
    const bool yields = cursor.acceptAll({"if", "not", "exists"});
    const DdlCursor start = cursor;
    const QStringList name = cursor.qualifiedName();
    if (database.exactly(name) && yields)
        return;
    const bool isSecond = database.exactly(name) && !options.replaces;
    ReplayedTable& table = database.draft(name, start.line());
    table.entity.physicalType = options.isView ? "view" : "table";
    TableCreation(database, table, cursor).read();
    database.publish(table);
    if (isSecond)
        database.doubt(
            {DdlDoubt::Kind::Unfollowed, start.line(), name,
             start.located(Tr::tr("“%1” exists already, and is replaced here. If it is another table, name its schema.")
                               .arg(name.join('.')))});
}

void createDdlType(ReplayedDatabase& database, DdlCursor cursor) {
    const QString name = cursor.qualifiedName().last().toLower();
    cursor.accept("as");
    if (cursor.peek().is("(")) {
        ReplayedTable composite({name}, cursor.line());
        readDdlDefinitions(database, composite, cursor.bracket());
        database.types[name] = std::make_shared<Field>(
            Field{.type = LogicalType::Object, .physicalType = "struct", .children = composite.finish().entity.fields});
    } else if (cursor.peek().isName()) {
        database.types[name] = std::make_shared<Field>(readDdlType(cursor, database.dialect));
        if (!cursor.atEnd())
            database.leftOut.add(Tr::tr("constraints of domains"), name);
    }
}

void createDdlUniqueIndex(ReplayedDatabase& database, DdlCursor cursor) {
    const sql::Cursor head = cursor.takeUntil([](const sql::Cursor& at) { return at.peek().is("on"); });
    cursor.accept("on");
    cursor.accept("only");
    const QStringList name = cursor.qualifiedName();
    cursor.takeUntil([](const sql::Cursor& at) { return at.peek().is("("); });
    ReplayedTable* table = database.find(name);
    ReplayedConstraint index{.kind = ReplayedConstraint::Kind::Unique, .name = head.last().text()};
    for (const DdlCursor& part : cursor.bracket().parts()) {
        const bool isColumn = part.size() == 1 || part.peek(1).isName();
        index.columns.push_back(table && isColumn ? table->column(part.peek().text()) : nullptr);
    }
    const bool isPartial = std::ranges::any_of(cursor, [](const sql::Token& token) { return token.is("where"); });
    if (!table || isPartial || std::ranges::count(index.columns, nullptr) > 0)
        return database.leftOut.add(Tr::tr("unique indexes on expressions or on some rows"), name.last());
    ReplayedConstraint& added = table->constrain(std::move(index));
    database.uniqueIndexes[added.name.toLower()] = &added;
}

} // namespace mw::exchange
