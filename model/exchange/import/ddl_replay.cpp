#include "model/exchange/import/ddl_replay.h"

#include "model/base/cancel.h"
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/exchange/import/ddl_script.h"
#include "model/exchange/import/ddl_statements.h"
#include "model/sql/types.h"

#include <QRegularExpression>

namespace mw::exchange {
namespace {

/// Whether DDL for a table stands anywhere in it, also within quotes.
bool mentionsTableChange(const DdlCursor& statement) {
    static const QRegularExpression change(
        R"(\b(alter|drop|undrop|rename|create|replace)\s+((materialized|foreign|external|dynamic|unlogged)\s+)?(table|view)\b|\bsp_rename\b|\balter\s+type\b)",
        QRegularExpression::CaseInsensitiveOption);
    return sql::spellingOf(statement).contains(change);
}

/// Takes the words that say what kind of table or view is meant.
bool acceptRelation(DdlCursor& cursor) {
    DdlCursor probe = cursor;
    probe.acceptAny({"materialized", "foreign", "external", "dynamic", "iceberg", "temporary", "ignore", "online"});
    if (!probe.acceptAny({"table", "tables", "view"}))
        return false;
    cursor = probe;
    return true;
}

/// Applies one statement.
class StatementReplay {
public:
    StatementReplay(ReplayedDatabase& database, const DdlCursor& statement)
        : database_(database), start_(statement), cursor_(statement) {}

    void run() {
        try {
            apply();
        } catch (const Error& error) {
            database_.doubt({DdlDoubt::Kind::Malformed, start_.line(), subject_, error.message()});
        }
    }

private:
    void apply() {
        if (const QString routine = routineDefinedBy(start_); !routine.isEmpty())
            defineRoutine(routine);
        else if (cursor_.accept("create"))
            create();
        else if (cursor_.accept("alter"))
            alter();
        else if (cursor_.accept("drop"))
            drop();
        else if (cursor_.accept("rename"))
            renameTables();
        else if (cursor_.acceptAll({"comment", "on"}))
            comment();
        else if (acceptCallOf("sp_rename"))
            renameByProcedure();
        else
            passOver();
    }

    void doubt(const QStringList& table, const QString& reason) { database_.doubt(start_, table, reason); }

    void noteAsOther() {
        database_.leftOut.add(Tr::tr("other statements"),
                              (start_.peek().text() + ' ' + start_.peek(1).text()).toUpper());
    }

    /// Remembers which table a mistake further on would be about.
    void noteSubject() {
        DdlCursor probe = cursor_;
        probe.acceptAll({"if", "not", "exists"});
        probe.acceptAll({"if", "exists"});
        probe.accept("only");
        const QStringList name = probe.qualifiedName();
        const bool isComputed = name.last().compare("identifier", Qt::CaseInsensitive) == 0;
        subject_ = isComputed ? QStringList() : name;
    }

    void defineRoutine(const QString& name) {
        if (mentionsTableChange(start_))
            database_.routinesThatChangeTables << name.toLower();
        noteAsOther();
    }

    void create() {
        CreateOptions options;
        // Vendors have many words for a kind of table, but none that names another kind of object.
        while (!cursor_.atEnd() &&
               !cursor_.peek().isAnyOf({"table", "view", "type", "domain", "index", "on", "for", "as", "("})) {
            const sql::Token& word = cursor_.take();
            options.replaces = options.replaces || word.isAnyOf({"replace", "alter", "refresh"});
            options.isUnique = options.isUnique || word.is("unique");
        }
        if (options.replaces && start_.peek(3).isAnyOf({"schema", "database"}))
            for (ReplayedTable* table : database_.tablesOfSchema(start_.peek(4).text()))
                database_.drop(*table, start_.line());
        options.isView = cursor_.peek().is("view");
        if (cursor_.acceptAny({"table", "view"})) {
            noteSubject();
            createDdlTable(database_, cursor_, options);
        } else if (cursor_.acceptAny({"type", "domain"})) {
            createDdlType(database_, cursor_);
        } else if (options.isUnique && cursor_.accept("index")) {
            createDdlUniqueIndex(database_, cursor_);
        } else {
            noteAsOther();
        }
    }

    void alter() {
        if (acceptRelation(cursor_)) {
            noteSubject();
            const bool isNewQuery =
                cursor_.peek(-1).is("view") &&
                std::ranges::any_of(cursor_, [](const sql::Token& token) { return token.is("select"); });
            if (isNewQuery)
                createDdlTable(database_, cursor_, {.replaces = true, .isView = true});
            else
                alterDdlTable(database_, cursor_);
        } else if (cursor_.acceptAny({"type", "domain"})) {
            alterType();
        } else if (cursor_.accept("index")) {
            renameIndex();
        } else if (cursor_.acceptAny({"schema", "database"})) {
            alterSchema();
        } else if (!cursor_.peek().isAnyOf({"publication", "extension", "default"})) {
            passOver();
        }
    }

