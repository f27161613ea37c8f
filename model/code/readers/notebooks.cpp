#include "model/code/readers/readers.h"
#include "model/sql/tokens.h"

namespace mw::code {
namespace {

/// The cells of one notebook share their variables and their temporary tables.
class Cells {
public:
    explicit Cells(bool areSql) : areSql_(areSql) {}

    void add(const Text& whole, bool isSql = false) {
        static const QRegularExpression wrapper(R"(\A\s*%%(time|timeit|capture)\b[^\n]*)");
        const Text cell = whole.replaced(wrapper, QString());
        static const QRegularExpression magic(R"(\A\s*%(%?)(\w+)([^\n]*))");
        static const QStringList sqlMagics{"sql", "sparksql", "bigquery", "read_sql", "duckdb", "athena"};
        static const QStringList otherLanguages{"md", "markdown", "sh", "bash", "html", "javascript", "fs", "run"};
        const QRegularExpressionMatch match = magic.match(cell.string());
        const QString word = match.captured(2);
        const bool isWholeCell = match.capturedLength(1) > 0 || match.captured(3).trimmed().isEmpty() || isDatabricks;
        if ((sqlMagics.contains(word) || (word == "spark" && match.captured(3).contains(u"-c sql"))) && isWholeCell)
            addSql(cell.mid(match.capturedEnd(looksLikeSql(match.captured(3)) || isDatabricks ? 2 : 0)));
        else if ((areSql_ || isSql) && word.isEmpty())
            addSql(cell);
        else if (!otherLanguages.contains(word) || !isWholeCell)
            addCode(cell);
    }

    Facts finish() {
        addPython(python_, unit_);
        return {{std::move(unit_)}};
    }

    void setDialect(const char* key) { unit_.dialect = sql::Dialect::named(key); }
    bool isDatabricks = false;

private:
    void addSql(const Text& sql) {
        static const QRegularExpression placeholder(R"(\$\w+(?=\.))");
        addTemplatedSql(sql.replaced(placeholder, QString(sql::hole)), unit_);
    }

    void addCode(const Text& cell) {
        static const QRegularExpression oneLine(R"(%sql[ \t]+([^\n]+))");
        for (const QRegularExpressionMatch& match : oneLine.globalMatch(cell.string()))
            addSql(cell.mid(match.capturedStart(1), match.capturedLength(1)));
        python_ << cell << u"\n";
    }

    const bool areSql_;
    Unit unit_{Kind::Notebook};
    Text python_;
};

/// Snowflake, VS Code and Synapse each have their own way to say so.
bool isSqlCell(const nlohmann::json& metadata) {
    const QString language = JsonFile::stringAt(metadata, "language") +
                             JsonFile::stringAt(JsonFile::at(metadata, "vscode"), "languageId") +
                             JsonFile::stringAt(JsonFile::at(metadata, "microsoft"), "language");
    return language.contains(u"sql", Qt::CaseInsensitive);
}

} // namespace

std::optional<Facts> readJupyter(const QString& text) {
    JsonFile file(text, {"outputs", "attachments", "widgets"});
    const nlohmann::json& metadata = JsonFile::at(file.root(), "metadata");
    const nlohmann::json& databricks = JsonFile::at(metadata, "application/vnd.databricks.v1+notebook");
    const QString language = JsonFile::stringAt(JsonFile::at(metadata, "kernelspec"), "language") +
                             JsonFile::stringAt(JsonFile::at(metadata, "language_info"), "name") +
                             JsonFile::stringAt(databricks, "language");
    Cells cells(language.contains(u"sql", Qt::CaseInsensitive));
    cells.isDatabricks = databricks.is_object();
    if (cells.isDatabricks)
        cells.setDialect("databricks");
    for (const nlohmann::json& cell : JsonFile::at(file.root(), "cells")) {
        const Text source = file.textAt(cell, "source");
        if (JsonFile::stringAt(cell, "cell_type") == "code")
            cells.add(source, isSqlCell(JsonFile::at(cell, "metadata")));
    }
    return cells.finish();
}

std::optional<Facts> readDatabricksNotebook(const QString& text) {
    static const QRegularExpression header(R"(\A(#|--) (?:Databricks|Fabric) notebook source)");
    static const QRegularExpression separator(
        R"(^(#|--) (?:COMMAND -{5,}|(?:CELL|METADATA|MARKDOWN|PARAMETERS CELL) \*{5,})$|\z)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression mark(R"(^(#|--) (MAGIC ?|DBTITLE.*))", QRegularExpression::MultilineOption);
    const QRegularExpressionMatch start = header.match(text);
    if (!start.hasMatch())
        return std::nullopt;
    Cells cells(start.captured(1) == "--");
    cells.isDatabricks = true;
    cells.setDialect("databricks");
    const Text whole(text);
    qsizetype from = start.capturedEnd();
    for (const QRegularExpressionMatch& end : separator.globalMatch(text)) {
        cells.add(whole.mid(from, end.capturedStart() - from).replaced(mark, QString()));
        from = end.capturedEnd();
    }
    return cells.finish();
}

} // namespace mw::code
