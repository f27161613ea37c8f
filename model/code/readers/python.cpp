#include "model/code/readers/python_strings.h"
#include "model/code/readers/readers.h"
#include "model/sql/tokens.h"

#include <QSet>

#include <set>

namespace mw::code {
namespace {

/// Finds SQL in strings, and tables that DataFrame calls name.
class PythonReader : PythonStrings {
public:
    PythonReader(const Text& source, Unit& unit) : PythonStrings(source), unit_(unit) {}

    void read() {
        for (size_t at = 0; at < tokenCount();) {
            if (at == 0 || token(at - 1).kind == Type::LineEnd)
                isWriting_ = statementWrites(at);
            if (token(at).kind == Type::Name)
                readName(at);
            at = startsText(at) ? readText(at) : at + 1;
        }
        addQueries();
        addFrames();
        addGuesses();
    }

private:
    struct Frame {
        WholeRead table;
        /// The words of the calls on it, if one of those chooses columns.
        std::optional<QString> chosen;
    };

    static bool isDottedName(const QString& text) {
        static const QRegularExpression dottedName(R"(^[\w`\x{E000}-]+(\.[\w`]+){1,2}$)");
        return text.size() < 300 && text.contains(dottedName);
    }

    bool statementWrites(size_t at) const {
        static const QStringList writing{"write",  "writeStream", "writeTo",       "saveAsTable",  "insertInto",
                                         "to_sql", "to_gbq",      "save_as_table", "write_pandas", "toTable"};
        for (; token(at).kind != Type::LineEnd; ++at)
            if (token(at).kind == Type::Name && writing.contains(token(at).text))
                return true;
        return false;
    }

    /// A call that is not known may read a table that it is given.
    void guess(const QString& name) {
        if (!isWriting_ && !name.isEmpty())
            guesses_ << quoted(partsOfName(name));
    }

    void readName(size_t at) {
        if (token(at + 1).is(u"("))
            return readCall(at);
        if (token(at + 1).is(u"=") && (token(at + 2).is(u"[") || token(at + 2).is(u"(")))
            rememberList(at);
        if (token(at).is(u"__tablename__") && token(at + 2).isString())
            guess(token(at + 2).text.toString());
        if (isConstant(at) && !token(at + 1).is(u"=") && !token(at + 1).is(u"+"))
            if (const QString value = valueOf(token(at).text.toString()).string(); isDottedName(value))
                guess(value);
    }

    size_t readText(size_t start) {
        size_t end = start;
        Text text = takeText(end);
        const size_t before = start > 0 && token(start - 1).is(u"(") ? start - 1 : start;
        const bool isDocumentation =
            (start == 0 || token(start - 1).kind == Type::LineEnd) && token(end).kind == Type::LineEnd;
        const bool isAdded = before > 2 && token(before - 1).is(u"=") && token(before - 2).is(u"+");
        const bool isAssigned = before > 1 && token(before - 1).is(u"=") && token(before - 2).kind == Type::Name;
        const QString name = isAdded || isAssigned ? token(before - (isAdded ? 3 : 2)).text.toString() : QString();
        if (isAdded)
            text = valueOf(name) << u" " << text;
        // A value that is replaced before anything used it was set in another branch.
        const QString unused = name.isEmpty() ? QString() : remember(name, text);
        if (isDottedName(unused))
            guess(unused);
        else if (!unused.isEmpty() && !isDottedName(text.string()) && !looksLikeSql(text.string()))
            remember(name, Text().appendAt(unknownFrom(unused + u' ' + text.string()), 0));
        const bool isKept = isAssigned && token(end).kind == Type::LineEnd;
        if (!isDocumentation && !isKept && isDottedName(text.string()))
            guess(text.string());
        if (!isDocumentation)
            texts_.push_back(std::move(text));
        return end;
    }

