#include "model/review/blind_spots.h"

#include "model/lineage/observed/evidence.h"
#include "model/mesh/discovery.h"
#include "model/policy/settings.h"

namespace mw::review {
namespace {

using SpotKind = BlindSpot::Kind;

std::optional<BlindSpot> spotOfEvidence(const Attachment& file, const lineage::LineageFileState& observed) {
    const QString& path = file.path;
    const auto mistake = std::ranges::find(observed.findings, Severity::Error, &Finding::severity);
    if (mistake != observed.findings.end())
        return BlindSpot{SpotKind::LineageFile,
                         {path, mistake->place.file == path ? mistake->place.line : 0},
                         Tr::phrase("The lineage in %1 cannot be read. %2").arg(path, mistake->phrase)};
    if (observed.isEmpty)
        return BlindSpot{
            SpotKind::LineageFile, {path}, Tr::phrase("%1 holds no lineage. Generate it again.").arg(path)};
    return std::nullopt;
}

/// A manifest is seldom committed, and its project's code shows the same.
void addIfAbsentAbroad(const Mesh& repository, const LineageSource& source, std::vector<BlindSpot>& spots) {
    const auto isDbtProject = [](const code::FilePtr& file) { return file->role == code::File::Role::DbtProject; };
    if (source.kind == LineageSource::Kind::Dbt && std::ranges::any_of(repository.code(), isDbtProject))
        return;
    const QString path = pathInMesh(repository.parts().repository, source.entry.text());
    spots.push_back({SpotKind::LineageFile,
                     {path},
                     Tr::phrase("%1 is named in its repository's settings, and is not committed there. Its owner can "
                                "commit it, or take it out of the settings.")
                         .arg(path)});
}

/// A mesh in a folder has consumers that cannot be seen from the top of its repository.
void addInnerMeshes(const Mesh& mesh, std::vector<BlindSpot>& spots) {
    const PathPatterns exclusions = exclusionsOf(mesh.settings());
    const QString ending = QString("/") + settingsFileName;
    for (const QString& path : mesh.treePtr() ? mesh.tree().pathsUnder({}) : QStringList())
        if (path.endsWith(ending) && !exclusions.cover(path) &&
            yaml::Document::parse(mesh.tree().read(path, yaml::maxBytes).bytes).root()[peers::listKey])
            spots.push_back({SpotKind::Repository,
                             {path},
                             Tr::phrase("%1 lists other repositories, which are not searched from here. Open its "
                                        "folder, or name that with --repo.")
                                 .arg(path)});
}

void addLineageSpots(const Mesh& mesh, std::vector<BlindSpot>& spots) {
    for (const LineageSource& source : mesh.lineageSources()) {
        if (source.files.empty() && !mesh.parts().repository.isEmpty())
            addIfAbsentAbroad(mesh, source, spots);
        else if (source.files.empty())
            spots.push_back(
                {SpotKind::LineageFile, placeOf(settingsFileName, source.entry),
                 (source.kind == LineageSource::Kind::Dbt
                      ? Tr::phrase("The dbt manifest %1 is not there. Run dbt compile, or correct the path.")
                      : Tr::phrase("There are no events at %1. Put them there, or correct the path."))
                     .arg(source.entry.text())});
        for (const AttachmentPtr& file : source.files)
            if (auto spot = spotOfEvidence(*file, lineage::stateOf(*file, source, mesh.store())))
                spots.push_back(std::move(*spot));
    }
}

BlindSpot spotOfBroken(const MeshFile& file) {
    if (const auto& error = file.document.error())
        return {SpotKind::UnreadableFile,
                {file.path, error->position.line, error->position.column},
                Tr::phrase("%1 cannot be read at line %2. %3").arg(file.path, error->position.line, error->phrase)};
    return {SpotKind::UnreadableFile,
            {file.path},
            Tr::phrase(
                "%1 is in no format that Meshwright reads. Convert it, or list it under “exclude” in meshwright.yaml.")
                .arg(file.path)};
}

} // namespace

QString kindKey(BlindSpot::Kind kind) {
    return QStringList{"lineageFile", "unreadableFile", "submodule",  "changedContract", "history",
                       "base",        "data",           "definition", "repository"}
        .at(int(kind));
}

std::vector<BlindSpot> blindSpotsOf(const Mesh& mesh) {
    std::vector<BlindSpot> spots = unseenRepositories(mesh);
    addInnerMeshes(mesh, spots);
    QSet<QString> unreadPaths;
    for (const Mesh* repository : mesh.repositories()) {
        addLineageSpots(*repository, spots);
        for (const Unread& unread : repository->unread()) {
            const bool isSubmodule = unread.path.endsWith('/') && !unread.contentId.isEmpty();
            unreadPaths << unread.path;
            spots.push_back({isSubmodule ? SpotKind::Submodule : SpotKind::UnreadableFile,
                             {unread.path},
                             Tr::phrase("%1 cannot be read. %2").arg(unread.path, unread.problem)});
        }
    }
    for (const auto& file : mesh.allFiles())
        if (!file->isUnderstood() && !unreadPaths.contains(file->path))
            spots.push_back(spotOfBroken(*file));
    for (const auto& [place, problem] : lineage::Evidence::of(mesh).unreadCode)
        if (!unreadPaths.contains(place.file))
            spots.push_back(
                {SpotKind::UnreadableFile, place, Tr::phrase("%1 cannot be read. %2").arg(place.file, problem)});
    return spots;
}

Coverage Coverage::of(const Mesh& mesh) {
    Coverage coverage{int(mesh.allContracts().size()), int(mesh.allProducts().size())};
    const std::vector<Peer>& others = mesh.peers().all;
    coverage.repositories = others.empty() ? 0 : 1 + int(std::ranges::count(others, Peer::State::Read, &Peer::state));
    for (const Peer& peer : others)
        if (peer.tree && (!coverage.oldestFetch.isValid() || peer.mirror.fetched < coverage.oldestFetch))
            coverage.oldestFetch = peer.mirror.fetched;
    const lineage::Evidence& evidence = lineage::Evidence::of(mesh);
    coverage.lineageFiles = int(evidence.tellingFiles.size());
    coverage.codeFiles = evidence.codeFiles;
    coverage.isCodeChosen = bool(mesh.settings().root()["lineage"]["code"]);
    for (const lineage::ObservationsPtr& seen : evidence.observations)
        if (seen->origin != lineage::Origin::Code)
            coverage.observed += int(std::ranges::count_if(seen->datasets, &lineage::Dataset::isConsumer));
    coverage.blindSpots = int(blindSpotsOf(mesh).size());
    coverage.hasMistakenSettings = !policy::Settings::of(mesh).mistakes.empty();
    return coverage;
}

QString Coverage::text() const {
    QStringList parts{Tr::tr("%Ln contract(s)", nullptr, contracts), Tr::tr("%Ln product(s)", nullptr, products)};
    if (lineageFiles > 0)
        parts << Tr::tr("%Ln model(s) and job(s)", nullptr, observed);
    parts << Tr::tr("%Ln code file(s)", nullptr, codeFiles);
    QString searched = parts.join(", ");
    if (repositories > 0)
        searched = Tr::tr("%1 and %Ln repository(s)", nullptr, repositories).arg(searched);
    if (oldestFetch.isValid())
        searched = Tr::tr("%1 (oldest fetched %2)").arg(searched, peers::agoText(oldestFetch));
    const QString alone =
        isCodeChosen ? Tr::tr("Searched %1; no code outside “lineage.code”, and no other repository.")
                     : Tr::tr("Searched %1; no tests, examples, docs, packages, build output or other repository.");
    const QString withOthers = isCodeChosen
                                   ? Tr::tr("Searched %1; no code outside “lineage.code”.")
                                   : Tr::tr("Searched %1; no tests, examples, docs, packages or build output.");
    QStringList sentences{(repositories > 0 ? withOthers : alone).arg(searched)};
    if (blindSpots > 0)
        sentences << Tr::tr("%Ln blind spot(s).", nullptr, blindSpots);
    if (hasMistakenSettings)
        sentences << Tr::tr("%1 has a mistake, so what it names may not have been searched.").arg(settingsFileName);
    return sentences.join(' ');
}

} // namespace mw::review
