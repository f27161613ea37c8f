#pragma once

#include "model/mesh/mesh.h"

namespace mw::report {

/// Writes the whole mesh as a static, searchable site that needs no server, and gives what it had to leave out.
/// Pages of an earlier catalog in the folder are replaced. Throws when the folder holds another site.
QStringList writeCatalogSite(const Mesh& mesh, const QString& folder, const Cancel& cancel = {});

} // namespace mw::report
