#include "model/quality/sql/rule_sql.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/sql/tokens.h"

#include <QRegularExpression>
#include <QSet>

#include <deque>

namespace mw::quality {
namespace {

/// Words that may stand before a bracket: keywords, types, and functions that only compute.
bool isHarmlessCall(const QString& name) {
    static const QStringList words =
        QString(
            "all and any as between by case cube distinct else escape except exists filter from group having ilike "
            "in intersect is join lateral like limit materialized not on or over rlike rollup row select sets some "
            "then union using values when where within zone array map struct named_struct cast try_cast try char "
            "character varchar varying decimal numeric timestamp time interval float double string int bigint "
            "count count_if countif sum avg mean min max min_by max_by median mode stddev stddev_pop stddev_samp "
            "variance var_pop var_samp corr covar_pop covar_samp bool_and bool_or every any_value array_agg "
            "string_agg listagg collect_list collect_set percentile percentile_cont percentile_disc quantile "
            "percentile_approx approx_percentile approx_distinct approx_count_distinct row_number rank dense_rank "
            "percent_rank cume_dist ntile lag lead first last first_value last_value nth_value coalesce nullif "
            "ifnull nvl nvl2 if iff greatest least isnull isnotnull isnan is_nan is_finite num_nulls num_nonnulls "
            "abs ceil ceiling floor round trunc truncate sign mod pow power sqrt exp ln log log2 log10 sin cos tan "
            "asin acos atan atan2 radians degrees pi width_bucket try_divide length char_length character_length "
            "octet_length lower upper initcap trim ltrim rtrim btrim lpad rpad substr substring left right concat "
            "concat_ws replace translate reverse position strpos instr locate split split_part starts_with "
            "startswith endswith contains ascii chr md5 sha2 sha256 levenshtein format regexp_like regexp_match "
            "regexp_matches regexp_replace regexp_extract regexp_count regexp_substr to_char to_number now date "
            "current_date current_timestamp age extract date_part date_trunc date_add date_sub dateadd date_diff "
            "datediff timestampdiff timestampadd add_months months_between last_day year quarter month week day "
            "dayofweek day_of_week dayofmonth dayofyear hour minute second make_date make_interval to_date "
            "to_timestamp date_format date_parse from_unixtime to_unixtime unix_timestamp timezone cardinality "
            "size array_length array_contains array_distinct array_position array_max array_min element_at "
            "transform aggregate reduce any_match all_match none_match forall map_keys map_values unnest explode "
            "generate_series sequence typeof json_extract json_extract_scalar get_json_object json_typeof "
            "jsonb_typeof json_array_length jsonb_array_length jsonb_array_elements jsonb_array_elements_text "
            "len count_big charindex getdate getutcdate sysdatetime sysutcdatetime datepart datediff_big iif convert "
            "nvarchar utc_timestamp curdate group_concat safe_cast safe_divide timestamp_diff timestamp_sub "
            "timestamp_add timestamp_trunc datetime datetime_diff regexp_contains regexp_instr div0 zeroifnull "
            "array_size json_value try_to_number try_to_date")
            .split(' ');
    static const QSet<QString> known(words.begin(), words.end());
    return known.contains(name.toLower());
}

/// Walks a statement, bracket by bracket, and rewrites each table name to the data under test.
class SelectGuard {
public:
    SelectGuard(sql::Tokens& tokens, const Dialect& dialect, const TableResolver& resolve)
        : tokens_(tokens), dialect_(dialect), resolve_(resolve) {}

    void run() {
        for (at_ = 0; at_ < tokens_.size(); ++at_) {
            refuseEffects();
            if (token().isAnyOf({"(", "[", "{"}))
                open();
            else if (token().isAnyOf({")", "]", "}"}))
                close();
            else if (!enterClause() && token().kind != sql::Token::Kind::Symbol)
                readName();
            else if (token().is("."))
                levels_.back().expectsTable = false;
        }
        if (levels_.size() != 1)
            refuse(Tr::tr("a bracket is never closed"));
    }

private:
    struct Level {
        bool isQuery = false, inFrom = false, expectsTable = false, inWith = false, recursive = false;
        QString defining;   ///< the WITH name whose body is being read
        QStringList tables; ///< the WITH names that are visible from here on
    };

    const sql::Token& token(int step = 0) const {
        static const sql::Token none;
        const auto index = qsizetype(at_) + step;
        return index >= 0 && size_t(index) < tokens_.size() ? tokens_[index] : none;
    }
    [[noreturn]] static void refuse(const QString& reason) {
        throw Error(Tr::tr("The SQL was refused: %1. Write one SELECT that reads only the contract's own objects.")
                        .arg(reason));
    }

