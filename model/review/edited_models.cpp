#include "model/review/edited_models.h"

#include "model/base/text.h"

namespace mw::review {
namespace {

/// The folder of the nearest `dbt_project.yml` above a manifest, with its slash; else the one above `target`.
QString dbtFolderOf(const FileTree& tree, const QString& manifest) {
    const auto above = [&](int steps) {
        const QString folder = manifest.section('/', 0, -1 - steps);
        return steps > manifest.count('/') ? QString() : folder + '/';
    };
    for (int steps = 1; steps <= manifest.count('/') + 1; ++steps)
        if (!tree.read(above(steps) + "dbt_project.yml", 0).isAbsent())
            return above(steps);
    return above(2);
}

/// As the manifest knows it, where it still does.
lineage::Consumer modelIn(const lineage::Graph& graph, const QString& manifest, const QString& codeFile) {
    for (const lineage::Node& node : graph.nodes())
        if (node.dataset && node.dataset->codeFile == codeFile && node.observedIn->file == manifest)
            return lineage::describeNode(graph, node.current);
    return {.key = "external:" + codeFile,
            .id = codeFile,
            .title = codeFile,
            .evidence = manifest,
            .codeFile = codeFile,
            .isUnassigned = true};
}

} // namespace

bool mentionsAny(const QString& text, const QSet<QString>& names) {
    return std::ranges::any_of(names, [&](const QString& name) {
        if (name.isEmpty() || !text.contains(name, Qt::CaseInsensitive))
            return false;
        return text.contains(QRegularExpression("(?<![\\w-])" + QRegularExpression::escape(name) + "(?![\\w-])",
                                                QRegularExpression::CaseInsensitiveOption));
    });
}

std::vector<EditedModels::Model> EditedModels::find() const {
    const FileTree& tip = (sides_.baseline.tip ? *sides_.baseline.tip : sides_.base).tree();
    QStringList manifests;
    for (const LineageSource& source : sides_.tip.lineageSources())
        for (const AttachmentPtr& file : source.files)
            if (source.kind == LineageSource::Kind::Dbt && tip.read(file->id.path, 0).isAbsent())
                manifests << file->id.path;
    if (manifests.isEmpty() || !sides_.hasHistory())
        return {};

    const git::Repository repository = repositoryOf(sides_.head);
    QStringList edited =
        repository.changedFiles() + git::differingPaths(repository.entries(sides_.baseline.tipCommit),
                                                        repository.entries(repository.resolve("HEAD")));
    edited.removeDuplicates();
    std::vector<Model> models;
    for (const QString& manifest : manifests) {
        const QString folder = dbtFolderOf(tip, manifest);
        for (const QString& path : edited)
            if (path.startsWith(folder) && (path.endsWith(".sql", Qt::CaseInsensitive) || path.endsWith(".py")))
                models.push_back({modelIn(lineage::Graph::of(sides_.tip), manifest, path.mid(folder.size())),
                                  decodeText(tip.read(path, yaml::maxBytes).bytes)});
    }
    return models;
}

std::vector<lineage::Consumer> EditedModels::readersOf(const compat::Change& change) {
    if (!models_)
        models_ = find();
    const Target& old = change.old;
    QSet<QString> tables;
    for (const SchemaObject& object : old.contract->objects)
        if (!old.object || &object == old.object)
            tables << object.name << object.storedName().section('.', -1);
    static const QRegularExpression everyColumn(R"((select|distinct|,|\.)\s*\*|\bstar\()",
                                                QRegularExpression::CaseInsensitiveOption);
    std::vector<lineage::Consumer> readers;
    for (const auto& [consumer, code] : *models_) {
        const bool namesColumn = !old.property || code.contains(everyColumn) ||
                                 mentionsAny(code, {old.property->name, old.property->storedName()});
        if (!namesColumn || !mentionsAny(code, tables))
            continue;
        lineage::Consumer& reader = readers.emplace_back(consumer);
        reader.effect = lineage::Consumer::Effect::Possible;
        reader.distance = 1;
        reader.path = QStringList{old.text(), consumer.id};
        reader.isKnownByCodeOnly = true;
    }
    return readers;
}

} // namespace mw::review
