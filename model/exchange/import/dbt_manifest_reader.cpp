#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/exchange/import/dbt.h"
#include "model/lineage/observed/sql_lineage.h"
#include "model/quality/sql/tokens.h"

#include <future>

namespace mw::exchange {
namespace {

class ManifestImport {
public:
    explicit ManifestImport(Cancel cancel) : cancel_(std::move(cancel)) {}

    /// A manifest may be hundreds of megabytes, so each node is taken as it is parsed and then let go.
    void parse(const QByteArray& bytes) {
        std::string section, id;
        const auto take = [&](int depth, Json::parse_event_t event, Json& parsed) {
            if (event == Json::parse_event_t::key && depth == 1) {
                section = parsed;
                hasNodes_ = hasNodes_ || section == "nodes";
                return section == "nodes" || section == "sources" || section == "metadata" || section == "exposures";
            }
            if (event == Json::parse_event_t::key && depth == 2)
                id = parsed;
            if (event == Json::parse_event_t::key && depth == 3)
                return parsed != "unrendered_config" && parsed != "raw_code" && parsed != "raw_sql" &&
                       parsed != "checksum";
            if (event == Json::parse_event_t::object_end && depth == 1 && section == "metadata")
                metadata_ = parsed;
            if (event != Json::parse_event_t::object_end || depth != 2 || section == "metadata")
                return true;
            stopIfCancelled();
            addNode(QString::fromStdString(id), parsed);
            return false;
        };
        std::ignore = Json::parse(bytes.begin(), bytes.end(), take);
        if (!hasNodes_ || dbtText(metadata_, "dbt_schema_version").contains("/catalog/"))
            throw Error(Tr::tr("This is not a dbt manifest. Name the project's target/manifest.json."));
    }

    Draft finish() {
        for (Model& model : models_)
            for (const QString& id : std::as_const(model.parentIds))
                if (indexes_.contains(id) && &models_[indexes_[id]] != &model)
                    model.parents.push_back(indexes_[id]);
        for (const auto& [owner, test] : tests_)
            if (indexes_.contains(owner))
                applyDbtTest(models_[indexes_[owner]].entity, test, leftOut_);
        nameApart();
        traceAll();
        Draft draft{.name = dbtText(metadata_, "project_name"), .notes = leftOut_.notes()};
        for (Model& model : models_)
            draft.entities.push_back(std::move(model.entity));
        return draft;
    }

private:
    struct Model {
        Entity entity;
        QString id, relation, sql;
        QStringList parentIds;
        std::vector<int> parents;
        bool isComplete = false; ///< whether its fields are all the columns that it has
    };

    void stopIfCancelled() const {
        if (cancel_.requested())
            throw Error(Tr::tr("The import was cancelled."));
    }

    void addNode(const QString& id, const Json& node) {
        const QString type = id.section('.', 0, 0);
        QStringList parents;
        for (const Json& parent : dbtMember(dbtMember(node, "depends_on"), "nodes"))
            parents << (parent.is_string() ? parent.get<QString>() : QString());
        if (type == "test")
            return addTest(node, parents);
        if (!QStringList{"model", "seed", "snapshot", "source"}.contains(type) || dbtText(node, "name").isEmpty())
            return leftOut_.add(Tr::tr("nodes of the type %1").arg(type), id.section('.', 2));
        Model model{readDbtModel(node, dbtText(metadata_, "adapter_type"), leftOut_), id};
        const QString table = model.entity.physicalName.isEmpty() ? model.entity.name : model.entity.physicalName;
        model.relation = '.' + dbtText(node, "database") + '.' + dbtText(node, "schema") + '.' + table;
        model.sql = dbtText(node, "compiled_code") + dbtText(node, "compiled_sql");
        model.parentIds = parents;
        indexes_[id] = int(models_.size());
        models_.push_back(std::move(model));
    }

    void addTest(const Json& node, const QStringList& parents) {
        const Json& generic = dbtMember(node, "test_metadata");
        const Json& arguments = dbtMember(generic, "kwargs");
        QString owner = dbtText(node, "attached_node");
        // Older manifests only say so in the test's argument; a relationship also depends on its target.
        for (const QString& parent : parents)
            if (owner.isEmpty() &&
                (parents.size() == 1 || dbtText(arguments, "model").contains('\'' + parent.section('.', -1) + '\'')))
                owner = parent;
        if (!generic.is_object())
            return leftOut_.add(Tr::tr("tests written in SQL"), dbtText(node, "name"));
        const Json& config = dbtMember(node, "config");
        tests_.emplace_back(
            owner, DbtTest{dbtText(generic, "name"),
                           dbtText(arguments, "column_name"),
                           arguments,
                           {{"severity", dbtMember(config, "severity")}, {"where", dbtMember(config, "where")}}});
    }

    /// Models keep their names; a source or another version that shares one gives way.
    void nameApart() {
        QSet<QString> taken;
        for (const bool isSource : {false, true}) {
            for (Model& model : models_) {
                if (model.id.startsWith("source.") != isSource)
                    continue;
                Entity& entity = model.entity;
                if (taken.contains(entity.name.toLower())) {
                    entity.physicalName = model.relation.section('.', -2);
                    entity.name = model.id.section('.', 2).replace('.', '_');
                }
                while (taken.contains(entity.name.toLower()))
                    entity.name += '_';
                taken << entity.name.toLower();
            }
        }
    }

