#include "model/review/findings.h"

#include "model/base/parallel.h"
#include "model/contract/archived_finding.h"
#include "model/drift/findings.h"
#include "model/lineage/rules.h"
#include "model/lint/lint.h"
#include "model/mesh/learning.h"
#include "model/policy/policies.h"

namespace mw::review {
namespace {

struct RawFindings {
    std::vector<Finding> all;
};

/// What the checkers find in the parts of a mesh, and which other files they have read.
struct CheckedMesh {
    std::vector<Finding> findings;
    Mesh::Reads reads;
};
MW_ARCHIVED(CheckedMesh, findings, reads)

void sortByFile(std::vector<Finding>& findings) {
    const auto order = [](const Finding& finding) { return std::tie(finding.place.file, finding.place.line); };
    if (!std::ranges::is_sorted(findings, {}, order))
        std::ranges::stable_sort(findings, {}, order);
}

CheckedMesh runCheckers(const Mesh& mesh) {
    std::vector<Finding> all;
    std::vector<Finding> ofCode;
    const auto checkFiles = [&] {
        all = lint::lintMesh(mesh);
        std::ranges::move(policy::checkMesh(mesh), std::back_inserter(all));
    };
    const auto checkCode = [&] {
        ofCode = lineage::lineageFindings(mesh);
        std::ranges::move(drift::driftFindings(mesh), std::back_inserter(ofCode));
    };
    inParallel(checkFiles, checkCode);
    all.insert(all.end(), std::move_iterator(ofCode.begin()), std::move_iterator(ofCode.end()));
    sortByFile(all);
    return {std::move(all), mesh.reads()};
}

/// What the tree could not give, or gave otherwise than it lies on disk.
std::vector<Finding> treeFindings(const Mesh& mesh) {
    std::vector<Finding> findings;
    for (const Unread& unread : mesh.unread())
        findings.push_back({"review/unread",
                            Severity::Warning,
                            {unread.path},
                            Tr::phrase("This may hold contracts, and cannot be read. %1").arg(hint(unread.problem))});
    for (const QString& submodule : mesh.tree().displacedSubmodules())
        findings.push_back({"review/submodule-moved",
                            Severity::Warning,
                            {submodule},
                            Tr::phrase("This submodule is checked out at another commit than the recorded one, which "
                                       "is what counts. Run git add on it to propose the new commit, or git submodule "
                                       "update to go back.")});
    return findings;
}

} // namespace

const std::vector<Finding>& rawFindings(const Mesh& mesh) {
    const auto find = [&] {
        const auto key = [&] { return digestOf(mesh); };
        const auto check = [&] { return runCheckers(mesh); };
        const auto holds = [&](const CheckedMesh& known) { return readsTheSame(mesh, known.reads); };
        std::vector<Finding> all = cache::recall(mesh.store(), cache::Book::Findings, key, check, holds).findings;
        if (mesh.store() != nullptr)
            mesh.store()->save();
        std::ranges::move(treeFindings(mesh), std::back_inserter(all));
        sortByFile(all);
        all.shrink_to_fit();
        return RawFindings{std::move(all)};
    };
    return mesh.memo.get<RawFindings>(find).all;
}

std::vector<Finding> meshFindings(const Mesh& mesh) {
    std::vector<Finding> findings = rawFindings(mesh);
    policy::applySeverities(findings, mesh, policy::Settings::of(mesh));
    return findings;
}

} // namespace mw::review
