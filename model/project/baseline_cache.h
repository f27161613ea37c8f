#pragma once

#include "model/review/baseline.h"

namespace mw {

/// The working tree's baseline, for views that ask after every edit. Any thread may use it.
class BaselineCache {
public:
    /// In a plain folder it is what was saved at first asking.
    review::Baseline of(const MeshPtr& snapshot);

private:
    /// All that a baseline is made from. The refs are there for a move that no listing has followed yet.
    struct Inputs {
        std::weak_ptr<const FileTree> listing; ///< stands for Git's settings and the untracked lineage files
        QString baseBranchSetting, head, tip;
        bool operator==(const Inputs& other) const;
    };
    Inputs inputsOf(const Mesh& working, const git::Repository& repository) const;

    std::mutex mutex_;
    review::Baseline baseline_;
    Inputs inputs_;
};

} // namespace mw
