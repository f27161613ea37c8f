#pragma once

#include "model/sql/cursor.h"
#include "model/sql/script.h"

#include <QHash>

#include <list>
#include <map>

namespace mw::sql {

/// What all parts of `trace` share: the tables met so far, the statement being read, and the limits.
class Context {
public:
    Context(const Dialect& dialect, const Catalog& catalog, qsizetype textLength);

    const Dialect& dialect;
    Statement statement;
    /// Whether the statement makes a table that lasts only as long as the script.
    bool isTemporary = false;

    /// A stored or temporary table, which the statement then reads.
    RelationPtr readTable(const QStringList& name, int offset);
    bool knowsColumnsOf(const QStringList& name) const { return !name.isEmpty() && !catalog_(name).names.isEmpty(); }
    /// The columns that the script itself has given a table; none when it has not.
    QStringList declaredColumns(const QStringList& name) const;
    void declare(const QStringList& name, const KnownColumns& columns);
    void noteStar(const Relation& relation, int offset);
    void use(const Origins& origins, int offset, bool decidesRows);
    /// Every name in these tokens that is a column of one of the statement's tables is possibly read.
    void suspect(const Cursor& tokens);
    /// The same, for what could not be followed. The tables that it names are possibly read too.
    void doubt(const Cursor& tokens);
    /// The known columns of the statement's tables that a name could be.
    Origins suspectsFor(const QString& pattern) const;

    /// A known table, with its schema, that starts here or stands in this string may be read by what is not followed.
    void noteMention(const Cursor& at);
    /// Such a table that no statement reads or writes is possibly read for all columns that the script names.
    void readMentioned(const Cursor& script);
    /// Of a string. They last until the statement ends.
    const Tokens& tokensInside(const Token& string);

    void endStatement();
    Script finish();

    /// Counts work, and throws TooComplex or Cancelled.
    void spend(qsizetype work);
    /// One level of nesting, for as long as it lives.
    class Level {
    public:
        explicit Level(Context& context);
        ~Level() { --context_.depth_; }
        Q_DISABLE_COPY_MOVE(Level)

    private:
        Context& context_;
    };

private:
    struct Temporary {
        Statement statement;
        bool isRead = false;
    };
    int tableNumber(const QStringList& name);
    void noteTable(const TableUse& table);
    void readSuspects();
    void suspectTablesIn(Cursor tokens);
    void suspectTablesInside(const Token& token);
    void keepTemporary();

    const Catalog& catalog_;
    Script script_;
    QHash<QString, int> numbers_;
    std::vector<RelationPtr> stored_;
    QHash<QString, KnownColumns> declared_;
    std::map<QString, Temporary> temporaries_;
    std::vector<Cursor> suspects_;
    std::map<QStringList, int> mentioned_; ///< each with its offset
    std::list<Tokens> inside_;
    qsizetype workLeft_;
    int depth_ = 0;
};

/// The names in a token: itself, or the words of a string.
QStringList namesIn(const Token& token);

} // namespace mw::sql
