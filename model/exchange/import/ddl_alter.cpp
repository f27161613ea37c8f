#include "model/base/tr.h"
#include "model/exchange/import/ddl_statements.h"

namespace mw::exchange {
namespace {

void readDdlTags(DdlCursor& cursor, QStringList& tags, QString* classification) {
    for (DdlCursor entry : cursor.bracket().parts()) {
        const QString key = entry.text();
        const QString value = entry.text();
        if (key == "classification" && classification)
            *classification = value;
        else if (!key.startsWith("contract_"))
            tags << (value.isEmpty() ? key : key + ':' + value);
    }
}

bool namesType(const sql::Token& token) {
    return token.isName() && PhysicalType::parse(token.text()).family != PhysicalType::Family::Unknown;
}

/// Whether what follows ADD, DROP or RENAME is no column, although a column could have its first word for a name.
bool namesStorage(DdlCursor object) {
    if (!object.acceptAll({"if", "exists"}))
        object.acceptAll({"if", "not", "exists"});
    if (object.accept("partition"))
        return !object.atEnd() && !namesType(object.peek()) && !object.peek().isAnyOf({"to", "cascade"});
    return object.acceptAll({"clustering", "key"}) || object.acceptAll({"search", "optimization"}) ||
           object.acceptAll({"row", "access"}) || object.acceptAll({"row", "filter"});
}

/// Whether the action is about storage, access or upkeep, and so leaves columns and constraints as they are.
bool isHousekeeping(DdlCursor action) {
    if (action.acceptAny({"set", "unset", "reset"}))
        return !action.peek().isAnyOf({"schema", "tags", "unused"});
    if (action.acceptAny({"add", "drop", "rename"}))
        return namesStorage(action);
    if (action.peek().is("partition") && action.peek(1).is("("))
        return true;
    return action.peek().isAnyOf({"owner",     "check",     "nocheck",        "enable",  "disable", "force",
                                  "no",        "validate",  "cluster",        "replica", "attach",  "detach",
                                  "engine",    "algorithm", "lock",           "default", "charset", "character",
                                  "collate",   "convert",   "auto_increment", "rebuild", "switch",  "row_format",
                                  "recluster", "suspend",   "resume",         "recover", "truncate"});
}

/// Applies the actions of one ALTER TABLE.
class TableAlteration {
public:
    TableAlteration(ReplayedDatabase& database, ReplayedTable& table) : database_(database), table_(table) {}

    void apply(DdlCursor action) {
        start_ = action;
        if (!action.acceptAll({"with", "check"}))
            action.acceptAll({"with", "nocheck"});
        // In `ADD a int, b int` and `DROP COLUMN a, b` the verb is said once.
        if (action.peek().isAnyOf({"add", "drop", "alter", "modify", "change", "rename"}) && !isHousekeeping(action))
            verb_ = &action.take();
        else if (applyToTable(action))
            return;
        if (verb_ && verb_->is("add"))
            add(action);
        else if (verb_ && verb_->is("drop"))
            drop(action);
        else if (verb_ && verb_->is("rename"))
            rename(action);
        else if (verb_)
            alter(action);
        else
            doubt(unknownFormReason());
    }

private:
    void doubt(const QString& reason, DdlDoubt::Kind kind = DdlDoubt::Kind::Unfollowed) {
        database_.doubt(*start_, table_.name, reason, kind);
    }

    bool applyToTable(DdlCursor action) {
        const bool continuesList = verb_ && (action.size() == 1 || (verb_->is("add") && namesType(action.peek(1))));
        if (continuesList)
            return false;
        if (action.acceptAll({"set", "tags"})) {
            readDdlTags(action, table_.entity.tags, nullptr);
        } else if (action.acceptAll({"set", "schema"})) {
            database_.rename(table_, {action.name(), table_.name.last()}, start_->line());
        } else if (action.accept("comment") || action.acceptAll({"set", "comment"})) {
            table_.entity.description = action.text();
        } else if (action.acceptAll({"swap", "with"})) {
            swapWith(action.qualifiedName());
        } else {
            return isHousekeeping(action);
        }
        return true;
    }

