#include "model/base/tr.h"
#include "model/code/jinja/render.h"
#include "model/code/readers/readers.h"
#include "model/sql/tokens.h"

namespace mw::code {
namespace {

/// `key: value`, `key: name { ... }` or `key: [a, b]`
struct LookerPair {
    QString key;
    Text value;
    int line = 0;
    std::vector<LookerPair> inside;

    const LookerPair* find(const char* wanted) const {
        const auto found = std::ranges::find(inside, QLatin1String(wanted), &LookerPair::key);
        return found == inside.end() ? nullptr : &*found;
    }
    QString name() const { return value.string().trimmed(); }
};

class LookerParser {
public:
    explicit LookerParser(const QString& text) : text_(text) {}

    std::vector<LookerPair> pairs(int depth) {
        static const QRegularExpression key(R"((\w+)\s*:)");
        static const QRegularExpression value(
            R"("(?:[^"\\]++|\\.)*+"|\[(?:"(?:[^"\\]++|\\.)*+"|[^\]"]++)*+\]|[^\s{}]*+)");
        std::vector<LookerPair> all;
        for (skipSpace(); at_ < text_.string().size() && !(depth > 0 && accept(u'}')); skipSpace()) {
            const int line = text_.lineAt(at_);
            LookerPair pair{take(key).captured(1), {}, line};
            if (pair.key.isEmpty() || depth > yaml::maxDepth)
                throw Error(Tr::tr("Line %1 is not LookML. Correct it.").arg(line));
            skipSpace();
            const bool isCode = pair.key.startsWith(u"sql") || pair.key.endsWith(u"sql") || pair.key == "html" ||
                                pair.key.startsWith(u"expression") || pair.key == "partition_clause";
            pair.value = isCode ? takeCode(line) : Text(take(value).captured(), line);
            skipSpace();
            if (accept(u'{'))
                pair.inside = pairs(depth + 1);
            all.push_back(std::move(pair));
        }
        return all;
    }

private:
    QRegularExpressionMatch take(const QRegularExpression& pattern) {
        QRegularExpressionMatch match = pattern.match(text_.string(), at_, QRegularExpression::NormalMatch,
                                                      QRegularExpression::AnchorAtOffsetMatchOption |
                                                          QRegularExpression::DontCheckSubjectStringMatchOption);
        at_ += match.capturedLength();
        return match;
    }

    void skipSpace() {
        static const QRegularExpression space(R"((?:[\s,;]++|#[^\n]*+)*+)");
        take(space);
    }

    bool accept(QChar c) {
        const bool isThere = at_ < text_.string().size() && text_.string()[at_] == c;
        at_ += isThere ? 1 : 0;
        return isThere;
    }

    Text takeCode(int line) {
        const qsizetype end = text_.string().indexOf(u";;", at_);
        if (end < 0)
            throw Error(Tr::tr("The SQL that starts on line %1 does not end in “;;”. Correct it.").arg(line));
        const qsizetype start = std::exchange(at_, end + 2);
        return text_.mid(start, end - start);
    }

