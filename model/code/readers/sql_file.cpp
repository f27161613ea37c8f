#include "model/code/jinja/render.h"
#include "model/code/readers/readers.h"
#include "model/sql/cursor.h"

namespace mw::code {
namespace {

QStringList namesOfColumns(const sql::Cursor& list) {
    QStringList names;
    for (const sql::Cursor& column : list.items())
        names << column.peek().text();
    return names;
}

/// `MODEL (name a.b, owner c, ...);` and then its query, in which `@` starts a macro.
std::optional<Unit> sqlMeshModelIn(const QString& text) {
    static const QRegularExpression start(R"(^\s*model\s*\()", QRegularExpression::CaseInsensitiveOption |
                                                                   QRegularExpression::MultilineOption);
    static const QRegularExpression macro(R"(@\{\w+\}|@\w+(?=[(.]))");
    if (!text.contains(start))
        return std::nullopt;
    const Text source = Text(text).replaced(macro, QString(sql::hole));
    const sql::Tokens tokens = sql::tokensOf(source.string(), sql::Dialect::any());
    sql::Cursor header(tokens);
    if (!header.accept("model"))
        return std::nullopt;
    Unit unit{Kind::SqlMeshModel};
    for (sql::Cursor property : header.bracket().items()) {
        const sql::Token& key = property.take();
        if (key.is("name"))
            unit.table = property.peek().isString() ? partsOfName(property.peek().text()) : property.takeDottedName();
        else if (key.is("owner"))
            unit.owner.name = property.peek().text();
        else if (key.is("kind") || key.is("enabled"))
            unit.isEphemeral = unit.isEphemeral || property.peek().isAnyOf({"embedded", "false"});
        else if (key.is("columns"))
            unit.declaredColumns = namesOfColumns(property.bracket());
        else if (key.is("dialect"))
            unit.dialect = sql::Dialect::named(property.peek().text());
    }
    if (!header.atEnd())
        addTemplatedSql(source.mid(header.peek().offset), unit);
    return unit;
}

} // namespace

void addTemplatedSql(const Text& sql, Unit& unit) {
    // Of shells, Python and Snowflake's tools; and before a dot, of psql, SQL*Plus and `format`.
    static const QRegularExpression placeholder(
        R"([$&]\{[\w:. -]*\}|\$\(\w+\)|(?<!\{)\{\w+\}(?!\})|<%\s*[\w.]+\s*%>|(?<=[\s`])(?:[:@]\w+|:"\w+"|&&?\w+\.?|%s)(?=\.))");
    static const QRegularExpression mySqlOnly(R"(/\*!\d{5}((?:[^*]++|\*(?!/))*+)\*/)");
    const Text plain =
        sql.replaced(placeholder, QString(sql::hole)).replaced(mySqlOnly, [](const QRegularExpressionMatch& match) {
            return match.captured(1);
        });
    if (jinja::hasTags(plain.string()))
        jinja::render(jinja::parse(plain)).addTo(unit);
    else
        unit.sql.addStatement(plain);
}

std::optional<Facts> readSqlFile(const QString& text) {
    if (std::optional<Facts> notebook = readDatabricksNotebook(text))
        return notebook;
    if (std::optional<Unit> model = sqlMeshModelIn(text))
        return Facts{{std::move(*model)}};
    Unit script;
    addTemplatedSql(Text(text), script);
    return Facts{{std::move(script)}};
}

} // namespace mw::code
