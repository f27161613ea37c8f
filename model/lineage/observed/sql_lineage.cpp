#include "model/lineage/observed/sql_lineage.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QHash>

namespace mw::lineage {
namespace {

using Sources = std::set<SourceColumn>;

bool sameSqlName(const QString& a, const QString& b) {
    return a.compare(b, Qt::CaseInsensitive) == 0;
}

const SqlColumn* columnNamed(const SqlRelation& relation, const QString& name) {
    const auto found = std::ranges::find_if(relation.columns, [&](const auto& c) { return sameSqlName(c.name, name); });
    return found == relation.columns.end() ? nullptr : &*found;
}

void absorb(SqlColumn& into, const SqlColumn& other) {
    into.sources.insert(other.sources.begin(), other.sources.end());
    into.computed = into.computed || other.computed;
}

/// The names that an expression can see.
struct Scope {
    const Scope* outer = nullptr;
    QHash<QString, SqlRelation> ctes;
    std::vector<std::pair<QString, SqlRelation>> tables;
    QStringList joinedOn; ///< by USING, so that they are one column
    SqlRelation selected; ///< so far; later expressions may use their aliases
};

class SqlTracer {
public:
    explicit SqlTracer(const TableLookup& lookUp) : lookUp_(lookUp) {}

    SqlRelation query(const Record& node, const Scope* outer) {
        Scope scope{outer};
        for (const Record& cte : member(member(node, "cte_map"), "map")) {
            const Record& definition = member(cte, "value");
            SqlRelation relation = query(member(member(definition, "query"), "node"), &scope);
            scope.ctes[textOf(cte, "key").toLower()] = renamed(std::move(relation), member(definition, "aliases"));
        }
        const QString type = textOf(node, "type");
        if (type == "SELECT_NODE")
            return select(node, scope);
        if (type == "CTE_NODE")
            return query(member(node, "child"), &scope);
        if (type != "SET_OPERATION_NODE" && type != "RECURSIVE_CTE_NODE")
            throw Error(Tr::tr("it uses %1").arg(type));

        const Record& branches = member(node, "children");
        SqlRelation result = query(branches.empty() ? member(node, "left") : branches.front(), &scope);
        if (type == "RECURSIVE_CTE_NODE")
            scope.ctes[textOf(node, "cte_name").toLower()] = renamed(result, member(node, "aliases"));
        const bool byName = textOf(node, "setop_type") == "UNION_BY_NAME";
        if (branches.empty())
            unite(result, query(member(node, "right"), &scope), byName);
        for (size_t i = 1; i < branches.size(); ++i)
            unite(result, query(branches[i], &scope), byName);
        return result;
    }

    Sources takeIndirect() { return std::move(indirect_); }

private:
    static SqlRelation renamed(SqlRelation relation, const Record& aliases) {
        const QStringList names = textsOf(aliases);
        if (!names.isEmpty() && !relation.open.empty())
            throw Error(Tr::tr("it renames the columns of a table whose columns are not known"));
        for (size_t i = 0; i < std::min<size_t>(names.size(), relation.columns.size()); ++i)
            relation.columns[i].name = names[qsizetype(i)];
        return relation;
    }

    static void unite(SqlRelation& left, const SqlRelation& right, bool byName) {
        const bool open = !left.open.empty() || !right.open.empty();
        if (!byName &&
            (left.columns.size() != right.columns.size() || (open && left.open.empty() != right.open.empty())))
            throw Error(Tr::tr("the columns of a UNION cannot be lined up"));
        for (size_t i = 0; i < right.columns.size(); ++i) {
            const SqlColumn* match = byName ? columnNamed(left, right.columns[i].name) : &left.columns[i];
            if (match)
                absorb(left.columns[match - left.columns.data()], right.columns[i]);
            else
                left.columns.push_back(right.columns[i]);
        }
        left.open.insert(left.open.end(), right.open.begin(), right.open.end());
    }