    void swapWith(const QStringList& otherName) {
        ReplayedTable* other = database_.find(otherName);
        if (!other || other == &table_)
            return doubt(unknownTableReason());
        const QStringList ours = table_.name;
        const QStringList theirs = other->name;
        database_.drop(*other, start_->line());
        database_.rename(table_, theirs, start_->line());
        other->name = ours;
        other->entity.definedAt = start_->line();
        database_.publish(*other);
    }

    /// Takes a column's name. Null, with a doubt unless it may be missing, when the table has no such column.
    ReplayedColumn* takeColumn(DdlCursor& action) {
        action.accept("column");
        const bool mayLack = action.acceptAll({"if", "exists"});
        const QString name = action.name();
        ReplayedColumn* column = table_.column(name);
        if (action.peek().is(".")) {
            doubt(unknownFormReason());
            return nullptr;
        }
        if (!column && !table_.hasAllColumns)
            return &table_.add({{.name = name, .definedAt = start_->line()}});
        if (!column && !mayLack)
            doubt(unknownColumnReason());
        return column;
    }

    void add(DdlCursor& action) {
        action.acceptAny({"column", "columns"});
        const bool mayExist = action.acceptAll({"if", "not", "exists"});
        if (action.peek().is("("))
            readDdlDefinitions(database_, table_, action.bracket());
        else if (action.peek().is("default"))
            database_.leftOut.add("DEFAULT", table_.name.last());
        else if (action.atEnd() || action.peek(1).is("."))
            doubt(unknownFormReason());
        else if (!mayExist || !table_.column(action.peek().text()))
            readDdlDefinitions(database_, table_, action);
    }

    void drop(DdlCursor& action) {
        if (action.acceptAll({"primary", "key"}))
            return dropConstraint(table_.primaryKey(), false);
        const bool isIndex = action.size() > 1 && action.acceptAny({"index", "key"});
        if (isIndex || action.acceptAny({"constraint", "check"}) || action.acceptAll({"foreign", "key"})) {
            const bool mayLack = action.acceptAll({"if", "exists"});
            return dropConstraint(table_.constraint(action.name()), mayLack || isIndex);
        }
        if (action.peek().is("unique") ||
            (action.size() == 1 && table_.constraint(action.peek().text()) && !table_.column(action.peek().text())))
            return dropConstraint(table_.constraint(action.peek().text()), false);
        if (action.peek(1).isAnyOf({"(", "if"}))
            action.acceptAny({"columns", "column"});
        for (DdlCursor part : action.peek().is("(") ? action.bracket().parts() : std::vector{action})
            dropColumn(part);
    }

    void dropColumn(DdlCursor& action) {
        ReplayedColumn* column = takeColumn(action);
        if (!column)
            return;
        table_.drop(*column, start_->line());
        for (const ReplayedTable* view : action.peek().is("cascade") ? table_.readers : std::vector<ReplayedTable*>())
            if (!view->isDropped)
                database_.doubt(*start_, view->name, Tr::tr("It may also drop the view “%1”.").arg(view->name.last()));
    }

    void dropConstraint(ReplayedConstraint* constraint, bool mayLack) {
        if (constraint)
            constraint->isDropped = true;
        else if (!mayLack)
            doubt(Tr::tr("No earlier statement makes a constraint of this name."), DdlDoubt::Kind::Constraint);
    }

    void rename(DdlCursor& action) {
        if (action.peek(2).is("to") && action.acceptAny({"constraint", "index", "key"})) {
            ReplayedConstraint* constraint = table_.constraint(action.name());
            action.accept("to");
            if (constraint)
                table_.nameConstraint(*constraint, action.name());
        } else if (action.acceptAny({"to", "as"}) || (!action.peek().is("column") && !action.peek(1).is("to"))) {
            const QStringList name = action.qualifiedName();
            database_.rename(table_, name.size() > 1 ? name : table_.name.first(table_.name.size() - 1) + name,
                             start_->line());
        } else if (ReplayedColumn* column = takeColumn(action)) {
            action.accept("to");
            const QString name = action.name();
            if (table_.hasExactly(name))
                return doubt(Tr::tr("The table has a column of the new name already."));
            table_.rename(*column, name, start_->line());
        }
    }