    void refuseEffects() const {
        const bool startsStatement = at_ == 0 || token(-1).isAnyOf({"(", ")", "union", "all", "except", "intersect"});
        const bool isCommand = token().isAnyOf({"insert", "update", "delete", "merge", "describe", "summarize", "show",
                                                "pivot", "unpivot"}) &&
                               (token(1).isName() || token(1).kind == sql::Token::Kind::String);
        if (token().is(";"))
            refuse(Tr::tr("it holds more than one statement"));
        // Engines disagree on these, so what was examined here might not be what they run.
        const bool isOddString =
            token().kind == sql::Token::Kind::String &&
            (token().source.startsWith(u'$') || token().source.startsWith(u'r', Qt::CaseInsensitive) ||
             ((dialect_.doublesBackslashes || !token().source.startsWith(u'\'')) && token().source.contains(u"\\'")));
        if (isOddString || token().isAnyOf({"into", "table", "$", "\\"}) || (startsStatement && isCommand) ||
            (token().is("using") && !token(1).is("(")) || (token().is("&") && token(-1).is("u")) ||
            (dialect_.fillsVariables && token().source.contains(u"${")))
            refuse(Tr::tr("it uses %1").arg(token().source));
    }

    void open() {
        const bool nestsTables = std::exchange(levels_.back().expectsTable, false);
        levels_.push_back({.inFrom = nestsTables, .expectsTable = nestsTables});
    }

    void close() {
        if (levels_.size() == 1)
            refuse(Tr::tr("a bracket is closed that was never opened"));
        levels_.pop_back();
        if (Level& level = levels_.back(); !level.defining.isEmpty() && !token(1).is("as"))
            level.tables << std::exchange(level.defining, {});
    }

    bool enterClause() {
        Level& level = levels_.back();
        const bool isOperand = token(-1).is("distinct") && token(-2).isAnyOf({"is", "not"});
        if (token().is("with") && (at_ == 0 || token(-1).is("("))) {
            level = {.isQuery = true, .inWith = true, .recursive = token(1).is("recursive")};
            at_ += level.recursive ? 1 : 0;
        } else if (token().is("join") || (token().is(",") && level.inFrom) ||
                   (token().is("from") && !isOperand && (level.isQuery || token(-1).is("(")))) {
            level.isQuery = level.inFrom = level.expectsTable = true;
            level.inWith = false;
        } else if (token(-1).isAnyOf({"as", "."}) && !token().is("select")) {
            return false;
        } else if (token().isAnyOf({"select", "where", "having"}) || (token().is("values") && level.expectsTable) ||
                   (token().isAnyOf({"group", "order"}) && token(1).is("by"))) {
            level.isQuery = level.isQuery || token().is("select");
            level.inFrom = level.expectsTable = level.inWith = false;
        } else {
            return token().is("lateral");
        }
        return true;
    }

    void readName() {
        Level& level = levels_.back();
        if (level.inWith && token(-1).isAnyOf({"with", "recursive", ","})) {
            level.defining = comparable(token());
            if (level.recursive)
                level.tables << level.defining;
        } else if (std::exchange(level.expectsTable, false)) {
            readTable();
        } else if (token().isName() && token(1).is("(") && !dialect_.sandboxed) {
            const bool isAlias = token(-1).is("as") || (level.inFrom && token(-1).is(")"));
            if (!isAlias && (token(-1).is(".") || !isHarmlessCall(token().text())))
                refuse(Tr::tr("it calls %1, which is not known to only compute").arg(token().text()));
        }
    }

    QString comparable(const sql::Token& name) const {
        return name.kind == sql::Token::Kind::Word || dialect_.sandboxed ? name.text().toLower() : name.text();
    }

    void readTable() {
        if (token(1).is("(")) {
            if (!token().isAnyOf({"unnest", "range", "generate_series", "explode", "json_each", "jsonb_array_elements",
                                  "jsonb_array_elements_text"}))
                refuse(Tr::tr("it reads from %1").arg(token().text()));
            return;
        }
        if (!token().isName())
            refuse(Tr::tr("it reads from %1").arg(token().source));
        const auto defines = [&](const Level& level) { return level.tables.contains(comparable(token())); };
        if (!token(1).is(".") && std::ranges::any_of(levels_, defines))
            return;
        while (token(1).is(".") && token(2).isName())
            tokens_.erase(tokens_.begin() + at_, tokens_.begin() + at_ + 2);
        tokens_[at_].source = resolved_.emplace_back(resolve_(token().text()));
        tokens_[at_].spaceBefore = true;
        if (token(1).is("("))
            refuse(Tr::tr("it reads from %1").arg(token().text()));
    }

