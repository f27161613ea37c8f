#include "model/base/duckdb_program.h"
#include "model/base/error.h"
#include "model/base/process.h"
#include "model/base/tr.h"
#include "model/lineage/observed/sql_lineage.h"

#include <QRegularExpression>

namespace mw::lineage {
namespace {

/// BigQuery and Spark quote names with backticks, and BigQuery several parts at once.
QString withStandardQuotes(const QString& sql) {
    static const QRegularExpression quoted("`([^`\"\n]*)`");
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : quoted.globalMatch(sql)) {
        result +=
            sql.mid(copied, match.capturedStart() - copied) + '"' + match.captured(1).split('.').join("\".\"") + '"';
        copied = match.capturedEnd();
    }
    static const QRegularExpression except(R"(\*\s+except\s*\((?!\s*select\b))",
                                           QRegularExpression::CaseInsensitiveOption);
    return QString(result + sql.mid(copied)).replace(except, "* EXCLUDE (");
}

QList<QByteArray> serializedByDuckDb(const QStringList& statements, const Cancel& cancel) {
    if (!duckDbAbsence().isEmpty())
        return {};
    QByteArray script =
        "SET autoinstall_known_extensions = false;\nSET allowed_paths = [];\nSET enable_external_access = false;\n";
    // In hexadecimal, no text of a manifest can end the string or start a line of DuckDB's input.
    for (const QString& statement : statements)
        script += "SELECT json_serialize_sql(decode(from_hex('" + withStandardQuotes(statement).toUtf8().toHex() +
                  "')), skip_null := true, skip_empty := true);\n";
    const Process::Result result = Process::run({duckDbProgram(), duckDbBatchArguments() << "-bail"}, script,
                                                {cancel, QDeadlineTimer(std::chrono::minutes(1))});
    QList<QByteArray> lines = result.out.split('\n');
    lines.removeIf([](const QByteArray& line) { return !line.startsWith('{'); });
    return lines;
}

} // namespace

std::vector<ParsedSql> parseSql(const QStringList& statements, const Cancel& cancel) {
    if (statements.isEmpty())
        return {};
    const QList<QByteArray> lines = serializedByDuckDb(statements, cancel);
    cancel.check();
    if (lines.isEmpty() && !duckDbProblem(cancel).isEmpty())
        return std::vector(statements.size(), ParsedSql{{}, Tr::tr("DuckDB, which reads the SQL, is not installed")});
    std::vector<ParsedSql> parsed;
    for (qsizetype i = 0; i < statements.size(); ++i) {
        const Record answer = Record::parse(lines.value(i).toStdString(), nullptr, false);
        const Record& trees = member(answer, "statements");
        if (trees.is_array() && trees.size() == 1)
            parsed.push_back({member(trees.front(), "node"), {}});
        else if (const QString cause = textOf(answer, "error_message"); !cause.isEmpty())
            parsed.push_back({{}, cause});
        else
            parsed.push_back({{}, Tr::tr("it is not one SELECT that DuckDB can read")});
    }
    return parsed;
}

} // namespace mw::lineage
