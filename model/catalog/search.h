#pragma once

#include "model/mesh/mesh.h"

namespace mw::catalog {

struct Hit {
    const Asset* asset;
    QString element; ///< `object.property` when a column matched rather than the asset itself
    int rank;        ///< lower is better
};

/// The contracts, products and columns in which every word of the query occurs, ignoring case and accents, best first.
/// Names, ids, descriptions, owners, domains and tags count.
std::vector<Hit> search(const Mesh& mesh, const QString& query, size_t limit);

/// Each contract or product that matches, once, in the mesh's order, with its best column when only a column matched.
std::vector<Hit> matchingAssets(const Mesh& mesh, const QString& query);

/// Builds now what the first search would otherwise have to.
void prepareSearch(const Mesh& mesh);
void noteSearchText(const MeshFile& file, cache::NoteTaker& notes);

} // namespace mw::catalog
