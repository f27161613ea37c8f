#include "model/base/assert.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/exchange/import/dbt.h"
#include "model/sql/script.h"
#include "model/sql/tokens.h"

namespace mw::exchange {
namespace {

using lineage::DbtNode;

/// Older manifests only say so in the test's argument; a relationship also depends on its target.
QString testedNode(const DbtNode& test, const Json& details, const Json& arguments) {
    if (QString attached = dbtText(details, "attached_node"); !attached.isEmpty())
        return attached;
    if (test.parentIds.size() == 1)
        return test.parentIds.first();
    for (const QString& parent : test.parentIds)
        if (dbtText(arguments, "model").contains('\'' + parent.section('.', -1) + '\''))
            return parent;
    return {};
}

class ManifestImport {
public:
    ManifestImport(const QByteArray& bytes, const Cancel& cancel)
        : project_(bytes, std::bind_front(&ManifestImport::take, this), cancel) {
        MW_ASSERT(models_.size() == project_.nodes().size());
    }

    Draft finish() {
        for (const auto& [owner, test] : tests_)
            if (const std::optional<int> index = project_.find(owner))
                applyDbtTest(models_[*index].entity, test, leftOut_);
        nameApart();
        for (const int index : project_.parentsFirst())
            if (!project_.nodes()[index].parents.empty() && !project_.nodes()[index].isEphemeral)
                trace(index);
        Draft draft{.name = dbtText(project_.metadata(), "project_name"), .notes = leftOut_.notes()};
        for (size_t i = 0; i < models_.size(); ++i)
            if (!project_.nodes()[i].isEphemeral)
                draft.entities.push_back(std::move(models_[i].entity));
        return draft;
    }

private:
    struct Model {
        Entity entity;
        bool isComplete = false; ///< whether its fields are all the columns that it has
    };

    bool take(const DbtNode& node, const Json& details, const Json& metadata) {
        if (node.isTable() && !dbtText(details, "name").isEmpty()) {
            if (node.isEphemeral)
                leftOut_.add(Tr::tr("ephemeral models, which are no tables"), dbtText(details, "name"));
            models_.push_back({readDbtModel(details, dbtText(metadata, "adapter_type"), leftOut_)});
            return true;
        }
        if (node.kind == DbtNode::Kind::Test)
            addTest(node, details);
        else
            leftOut_.add(Tr::tr("nodes of the type %1").arg(node.id.section('.', 0, 0)), node.id.section('.', 2));
        return false;
    }

    void addTest(const DbtNode& node, const Json& details) {
        const Json& generic = dbtMember(details, "test_metadata");
        if (!generic.is_object())
            return leftOut_.add(Tr::tr("tests written in SQL"), dbtText(details, "name"));
        const Json& arguments = dbtMember(generic, "kwargs");
        // The whole configuration of thousands of tests would take much memory.
        Json config = Json::object();
        for (const char* key : {"enabled", "severity", "where", "error_if", "warn_if", "fail_calc", "limit"})
            config[key] = dbtMember(dbtMember(details, "config"), key);
        tests_.emplace_back(testedNode(node, details, arguments),
                            DbtTest{dbtText(generic, "name"), dbtText(arguments, "column_name"), arguments, config});
    }

    /// Models keep their names; a source or another version that shares one gives way.
    void nameApart() {
        QSet<QString> taken;
        for (const bool isSource : {false, true}) {
            for (size_t i = 0; i < models_.size(); ++i) {
                const DbtNode& node = project_.nodes()[i];
                if ((node.kind == DbtNode::Kind::Source) != isSource)
                    continue;
                Entity& entity = models_[i].entity;
                if (taken.contains(entity.name.toLower())) {
                    entity.physicalName = node.relation.join('.').section('.', -2);
                    entity.name = node.id.section('.', 2).replace('.', '_');
                }
                while (taken.contains(entity.name.toLower()))
                    entity.name += '_';
                taken << entity.name.toLower();
            }
        }
    }