    /// The text of an argument, by position or else by name; a hole when it is not known, and empty when not given.
    /// The items of a list are joined by dots.
    QString argument(size_t call, int position, std::initializer_list<QStringView> names = {}) {
        const size_t end = afterBracket(call + 1);
        int index = 0;
        for (size_t at = call + 2; at + 1 < end; ++index, ++at) {
            const bool isNamed = token(at).kind == Type::Name && token(at + 1).is(u"=");
            const bool isWanted = isNamed ? std::ranges::count(names, token(at).text) > 0 : index == position;
            at += isNamed ? 2 : 0;
            if (isWanted)
                return takeTableName(at);
            while (at + 1 < end && !token(at).is(u","))
                at = token(at).is(u"(") || token(at).is(u"[") ? afterBracket(at) : at + 1;
        }
        return {};
    }

    QString takeTableName(size_t at) {
        if (!token(at).is(u"["))
            return takeText(at, true).string();
        QStringList parts;
        for (++at; token(at).isString(); at += token(at).is(u",") ? 1 : 0)
            parts << takeText(at).string();
        return parts.join(u'.');
    }

    QString qualifiedArgument(size_t call, int schemaPosition, int tablePosition) {
        const QString table = argument(call, tablePosition, {u"table", u"table_name", u"tableName"});
        const QString schema =
            table.isEmpty() ? QString() : argument(call, schemaPosition, {u"schema", u"database", u"dataset"});
        return schema.isEmpty() ? table : schema + u'.' + table;
    }

    QStringList tableOfCall(size_t at) {
        static const QStringList byFirst{"table",    "read_table", "readTable", "read_sql",
                                         "read_gbq", "load_table", "get_table"};
        const QString function = token(at).text.toString();
        const bool isMethod = at > 1 && token(at - 1).is(u".");
        if (isMethod && token(at - 2).is(u"dbt") && function == "ref")
            return handleOf(Handle::Model, {argument(at, argument(at, 1).isEmpty() ? 0 : 1)});
        if (isMethod && token(at - 2).is(u"dbt") && function == "source")
            return handleOf(Handle::Source, {argument(at, 0), argument(at, 1)});
        QString written;
        if (function == "read_sql_table" || function == "from_catalog")
            written = function == "from_catalog" ? qualifiedArgument(at, 0, 1) : qualifiedArgument(at, 2, 0);
        else if (function == "forName" ||
                 (function == "option" && QStringList{"dbtable", "table"}.contains(argument(at, 0).toLower())))
            written = isWriting_ && function == "option" ? QString() : argument(at, 1);
        else if (byFirst.contains(function) && (isMethod || function != "table"))
            written = argument(at, 0, {u"tableName"});
        else if (function == "Table")
            guess(qualifiedArgument(at, -1, 0));
        if (written.isEmpty() || written.contains(u'/') || looksLikeSql(written))
            return {};
        return partsOfName(written);
    }

    void readCall(size_t call) {
        static const QStringList choosing{"select", "selectExpr", "agg", "count", "sum", "avg", "mean", "min", "max"};
        const QStringList table = tableOfCall(call);
        if (table.isEmpty())
            return;
        Frame frame{{table, lineOf(call)}};
        const size_t start = afterBracket(call + 1);
        size_t end = start;
        size_t endOfChoice = 0;
        for (; token(end).is(u".") && token(end + 2).is(u"(") && end < start + longestCall; end = afterBracket(end + 2))
            if (endOfChoice == 0 && choosing.contains(token(end + 1).text))
                endOfChoice = afterBracket(end + 2);
        // A later filter or sorting may still name a column that was not chosen.
        if (endOfChoice > 0 && !takesUnseenColumns(start, endOfChoice))
            frame.chosen = wordsBetween(start, end);
        frames_.push_back(std::move(frame));
    }

    bool takesUnseenColumns(size_t start, size_t end) const {
        for (size_t at = start; at < end; ++at) {
            const bool isVariable = token(at).kind == Type::Name && !token(at).text.front().isDigit() &&
                                    (token(at - 1).is(u"(") || token(at - 1).is(u",") || token(at - 1).is(u"*")) &&
                                    (token(at + 1).is(u")") || token(at + 1).is(u","));
            if (token(at).text == u"*" || (isVariable && !isConstant(at)))
                return true;
        }
        return false;
    }

    QString wordsBetween(size_t start, size_t end) {
        QStringList words;
        for (size_t at = start; at < end; ++at)
            words << (isConstant(at) ? valueOf(token(at).text.toString()).string() : token(at).text.toString());
        return words.join(u' ');
    }

