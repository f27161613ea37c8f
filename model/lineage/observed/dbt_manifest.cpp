#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/lineage/observed/dbt_project.h"
#include "model/lineage/observed/observations.h"

namespace mw::lineage {
namespace {

/// dbt repeats `group` and `meta` under `config`, and older and newer versions each fill only one of the two.
void readOwner(const Json& details, Dataset& dataset) {
    const auto fill = [](QString& field, const QString& text) { field = field.isEmpty() ? text : field; };
    for (const Json* holder : {&details, &dbtMember(details, "config")}) {
        const Json& meta = dbtMember(*holder, "meta");
        fill(dataset.domain, dbtText(*holder, "group"));
        fill(dataset.domain, dbtText(meta, "domain"));
        for (const Json* owner : {&dbtMember(*holder, "owner"), &dbtMember(meta, "owner")}) {
            fill(dataset.owner, owner->is_object() ? dbtText(*owner, "name") : dbtText(*owner));
            fill(dataset.contact, dbtText(*owner, "email"));
        }
    }
}

class ManifestLineage {
public:
    ManifestLineage(const QByteArray& bytes, const Cancel& cancel, Observations& result)
        : result_(result),
          project_(
              bytes, [this](const DbtNode& node, const Json& details, const Json&) { return take(node, details); },
              cancel) {}

    void trace() {
        project_.sort();
        for (const DbtNode& node : project_.nodes()) {
            models_.push_back(described_.take(node.id));
            result_.datasets.push_back(std::move(models_.back().dataset));
        }
        project_.forEachQuery([this](int index, const ParsedSql* sql) { traceModel(index, sql); });
        reportTableLevel();
    }

private:
    struct Model {
        Dataset dataset;
        QStringList columns;
        bool complete = false; ///< whether `columns` are all that it has
    };

    bool take(const DbtNode& node, const Json& details) {
        const bool isExposure = node.kind == DbtNode::Kind::Exposure;
        if (!node.isTable() && !isExposure)
            return false;
        Model& model = described_[node.id];
        model.dataset.addresses = {{{}, node.relation.join('.')}};
        model.dataset.isBuilt = node.kind == DbtNode::Kind::Model || node.kind == DbtNode::Kind::Snapshot;
        model.dataset.codeFile = dbtText(details, "original_file_path").replace('\\', '/');
        readOwner(details, model.dataset);
        if (isExposure) {
            const QString type = dbtText(details, "type");
            model.dataset.consumerType = type.isEmpty() ? "exposure" : type;
        }
        if (const Json& columns = dbtMember(details, "columns"); columns.is_object())
            for (const auto& column : columns.items())
                model.columns << QString::fromStdString(column.key());
        model.columns.sort();
        return true;
    }

    SqlRelation relationOf(const QStringList& name, int reader) const {
        const int table = project_.tableNamed(name, reader);
        return storedRelation(table, models_[table].columns, models_[table].complete);
    }

    void traceModel(int index, const ParsedSql* sql) {
        const DbtNode& node = project_.nodes()[index];
        if (node.kind == DbtNode::Kind::Exposure)
            return addTableFlows(index, Tr::tr("An exposure names no columns"));
        try {
            if (!sql)
                throw Error(Tr::tr("the manifest has no compiled SQL; run dbt compile"));
            if (!sql->problem.isEmpty())
                throw Error(sql->problem);
            addColumnFlows(index,
                           traceSql(sql->query, [&](const QStringList& name) { return relationOf(name, index); }));
        } catch (const Error& error) {
            unresolved_[error.message()] << node.relation.last();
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
        for (const int parent : project_.nodes()[index].parents)
            if (!used.contains(parent))
                add(parent, {}, {}, Tr::tr("Table-level only: no column of it is selected"));
    }

    void addTableFlows(int index, const QString& note) {
        for (const int parent : project_.nodes()[index].parents)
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
    QHash<QString, Model> described_; ///< by id, while `project_` is being read
    DbtProject project_;
    std::vector<Model> models_; ///< in the order of the project's nodes
    std::map<QString, QStringList> unresolved_;
};

} // namespace

Observations readDbtManifest(const QByteArray& bytes, const QString& file, const Cancel& cancel) {
    Observations result{Origin::Dbt, file};
    try {
        ManifestLineage(bytes, cancel, result).trace();
    } catch (const NotAManifest&) {
        // A mistake in the JSON is told as it is for every lineage file.
        const std::vector<PlacedRecord> records = readRecords(bytes, file, result.findings);
        if (result.findings.empty())
            result.findings.push_back(malformed(records.front().place, NotAManifest::reason()));
        result.findings.resize(1);
    }
    return result;
}

} // namespace mw::lineage
