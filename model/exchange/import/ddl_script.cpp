#include "model/exchange/import/ddl_script.h"

#include <QRegularExpression>

namespace mw::exchange {
namespace {

constexpr auto linesInAnyCase = QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption;

bool endsBatch(const sql::Token& token, bool isSqlServer) {
    return isSqlServer && token.is("go");
}

/// SQL Server needs nothing between two statements.
bool startsTransactSql(const sql::Cursor& at) {
    const sql::Token& before = at.peek(-1);
    if (at.peek().is("if"))
        return !before.isAnyOf({"table", "view", "column", "constraint", "index", "schema", "type"});
    if (at.peek().is("drop"))
        return at.peek(1).isAnyOf({"index", "schema"});
    if (at.peek().isAnyOf({"update", "delete"}))
        return !before.is("on");
    return at.peek().isAnyOf({"exec", "execute", "sp_rename", "begin", "insert", "print", "declare", "commit"}) &&
           !before.isAnyOf({"exec", "execute", "."});
}

/// A routine's body holds statements of its own, which do not run now.
void skipRoutine(sql::Cursor& rest, bool isSqlServer) {
    int depth = 0;
    while (!rest.atEnd() && !endsBatch(rest.peek(), isSqlServer) &&
           (isSqlServer || depth > 0 || !rest.peek().is(";"))) {
        if (rest.peek().is("end") && !rest.peek(1).isAnyOf({"if", "loop", "while", "repeat", "for"}))
            --depth;
        else if (rest.peek().is("begin") || (rest.peek().is("case") && !rest.peek(-1).is("end")))
            ++depth;
        rest.take();
    }
}

void skipStatement(sql::Cursor& rest, bool isSqlServer) {
    // These name statements or tables without running or changing them.
    const bool onlyNames = rest.take().isAnyOf({"grant", "revoke", "deny", "show"}) ||
                           rest.peek().isAnyOf({"publication", "extension", "default"});
    int openCases = 0;
    rest.takeUntil([&](const sql::Cursor& at) {
        const sql::Token& token = at.peek();
        if (token.is(";") || endsBatch(token, isSqlServer))
            return true;
        if (onlyNames)
            return false;
        openCases += token.is("case") ? 1 : 0;
        if (isSqlServer && token.isAnyOf({"end", "else"}))
            return token.is("end") ? openCases-- == 0 : openCases == 0;
        return token.is("create") || (token.is("drop") && at.peek(1).isAnyOf({"table", "view"})) ||
               (token.is("alter") && at.peek(1).is("table") && !at.peek(-1).is("or")) ||
               (isSqlServer && startsTransactSql(at));
    });
}

} // namespace

QString dialectOfScript(const QString& text) {
    static const QRegularExpression transactSql(
        R"(\btable\s+(\w+\.)*\[|^[ \t]*\[\w[^\]\n]*\]\s+\[?\w|^go[ \t]*\r?$|\bsp_rename\b)", linesInAnyCase);
    static const QRegularExpression mySql(R"(\bengine ?=|\bauto_increment\b|^delimiter )", linesInAnyCase);
    if (text.contains(transactSql))
        return "sqlserver";
    return text.contains(mySql) ? "mysql" : "postgres";
}

QString withoutClientText(QString text) {
    static const QRegularExpression copy(R"(^COPY .* FROM stdin;)", linesInAnyCase);
    static const QRegularExpression delimiter(R"(^DELIMITER[ \t]+(\S+)\s*$)", linesInAnyCase);
    static const QRegularExpression harmless(R"(^\\(connect|c|set|echo|restrict|unrestrict)\b)");
    QStringList lines = text.split('\n');
    bool isInRows = false;
    QString ending = ";";
    for (QString& line : lines) {
        const auto changed = delimiter.match(line);
        const bool isClients = isInRows || changed.hasMatch() || line.contains(copy) || line.contains(harmless);
        if (changed.hasMatch() && !isInRows)
            ending = changed.captured(1);
        isInRows = isInRows ? !line.startsWith("\\.") : line.contains(copy);
        if (isClients)
            line.clear();
        else if (ending != ";" && line.trimmed().endsWith(ending))
            line.replace(line.lastIndexOf(ending), ending.size(), ";");
    }
    return lines.join('\n');
}

QString routineDefinedBy(const sql::Cursor& statement) {
    sql::Cursor cursor = statement;
    if (!cursor.acceptAny({"create", "alter"}))
        return {};
    // Room for OR REPLACE and MySQL's DEFINER = user@host.
    for (int i = 0; i < 9 && !cursor.peek().isAnyOf({"table", "view", "index", "type", "schema", "(", ";"}); ++i)
        if (cursor.take().isAnyOf({"function", "procedure", "proc", "trigger"}))
            return cursor.takeDottedName().join('.').section('.', -1);
    return {};
}

std::vector<DdlCursor> statementsOf(const DdlCursor::Script& script, const QString& dialect) {
    const bool isSqlServer = dialect == "sqlserver";
    std::vector<DdlCursor> statements;
    for (DdlCursor rest(script); !rest.atEnd();) {
        const sql::Token* start = rest.begin();
        if (start->is(";") || endsBatch(*start, isSqlServer)) {
            rest.take();
            continue;
        }
        if (routineDefinedBy(rest).isEmpty())
            skipStatement(rest, isSqlServer);
        else
            skipRoutine(rest, isSqlServer);
        statements.push_back(rest.with({start, rest.begin()}));
    }
    return statements;
}

} // namespace mw::exchange
