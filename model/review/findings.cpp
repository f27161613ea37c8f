#include "model/review/findings.h"

#include "model/lineage/rules.h"
#include "model/lint/lint.h"
#include "model/policy/policies.h"

#include <future>

namespace mw::review {
namespace {
struct RawFindings {
    std::vector<Finding> all;
};
} // namespace

const std::vector<Finding>& rawFindings(const Mesh& mesh) {
    const auto find = [&] {
        auto lineage = std::async(std::launch::async, [&] { return lineage::lineageFindings(mesh); });
        std::vector<Finding> all = lint::lintMesh(mesh);
        std::ranges::move(policy::checkMesh(mesh), std::back_inserter(all));
        std::ranges::move(lineage.get(), std::back_inserter(all));
        std::ranges::stable_sort(all, {}, [](const Finding& f) { return std::tie(f.place.file, f.place.line); });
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
