#pragma once

#include "model/code/readers/file.h"

/// Which SQL files are steps of one history, and in which order they run.
namespace mw::drift {

struct Series {
    /// The folder of migrations with a last slash, or the one file that is none.
    QString place;
    std::vector<const code::File*> files;

    bool isMigrations() const { return place.isEmpty() || place.endsWith(u'/'); }
};

/// The migrations of each folder in their order, and each other script by itself. Those that undo are left out.
std::vector<Series> seriesAmong(const std::vector<const code::File*>& scripts);
/// All as one series: versions by their numbers, then the rest by name.
Series oneSeriesOf(std::vector<const code::File*> scripts);

/// The script without its part for going back. Its lines stay where they are.
QString forwardText(const code::File& script);

} // namespace mw::drift
