#include "model/code/readers/readers.h"
#include "model/sql/tokens.h"

namespace mw::code {
namespace {

/// Reads both forms of a serialised query: with `query`, and with `stages`.
class MetabaseQuery {
public:
    explicit MetabaseQuery(Unit& unit) : unit_(unit) {}

    void walk(yaml::Node node) {
        if (node.item(0).text() == "field")
            readField(node);
        for (const yaml::Node item : node.items())
            walk(item);
        for (const auto& [key, value] : node.entries()) {
            if (key.text() == "source-table" || key.text() == "source-card")
                readSource(value, node);
            else if (key.text() == "native" && (value.isScalar() || value["query"]))
                readNative(value.isScalar() ? value : value["query"], value.isScalar() ? node : value);
            walk(value);
        }
    }

    void finish() {
        for (const auto& [table, columns] : columns_)
            unit_.sql.addStatement(columns.from(table, unit_.line));
        for (const WholeRead& source : sources_) {
            Selection named;
            named.add(Text().appendAt(unknownFrom(names_.join(u' ')), source.line), {});
            unit_.sideSql.addStatement(named.from(source.table, source.line));
        }
    }

private:
    /// The first part of a path is what Metabase calls the connection, which need not be the database's name.
    static QStringList tableAt(yaml::Node path) {
        QStringList parts{path.item(1).text(), path.item(2).text()};
        parts.removeAll(QString());
        return parts;
    }

    void readField(yaml::Node reference) {
        const yaml::Node target = reference.item(reference.item(1).isMap() ? 2 : 1);
        if (target.size() >= 4 && !tableAt(target).isEmpty())
            columns_[tableAt(target)].addColumn(target.item(3).text(), target.item(3).position().line);
        else
            names_ << target.text();
    }

    /// A question that chooses nothing shows every column.
    void readSource(yaml::Node source, yaml::Node stage) {
        const QStringList table = source.isList() ? tableAt(source) : handleOf(Handle::Card, {source.text()});
        if (table.isEmpty())
            return;
        const yaml::Node join =
            stage["alias"] || stage.parent().key().text() != "stages" ? stage : stage.parent().parent();
        const bool chooses = stage["fields"].isList() || stage["aggregation"] || stage["breakout"] ||
                             (join["alias"] && join["fields"].text() != "all") || stage.key().text() == "definition";
        const int line = source.position().line;
        sources_.push_back({table, line});
        if (!chooses && stage.parent().key().text() != "definition")
            unit_.sql.addStatement(Text().appendAt(QString("select * from " + quoted(table)), line));
    }

    void readNative(yaml::Node query, yaml::Node holder) {
        static const QRegularExpression marks(R"(\[\[|\]\]|\{\{\s*(#[^{}]*?)\s*\}\})");
        const auto plain = [&](const QRegularExpressionMatch& match) {
            const QString card = holder["template-tags"].child(match.captured(1))["card-id"].text();
            return match.hasCaptured(1) ? quoted(handleOf(Handle::Card, {card})) : QString(u' ');
        };
        static const QRegularExpression snippet(R"(\{\{\s*snippet:[^{}]*\}\})");
        static const QRegularExpression variable(R"(\{\{\s*(\w+)\s*\}\})");
        // A snippet may be any text. A variable is a value, or a filter whose field its tag names.
        const Text sql = scalarText(query).replaced(marks, plain).replaced(snippet, QString(sql::hole));
        addTemplatedSql(sql.replaced(variable, QString(sql::hole) + "(_)"), unit_);
    }

    Unit& unit_;
    std::map<QStringList, Selection> columns_;
    std::vector<WholeRead> sources_;
    /// Of fields that are named without their table.
    QStringList names_;
};

} // namespace

Facts readMetabase(yaml::Node root) {
    if (root["archived"].isTrue())
        return {};
    Unit unit{Kind::Metabase, root["name"].text()};
    const QString id = root["entity_id"] ? root["entity_id"].text() : root["serdes/meta"].item(0)["id"].text();
    unit.handles = {handleOf(Handle::Card, {id})};
    unit.owner.contact = root["creator_id"].text();
    MetabaseQuery query(unit);
    for (const char* key : {"dataset_query", "definition", "source", "dashcards", "parameter_mappings", "query"})
        query.walk(root[key]);
    query.finish();
    return {{std::move(unit)}};
}

} // namespace mw::code
