#pragma once

#include "model/mesh/mesh.h"

/// What a new contract or product is called and where it goes, however it is made.
namespace mw {

constexpr auto firstVersion = "1.0.0";

/// In lower case, without accents, and with an underscore between words.
QString slugOf(const QString& text);
/// The mesh's own spelling of a domain that it has; else the text.
QString knownDomain(const Mesh& mesh, const QString& typed);
/// Such as `sales.web_orders`.
QString suggestedId(const QString& domain, const QString& name);
/// Beside the domain's other files, or in a folder named after it.
QString suggestedPath(const Mesh& mesh, const QString& domain, const QString& name, bool isProduct = false);

} // namespace mw
