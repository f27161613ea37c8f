#pragma once

#include "model/lineage/observed/evidence.h"
#include "model/yaml/editor.h"

namespace mw::lineage {

/// A table in code or in a lineage file that is not firmly one contract's.
struct Sighting {
    /// The most pressing first.
    enum class State {
        Ambiguous,
        Uncounted, ///< it has no schema, and some reader names none of its columns
        Guessed,
        Elsewhere, ///< a contract has a table of its name, in another place
        Unmatched,
        Mapped,
        Dismissed
    };
    QString table;
    State state = State::Unmatched;
    std::vector<Target> candidates;
    int readers = 0;
    Place firstReader;

    /// Why it is listed, in a few words.
    QString explanation() const;
};

/// They point into the mesh.
std::vector<Sighting> sightingsOf(const Mesh& mesh);
/// The edit of the settings that says what a table is. `meaning` is from `mappingTo`, `noMapping`, or empty to take
/// back what they say.
void mapTable(yaml::Editor& settings, const QString& table, const QString& meaning);

} // namespace mw::lineage
