#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/text.h"
#include "model/base/tr.h"
#include "model/exchange/import/ddl_cursor.h"
#include "model/exchange/import/readers.h"

#include <QRegularExpression>

#include <deque>

namespace mw::exchange {
namespace {

/// Reads what a script says about tables, and passes over the rest.
class DdlReader {
public:
    explicit DdlReader(QString dialect) : dialect_(std::move(dialect)) {}

    void readStatement(DdlCursor cursor) {
        const QString start = (cursor.peek().text() + ' ' + cursor.peek(1).text()).toUpper();
        if (cursor.accept("create")) {
            bool isUnique = false;
            while (cursor.peek().isAnyOf({"or", "replace", "global", "local", "temp", "temporary", "unlogged",
                                          "external", "transient", "volatile", "foreign", "streaming", "live",
                                          "refresh", "unique", "clustered", "nonclustered", "hybrid", "iceberg"}))
                isUnique = cursor.take().is("unique") || isUnique;
            if (cursor.accept("table"))
                return createTable(cursor);
            if (cursor.accept("type") || cursor.accept("domain"))
                return createType(cursor);
            if (isUnique && cursor.accept("index"))
                return createUniqueIndex(cursor);
        } else if (cursor.acceptAll({"alter", "table"})) {
            return alterTable(cursor);
        } else if (cursor.acceptAll({"comment", "on"})) {
            return comment(cursor);
        }
        if (start.startsWith("CREATE") || start.startsWith("EXEC"))
            leftOut_.add(Tr::tr("other statements"), start);
    }

    Draft finish() {
        Draft draft{.notes = leftOut_.notes()};
        for (Table& table : tables_) {
            // Only tables that share a name keep their schema in it.
            if (std::ranges::count(tables_, table.name.last().toLower(),
                                   [](const Table& other) { return other.name.last().toLower(); }) > 1) {
                table.entity.physicalName = table.name.join('.');
                table.entity.name = table.name.join('_');
            } else if (table.name.size() > 1) {
                qualifiers_ << table.name.mid(0, table.name.size() - 1).join('.');
            }
            draft.entities.push_back(std::move(table.entity));
        }
        if (!qualifiers_.isEmpty())
            draft.notes << Tr::tr("Not imported: the schema that the tables are in (%1). Add it as a server.")
                               .arg(someOf(qualifiers_));
        return draft;
    }

private:
    struct Table {
        QStringList name;
        Entity entity;
    };

    Entity* find(const QStringList& name) {
        for (const bool isWhole : {true, false})
            for (Table& table : tables_)
                if (isWhole ? table.name.join('.').compare(name.join('.'), Qt::CaseInsensitive) == 0
                            : table.name.last().compare(name.value(name.size() - 1), Qt::CaseInsensitive) == 0)
                    return &table.entity;
        return nullptr;
    }

    void createType(DdlCursor& cursor) {
        const QString name = cursor.qualifiedName().last().toLower();
        cursor.accept("as");
        if (cursor.peek().is("(")) {
            Entity composite;
            readDefinitions(cursor.bracket(), composite);
            types_[name] = {.type = LogicalType::Object, .physicalType = "struct", .children = composite.fields};
        } else if (cursor.peek().isName()) {
            types_[name] = readDdlType(cursor, dialect_);
            if (!cursor.atEnd())
                leftOut_.add(Tr::tr("constraints of domains"), name);
        }
    }