    /// An ephemeral parent stands for its own.
    QStringList parentNames(int index) const {
        std::vector<int> parents = project_.nodes()[index].parents;
        QStringList names;
        for (size_t i = 0; i < parents.size(); ++i) {
            const DbtNode& parent = project_.nodes()[parents[i]];
            if (!parent.isEphemeral)
                names << models_[parents[i]].entity.name;
            for (const int further : parent.isEphemeral ? parent.parents : std::vector<int>())
                if (std::ranges::count(parents, further) == 0)
                    parents.push_back(further);
        }
        return names;
    }

    sql::KnownColumns columnsOf(std::optional<int> table) const {
        sql::KnownColumns known{.isComplete = table && models_[*table].isComplete};
        for (const Field& field : table ? models_[*table].entity.fields : std::vector<Field>())
            known.names << field.name;
        return known;
    }

    /// Returns whether the query could be followed.
    bool traceColumns(int index) {
        const auto catalog = [&](const QStringList& name) { return columnsOf(project_.tableNamed(name, index)); };
        sql::Script script;
        try {
            script = sql::trace(project_.nodes()[index].sql,
                                project_.dialect() ? *project_.dialect() : sql::Dialect::any(), catalog);
        } catch (const sql::TooComplex&) {
            return false;
        }
        if (script.statements.empty() || !script.statements.back().doubts.empty())
            return false;
        const sql::Relation& result = script.statements.back().result;
        models_[index].isComplete = result.isComplete() && project_.nodes()[index].kind != DbtNode::Kind::Snapshot;
        for (const sql::Column& column : result.columns)
            if (!column.name.isEmpty())
                addSources(index, column, script);
        return true;
    }

    void trace(int index) {
        Entity& entity = models_[index].entity;
        if (project_.nodes()[index].sql.isEmpty())
            leftOut_.add(Tr::tr("lineage by column, which needs dbt compile; by table is kept"), entity.name);
        else if (!traceColumns(index))
            leftOut_.add(Tr::tr("lineage by column, where the SQL could not be traced; by table is kept"), entity.name);
        const QStringList tables = parentNames(index);
        for (Field& field : entity.fields)
            field.sources = field.sources.value_or(tables);
    }

    /// That a column is read shows that it is there, even where nobody has described it.
    const Field& fieldRead(int table, const QString& column) {
        Entity& entity = models_[table].entity;
        if (const Field* known = entity.field(column))
            return *known;
        Field& added = entity.fields.emplace_back(Field{.name = column});
        if (const QStringList tables = parentNames(table); !tables.isEmpty())
            added.sources = tables;
        return added;
    }

    /// Where the column is not sure, the source is its table.
    void addSources(int index, const sql::Column& column, const sql::Script& script) {
        QStringList sources;
        for (const sql::Origin& origin : column.origins)
            if (const std::optional<int> table = project_.tableNamed(script.tables[origin.table], index);
                table && table != index)
                sources << (origin.isSure && !origin.column.isEmpty()
                                ? models_[*table].entity.name + '.' + fieldRead(*table, origin.column).name
                                : models_[*table].entity.name);
        sources.removeDuplicates();
        Entity& entity = models_[index].entity;
        if (!entity.field(column.name))
            entity.fields.push_back({.name = column.name});
        entity.field(column.name)->sources = sources;
    }

    // Reading `project_` fills those before it.
    std::vector<Model> models_;
    std::vector<std::pair<QString, DbtTest>> tests_;
    LeftOut leftOut_;
    lineage::DbtProject project_;
};

} // namespace

Draft importDbtManifest(const QString& path, const Cancel& cancel) {
    try {
        ManifestImport manifest(readFile(path), cancel);
        return manifest.finish();
    } catch (const lineage::NotAManifest& error) {
        if (!error.beforeMistake)
            throw;
        throw Error(Tr::tr("%1, %2: this is not valid JSON. Run dbt again to write it anew.")
                        .arg(path, sql::positionText(*error.beforeMistake, error.beforeMistake->size())));
    }
}

} // namespace mw::exchange