    SqlRelation select(const Record& node, Scope& scope) {
        addTables(member(node, "from_table"), scope);
        for (const Record& item : member(node, "select_list")) {
            if (textOf(item, "class") == "STAR") {
                expandStar(item, scope);
                continue;
            }
            const bool plain = textOf(item, "class") == "COLUMN_REF";
            const QStringList name = textsOf(member(item, "column_names"));
            SqlColumn column = plain ? resolve(name, scope) : SqlColumn{{}, sourcesOf(item, scope), true};
            column.name = item.contains("alias") || !plain ? textOf(item, "alias") : name.value(name.size() - 1);
            scope.selected.columns.push_back(std::move(column));
        }
        for (const char* clause : {"where_clause", "group_expressions", "having", "qualify"})
            indirect_.merge(sourcesOf(member(node, clause), scope));
        return scope.selected;
    }

    void addTables(const Record& from, Scope& scope) {
        const QString type = textOf(from, "type");
        const QString alias = textOf(from, "alias");
        const Record& aliases = member(from, "column_name_alias");
        if (type == "JOIN") {
            addTables(member(from, "left"), scope);
            addTables(member(from, "right"), scope);
            scope.joinedOn += textsOf(member(from, "using_columns"));
            for (const QString& name : textsOf(member(from, "using_columns")))
                indirect_.merge(resolve({name}, scope).sources);
            indirect_.merge(sourcesOf(member(from, "condition"), scope));
        } else if (type == "BASE_TABLE") {
            QStringList name{textOf(from, "catalog_name"), textOf(from, "schema_name"), textOf(from, "table_name")};
            name.removeAll(QString());
            scope.tables.emplace_back(alias.isEmpty() ? name.value(name.size() - 1) : alias,
                                      renamed(table(name, scope), aliases));
        } else if (type == "SUBQUERY") {
            SqlRelation relation = query(member(member(from, "subquery"), "node"), &scope);
            scope.tables.emplace_back(alias, renamed(std::move(relation), aliases));
        } else if (type == "TABLE_FUNCTION" && (!aliases.empty() || !alias.isEmpty())) {
            SqlRelation relation;
            for (const QString& name : aliases.empty() ? QStringList{alias} : textsOf(aliases))
                relation.columns.push_back({name, sourcesOf(member(from, "function"), scope), true});
            scope.tables.emplace_back(alias, std::move(relation));
        } else if (type == "EXPRESSION_LIST") {
            const Record& rows = member(from, "values");
            scope.tables.emplace_back(alias,
                                      SqlRelation{std::vector<SqlColumn>(rows.empty() ? 0 : rows.front().size())});
        } else if (type != "EMPTY") {
            throw Error(Tr::tr("it reads from a %1").arg(type.toLower().replace('_', ' ')));
        }
    }

    SqlRelation table(const QStringList& name, const Scope& scope) const {
        for (const Scope* level = &scope; level && name.size() == 1; level = level->outer)
            if (const auto cte = level->ctes.find(name.first().toLower()); cte != level->ctes.end())
                return *cte;
        return lookUp_(name);
    }

    void expandStar(const Record& star, Scope& scope) {
        if (member(star, "columns") == true || star.contains("rename_list"))
            throw Error(Tr::tr("it picks or renames columns by a pattern"));
        const QString only = textOf(star, "relation_name");
        const QStringList excluded = textsOf(member(star, "exclude_list"));
        for (const auto& [alias, relation] : scope.tables) {
            if (!only.isEmpty() && !sameSqlName(alias, only))
                continue;
            for (SqlColumn column : relation.columns) {
                const bool repeated = only.isEmpty() && scope.joinedOn.contains(column.name, Qt::CaseInsensitive) &&
                                      columnNamed(scope.selected, column.name);
                if (repeated || excluded.contains(column.name, Qt::CaseInsensitive))
                    continue;
                for (const Record& replacement : member(star, "replace_list"))
                    if (sameSqlName(textOf(replacement, "key"), column.name))
                        column = {column.name, sourcesOf(member(replacement, "value"), scope), true};
                scope.selected.columns.push_back(std::move(column));
            }
            scope.selected.open.insert(scope.selected.open.end(), relation.open.begin(), relation.open.end());
        }
    }