    void createTable(DdlCursor& cursor) {
        cursor.acceptAll({"if", "not", "exists"});
        const QStringList name = cursor.qualifiedName();
        if (cursor.peek().isAnyOf({"as", "like", "clone", "partition", "using", "location", "deep", "shallow"}) ||
            cursor.peek(1).is("like"))
            return leftOut_.add(Tr::tr("tables that list no columns"), name.last());
        std::erase_if(tables_, [&](const Table& table) { return table.name == name; });
        Entity& entity = tables_.emplace_back(Table{name, {.name = name.last(), .physicalType = "table"}}).entity;
        readDefinitions(cursor.bracket(), entity);
        while (!cursor.atEnd() && !cursor.peek().is("as")) {
            if (cursor.accept("comment"))
                entity.description = cursor.text();
            else if (cursor.peek(1).is("(") && cursor.accept("options"))
                entity.description = readDdlOptions(cursor);
            else if (cursor.acceptAll({"partitioned", "by"}) || cursor.acceptAll({"partition", "by"}))
                readPartitions(cursor, entity);
            else if (cursor.peek().isAnyOf({"inherits", "tblproperties", "cluster", "location"}))
                leftOut_.add(cursor.take().text().toUpper(), entity.name);
            else
                cursor.skip();
        }
    }

    void readPartitions(DdlCursor& cursor, Entity& entity) {
        if (cursor.peek(1).is("("))
            cursor.take();
        int position = 0;
        for (DdlCursor part : cursor.peek().is("(") ? cursor.bracket().parts() : std::vector{cursor}) {
            // Hive declares its partition columns here.
            if (part.peek().isName() && !entity.field(part.peek().text()) && part.peek(1).isName())
                readColumn(DdlCursor(part), entity);
            if (Field* field = entity.field(part.peek().text()))
                field->partitionPosition = ++position;
        }
    }

