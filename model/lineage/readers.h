#pragma once

#include "model/lineage/consumers.h"

/// How the use of a column looks in a reader's code.
namespace mw::lineage {

/// The part of a file around some uses, with these marked.
struct Listing {
    struct Mark {
        int line = 0;
        /// Of the column's name; no length where the line reads it without naming it.
        int start = 0, length = 0;
    };
    int firstLine = 1;
    QStringList lines;
    std::vector<Mark> marks;
};
/// Of the uses that are in this file. Throws when it cannot be read.
Listing listingOf(const Mesh& mesh, const QString& file, const std::vector<CodeUse>& uses);

} // namespace mw::lineage
