#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/quality/engines/duckdb.h"
#include "model/quality/errors.h"
#include "model/quality/plan/plan.h"

#include <QFile>
#include <QRegularExpression>

namespace mw::quality {
namespace {

/// DuckDB's expressions have no look-ahead. Each distinct value is matched here, and those that fail go back to it.
QString mismatchesOutside(const Plan& plan, const Cell& cell, const QRegularExpression& expression) {
    const Dialect& sql = plan.sql();
    DuckDb& engine = *plan.dataset().source().local();
    const QString from = plan.dataset().cellsName() + cell.joins(sql);
    plan.dataset().source().query(plan.prelude() + "SELECT count(" + cell.text + ") FROM " + from);
    QFile misfits(engine.scratchFile());
    QStringList listed;
    bool isComplete = misfits.open(QIODevice::WriteOnly);
    bool isDecided = true;
    engine.stream(plan.prelude() + "SELECT DISTINCT " + cell.text + " FROM " + from, [&](const Row& row) {
        engine.budget().check();
        const QRegularExpressionMatch match = expression.match(row[0].value_or(QString()));
        isDecided = isDecided && match.isValid();
        if (!row[0] || match.hasMatch())
            return;
        // A subquery cannot stand inside a condition on a list's items.
        if (!cell.lists.empty())
            listed << sql.literal(*row[0]);
        else
            isComplete =
                isComplete && misfits.write(QByteArray::fromStdString(Json{{"value", *row[0]}}.dump()) + '\n') > 0;
    });
    if (!isDecided)
        throw Error(Tr::tr("The pattern takes too long on some values. Simplify its nested repetitions."));
    if (!isComplete || !misfits.flush())
        throw Error(
            Tr::tr("Cannot write a working file: %1. Free some space, or set TMPDIR.").arg(misfits.errorString()));
    if (!listed.isEmpty())
        return "list_contains([" + listed.join(", ") + "], " + cell.text + ')';
    if (misfits.size() == 0)
        return "false";
    return cell.text + " IN (SELECT value FROM read_json(" + engine.allow(misfits.fileName()) +
           ", format = 'newline_delimited', columns = {value: 'VARCHAR'}))";
}

} // namespace

QString mismatches(const Plan& plan, const Cell& cell, const QString& pattern) {
    const QRegularExpression expression(translatePattern(pattern, Dialect::Regex::Java));
    if (!expression.isValid())
        throw Error(
            Tr::tr("The pattern %1 is no regular expression: %2. Correct it.").arg(pattern, expression.errorString()));
    if (!plan.sql().canMatch(pattern) && plan.dataset().source().local() && !plan.options().offline)
        return mismatchesOutside(plan, cell, expression);
    return "NOT " + plan.sql().contains(cell.text, pattern);
}

QString isAmong(const Dialect& dialect, const Cell& cell, const QStringList& values) {
    const bool isText = cell.type == LogicalType::String || cell.type == LogicalType::Unknown;
    QStringList typed, texts;
    for (const QString& value : values) {
        const std::optional<QString> literal = isText ? std::nullopt : cell.literal(dialect, value);
        if (literal)
            typed << *literal;
        else
            texts << dialect.literal(value);
    }
    QStringList tests;
    if (!typed.isEmpty())
        tests << "coalesce(" + cell.value() + " IN (" + typed.join(", ") + "), false)";
    if (!texts.isEmpty())
        tests << (dialect.isAmongFew && texts.size() <= 8 ? dialect.isAmongFew
                                                          : SqlForm{"%1 IN (%2)"})(cell.text, texts.join(", "));
    return tests.isEmpty() ? "false" : '(' + tests.join(" OR ") + ')';
}

} // namespace mw::quality