    sql::Tokens& tokens_;
    const Dialect& dialect_;
    const TableResolver& resolve_;
    std::vector<Level> levels_{1};
    size_t at_ = 0;
    /// What the rewritten tokens point into.
    std::deque<QString> resolved_;
};

/// Recognises `SELECT count(*) [AS n] FROM table [alias] WHERE condition`.
void findCountedCondition(const sql::Tokens& tokens, RuleSql& rule) {
    const auto is = [&](size_t i, const char* word) { return i < tokens.size() && tokens[i].is(word); };
    const auto skipAlias = [&](size_t i, const char* next) { return is(i, next) ? i : is(i, "as") ? i + 2 : i + 1; };
    if (!is(1, "count") || !is(2, "(") || !is(4, ")") || !(is(3, "*") || tokens[3].source == u"1"))
        return;
    const size_t from = skipAlias(5, "from");
    const size_t where = skipAlias(from + 2, "where");
    if (!is(from, "from") || !is(where, "where") || where + 1 == tokens.size())
        return;
    sql::Tokens condition;
    for (size_t i = where + 1; i < tokens.size(); ++i) {
        if (tokens[i].isAnyOf({"select", "group", "order", "limit", "offset", "fetch", "having", "qualify", "union",
                               "except", "intersect", "window", "over"}))
            return;
        // DuckDB's COLUMNS would take in the columns that only the checks are meant to see.
        if (is(i, "columns") && is(i + 1, "("))
            return;
        if (is(i + 1, ".") && !is(i - 1, ".") &&
            tokens[i].text().compare(tokens[where - 1].text(), Qt::CaseInsensitive) == 0)
            ++i;
        else
            condition.push_back(tokens[i]);
        if (is(i - 1, ".") && !condition.empty() && (condition.size() < 2 || !condition.end()[-2].is(".")))
            condition.back().spaceBefore = true;
    }
    rule.countedTable = tokens[from + 1].source.toString();
    rule.condition = sql::joined(condition);
}

} // namespace

QString fillPlaceholders(const QString& sql, const Dialect& dialect, const QString& object, const QString& property) {
    static const QRegularExpression container(R"(\$?\{(schema|catalog|database|dataset|project)\}\.)");
    static const QRegularExpression hole(R"((["`']?)\$?\{(?:(object|model|table)|property|field|column)\}\1)");
    const QString text = QString(sql).remove(container);
    QString filled;
    qsizetype done = 0;
    for (const auto& match : hole.globalMatch(text)) {
        const bool isObject = match.hasCaptured(2);
        if (!isObject && property.isEmpty())
            throw Error(Tr::tr("The query uses %1, but the rule belongs to no column. Move the rule to a property, or "
                               "write the column's name.")
                            .arg(match.captured()));
        filled += text.mid(done, match.capturedStart() - done);
        if (match.captured(1) == "'")
            filled +=
                dialect.literal(isObject ? object : QString(property).remove(QLatin1Char(dialect.syntax.nameQuote)));
        else
            filled += isObject ? dialect.quoted(object) : property;
        done = match.capturedEnd();
    }
    return filled + text.mid(done);
}

RuleSql admitSelect(const QString& sql, const Dialect& dialect, const TableResolver& resolve) {
    sql::Tokens tokens = sql::wholeTokensOf(sql, dialect.syntax);
    while (!tokens.empty() && tokens.back().is(";"))
        tokens.pop_back();
    const auto first = std::ranges::find_if(tokens, [](const sql::Token& token) { return !token.is("("); });
    if (first == tokens.end() || !first->isAnyOf({"select", "with"}))
        throw Error(Tr::tr("The SQL was refused: it is not a SELECT. Write one SELECT that gives one number."));
    SelectGuard guard(tokens, dialect, resolve);
    guard.run();
    RuleSql rule{.statement = sql::joined(tokens)};
    findCountedCondition(tokens, rule);
    return rule;
}

QString admitCondition(const QString& condition, const Dialect& dialect) {
    const TableResolver none = [](const QString& name) -> QString {
        throw Error(Tr::tr("The row filter reads the table %1. Use only the columns of the row.").arg(name));
    };
    return admitSelect("SELECT " + condition, dialect, none).statement.mid(7);
}

} // namespace mw::quality