    void alter(DdlCursor& action) {
        if (action.size() > 2 && action.peek().isAnyOf({"constraint", "index", "check", "distkey", "sortkey"}))
            return;
        const bool isList = action.peek().is("(");
        for (DdlCursor part : isList ? action.bracket().parts() : std::vector{action}) {
            ReplayedColumn* column = takeColumn(part);
            if (column && !alterAttribute(*column, part))
                redefine(*column, part, isList);
        }
    }

    bool alterAttribute(ReplayedColumn& column, DdlCursor action) {
        Field& field = column.field;
        if (verb_->is("change") && namesType(action.peek(1)) &&
            (database_.dialect == "mysql" || !action.peek().is("type")))
            return false;
        if (action.acceptAll({"set", "not", "null"}) || action.acceptAll({"not", "null"})) {
            field.required = true;
        } else if (action.acceptAll({"drop", "not", "null"}) || action.accept("null")) {
            field.required = false;
        } else if (action.accept("type") || action.acceptAll({"set", "data", "type"})) {
            readDdlColumnType(database_, column, action);
        } else {
            return alterRemark(column, action);
        }
        field.definedAt = start_->line();
        return true;
    }

    /// What changes neither a column's type nor whether it may be NULL.
    bool alterRemark(ReplayedColumn& column, DdlCursor& action) {
        if (action.acceptAll({"set", "tags"}))
            readDdlTags(action, column.field.tags, &column.field.classification);
        else if (action.acceptAll({"set", "options"}))
            column.field.description = readDdlOptions(action);
        else if (action.peek().isAnyOf({"comment", "first", "after", "default"}))
            readDdlConstraints(database_, table_, &column, action);
        else if (action.acceptAny({"set", "add"}))
            database_.leftOut.add(action.peek().text().toUpper(), table_.name.last() + '.' + column.field.name);
        else
            return action.peek().isAnyOf({"drop", "unset", "reset", "restart", "encode"});
        return true;
    }

    /// The column is written out again, with its type.
    void redefine(ReplayedColumn& column, DdlCursor& action, bool isList) {
        if (verb_->is("change"))
            table_.rename(column, action.name(), start_->line());
        // Without the word TYPE, only its name tells a type from an action that is not known.
        const bool isType = !verb_->is("alter") || database_.dialect == "sqlserver" || namesType(action.peek());
        if (!action.peek().isName() || !isType)
            return doubt(unknownFormReason());
        // MySQL and SQL Server forget a NOT NULL that is not said again.
        const bool keepsRest = isList || database_.dialect == "snowflake" || database_.dialect == "oracle";
        const bool saysNull = action.last().is("null") && !action.peek(action.size() - 2).isAnyOf({"not", "default"});
        if (!keepsRest || saysNull)
            column.field.required = false;
        readDdlColumnType(database_, column, action);
        column.field.definedAt = start_->line();
        readDdlConstraints(database_, table_, &column, action);
    }

    ReplayedDatabase& database_;
    ReplayedTable& table_;
    std::optional<DdlCursor> start_;
    const sql::Token* verb_ = nullptr;
};

} // namespace

void alterDdlTable(ReplayedDatabase& database, DdlCursor cursor) {
    cursor.acceptAll({"if", "exists"});
    cursor.accept("only");
    const QStringList name = cursor.qualifiedName();
    cursor.accept("*");
    if (cursor.acceptAll({"on", "cluster"}))
        cursor.take();
    ReplayedTable* table = database.find(name);
    if (!table) {
        if (!std::ranges::all_of(cursor.parts(), isHousekeeping))
            database.doubt(cursor, name, unknownTableReason());
        return;
    }
    TableAlteration alteration(database, *table);
    for (const DdlCursor& action : cursor.parts())
        alteration.apply(action);
}

} // namespace mw::exchange
