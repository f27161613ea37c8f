#pragma once

#include "model/code/text.h"

#include <QHash>

namespace mw::jinja {

struct Node;
using Nodes = std::vector<Node>;

struct Node {
    enum class Kind : quint8 { Text, Output, Tag };
    Kind kind = Kind::Text;
    code::Text text;
    /// Of a tag, its first word.
    QString tag;
    /// The expression, or what follows the tag's word.
    QString source;
    int line = 0;
    Nodes body;
    /// The `elif` and `else` tags of an `if` or `for`, each with its body.
    Nodes alternatives;
};

/// A tag that is never closed goes on to the end. Throws sql::TooComplex.
Nodes parse(const code::Text& text);
bool hasTags(const QString& text);

/// The macros among the nodes, by name. They point into them.
using Macros = QHash<QString, const Node*>;
void addMacros(const Nodes& nodes, Macros& macros);

} // namespace mw::jinja