    static bool startsConstraint(const DdlCursor& cursor) {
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

    void readDefinitions(const DdlCursor& list, Entity& entity) {
        // A constraint may name a column that comes after it.
        std::vector<std::pair<DdlCursor, QString>> constraints;
        for (DdlCursor part : list.parts()) {
            const QString column = startsConstraint(part) ? QString() : addColumn(part, entity);
            constraints.emplace_back(part, column);
        }
        for (auto& [part, column] : constraints)
            readConstraints(part, entity, column);
    }

    QString addColumn(DdlCursor& cursor, Entity& entity) {
        const DdlCursor start = cursor;
        QString name = cursor.name();
        if (std::ranges::count(entity.fields, name, &Field::name) > 0)
            start.fail(Tr::tr("The column “%1” is declared twice. Remove one.").arg(name));
        Field field = cursor.peek().is("as") ? Field() : readDdlType(cursor, dialect_);
        Field& element = field.type == LogicalType::Array ? field.children.front() : field;
        element = types_.value(element.physicalType.toLower(), element);
        field.name = name;
        entity.fields.push_back(field);
        return name;
    }

    void readColumn(DdlCursor cursor, Entity& entity) {
        const QString name = addColumn(cursor, entity);
        readConstraints(cursor, entity, name);
    }

    void readConstraints(DdlCursor& cursor, Entity& entity, const QString& column) {
        const QString place = column.isEmpty() ? entity.name : entity.name + '.' + column;
        QStringList columns = column.isEmpty() ? QStringList() : QStringList(column);
        const auto readColumns = [&] {
            while (column.isEmpty() && !cursor.atEnd() && !cursor.peek().is("("))
                cursor.take();
            return column.isEmpty() ? cursor.nameList() : columns;
        };
        QString name;
        for (Field* field = entity.field(column); !cursor.atEnd();) {
            if (cursor.accept("constraint")) {
                name = cursor.peek().isAnyOf({"primary", "foreign", "check"}) ? QString() : cursor.name();
            } else if (cursor.acceptAll({"primary", "key"})) {
                const QStringList key = readColumns();
                located(cursor, [&] { entity.setKey(key); });
            } else if (cursor.accept("unique")) {
                const QStringList key = readColumns();
                located(cursor, [&] { entity.addUnique(key); });
            } else if (cursor.acceptAll({"foreign", "key"})) {
                columns = readColumns();
            } else if (cursor.accept("references")) {
                const QString target = cursor.qualifiedName().last();
                entity.foreignKeys.push_back(
                    {columns, target, cursor.peek().is("(") ? cursor.nameList() : QStringList()});
            } else if (cursor.peek(1).is("(") && cursor.accept("check")) {
                addCheckConstraint(entity, cursor.bracket(), name);
            } else if (field && cursor.acceptAll({"not", "null"})) {
                field->required = true;
            } else if (field && cursor.accept("comment")) {
                field->description = cursor.text();
            } else if (field && cursor.accept("options")) {
                field->description = readDdlOptions(cursor);
            } else if (cursor.peek().isAnyOf({"default", "generated", "identity", "auto_increment", "autoincrement",
                                              "collate", "as", "key", "index", "exclude", "mask"})) {
                leftOut_.add(cursor.take().text().toUpper(), place);
            } else if (field && cursor.peek().isName() &&
                       PhysicalType::parse(cursor.peek(1).text()).family != PhysicalType::Family::Unknown &&
                       !cursor.peek().isAnyOf({"set", "update", "with", "at"})) {
                cursor.fail(Tr::tr("A comma seems to be missing before “%1”. Add it.").arg(cursor.peek().text()));
            } else {
                cursor.skip();
            }
        }
    }

    static void located(const DdlCursor& cursor, const std::function<void()>& step) {
        try {
            step();
        } catch (const Error& error) {
            cursor.fail(error.message());
        }
    }

    void createUniqueIndex(DdlCursor& cursor) {
        while (!cursor.atEnd() && !cursor.accept("on"))
            cursor.skip();
        cursor.accept("only");
        const QStringList table = cursor.qualifiedName();
        while (!cursor.atEnd() && !cursor.peek().is("("))
            cursor.take();
        Entity* entity = find(table);
        const QStringList names = cursor.peek(1).isName() ? cursor.nameList() : QStringList(QString());
        if (entity && !cursor.rest().contains("where", Qt::CaseInsensitive) &&
            std::ranges::all_of(names, [&](const QString& name) { return entity->field(name); }))
            entity->addUnique(names);
        else
            leftOut_.add(Tr::tr("unique indexes on expressions or on some rows"), table.last());
    }

    static void readTags(DdlCursor& cursor, QStringList& tags, QString* classification) {
        for (DdlCursor entry : cursor.bracket().parts()) {
            const QString key = entry.text();
            const QString value = entry.text();
            if (key == "classification" && classification)
                *classification = value;
            else if (!key.startsWith("contract_"))
                tags << (value.isEmpty() ? key : key + ':' + value);
        }
    }

    void alterTable(DdlCursor& cursor) {
        cursor.acceptAll({"if", "exists"});
        cursor.accept("only");
        const QStringList name = cursor.qualifiedName();
        Entity* entity = find(name);
        if (!entity)
            return leftOut_.add(Tr::tr("changes to tables that the script does not create"), name.last());
        for (DdlCursor action : cursor.parts()) {
            if (!action.acceptAll({"with", "check"}))
                action.acceptAll({"with", "nocheck"});
            if (action.accept("add")) {
                action.accept("column");
                action.acceptAll({"if", "not", "exists"});
                if (action.accept("columns") || action.peek().is("("))
                    readDefinitions(action.bracket(), *entity);
                else if (action.peek().is("default"))
                    leftOut_.add("DEFAULT", entity->name);
                else
                    readDefinitions(action, *entity);
            } else if (action.acceptAll({"set", "tags"})) {
                readTags(action, entity->tags, nullptr);
            } else if (!alterColumn(action, *entity) && !action.peek().isAnyOf({"owner", "check"})) {
                leftOut_.add("ALTER TABLE … " + action.rest().left(40), entity->name);
            }
        }
    }

    bool alterColumn(DdlCursor action, Entity& entity) {
        const sql::Token verb = action.take();
        action.accept("column");
        action.acceptAll({"if", "exists"});
        Field* field = entity.field(action.take().text());
        if (!field)
            return false;
        if (verb.is("drop")) {
            entity.fields.erase(entity.fields.begin() + (field - entity.fields.data()));
        } else if (verb.is("rename") && action.accept("to")) {
            field->name = action.name();
        } else if (action.peek(1).is("not") && action.peek(2).is("null") && action.peek().isAnyOf({"set", "drop"})) {
            field->required = action.peek().is("set");
        } else if (action.accept("type") || action.acceptAll({"set", "data", "type"})) {
            const Field changed = readDdlType(action, dialect_);
            std::tie(field->type, field->physicalType, field->children, field->limits.maxLength) =
                std::tie(changed.type, changed.physicalType, changed.children, changed.limits.maxLength);
        } else if (action.acceptAll({"set", "tags"})) {
            readTags(action, field->tags, &field->classification);
        } else if (action.accept("comment")) {
            field->description = action.text();
        } else {
            return false;
        }
        return true;
    }

    void comment(DdlCursor& cursor) {
        const bool isColumn = cursor.peek().is("column");
        if (!cursor.take().is("table") && !isColumn)
            return;
        QStringList name = cursor.qualifiedName();
        const QString column = isColumn ? name.takeLast() : QString();
        cursor.accept("is");
        if (Entity* entity = find(name); entity && (!isColumn || entity->field(column)))
            (isColumn ? entity->field(column)->description : entity->description) = cursor.text();
    }

    QString dialect_;
    std::deque<Table> tables_;
    QHash<QString, Field> types_;
    QStringList qualifiers_;
    LeftOut leftOut_;
};

/// The rows that `pg_dump` writes after COPY are no SQL.
QString withoutCopiedRows(QString text) {
    static const QRegularExpression rows(R"(^COPY .* FROM stdin;\r?\n(.*\n)*?\\\.)",
                                         QRegularExpression::MultilineOption |
                                             QRegularExpression::CaseInsensitiveOption);
    for (const auto& match : rows.globalMatch(QString(text)))
        for (qsizetype i = match.capturedStart(); i < match.capturedEnd(); ++i)
            text[i] = text[i] == '\n' ? '\n' : ' ';
    return text;
}

QString dialectOfScript(const QString& text) {
    static const QRegularExpression bracketedName(R"(\btable\s+(\w+\.)*\[|^\s*\[\w[^\]\n]*\]\s+\[?\w)",
                                                  QRegularExpression::MultilineOption |
                                                      QRegularExpression::CaseInsensitiveOption);
    if (text.contains(bracketedName))
        return "sqlserver";
    return text.contains("ENGINE=") ? "mysql" : "postgres";
}

} // namespace

Draft readSqlDdl(const ImportRequest& request) {
    const QString text = withoutCopiedRows(decodeText(readFile(request.source, 64 << 20)));
    const QString dialect = request.dialect.isEmpty() ? dialectOfScript(text) : request.dialect;
    std::optional<DdlCursor::Script> script;
    try {
        script.emplace(request.source, text, sql::Dialect::namedOrAny(dialect));
    } catch (const Error& error) {
        throw Error(request.source + ": " + error.message());
    }

    // SQL Server ends statements with GO, or with nothing at all.
    const auto isEnd = [&](const sql::Token& token) {
        return token.is(";") || (token.is("go") && dialect == "sqlserver");
    };
    DdlReader reader(dialect);
    for (DdlCursor rest(*script); !rest.atEnd();) {
        const sql::Token* start = &rest.take();
        if (isEnd(*start))
            continue;
        const sql::Cursor body = rest.takeUntil([&](const sql::Cursor& at) {
            return isEnd(at.peek()) || at.peek().is("create") || (at.peek().is("alter") && at.peek(1).is("table"));
        });
        reader.readStatement(rest.with({start, body.end()}));
    }
    return reader.finish();
}

} // namespace mw::exchange
