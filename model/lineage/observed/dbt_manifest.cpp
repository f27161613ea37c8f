#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/lineage/observed/observations.h"
#include "model/lineage/observed/sql_lineage.h"

namespace mw::lineage {
namespace {

class ManifestReader {
public:
    ManifestReader(const Record& manifest, Observations& result) : result_(result) {
        for (const char* section : {"sources", "nodes", "exposures"})
            if (const Record& nodes = member(manifest, section); nodes.is_object())
                for (const auto& [id, node] : nodes.items())
                    addNode(QString::fromStdString(id), node);
    }

    void read() {
        QStringList statements;
        for (Model& model : models_) {
            for (const QString& id : textsOf(member(member(*model.node, "depends_on"), "nodes")))
                if (indexes_.contains(id) && std::ranges::count(model.parents, indexes_[id]) == 0)
                    model.parents.push_back(indexes_[id]);
            const QString sql = textOf(*model.node, "compiled_code") + textOf(*model.node, "compiled_sql");
            if (!sql.isEmpty() && !model.parents.empty()) {
                model.statement = int(statements.size());
                statements << sql;
            }
        }
        parsed_ = parseSql(statements);
        for (const int index : parentsFirst())
            traceModel(index);
        reportTableLevel();
    }

private:
    struct Model {
        const Record* node = nullptr;
        QStringList name;
        std::vector<int> parents;
        int statement = -1;
        QStringList columns;
        bool complete = false; ///< whether `columns` are all that it has
    };

    void addNode(const QString& id, const Record& node) {
        const QString type = id.section('.', 0, 0);
        if (!QStringList{"source", "model", "seed", "snapshot", "exposure"}.contains(type))
            return;
        QString table = textOf(node, type == "source" ? "identifier" : "alias");
        table = table.isEmpty() ? textOf(node, "name") : table;
        Model model{&node, {textOf(node, "database"), textOf(node, "schema"), table.isEmpty() ? id : table}};
        model.name.removeAll(QString());
        Dataset dataset{{{{}, model.name.join('.')}}};
        if (type == "exposure") {
            dataset.consumerType = textOf(node, "type").isEmpty() ? type : textOf(node, "type");
            dataset.owner = textOf(member(node, "owner"), "name");
            dataset.contact = textOf(member(node, "owner"), "email");
        }
        if (const Record& columns = member(node, "columns"); columns.is_object())
            for (const auto& [name, column] : columns.items())
                model.columns << QString::fromStdString(name);
        indexes_[id] = int(models_.size());
        models_.push_back(std::move(model));
        result_.datasets.push_back(std::move(dataset));
    }

    std::vector<int> parentsFirst() const {
        std::vector<int> order;
        std::vector<bool> entered(models_.size());
        for (int start = 0; start < int(models_.size()); ++start)
            for (std::vector<std::pair<int, bool>> stack{{start, false}}; !stack.empty();) {
                const auto [index, leaving] = stack.back();
                stack.pop_back();
                if (leaving) {
                    order.push_back(index);
                } else if (!entered[index]) {
                    entered[index] = true;
                    stack.emplace_back(index, true);
                    for (const int parent : models_[index].parents)
                        stack.emplace_back(parent, false);
                }
            }
        return order;
    }

    SqlRelation relationOf(const QStringList& name, int reader) const {
        std::vector<int> candidates = models_[reader].parents;
        candidates.push_back(reader);
        // An ephemeral parent is inlined as a CTE, which reads the parent's own parents.
        for (size_t i = 0; i < candidates.size(); ++i)
            if (textOf(member(*models_[candidates[i]].node, "config"), "materialized") == "ephemeral")
                for (const int parent : models_[candidates[i]].parents)
                    if (std::ranges::count(candidates, parent) == 0)
                        candidates.push_back(parent);
        for (const int index : candidates) {
            const Model& model = models_[index];
            if (!('.' + model.name.join('.')).endsWith('.' + name.join('.'), Qt::CaseInsensitive))
                continue;
            SqlRelation relation{{}, model.complete ? std::vector<int>() : std::vector{index}};
            for (const QString& column : model.columns)
                relation.columns.push_back({column, {{index, column}}});
            return relation;
        }
        throw Error(Tr::tr("it reads %1 without ref() or source()").arg(name.join('.')));
    }

