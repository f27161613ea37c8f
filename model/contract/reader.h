#pragma once

#include "model/contract/contract.h"

namespace mw {

/// The format that a file's content declares.
std::optional<Format> formatOf(yaml::Node root);
/// The same content in the shape of ODCS 3 or ODPS.
yaml::Document restated(const yaml::Document& document, Format format);

/// Reads whatever is there, however invalid; nothing when the document is not a contract, or not a product.
std::optional<Contract> readContract(const yaml::Document& document, const QString& file);
std::optional<Product> readProduct(const yaml::Document& document, const QString& file);

QualityRule readQualityRule(yaml::Node node);

/// Any YAML or JSON file. Throws, with line and cause, when it does not parse.
yaml::Document loadDocument(const QString& path);
/// The contract in a file. Throws, with line and cause, when it does not parse or is something else.
Contract loadContract(const QString& path);

} // namespace mw
