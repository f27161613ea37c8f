#pragma once

#include "model/mesh/mesh.h"

namespace mw {

/// A contract or product to start from. Its `name` titles it, and its purpose explains it.
struct Template {
    QString title, purpose;
    bool isProduct = false;
    bool isOwn = false; ///< from the repository's template folder
    yaml::Document document;
};

/// The repository's own, then the built-in ones.
std::vector<Template> templatesOf(const Mesh& mesh);

struct NewAsset {
    QString name, domain, owner, contact, purpose;
};

/// The template with its identity filled in, as a draft. Throws when the name is empty, or the id or the path is taken.
FileChange instantiate(const Mesh& mesh, const Template& chosen, const NewAsset& asset);

} // namespace mw
