#include "model/review/baseline_cache.h"

#include "model/base/tr.h"
#include "model/policy/settings.h"

namespace mw::review {

Baseline BaselineCache::of(const Mesh& working) {
    const std::scoped_lock lock(mutex_);
    const auto repository = git::Repository::find(working.root());
    if (!repository) {
        if (!baseline_.mesh)
            baseline_ = {{}, Tr::tr("the files as they were opened"), {}, Mesh::load(working.root(), &working)};
        return baseline_;
    }
    const auto basis = [&] {
        return QStringList{repository->resolve("HEAD"), repository->resolve(baseline_.name),
                           policy::Settings::of(working).baseBranch} +
               repository->remoteBranches();
    };
    if (basis() != basis_) {
        baseline_ = loadBaseline(*repository, working);
        basis_ = basis();
    }
    return baseline_;
}

} // namespace mw::review
