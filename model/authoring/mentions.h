#pragma once

#include "model/mesh/references.h"

namespace mw {

/// A written reference and what it means.
struct Mention {
    yaml::Node text;
    Target target;
    /// As it is written; the text may hold several, between commas.
    QString reference;
};

/// Those of a contract or product that mean exactly one thing. `name` leaves out the texts that do not contain it.
std::vector<Mention> mentionsIn(const Mesh& mesh, const MeshFile& file, const QString& name = {});

} // namespace mw
