#include "model/lineage/observed/pieces.h"

#include "model/lineage/observed/dbt_project.h"

#include "model/lineage/observed/archived_pieces.h"
#include <QFileInfo>
#include <span>

namespace mw::lineage {
namespace {

QString datasetNameOf(const code::Unit& unit, const QString& file, bool isRecorded) {
    using enum code::Kind;
    if (unit.kind == DbtExposure)
        return unit.name;
    if (unit.kind == DbtSemanticModel || unit.kind == DbtMetric)
        return (unit.kind == DbtMetric ? "metric:" : "semantic_model:") + unit.name;
    if (!unit.table.isEmpty() && (isRecorded || unit.project.isEmpty()))
        return unit.table.join(u'.');
    if (unit.name.isEmpty())
        return file;
    return (unit.project.isEmpty() ? file : unit.project) + u':' + unit.name;
}

/// That of the nearest `dbt_project.yml` above the manifest, or of its models, or else the one above `target`.
QString projectFolderOf(const Mesh& mesh, const QString& path, const Manifest& manifest) {
    const auto above = [](const QString& inner) { return inner.left(inner.lastIndexOf(u'/', -2) + 1); };
    const auto model =
        std::ranges::find_if(manifest.nodes, [](const ManifestNode& node) { return node.file.endsWith(u".sql"); });
    for (QString folder = path; !folder.isEmpty();) {
        folder = above(folder);
        if (code::findFile(mesh.code(), folder + "dbt_project.yml") ||
            (model != manifest.nodes.end() && code::findFile(mesh.code(), folder + model->file)))
            return folder;
    }
    return isForeign(above(above(path))) || !isForeign(path) ? above(above(path)) : above(path);
}

class PieceCollector {
public:
    explicit PieceCollector(const cache::Store* store) : store_(store) {}

    /// One repository after the other, since a dbt project and a dialect end with theirs.
    void add(const Mesh& repository) {
        mesh_ = &repository;
        usualDialect_ = &sql::Dialect::namedOrAny(repository.settings().root()["lineage"]["dialect"].text());
        const size_t first = result_.all.size();
        for (const LineageSource& source : repository.lineageSources())
            for (const AttachmentPtr& file : source.files)
                if (source.kind == LineageSource::Kind::Dbt && file->reading.isRead())
                    addManifest(*file, source);
        const std::vector<code::FactsPtr> facts = code::factsOf(repository.code(), store_);
        for (size_t i = 0; i < facts.size(); ++i)
            if (facts[i])
                addFile(*repository.code()[i], *facts[i]);
        result_.facts.insert(result_.facts.end(), facts.begin(), facts.end());
        keepApart(std::span(result_.all).subspan(first), repository.parts().repository);
    }

    Pieces finish() {
        std::erase_if(result_.all, [](const Piece& piece) { return piece.unit == nullptr; });
        for (Piece& piece : result_.all)
            piece.store = store_;
        return std::move(result_);
    }

private:
    /// Two repositories may each have a model or dashboard of one name, and these are two consumers.
    void keepApart(std::span<Piece> pieces, const QString& repository) {
        for (Piece& piece : pieces) {
            if (!piece.unit || piece.unit->kind == code::Kind::TableName || piece.codeFile.isEmpty())
                continue;
            if (namedIn_.try_emplace(piece.name.toLower(), repository).first->second != repository)
                piece.name = pathInMesh(repository, piece.name);
        }
    }

    static QHash<QString, QStringList> catalogBeside(const Attachment& manifest, const LineageSource& source) {
        const auto found = std::ranges::find(source.catalogs, catalogPathOf(manifest.path),
                                             [](const AttachmentPtr& file) { return file->path; });
        if (found == source.catalogs.end())
            return {};
        return (*found)->memo.get<QHash<QString, QStringList>>([&] { return readDbtCatalog((*found)->reading.bytes); });
    }

