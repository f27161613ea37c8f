#pragma once

#include "model/review/baseline.h"

namespace mw::review {

/// The working tree's baseline for views that ask after every edit. Any thread may use it.
class BaselineCache {
public:
    /// Loaded again only when HEAD or the base branch has moved. In a plain folder it is what was saved at first
    /// asking.
    Baseline of(const Mesh& working);

private:
    std::mutex mutex_;
    Baseline baseline_;
    QStringList basis_;
};

} // namespace mw::review
