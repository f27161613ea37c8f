#include "model/code/jinja/render.h"
#include "model/code/readers/readers.h"
#include "model/sql/tokens.h"

namespace mw::code {
namespace {

/// One cube, whether it was written in YAML or in JavaScript.
struct CubeDefinition {
    QString name, extended;
    int line = 0;
    Text table, query, refreshKey;
    std::vector<std::pair<QString, Text>> members;
};

QStringList cubeHandle(const QString& cube) {
    return handleOf(Handle::Cube, {cube});
}

/// `{other}.column` is a column of another cube's table, and is noted as a query of its own.
std::vector<Text> plainSqlOf(const Text& sql, const CubeDefinition& cube, Unit& unit) {
    static const QRegularExpression reference(R"((?<!\{)\$?\{([\w.]+(?:\([^{}]*\))?)\}(\.["`]?(\w+)["`]?)?)");
    return jinja::variantsOf(sql.replaced(reference, [&](const QRegularExpressionMatch& match) -> QString {
        const QString name = match.captured(1);
        if (name.endsWith(u".sql()"))
            return quoted(cubeHandle(name.section(u'.', 0, 0)));
        if (name.contains(u'('))
            return unknownFrom(name);
        if (!match.hasCaptured(2))
            return QString("null");
        if (name == "CUBE" || name == "TABLE" || name == cube.name)
            return Selection::alias.toString() + u'.' + quoted(match.captured(3));
        Selection column;
        column.addColumn(match.captured(3), sql.lineAt(match.capturedStart()));
        unit.sideSql.addStatement(column.from(cubeHandle(name), sql.lineAt(match.capturedStart())));
        return QString("null");
    }));
}

/// Where a cube names its table, `${name}` is a variable of the script, such as its schema.
Text withoutVariables(const Text& source) {
    static const QRegularExpression variable(R"(\$\{[\w.]+\})");
    return source.replaced(variable, QString(sql::hole));
}

void addCube(const CubeDefinition& cube, Facts& facts) {
    static const QRegularExpression wholeTable(R"(^\s*select\s+\*\s+from\s+(\S+)\s*$)",
                                               QRegularExpression::CaseInsensitiveOption);
    Unit unit{Kind::Cube, cube.name, cube.line};
    Selection members;
    for (const auto& [name, sql] : cube.members)
        for (const Text& variant : plainSqlOf(sql, cube, unit))
            members.add(variant, name);
    for (const Text& variant : plainSqlOf(cube.refreshKey, cube, unit))
        unit.sideSql.addStatement(variant);
    const bool inherits = cube.table.isEmpty() && cube.query.isEmpty();
    for (const Text& source :
         plainSqlOf(withoutVariables(cube.table.isEmpty() ? cube.query : cube.table), cube, unit)) {
        const QString named = cube.query.isEmpty() ? source.string() : wholeTable.match(source.string()).captured(1);
        const QStringList table = inherits ? cubeHandle(cube.extended) : partsOfName(named);
        if (table.isEmpty()) {
            unit.handles = {cubeHandle(cube.name)};
            unit.sql.addStatement(members.from(inBrackets(source)));
            continue;
        }
        unit.sql.addStatement(members.from(table, inherits ? cube.line : source.lineAt(0)));
        if (!inherits && !cube.extended.isEmpty())
            unit.wholeReads.push_back({table, cube.line});
        facts.units.push_back({.kind = Kind::TableName, .table = table, .handles = {cubeHandle(cube.name)}});
    }
    facts.units.push_back(std::move(unit));
}

void addMembersIn(yaml::Node node, const QString& name, CubeDefinition& cube) {
    for (const yaml::Node item : node.items())
        addMembersIn(item, name.isEmpty() ? item["name"].text() : name, cube);
    for (const auto& [key, value] : node.entries())
        if (key.text() == "sql")
            cube.members.emplace_back(name, scalarText(value));
        else
            addMembersIn(value, name, cube);
}

} // namespace

Facts readCube(yaml::Node root) {
    Facts facts;
    for (const yaml::Node node : root["cubes"].items()) {
        CubeDefinition cube{
            node["name"].text(),     node["extends"].text(),
            node.position().line,    scalarText(node["sql_table"] ? node["sql_table"] : node["sqlTable"]),
            scalarText(node["sql"]), scalarText(node["refresh_key"]["sql"])};
        for (const char* section : {"dimensions", "measures", "segments", "joins"})
            addMembersIn(node[section], {}, cube);
        addCube(cube, facts);
    }
    return facts;
}

std::optional<Facts> readCubeScript(const QString& text) {
    static const QRegularExpression piece(
        R"re(//[^\n]*+|/\*.*?(?:\*/|\z)|(?<key>\b\w++\s*[:(]\s*(?:\([\w, ]*\)\s*=>\s*)?)?)re"
        R"re((?:(?<quote>[`'"])(?<string>(?:\\.|\$\{[^{}]*+\}|(?!\k<quote>).)*+)\k<quote>?|(?<brace>[{}]))|\bextends\s*:\s*(?<base>\w+))re",
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression word(R"(^\w+)");
    static const QRegularExpression escape(R"(\\(?=`))");
    if (!text.contains(u"cube("))
        return std::nullopt;
    const Text whole(text);
    std::vector<CubeDefinition> cubes;
    QStringList open;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
        const QString key = word.match(match.captured("key")).captured();
        const Text string =
            match.hasCaptured("string")
                ? whole.mid(match.capturedStart("string"), match.capturedLength("string")).replaced(escape, QString())
                : Text();
        if (key == "cube" && !string.isEmpty()) {
            cubes.push_back({string.string(), {}, string.lineAt(0)});
            open.clear();
        } else if (match.hasCaptured("brace")) {
            match.captured("brace") == "{" ? open.append(key) : open.resize(std::max<qsizetype>(open.size() - 1, 0));
        } else if (cubes.empty()) {
            continue;
        } else if (open.contains("refreshKey") || open.contains("refresh_key")) {
            cubes.back().refreshKey.addStatement(key == "sql" ? string : Text());
        } else if (match.hasCaptured("base")) {
            cubes.back().extended = match.captured("base");
        } else if (key == "sql" && open.size() > 2 && open[1] != "preAggregations") {
            cubes.back().members.emplace_back(open[2], string);
        } else if (open.size() == 1 && key.startsWith(u"sql") && !key.contains(u"alias", Qt::CaseInsensitive)) {
            (key == "sql" ? cubes.back().query : cubes.back().table) = string;
        }
    }
    Facts facts;
    for (const CubeDefinition& cube : cubes)
        addCube(cube, facts);
    return facts;
}

} // namespace mw::code