    /// A clause that stands alone is taken to be added to the query before it.
    void addQueries() {
        static const QRegularExpression clause(R"(\A\s*(where|and|or|having|(order|group) by|(\w+ )?join)\s)",
                                               QRegularExpression::CaseInsensitiveOption);
        bool hasQuery = false;
        for (const Text& text : texts_) {
            if (looksLikeSql(text.string())) {
                addTemplatedSql(text, unit_);
                hasQuery = true;
            } else if (hasQuery && text.string().contains(clause)) {
                unit_.sql.appendAt(QString("\nhaving " + unknownFrom(text.string())), text.lineAt(0));
            }
        }
    }

    void addFrames() {
        static const QRegularExpression unknownTable(R"(\b(from|join)\s+\x{E000}(?![.\w]))",
                                                     QRegularExpression::CaseInsensitiveOption);
        bool hasUnknownTable = unit_.sql.string().contains(unknownTable);
        for (const auto& [read, chosen] : frames_) {
            hasUnknownTable = hasUnknownTable || read.table.last().contains(sql::hole);
            if (chosen) {
                Selection named;
                named.add(Text().appendAt(unknownFrom(*chosen), read.line), {});
                unit_.sideSql.addStatement(named.from(read.table, read.line));
            } else {
                unit_.wholeReads.push_back(read);
            }
            // Without its schema, a table counts only for the columns that are named.
            if (!chosen && (read.table.size() == 1 || kindOfHandle(read.table) == Handle::Constant))
                guesses_ << quoted(read.table);
            else
                followed_.insert(quoted(read.table));
        }
        for (const Text& text : hasUnknownTable ? texts_ : std::vector<Text>())
            if (isDottedName(text.string()))
                unit_.wholeReads.push_back({partsOfName(text.string()), text.lineAt(0), true});
    }

    void addGuesses() {
        guesses_.removeDuplicates();
        guesses_.removeIf([this](const QString& table) { return table.isEmpty() || followed_.contains(table); });
        if (guesses_.isEmpty())
            return;
        static const QRegularExpression word(R"(\w+)", QRegularExpression::UseUnicodePropertiesOption);
        Text& query = unit_.guessedSql;
        query.appendAt(QString("select " + QString(sql::hole) + '('), 1);
        std::set<QString> seen;
        for (size_t at = 0; at < tokenCount(); ++at)
            for (const QRegularExpressionMatch& match : word.globalMatch(token(at).text.toString()))
                if (seen.insert(match.captured()).second)
                    query.appendAt(QString(quoted(match.captured()) + u' '), lineOf(at));
        query.appendAt(QString(") from " + guesses_.join(", ")), 1);
    }

    Unit& unit_;
    bool isWriting_ = false;
    std::vector<Text> texts_;
    std::vector<Frame> frames_;
    /// Tables, in quotes: those that may be read, and those whose reading was followed.
    QStringList guesses_;
    QSet<QString> followed_;
};

/// Other modules may import these.
void addConstants(const QString& text, Facts& facts) {
    static const QRegularExpression constant(R"(^[ \t]*([A-Z][A-Z0-9_]*)[ \t]*(?::[^=\n]*)?=[ \t]*["']([\w.`-]+)["'])",
                                             QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : constant.globalMatch(text))
        facts.units.push_back(constantOf(match.captured(1), match.captured(2)));
}

} // namespace

void addPython(const Text& source, Unit& unit) {
    PythonReader(source, unit).read();
}

std::optional<Facts> readPython(const QString& text) {
    static const QRegularExpression dbtModel(R"(^def model\(\s*dbt\b)", QRegularExpression::MultilineOption);
    if (std::optional<Facts> notebook = readDatabricksNotebook(text))
        return notebook;
    Unit module{text.contains(dbtModel) ? Kind::DbtModel : Kind::Python};
    addPython(Text(text), module);
    if (module.kind == Kind::DbtModel)
        module.sideSql.addStatement(std::exchange(module.sql, {}));
    Facts facts{{std::move(module)}};
    if (facts.units.front().kind == Kind::Python)
        addConstants(text, facts);
    return facts;
}

} // namespace mw::code
