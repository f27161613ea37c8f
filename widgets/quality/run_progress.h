#pragma once

#include <QString>

#include <mutex>
#include <optional>

namespace mw::ui {

/// Where a run leaves its progress for the window to fetch. The two share it, so either may end first.
class RunProgress {
public:
    struct Step {
        QString name;
        int done = 0;
        int total = 0;
    };

    void report(Step step) {
        const std::scoped_lock lock(mutex_);
        newest_ = std::move(step);
    }
    /// The newest step since the last call.
    std::optional<Step> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(newest_, std::nullopt);
    }

private:
    std::mutex mutex_;
    std::optional<Step> newest_;
};

} // namespace mw::ui
