#include "model/code/readers/readers.h"
#include "model/sql/tokens.h"

namespace mw::code {
namespace {

/// A table of a semantic model, or a shared expression, which has no columns.
struct PowerBiTable {
    QString name;
    int line = 0;
    std::vector<Text> sourceColumns;
    /// Power Query, or SQL.
    std::vector<Text> sources;
    /// Of Direct Lake partitions.
    std::vector<WholeRead> entities;
};

const QRegularExpression& powerQueryString() {
    static const QRegularExpression string(R"re("((?:[^"]++|"")*+)")re");
    return string;
}

/// Follows the steps such as `{[Schema="a", Item="b"]}` or `{[Name="b", Kind="Table"]}` that lead to tables.
std::vector<WholeRead> navigatedTables(const Text& expression) {
    static const QRegularExpression step(
        R"re(\bDatabase\(\s*(?:"[^"]*"|[^,()]+),\s*"([^"]*)"|\{\s*\[([^\[\]]*)\]\s*\})re");
    static const QRegularExpression field(R"re((\w+)\s*=\s*(?:"([^"]*)"\s*(?=,|$)|([^,]+)))re");
    std::vector<WholeRead> tables;
    QStringList path;
    WholeRead unkinded;
    for (const QRegularExpressionMatch& match : step.globalMatch(expression.string())) {
        QHash<QString, QString> keys, parameters;
        for (const QRegularExpressionMatch& each : field.globalMatch(match.captured(2))) {
            keys.insert(each.captured(1), each.hasCaptured(2) ? each.captured(2) : QString(sql::hole));
            parameters.insert(each.captured(1), each.captured(3).remove(u'#').remove(u'"').trimmed());
        }
        const QString kind = keys.value("Kind");
        const int line = expression.lineAt(match.capturedStart());
        if (match.hasCaptured(1) || kind == "Database") {
            path = QStringList{match.hasCaptured(1) ? match.captured(1) : keys.value("Name")};
        } else if (const QString parameter = parameters.value(kind == "Table" ? "Name" : "Item");
                   !parameter.isEmpty()) {
            tables.push_back({handleOf(Handle::Constant, {parameter}), line});
        } else if (keys.contains("Item")) {
            tables.push_back({{keys.value("Catalog", path.value(0)), keys.value("Schema"), keys["Item"]}, line});
        } else if (kind == "Table" || kind == "View") {
            tables.push_back({path.mid(0, 2) << keys.value("Name"), line});
        } else if (keys.contains("Name")) {
            path = (kind == "Schema" ? path.mid(0, 1) : path.mid(std::max<qsizetype>(path.size() - 2, 0)))
                   << keys["Name"];
            unkinded = {kind.isEmpty() ? path : QStringList(), line};
        }
    }
    if (tables.empty() && unkinded.table.size() > 1)
        tables.push_back(unkinded);
    for (WholeRead& read : tables)
        read.table.removeAll(QString());
    std::erase_if(tables, [](const WholeRead& read) { return read.table.isEmpty(); });
    return tables;
}

/// Strings that `&` joins are one text, and what stands between them is not known.
std::vector<Text> queriesIn(const Text& expression) {
    static const QRegularExpression escape(R"re(#\((lf|cr|tab|cr,lf)\)|"")re");
    static const QRegularExpression joint(R"(^\s*&(.*&)?\s*$)");
    std::vector<Text> texts;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : powerQueryString().globalMatch(expression.string())) {
        const QRegularExpressionMatch between = joint.match(expression.string().mid(end, match.capturedStart() - end));
        if (texts.empty() || !between.hasMatch())
            texts.emplace_back();
        else if (between.hasCaptured(1))
            texts.back() << QString(sql::hole);
        texts.back()
            << expression.mid(match.capturedStart(1), match.capturedLength(1)).replaced(escape, [](const auto& found) {
                   return QString(found.hasCaptured(1) ? u'\n' : u'"');
               });
        end = match.capturedEnd();
    }
    std::erase_if(texts, [](const Text& text) { return !looksLikeSql(text.string()); });
    return texts;
}

/// Each name in a step may be a column; quotes keep one with spaces whole.
Text namesInSteps(const Text& expression) {
    static const QRegularExpression name(R"re("([^"\n]{1,128})"|\[([\w ]{1,128})\])re");
    Text names;
    for (const QRegularExpressionMatch& match : name.globalMatch(expression.string()))
        names.appendAt(QString(quoted(match.captured(1) + match.captured(2)) + u' '),
                       expression.lineAt(match.capturedStart()));
    return names;
}

Text queryOf(const PowerBiTable& table, const WholeRead& source, const Text& steps) {
    const bool isTransformed = steps.string().contains(u"Table.");
    const auto possibly = [](const Text& names) {
        return Text().appendAt(QString(sql::hole) + u'(', names.lineAt(0)) << names << u")";
    };
    Selection selection;
    for (const Text& column : table.sourceColumns) {
        const Text name = Text().appendAt(quoted(column.string()), column.lineAt(0));
        selection.add(isTransformed ? possibly(name) : name, column.string());
    }
    if (isTransformed)
        selection.add(possibly(namesInSteps(steps)), {});
    return selection.from(source.table, source.line);
}

Unit unitOf(const PowerBiTable& table) {
    static const QRegularExpression fromFile(R"(\b(Excel|Csv|Json|Folder|SharePoint|Parquet)\.\w+\()");
    static const QRegularExpression parameter(R"re(\A\s*"([\w. ]+)"\s*meta\b)re");
    if (table.sources.size() == 1)
        if (const QRegularExpressionMatch match = parameter.match(table.sources[0].string()); match.hasMatch())
            return constantOf(table.name, quoted(match.captured(1)));
    Unit unit{Kind::PowerBi, table.name, table.line};
    for (const WholeRead& entity : table.entities)
        unit.sql.addStatement(queryOf(table, entity, {}));
    for (const Text& source : table.sources) {
        if (source.string().contains(u"Sql.Database"))
            unit.dialect = sql::Dialect::named("sqlserver");
        for (const Text& query : looksLikeSql(source.string()) ? std::vector{source} : queriesIn(source))
            unit.sql.addStatement(query);
        if (source.string().contains(fromFile) && !source.string().contains(u"Database"))
            continue;
        for (const WholeRead& read : navigatedTables(source))
            if (table.sourceColumns.empty())
                unit.wholeReads.push_back(read);
            else
                unit.sql.addStatement(queryOf(table, read, source));
    }
    return unit;
}

/// In TMDL, indentation says what belongs to what.
class TmdlReader {
public:
    explicit TmdlReader(const QString& text) : lines_(text.split(u'\n')) {}

    std::vector<PowerBiTable> run() {
        static const QRegularExpression head(R"(^(\w+)(?:\s+('(?:[^']|'')*'|[^\s=:]+))?\s*([=:])?\s*(.*)$)");
        for (; at_ < lines_.size(); ++at_) {
            const QRegularExpressionMatch match = head.match(lines_[at_].trimmed());
            const QString word = match.captured(1);
            const int line = int(at_) + 1;
            const bool isShared = word == "expression" && match.hasCaptured(2);
            if ((word == "table" && match.hasCaptured(2) && !match.hasCaptured(3)) || isShared)
                tables_.push_back({unquoted(match.captured(2), u'\''), line});
            if (!tables_.empty())
                readProperty(word, match.captured(3) == "=", match.captured(4), line);
        }
        return std::move(tables_);
    }

private:
    static QString unquoted(const QString& text, QChar quote) {
        const bool isQuoted = text.size() > 1 && text.startsWith(quote) && text.endsWith(quote);
        return isQuoted ? text.mid(1, text.size() - 2).replace(QString(2, quote), quote) : text;
    }

    static qsizetype indentOf(const QString& line) {
        return std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }) - line.begin();
    }

    void readProperty(const QString& word, bool isExpression, const QString& value, int line) {
        PowerBiTable& table = tables_.back();
        if (word == "partition") {
            isCalculated_ = value.startsWith(u"calculated");
            schema_.clear();
        } else if (word == "sourceColumn") {
            table.sourceColumns.emplace_back(unquoted(value, u'"'), line);
        } else if (word == "entityName") {
            table.entities.push_back({schema_ + QStringList(unquoted(value, u'"')), line});
        } else if (word == "schemaName") {
            schema_ = QStringList(unquoted(value, u'"'));
            if (!table.entities.empty() && table.entities.back().table.size() == 1)
                table.entities.back().table.prepend(schema_.first());
        } else if (isExpression && ((word == "source" && !isCalculated_) || word == "query" || word == "expression")) {
            table.sources.push_back(takeExpression(value));
        }
    }

    /// It goes on while lines are indented further, or from three backticks to the next three.
    Text takeExpression(const QString& start) {
        const bool isFenced = start.startsWith(u"```");
        const qsizetype indent = indentOf(lines_[at_]);
        Text text(isFenced ? QString() : start, int(at_) + 1);
        for (; at_ + 1 < lines_.size(); ++at_) {
            const QString& next = lines_[at_ + 1];
            if (isFenced ? next.trimmed() == "```" : indentOf(next) <= indent && !next.trimmed().isEmpty())
                break;
            (text << u"\n").append(next, int(at_) + 2);
        }
        return text;
    }

    const QStringList lines_;
    qsizetype at_ = 0;
    std::vector<PowerBiTable> tables_;
    QStringList schema_;
    bool isCalculated_ = false;
};

PowerBiTable tableOfBim(const nlohmann::json& table, JsonFile& file) {
    PowerBiTable result{JsonFile::stringAt(table, "name")};
    for (const nlohmann::json& column : JsonFile::at(table, "columns"))
        if (Text source = file.textAt(column, "sourceColumn"); !source.isEmpty())
            result.sourceColumns.push_back(std::move(source));
    for (const nlohmann::json& partition : JsonFile::at(table, "partitions")) {
        const nlohmann::json& source = JsonFile::at(partition, "source");
        if (const Text entity = file.textAt(source, "entityName"); !entity.isEmpty())
            result.entities.push_back(
                {partsOfName(quoted(JsonFile::stringAt(source, "schemaName"))) << entity.string(), entity.lineAt(0)});
        if (JsonFile::stringAt(source, "type") != "calculated")
            result.sources.push_back(file.textAt(source, source.contains("query") ? "query" : "expression", u"\n"));
    }
    for (WholeRead& entity : result.entities)
        entity.table.removeAll(QString());
    result.line = result.sourceColumns.empty() ? 1 : result.sourceColumns.front().lineAt(0);
    return result;
}

} // namespace

std::optional<Facts> readTmdl(const QString& text) {
    Facts facts;
    for (const PowerBiTable& table : TmdlReader(text).run())
        facts.units.push_back(unitOf(table));
    return facts;
}

std::optional<Facts> readBim(const QString& text) {
    JsonFile file(text, {"cultures", "annotations"});
    const nlohmann::json& model = JsonFile::at(file.root(), "model");
    Facts facts;
    for (const nlohmann::json& table : JsonFile::at(model, "tables"))
        facts.units.push_back(unitOf(tableOfBim(table, file)));
    JsonFile again(text, {"cultures", "annotations", "tables"});
    for (const nlohmann::json& shared : JsonFile::at(model, "expressions"))
        facts.units.push_back(
            unitOf({JsonFile::stringAt(shared, "name"), 1, {}, {again.textAt(shared, "expression", u"\n")}}));
    return facts;
}

} // namespace mw::code