    static std::optional<SqlColumn> columnOf(const SqlRelation& relation, const QString& name) {
        if (const SqlColumn* known = columnNamed(relation, name))
            return *known;
        if (relation.open.size() > 1)
            throw Error(Tr::tr("“%1” could come from several tables").arg(name));
        if (relation.open.empty())
            return {};
        return SqlColumn{name, {{relation.open.front(), name}}};
    }

    static std::optional<SqlColumn> resolveHere(const QStringList& parts, const Scope& scope) {
        for (qsizetype i = 0; i + 1 < parts.size(); ++i)
            for (const auto& [alias, relation] : scope.tables)
                if (sameSqlName(alias, parts[i]))
                    return columnOf(relation, parts[i + 1]);

        // What follows an unqualified column is a field of a struct.
        const QString name = parts.value(0);
        const bool shared = scope.joinedOn.contains(name, Qt::CaseInsensitive);
        std::optional<SqlColumn> found;
        SqlRelation unknown;
        for (const auto& [alias, relation] : scope.tables) {
            if (!shared && !columnNamed(relation, name)) {
                unknown.open.insert(unknown.open.end(), relation.open.begin(), relation.open.end());
            } else if (const auto column = columnOf(relation, name)) {
                found = found.value_or(*column);
                absorb(*found, *column);
            }
        }
        if (const SqlColumn* alias = found ? nullptr : columnNamed(scope.selected, name))
            return *alias;
        return found ? found : columnOf(unknown, name);
    }

    static SqlColumn resolve(const QStringList& parts, const Scope& scope) {
        static const QStringList keywords{"current_date", "current_time", "current_timestamp",
                                          "current_user", "localtime",    "localtimestamp",
                                          "sysdate"};
        if (parts.size() == 1 && keywords.contains(parts.first(), Qt::CaseInsensitive))
            return {};
        for (const Scope* level = &scope; level; level = level->outer)
            if (auto column = resolveHere(parts, *level))
                return *column;
        throw Error(Tr::tr("no table has the column “%1”").arg(parts.join('.')));
    }

    Sources sourcesOf(const Record& expression, const Scope& scope) {
        const QString kind = textOf(expression, "class");
        if (kind == "COLUMN_REF")
            return resolve(textsOf(member(expression, "column_names")), scope).sources;
        Sources sources;
        if (kind == "SUBQUERY") {
            for (SqlColumn& column : query(member(member(expression, "subquery"), "node"), &scope).columns)
                sources.merge(column.sources);
            sources.merge(sourcesOf(member(expression, "child"), scope));
        } else if (expression.is_structured()) {
            const Record* unit = datePartOf(expression);
            for (const Record& part : expression)
                if (unit && part.is_array() && &part.front() == unit)
                    std::for_each(part.begin() + 1, part.end(), [&](auto& e) { sources.merge(sourcesOf(e, scope)); });
                else
                    sources.merge(sourcesOf(part, scope));
        }
        return sources;
    }

    /// The bare `day` of `datediff(day, a, b)`, which looks like a column.
    static const Record* datePartOf(const Record& call) {
        static const QStringList functions{"datediff",  "dateadd",       "datepart",
                                           "date_part", "timestampdiff", "timestampadd"};
        const Record& arguments = member(call, "children");
        return functions.contains(textOf(call, "function_name")) && arguments.size() > 1 ? &arguments.front() : nullptr;
    }

    const TableLookup& lookUp_;
    Sources indirect_;
};

} // namespace

SqlRelation storedRelation(int table, const QStringList& columns, bool isComplete) {
    SqlRelation relation;
    for (const QString& column : columns)
        relation.columns.push_back({column, {{table, column}}});
    if (!isComplete)
        relation.open.push_back(table);
    return relation;
}

SqlLineage traceSql(const Record& query, const TableLookup& lookUp) {
    SqlTracer tracer(lookUp);
    SqlRelation result = tracer.query(query, nullptr);
    return {std::move(result), tracer.takeIndirect()};
}

} // namespace mw::lineage
