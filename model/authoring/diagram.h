#pragma once

#include "model/mesh/references.h"

namespace mw {

/// A contract's tables, the tables elsewhere that they point to, and the foreign keys between them.
struct Diagram {
    struct Table {
        Target target; ///< no contract when the reference leads nowhere
        QString title;
        bool isOwn = true;
        int layer = 0; ///< a table stands left of those that it points to
        /// Keys first, then as many others as fit.
        std::vector<const Property*> columns;
        int hiddenColumns = 0;
    };
    struct End {
        size_t table;
        const Property* column;
    };
    std::vector<Table> tables;
    std::vector<std::pair<End, End>> keys;
};

Diagram diagramOf(const Mesh& mesh, const Contract& contract);

} // namespace mw