    void alterSchema() {
        const bool isSchema = cursor_.peek(-1).is("schema");
        if (isSchema && cursor_.peek(1).is("rename") && cursor_.peek(2).is("to")) {
            for (ReplayedTable* table : database_.tablesOfSchema(cursor_.peek().text()))
                database_.rename(*table, {cursor_.peek(3).text(), table->name.last()}, start_.line());
        } else if (std::ranges::any_of(cursor_, [](const sql::Token& token) {
                       return token.isAnyOf({"rename", "transfer", "swap"});
                   })) {
            doubt({}, unknownFormReason());
        }
    }

    void renameIndex() {
        cursor_.acceptAll({"if", "exists"});
        const QString name = cursor_.qualifiedName().last().toLower();
        if (database_.uniqueIndexes.contains(name) && cursor_.acceptAll({"rename", "to"})) {
            ReplayedConstraint* index = database_.uniqueIndexes.take(name);
            database_.uniqueIndexes[cursor_.name().toLower()] = index;
        }
    }

    void alterType() {
        const QString name = cursor_.qualifiedName().last().toLower();
        const std::shared_ptr<Field> type = database_.types.value(name);
        if (!type || cursor_.peek().is("owner"))
            return;
        if (cursor_.acceptAll({"rename", "to"})) {
            database_.types.remove(name);
            database_.types[cursor_.name().toLower()] = type;
        } else if (type->allowed && cursor_.acceptAll({"add", "value"})) {
            addEnumValue(*type->allowed);
        } else if (type->allowed && cursor_.acceptAll({"rename", "value"})) {
            const QString old = cursor_.text();
            cursor_.accept("to");
            std::ranges::replace(*type->allowed, old, cursor_.text());
        } else {
            doubt({}, unknownFormReason());
        }
    }

    void addEnumValue(QStringList& values) {
        cursor_.acceptAll({"if", "not", "exists"});
        const QString value = cursor_.text();
        const bool isAfter = cursor_.take().is("after");
        const qsizetype neighbour = cursor_.atEnd() ? -1 : values.indexOf(cursor_.text());
        if (!values.contains(value))
            values.insert(neighbour < 0 ? values.size() : neighbour + (isAfter ? 1 : 0), value);
    }

    void drop() {
        const bool cascades = cursor_.last().is("cascade");
        if (acceptRelation(cursor_)) {
            const bool mayLack = cursor_.acceptAll({"if", "exists"});
            for (DdlCursor part : cursor_.parts())
                dropTable(part.qualifiedName(), mayLack, cascades);
        } else if (cursor_.accept("index")) {
            dropIndexes();
        } else if (cursor_.acceptAny({"schema", "database"})) {
            cursor_.acceptAll({"if", "exists"});
            for (DdlCursor part : cursor_.parts())
                for (ReplayedTable* table : database_.tablesOfSchema(part.qualifiedName().last()))
                    database_.drop(*table, start_.line());
        } else if (cursor_.peek().is("owned") || (cascades && dropsUsedType())) {
            doubt({}, unknownFormReason());
        }
    }

    bool dropsUsedType() const {
        return cursor_.peek().isAnyOf({"type", "domain"}) &&
               std::ranges::any_of(cursor_, [this](const sql::Token& token) {
                   const auto type = database_.types.constFind(token.text().toLower());
                   return type != database_.types.cend() && type->use_count() > 1;
               });
    }

    void dropTable(const QStringList& name, bool mayLack, bool cascades) {
        ReplayedTable* table = database_.find(name);
        if (database_.isAmbiguous(name))
            return doubt(name, unknownTableReason());
        if (!table)
            return database_.dropUnknown(name, start_.line());
        if (mayLack && table->name.size() == 1 && !database_.exactly(name))
            return doubt(name, Tr::tr("It cannot be told whether “%1” is in that schema.").arg(table->name.last()));
        for (std::vector<ReplayedTable*> doomed{table}; !doomed.empty();) {
            ReplayedTable* next = doomed.back();
            doomed.pop_back();
            if (next->isDropped)
                continue;
            database_.drop(*next, start_.line());
            if (cascades)
                doomed.insert(doomed.end(), next->readers.begin(), next->readers.end());
        }
    }

    void dropIndexes() {
        cursor_.accept("concurrently");
        cursor_.acceptAll({"if", "exists"});
        for (DdlCursor part : cursor_.parts()) {
            const QString name = part.qualifiedName().last();
            const ReplayedTable* table = part.accept("on") ? database_.find(part.qualifiedName()) : nullptr;
            if (ReplayedConstraint* index =
                    table ? table->constraint(name) : database_.uniqueIndexes.take(name.toLower()))
                index->isDropped = true;
        }
    }

    void renameTable(const QStringList& from, const QStringList& to) {
        if (ReplayedTable* table = database_.find(from))
            database_.rename(*table, to.size() > 1 ? to : table->name.first(table->name.size() - 1) + to,
                             start_.line());
        else
            doubt(from, unknownTableReason());
    }

    void renameTables() {
        if (cursor_.peek().is("user"))
            return;
        acceptRelation(cursor_);
        for (DdlCursor part : cursor_.parts()) {
            const QStringList from = part.qualifiedName();
            if (part.accept("to"))
                renameTable(from, part.qualifiedName());
            else
                doubt({}, unknownFormReason());
        }
    }

