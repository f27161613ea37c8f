#include "model/lineage/observed/observations.h"

namespace mw::lineage {
namespace {

ObservationsPtr onlyFinding(const char* rule, Severity severity, const Place& place, const Phrase& phrase) {
    return std::make_shared<const Observations>(Observations{.findings = {{rule, severity, place, phrase}}});
}

} // namespace

ObservationsPtr observationsIn(const Attachment& file, const LineageSource& source) {
    if (!file.reading.isRead())
        return onlyFinding("lineage/malformed-file", Severity::Error, placeOf(settingsFileName, source.entry),
                           Phrase::literal(file.reading.problem));
    return file.memo.get<ObservationsPtr>([&] {
        if (source.kind == LineageSource::Kind::Dbt)
            return std::make_shared<const Observations>(readDbtManifest(file.reading.bytes, file.id.path));
        return std::make_shared<const Observations>(readOpenLineage(file.reading.bytes, file.id.path));
    });
}

std::vector<ObservationsPtr> observationsOf(const Mesh& mesh) {
    std::vector<ObservationsPtr> all;
    for (const LineageSource& source : mesh.lineageSources()) {
        const Place place = placeOf(settingsFileName, source.entry);
        if (source.files.empty())
            all.push_back(onlyFinding(
                "lineage/missing-file", Severity::Warning, place,
                Tr::phrase("No file matches “%1”, so its lineage is unknown. Generate the file or correct the path.")
                    .arg(source.entry.text())));
        for (const AttachmentPtr& file : source.files)
            all.push_back(observationsIn(*file, source));
    }
    return all;
}

} // namespace mw::lineage