    void addManifest(const Attachment& file, const LineageSource& source) {
        const Manifest& manifest = manifestIn(file, store_);
        const QString folder = projectFolderOf(*mesh_, file.path, manifest);
        const QHash<QString, QStringList> catalog = catalogBeside(file, source);
        for (const ManifestNode& node : manifest.nodes) {
            const code::Unit& unit = node.unit;
            const QString codeFile = node.file.isEmpty() ? QString() : folder + node.file;
            if (unit.kind == code::Kind::DbtModel || unit.kind == code::Kind::DbtSnapshot)
                compiled_.insert(codeFile, result_.all.size());
            result_.all.push_back({&unit, &node, Origin::Dbt, file.path, codeFile, datasetNameOf(unit, {}, true),
                                   unit.table, unit.handles, catalog.value(node.id), nullptr,
                                   unit.dialect ? unit.dialect : usualDialect_});
        }
    }

    /// Returns whether the manifest makes the file's own unit needless.
    bool reconcile(Piece& piece, const code::File& file) {
        for (const size_t index : compiled_.values(file.path)) {
            Piece& twin = result_.all[index];
            if (!twin.unit || (piece.unit->kind == code::Kind::DbtSnapshot && twin.unit->name != piece.unit->name))
                continue;
            const bool canTell = !twin.node->sourceDigest.isEmpty() && piece.unit->kind == code::Kind::DbtModel;
            const QByteArray& digest = file.memo.get<QByteArray>([&] { return dbtSourceDigest(file.text); });
            if (canTell && digest == twin.node->sourceDigest && !twin.unit->sql.isEmpty()) {
                twin.source = &file;
                return true;
            }
            piece.name = twin.name;
            piece.table = twin.table;
            piece.handles << twin.handles;
            piece.dialect = twin.dialect;
            piece.node = twin.node;
            if (canTell || twin.unit->sql.isEmpty())
                twin.unit = nullptr;
        }
        return false;
    }

    void addFile(const code::File& file, const code::Facts& facts) {
        ++result_.codeFiles;
        bool isCompiled = false;
        for (const code::Unit& unit : facts.units) {
            Piece piece{&unit,      nullptr,     Origin::Code,
                        file.path,  file.path,   datasetNameOf(unit, file.path, false),
                        unit.table, unit.handles};
            piece.dialect = unit.dialect ? unit.dialect : usualDialect_;
            piece.runsOnlyOnce = unit.kind == code::Kind::Query && code::runsOnlyOnce(file);
            // A model in Python has the name of its file.
            if (unit.kind == code::Kind::DbtModel && unit.table.isEmpty()) {
                piece.table = QStringList(QFileInfo(file.path).completeBaseName());
                piece.handles = {code::handleOf(code::Handle::Model, piece.table)};
            }
            isCompiled = reconcile(piece, file);
            if (!isCompiled)
                result_.all.push_back(std::move(piece));
        }
        if (!facts.problem.isEmpty() && !isCompiled)
            result_.unread.push_back({{file.path, facts.problemLine}, facts.problem});
    }

    const cache::Store* store_;
    const Mesh* mesh_ = nullptr;
    const sql::Dialect* usualDialect_ = nullptr;
    std::map<QString, QString> namedIn_;
    Pieces result_;
    QMultiHash<QString, size_t> compiled_; ///< by code file
};

} // namespace

const Manifest& manifestIn(const Attachment& file, const cache::Store* store) {
    const auto key = [&] { return cache::Digest::of(QByteArray("manifest"), file.path, file.digest()); };
    const auto read = [&] { return readDbtManifest(file.reading.bytes, file.path); };
    return file.memo.get<Manifest>([&] { return cache::recall(store, cache::Book::Lineage, key, read); });
}

Pieces piecesOf(const Mesh& mesh) {
    PieceCollector collector(mesh.store());
    for (const Mesh* repository : mesh.repositories())
        collector.add(*repository);
    return collector.finish();
}

} // namespace mw::lineage