    bool acceptCallOf(const QString& procedure) {
        DdlCursor probe = cursor_;
        probe.acceptAny({"exec", "execute"});
        if (probe.takeDottedName().join('.').section('.', -1).compare(procedure, Qt::CaseInsensitive) != 0)
            return false;
        cursor_ = probe;
        return true;
    }

    void renameByProcedure() {
        QStringList keys{"objname", "newname", "objtype"};
        QHash<QString, QString> given;
        for (qsizetype i = 0; const DdlCursor& part : cursor_.parts()) {
            const QString key = part.peek(2).is("=") ? part.peek(1).text().toLower() : keys.value(i);
            if (part.peek(part.size() - 2).is("@") || part.size() > (part.peek(2).is("=") ? 4 : 1))
                return doubt({}, unknownFormReason());
            given[key] = part.last().text();
            ++i;
        }
        const DdlCursor::Script written(start_.line().file, given["objname"], *sql::Dialect::named("sqlserver"));
        QStringList name = DdlCursor(written).qualifiedName();
        const QString kind = given["objtype"].toLower();
        if (given["newname"].isEmpty())
            return doubt({}, unknownFormReason());
        if (kind == "index" || kind == "statistics")
            return;
        if (kind != "column" && (database_.find(name) || !database_.find(name.first(name.size() - 1))))
            return renameTable(name, {given["newname"]});
        const QString columnName = name.takeLast();
        ReplayedTable* table = database_.find(name);
        if (ReplayedColumn* column = table ? table->column(columnName) : nullptr)
            table->rename(*column, given["newname"], start_.line());
        else
            doubt(name, table ? unknownColumnReason() : unknownTableReason());
    }

    void comment() {
        const bool isColumn = cursor_.accept("column");
        if (!isColumn && !acceptRelation(cursor_))
            return;
        QStringList name = cursor_.qualifiedName();
        const QString columnName = isColumn ? name.takeLast() : QString();
        cursor_.accept("is");
        ReplayedTable* table = database_.find(name);
        ReplayedColumn* column = table ? table->column(columnName) : nullptr;
        if (!table || (isColumn && !column))
            return database_.doubt(start_, name, table ? unknownColumnReason() : unknownTableReason(),
                                   DdlDoubt::Kind::Constraint);
        (isColumn ? column->field.description : table->entity.description) = cursor_.text();
    }

    bool runsOtherCode() const {
        const bool includesFile = start_.peek().isAnyOf({"\\", "source", "@", ":", "!"});
        const bool isTemplateLogic = start_.isAt("{", "%") && start_.peek(2).isAnyOf({"if", "for", "include"});
        return includesFile || isTemplateLogic || std::ranges::any_of(start_, [this](const sql::Token& token) {
                   return token.isName() && database_.routinesThatChangeTables.contains(token.text().toLower());
               });
    }

    /// Such as `SELECT * INTO copy FROM t`.
    QStringList tableSelectedInto() const {
        DdlCursor probe = start_;
        probe.takeUntil([](const sql::Cursor& at) { return at.peek().is("into"); });
        return start_.peek().is("select") && probe.accept("into") ? probe.takeDottedName() : QStringList();
    }

    /// A statement of another kind can still change tables.
    void passOver() {
        if (start_.peek().isAnyOf({"grant", "revoke", "deny", "show", "insert", "update", "delete", "merge", "print"}))
            return;
        if (mentionsTableChange(start_) || runsOtherCode())
            doubt({}, Tr::tr("It runs code that may change tables. Write such changes as plain statements."));
        else if (const QStringList made = tableSelectedInto(); !made.isEmpty())
            doubt(made, unknownFormReason());
        else if (start_.peek().isAnyOf({"exec", "execute", "call"}))
            noteAsOther();
    }

    ReplayedDatabase& database_;
    const DdlCursor start_;
    DdlCursor cursor_;
    QStringList subject_;
};

void replayText(ReplayedDatabase& database, const DdlText& text) {
    const DdlCursor::Script script(text.path, withoutClientText(text.text), sql::Dialect::namedOrAny(database.dialect));
    for (const DdlCursor& statement : statementsOf(script, database.dialect)) {
        Cancel::current().check();
        StatementReplay(database, statement).run();
    }
}

} // namespace

QString unknownTableReason() {
    return Tr::tr("No earlier statement creates this table, or several fit its name.");
}

QString unknownColumnReason() {
    return Tr::tr("The table has no such column at this point.");
}

QString unknownFormReason() {
    return Tr::tr("This form is not understood. Check the result by hand.");
}

DdlReplay replayDdl(const std::vector<DdlText>& texts, const QString& dialect) {
    ReplayedDatabase database;
    for (const DdlText& text : texts) {
        database.dialect = dialect.isEmpty() ? dialectOfScript(text.text) : dialect;
        try {
            replayText(database, text);
        } catch (const Error& error) {
            Cancel::current().check();
            database.doubt({DdlDoubt::Kind::Malformed, {text.path, 1}, {}, text.path + ": " + error.message()});
        }
    }
    return database.finish();
}

} // namespace mw::exchange
