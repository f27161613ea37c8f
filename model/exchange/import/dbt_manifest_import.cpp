#include "model/base/assert.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/exchange/import/dbt.h"
#include "model/quality/sql/tokens.h"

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
        project_.forEachQuery([this](int index, const lineage::ParsedSql* sql) { trace(index, sql); });
        Draft draft{.name = dbtText(project_.metadata(), "project_name"), .notes = leftOut_.notes()};
        for (Model& model : models_)
            draft.entities.push_back(std::move(model.entity));
        return draft;
    }

private:
    struct Model {
        Entity entity;
        bool isComplete = false; ///< whether its fields are all the columns that it has
    };

    bool take(const DbtNode& node, const Json& details, const Json& metadata) {
        if (node.isTable() && !dbtText(details, "name").isEmpty()) {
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
        const Json& config = dbtMember(details, "config");
        tests_.emplace_back(testedNode(node, details, arguments), DbtTest{dbtText(generic, "name"),
                                                                          dbtText(arguments, "column_name"),
                                                                          arguments,
                                                                          {{"severity", dbtMember(config, "severity")},
                                                                           {"where", dbtMember(config, "where")}}});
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

    QStringList parentNames(int index) const {
        QStringList names;
        for (const int parent : project_.nodes()[index].parents)
            names << models_[parent].entity.name;
        return names;
    }

    lineage::SqlRelation relationOf(const QStringList& name, int reader) const {
        const int table = project_.tableNamed(name, reader);
        QStringList columns;
        for (const Field& field : models_[table].entity.fields)
            columns << field.name;
        return lineage::storedRelation(table, columns, models_[table].isComplete);
    }

    /// Returns whether the query could be resolved.
    bool traceColumns(int index, const lineage::ParsedSql& sql) {
        if (!sql.problem.isEmpty())
            return false;
        lineage::SqlRelation result;
        try {
            result =
                lineage::traceSql(sql.query, [&](const QStringList& name) { return relationOf(name, index); }).result;
        } catch (const Error&) {
            return false;
        }
        models_[index].isComplete = result.open.empty();
        for (const lineage::SqlColumn& column : result.columns)
            if (!column.name.isEmpty())
                addSources(index, column);
        return true;
    }

    void trace(int index, const lineage::ParsedSql* sql) {
        Entity& entity = models_[index].entity;
        if (!sql)
            leftOut_.add(Tr::tr("lineage by column, which needs dbt compile; by table is kept"), entity.name);
        else if (!traceColumns(index, *sql))
            leftOut_.add(Tr::tr("lineage by column, where the SQL could not be traced; by table is kept"), entity.name);
        const QStringList tables = parentNames(index);
        for (Field& field : entity.fields)
            field.sources = field.sources.value_or(tables);
    }

    /// That a column is read shows that it is there, even where nobody has described it.
    const Field& fieldRead(const lineage::SourceColumn& source) {
        Entity& entity = models_[source.table].entity;
        if (const Field* known = entity.field(source.column))
            return *known;
        Field& added = entity.fields.emplace_back(Field{.name = source.column});
        if (const QStringList tables = parentNames(source.table); !tables.isEmpty())
            added.sources = tables;
        return added;
    }

    void addSources(int index, const lineage::SqlColumn& column) {
        QStringList sources;
        for (const lineage::SourceColumn& source : column.sources)
            if (source.table != index)
                sources << models_[source.table].entity.name + '.' + fieldRead(source).name;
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
                        .arg(path, quality::positionText(*error.beforeMistake, error.beforeMistake->size())));
    }
}

} // namespace mw::exchange