    std::vector<int> parentsFirst() const {
        std::vector<int> order, waiting(models_.size());
        std::vector<std::vector<int>> children(models_.size());
        for (int i = 0; i < int(models_.size()); ++i) {
            for (const int parent : models_[i].parents)
                children[parent].push_back(i);
            waiting[i] = int(models_[i].parents.size());
            if (waiting[i] == 0)
                order.push_back(i);
        }
        for (size_t next = 0; next < order.size(); ++next)
            for (const int child : children[order[next]])
                if (--waiting[child] == 0)
                    order.push_back(child);
        std::erase_if(order, [&](int index) { return models_[index].parents.empty(); });
        return order;
    }

    /// Syntax trees are many times larger than their SQL, so only two batches are held at a time.
    void traceAll() {
        constexpr size_t batch = 400;
        const std::vector<int> order = parentsFirst();
        const auto parseFrom = [&](size_t start) {
            QStringList statements;
            for (size_t i = start; i < std::min(start + batch, order.size()); ++i)
                if (!models_[order[i]].sql.isEmpty())
                    statements << models_[order[i]].sql;
            return std::async(std::launch::async, [statements] {
                return statements.isEmpty() ? std::vector<lineage::ParsedSql>() : lineage::parseSql(statements);
            });
        };
        auto next = parseFrom(0);
        for (size_t start = 0; start < order.size(); start += batch) {
            stopIfCancelled();
            const std::vector<lineage::ParsedSql> parsed = std::exchange(next, parseFrom(start + batch)).get();
            auto sql = parsed.begin();
            for (size_t i = start; i < std::min(start + batch, order.size()); ++i)
                trace(models_[order[i]], models_[order[i]].sql.isEmpty() ? nullptr : &*sql++);
        }
    }

    lineage::SqlRelation relationOf(const Model& reader, const QStringList& name) const {
        for (const int index : reader.parents) {
            const Model& parent = models_[index];
            if (!parent.relation.endsWith('.' + name.join('.'), Qt::CaseInsensitive))
                continue;
            lineage::SqlRelation relation{{}, parent.isComplete ? std::vector<int>() : std::vector{index}};
            for (const Field& field : parent.entity.fields)
                relation.columns.push_back({field.name, {{index, field.name}}});
            return relation;
        }
        throw Error(name.join('.'));
    }

    void trace(Model& model, const lineage::ParsedSql* sql) {
        try {
            if (!sql || !sql->problem.isEmpty())
                throw Error(model.entity.name);
            const lineage::SqlRelation result =
                lineage::traceSql(sql->query, [&](const QStringList& name) { return relationOf(model, name); }).result;
            model.isComplete = result.open.empty();
            for (const lineage::SqlColumn& column : result.columns)
                if (!column.name.isEmpty())
                    addSources(model.entity, column);
        } catch (const Error&) {
            leftOut_.add(sql ? Tr::tr("lineage by column, where the SQL could not be traced; by table is kept")
                             : Tr::tr("lineage by column, which needs dbt compile; by table is kept"),
                         model.entity.name);
        }
        QStringList tables;
        for (const int parent : model.parents)
            tables << models_[parent].entity.name;
        for (Field& field : model.entity.fields)
            field.sources = field.sources.value_or(tables);
    }

    void addSources(Entity& entity, const lineage::SqlColumn& column) {
        Field& field = entity.field(column.name) ? *entity.field(column.name)
                                                 : entity.fields.emplace_back(Field{.name = column.name});
        field.sources = QStringList();
        for (const lineage::SourceColumn& source : column.sources) {
            Entity& parent = models_[source.table].entity;
            // That it is read shows that the column is there, although nobody has described it.
            if (!parent.field(source.column)) {
                Field& added = parent.fields.emplace_back(Field{.name = source.column});
                for (const int above : models_[source.table].parents)
                    added.sources = added.sources.value_or(QStringList()) << models_[above].entity.name;
            }
            const Field& origin = *parent.field(source.column);
            *field.sources << parent.name + '.' + origin.name;
        }
    }

    Cancel cancel_;
    Json metadata_;
    bool hasNodes_ = false;
    std::vector<Model> models_;
    QHash<QString, int> indexes_;
    std::vector<std::pair<QString, DbtTest>> tests_;
    LeftOut leftOut_;
};

} // namespace

Draft readDbtManifest(const QString& path, const Cancel& cancel) {
    ManifestImport manifest(cancel);
    {
        const QByteArray bytes = readFile(path);
        try {
            manifest.parse(bytes);
        } catch (const Json::parse_error& error) {
            const QString before = QString::fromUtf8(bytes.left(std::max<qsizetype>(0, qsizetype(error.byte) - 1)));
            throw Error(Tr::tr("%1, %2: this is not valid JSON. Run dbt again to write it anew.")
                            .arg(path, quality::positionText(before, before.size())));
        }
    }
    return manifest.finish();
}

} // namespace mw::exchange
