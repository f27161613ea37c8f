#pragma once

#include "model/yaml/tree.h"

#include <functional>
#include <unordered_map>

/// Fingerprints of content as written, by which an edit is checked without copying the tree.
namespace mw::yaml {

using Prints = std::vector<size_t>;
/// Nodes that are taken to have another fingerprint, or with none, list items that are taken to be gone.
using Substitutes = std::unordered_map<int, std::optional<size_t>>;

size_t printOf(const Value& value);
size_t printOfKey(const QString& key);
size_t printOf(const Tree& tree, int node, const Substitutes& substitutes = {});
/// The fingerprint of the whole document once `change` is made to the children of `collection`.
size_t printAfter(const Tree& tree, int collection, const std::function<void(Prints&)>& change);

} // namespace mw::yaml
