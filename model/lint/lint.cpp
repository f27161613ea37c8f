#include "model/lint/lint.h"

#include "model/base/parallel.h"
#include "model/base/phrase.h"
#include "model/contract/archived_finding.h"
#include "model/lint/checks.h"

namespace mw::lint {
namespace {

struct FileFindings {
    static constexpr auto topic = "lint";
    std::vector<Finding> all;
};
MW_ARCHIVED(FileFindings, all)

void explainStranger(yaml::Node root, Reporter& reporter) {
    const yaml::Node kind = root["kind"];
    if (const QString meant = closest(kind.text(), {"DataContract", "DataProduct"});
        !meant.isEmpty() && meant != kind.text())
        reporter.add("standard/not-a-contract", kind,
                     Tr::phrase("This is not a contract, because its kind is “%1”.")
                         .arg(kind.text())
                         .then(hint(didYouMean(meant))),
                     replaceFix(kind, meant));
    else if (root.kind() == yaml::Kind::Null)
        reporter.add("standard/not-a-contract", root,
                     Tr::phrase("This is not a contract: the file is empty or cannot be read."));
    else
        reporter.add(
            "standard/not-a-contract", root,
            Tr::phrase(
                "This is not a contract or product: it lacks “kind: DataContract” or “kind: DataProduct” with an “apiVersion” such as v3.1.0."));
}

void sortByPlace(std::vector<Finding>& findings) {
    std::ranges::stable_sort(
        findings, {}, [](const Finding& finding) { return std::pair(finding.place.line, finding.place.column); });
}

FileFindings checkFile(const MeshFile& file) {
    FileFindings findings;
    Reporter written(file.path, true, findings.all);
    const Asset* asset = file.asset();
    if (file.document.error()) {
        const yaml::Problem& problem = *file.document.error();
        written.add(problem.rule, problem.position, problem.phrase);
        return findings;
    }
    for (const yaml::Problem& problem : file.document.warnings())
        written.add(problem.rule, problem.position, problem.phrase);
    if (asset == nullptr) {
        explainStranger(file.document.root(), written);
        return findings;
    }
    checkText(file.document, written);
    asset->isNative() ? checkStandard(asset->node, written) : checkOlderFormat(*asset, file.document.root(), written);
    Reporter modelled(file.path, asset->isNative(), findings.all);
    file.contract ? checkSense(*file.contract, modelled) : checkSense(*file.product, modelled);
    checkVariables(*asset, modelled);
    sortByPlace(findings.all);
    return findings;
}

void checkIdentityIsFree(const Mesh& mesh, const MeshFile& file, Reporter& reporter) {
    const Asset& asset = *file.asset();
    const Asset* twin = file.product && !asset.id.isEmpty() ? mesh.product(asset.id) : nullptr;
    if (file.contract)
        for (const Contract* other : mesh.versionsOf(asset.id))
            if (twin == nullptr && other != &asset &&
                (other->versionText == asset.versionText ||
                 (other->version == asset.version && asset.version != Version())))
                twin = other;
    if (twin != nullptr && twin != &asset && twin->version == asset.version)
        reporter.add("contract/duplicate-id", asset.node["id"],
                     Tr::phrase("%1 has the same id and version. Give one of the two another id or version.")
                         .arg(hint(twin->file)));
}

} // namespace

const std::vector<Finding>& lintFile(const MeshFile& file) {
    return file.recall<FileFindings>([&] { return checkFile(file); }).all;
}

void takeNotes(const MeshFile& file, cache::NoteTaker& notes) {
    notes.add(FileFindings{lintFile(file)});
}

std::vector<Finding> lintMesh(const Mesh& mesh) {
    std::vector<std::vector<Finding>> byFile(mesh.files().size());
    parallelFor(byFile.size(), [&](size_t i) {
        const MeshFile& file = *mesh.files()[i];
        byFile[i] = lintFile(file);
        if (file.asset() == nullptr)
            return;
        Reporter reporter(file.path, file.asset()->isNative(), byFile[i]);
        checkIdentityIsFree(mesh, file, reporter);
        file.contract ? checkReferences(mesh, *file.contract, reporter)
                      : checkReferences(mesh, *file.product, reporter);
        sortByPlace(byFile[i]);
    });
    std::vector<Finding> all = findSharedIds(mesh);
    for (std::vector<Finding>& findings : byFile)
        std::ranges::move(findings, std::back_inserter(all));
    return all;
}

} // namespace mw::lint
