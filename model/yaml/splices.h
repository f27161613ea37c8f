#pragma once

#include "model/yaml/tree.h"

/// Which bytes an edit changes. Each function proposes splices, best first; Editor takes the first that reads back
/// as intended. Nodes are indexes of spans as written, never followed through aliases.
namespace mw::yaml {

struct Splice {
    int from = 0;
    int to = 0;
    QByteArray text;
};
using Proposals = std::vector<Splice>;

Proposals replacing(const Tree& tree, int node, const Value& value);
/// The collection has entries already, or brackets. `key` is for a map.
Proposals inserting(const Tree& tree, int collection, int index, const QString& key, const Value& value);
/// `node` is an item, or the value of the entry to remove.
Proposals removing(const Tree& tree, int node);
Proposals moving(const Tree& tree, int list, int from, int to);
Proposals renaming(const Tree& tree, int key, const QString& name);

/// With the line ends that the text has there.
Splice withLineEndsOf(const Tree& tree, Splice splice);
/// The end of a block item's last line, or of the comments below it that are indented as part of it.
int endWithComments(const Tree& tree, int item);
/// Whether the node stands inside brackets.
bool isInFlow(const Tree& tree, int node);

} // namespace mw::yaml
