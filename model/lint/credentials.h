#pragma once

#include "model/mesh/mesh.h"

/// What lint takes for a password, token or key, and how it is kept out of everything that is written for others.
namespace mw::lint {

struct Credential {
    yaml::Node value;
    /// Its key, or the name of the custom property whose value it is.
    yaml::Node name;
    /// The whole text, or those parts of it that are secret, such as the password of an address.
    QStringList secrets;
};
std::vector<Credential> credentialsIn(const yaml::Document& document);

/// Those of all its credentials.
QStringList secretsIn(const yaml::Document& document);

/// A snapshot in whose contracts and products every secret is masked; null when they have none.
MeshPtr maskedMesh(const Mesh& mesh);

} // namespace mw::lint