    const Text text_;
    qsizetype at_ = 0;
};

QStringList viewHandle(const QString& view) {
    return handleOf(Handle::LookerView, {view});
}

/// A field that another refers to reads its columns itself.
std::vector<Text> plainSqlOf(const Text& sql) {
    static const QRegularExpression reference(R"([$@]\{\s*([\w.]+)\s*\})");
    return jinja::variantsOf(sql.replaced(reference, [](const QRegularExpressionMatch& match) {
        const QString name = match.captured(1);
        if (name.endsWith(u".SQL_TABLE_NAME"))
            return quoted(viewHandle(name.section(u'.', 0, 0)));
        if (match.captured().startsWith(u'@'))
            return QString(sql::hole);
        return name == "TABLE" ? Selection::alias.toString() : QString("null");
    }));
}

void addSqlInside(const LookerPair& pair, const QString& field, Selection& fields) {
    for (const LookerPair& inner : pair.inside) {
        if (inner.key.startsWith(u"sql"))
            for (const Text& variant : plainSqlOf(inner.value))
                fields.add(variant, field);
        addSqlInside(inner, field, fields);
    }
}

Selection fieldsOf(const LookerPair& view) {
    Selection fields;
    for (const LookerPair& field : view.inside) {
        const bool isDimension = field.key == "dimension" || field.key == "dimension_group";
        const auto hasSql = [](const LookerPair& inner) { return inner.key.startsWith(u"sql") || inner.key == "case"; };
        if (isDimension && std::ranges::none_of(field.inside, hasSql))
            fields.addColumn(field.name(), field.line);
        else if (isDimension || field.key == "measure" || field.key == "filter")
            addSqlInside(field, field.name(), fields);
    }
    return fields;
}

/// It may be a constant of the project, or differ between `-- if prod --` and `-- if dev --`.
std::vector<QStringList> tablesNamedBy(const Text& name) {
    static const QRegularExpression constant(R"(^\W*@\{\s*(\w+)\s*\}\W*$)");
    static const QRegularExpression mode(R"(--\s*if \w+\s*--)");
    if (const QRegularExpressionMatch match = constant.match(name.string()); match.hasMatch())
        return {handleOf(Handle::Constant, {match.captured(1)})};
    std::vector<QStringList> tables;
    for (const Text& variant : plainSqlOf(name))
        for (const QString& each : variant.string().split(mode))
            tables.push_back(partsOfName(each));
    return tables;
}

/// The query that tells Looker when to build a table again, or to drop its cache.
void addTrigger(const LookerPair& holder, Unit& unit) {
    for (const LookerPair& inner : holder.inside)
        for (const Text& variant : inner.key.startsWith(u"sql_trigger") ? plainSqlOf(inner.value) : std::vector<Text>())
            unit.sideSql.addStatement(variant);
}

/// A view that names no table has that of the one that it refines or extends, or else one of its own name.
std::vector<QStringList> tablesOf(const LookerPair& view) {
    static const QRegularExpression lastName(R"((\w+)\W*$)");
    std::vector<QStringList> tables;
    if (const LookerPair* named = view.find("sql_table_name"))
        tables = tablesNamedBy(named->value);
    else if (view.name().startsWith(u'+'))
        tables.push_back(viewHandle(view.name().mid(1)));
    else if (const LookerPair* extended = view.find("extends"))
        tables.push_back(viewHandle(lastName.match(extended->name()).captured(1)));
    else if (!view.find("extension"))
        tables.push_back({view.name()});
    return tables;
}

void addView(const LookerPair& view, Facts& facts) {
    const QString name = view.name().mid(view.name().startsWith(u'+') ? 1 : 0);
    Unit unit{Kind::Looker, name, view.line};
    const LookerPair* derived = view.find("derived_table");
    const LookerPair* named = view.find("sql_table_name");
    const LookerPair* query = derived ? derived->find("sql") : named && looksLikeSql(named->name()) ? named : nullptr;
    if (derived || query) {
        unit.handles = {viewHandle(name)};
        addTrigger(derived ? *derived : view, unit);
        query = query ? query : derived->find("sql_create");
        for (const Text& variant : query ? plainSqlOf(query->value) : std::vector<Text>())
            unit.sql.addStatement(variant);
        return facts.units.push_back(std::move(unit));
    }
    const int line = named ? named->line : view.line;
    const Selection fields = fieldsOf(view);
    for (const QStringList& table : tablesOf(view)) {
        if (table.isEmpty())
            continue;
        unit.sql.addStatement(fields.from(table, line));
        // The fields that it takes from another view are read from this table too.
        if (named && (view.find("extends") || name != view.name()))
            unit.wholeReads.push_back({table, line});
        if (name == view.name())
            facts.units.push_back({.kind = Kind::TableName, .table = table, .handles = {viewHandle(name)}});
    }
    facts.units.push_back(std::move(unit));
}

/// A join may name a view's columns directly, and not by its fields.
void addRawColumns(const LookerPair& explore, const LookerPair& part, Unit& unit) {
    static const QRegularExpression rawColumn(R"((?<![\w.{])([A-Za-z_]\w*)\.([A-Za-z_]\w*)(?![\w}]))");
    for (const LookerPair& inner : part.inside) {
        addRawColumns(explore, inner, unit);
        if (!inner.key.startsWith(u"sql"))
            continue;
        for (const QRegularExpressionMatch& match : rawColumn.globalMatch(inner.value.string())) {
            const auto join = std::ranges::find(explore.inside, match.captured(1), &LookerPair::name);
            const LookerPair* from = (join == explore.inside.end() ? explore : *join).find("from");
            Selection column;
            column.add(Text().appendAt(unknownFrom(match.captured(2)), inner.line), {});
            unit.sideSql.addStatement(column.from(viewHandle(from ? from->name() : match.captured(1)), inner.line));
        }
    }
}

} // namespace

std::optional<Facts> readLookMl(const QString& text) {
    Facts facts;
    for (const LookerPair& pair : LookerParser(text).pairs(0)) {
        if (pair.key == "view")
            addView(pair, facts);
        else if (pair.key == "datagroup")
            addTrigger(pair, facts.units.emplace_back(Unit{Kind::Looker, pair.name(), pair.line}));
        else if (const LookerPair* value = pair.find("value"); value && pair.key == "constant")
            facts.units.push_back(constantOf(pair.name(), value->name().remove(u'"')));
        else if (pair.key == "explore")
            addRawColumns(pair, pair, facts.units.emplace_back(Unit{Kind::Looker, pair.name(), pair.line}));
    }
    return facts;
}

} // namespace mw::code
