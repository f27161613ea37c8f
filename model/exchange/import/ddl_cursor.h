#pragma once

#include "model/exchange/shape/shape.h"
#include "model/sql/cursor.h"

namespace mw::exchange {

/// A stretch of a script that is being imported, where a mistake is an error with its position.
class DdlCursor : public sql::Cursor {
public:
    /// It points into its own text, so it stays where it is made.
    struct Script {
        Script(QString path, QString text, const sql::Dialect& dialect);
        Q_DISABLE_COPY_MOVE(Script)
        const QString path, text;
        const sql::Tokens tokens;
        const std::vector<qsizetype> lineStarts;
    };
    explicit DdlCursor(const Script& script) : Cursor(script.tokens), script_(&script) {}
    /// Another stretch of the same script.
    DdlCursor with(const sql::Cursor& stretch) const;

    /// Takes one token, or a whole bracket.
    void skip();
    /// Takes a bracket and gives what is in it. Throws when there is none, or it is never closed.
    DdlCursor bracket();
    /// The rest, cut at its commas.
    std::vector<DdlCursor> parts() const;
    /// The rest, cut at each AND or each OR that joins conditions.
    std::vector<DdlCursor> conditions(std::string_view joiner) const;

    QString name();
    /// The parts of `a.b.c`. A variable such as `${db}` stays as it is written.
    QStringList qualifiedName();
    /// The first name of each entry of a bracket.
    QStringList nameList();
    /// A text in either kind of quotes.
    QString text();
    /// The rest as SQL, with names in the standard's quotes.
    QString rest() const;
    /// The first words of the rest, to name it by.
    QString start() const;
    /// Of the next token.
    SourceLine line() const;
    /// The message after the file and the position of the next token.
    QString located(const QString& message) const;
    /// Throws the message with the position of the next token.
    [[noreturn]] void fail(const QString& message) const;

private:
    qsizetype offset() const;
    QStringList takeNameWithVariables();

    const Script* script_;
};

/// A token with the standard's quotes.
QString standardSpelling(const sql::Token& token);

/// Reads a column's type, nested or not, in any dialect.
Field readDdlType(DdlCursor& cursor, const QString& dialect, int depth = 0);
/// Reads BigQuery's `OPTIONS (...)` and gives its description.
QString readDdlOptions(DdlCursor& cursor);

/// A SQL rule that no row breaks the condition.
yaml::Value ruleOfCondition(const QString& condition, const QString& name);
/// Adds a CHECK constraint: as allowed values, limits or a pattern where it is one of these, else as a SQL rule.
/// The condition has the standard's quotes.
void addCheckConstraint(Entity& entity, const QString& condition, const QString& name);

} // namespace mw::exchange