    void traceModel(int index) {
        Model& model = models_[index];
        if (model.parents.empty())
            return;
        if (!result_.datasets[index].consumerType.isEmpty())
            return addTableFlows(index, Tr::tr("An exposure names no columns"));
        try {
            if (model.statement < 0)
                throw Error(Tr::tr("the manifest has no compiled SQL; run dbt compile"));
            const ParsedSql& sql = parsed_[model.statement];
            if (!sql.problem.isEmpty())
                throw Error(sql.problem);
            addColumnFlows(index,
                           traceSql(sql.query, [&](const QStringList& name) { return relationOf(name, index); }));
        } catch (const Error& error) {
            unresolved_[error.message()] << model.name.last();
            addTableFlows(index, Tr::tr("Table-level only: %1").arg(error.message()));
        }
    }

    void addColumnFlows(int index, const SqlLineage& lineage) {
        Model& model = models_[index];
        model.complete = lineage.result.open.empty();
        model.columns.clear();
        std::set<int> used;
        const auto add = [&](int from, const QString& fromColumn, const QString& toColumn, const QString& note) {
            if (from != index)
                result_.flows.push_back({from, index, fromColumn, toColumn, note});
            used.insert(from);
        };
        for (const SqlColumn& column : lineage.result.columns) {
            if (!column.name.isEmpty())
                model.columns << column.name;
            for (const SourceColumn& source : column.sources)
                add(source.table, source.column, column.name, column.computed ? Tr::tr("computed") : Tr::tr("copied"));
        }
        for (const SourceColumn& source : lineage.indirect)
            add(source.table, source.column, {}, Tr::tr("Decides the rows, in a join, filter or grouping"));
        for (const int table : lineage.result.open)
            add(table, {}, {}, Tr::tr("Table-level only: select * from a table whose columns are not all known"));
        for (const int parent : model.parents)
            if (!used.contains(parent))
                add(parent, {}, {}, Tr::tr("Table-level only: no column of it is selected"));
    }

    void addTableFlows(int index, const QString& note) {
        for (const int parent : models_[index].parents)
            result_.flows.push_back({parent, index, {}, {}, note});
    }

    void reportTableLevel() {
        for (const auto& [cause, names] : unresolved_)
            result_.findings.push_back({"lineage/table-level-only",
                                        Severity::Info,
                                        {result_.file},
                                        Tr::phrase("Only table-level, possible lineage is known for %1: %2.")
                                            .arg(names.size() > 5 ? Tr::phrase("%1 models").arg(names.size())
                                                                  : Phrase::literal(names.join(", ")),
                                                 cause)});
    }

    Observations& result_;
    std::vector<Model> models_;
    QHash<QString, int> indexes_;
    std::vector<ParsedSql> parsed_;
    std::map<QString, QStringList> unresolved_;
};

} // namespace

Observations readDbtManifest(const QByteArray& bytes, const QString& file) {
    Observations result{Origin::Dbt, file};
    const std::vector<PlacedRecord> records = readRecords(bytes, file, result.findings);
    if (!result.findings.empty()) {
        result.findings.resize(1);
        return result;
    }
    const Record& manifest = records.front().record;
    if (member(manifest, "nodes").is_object() &&
        !textOf(member(manifest, "metadata"), "dbt_schema_version").contains("/catalog/"))
        ManifestReader(manifest, result).read();
    else
        result.findings.push_back(malformed(
            records.front().place, Tr::phrase("This is not a dbt manifest. Name the project's target/manifest.json.")));
    return result;
}

} // namespace mw::lineage
