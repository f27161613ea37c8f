#pragma once

#include "model/explore/picture.h"

namespace mw::explore {

/// A contract's tables, the tables elsewhere that they point to, and the foreign keys between them. A table stands
/// right of those that it points to.
struct KeysPicture {
    Picture picture;
    /// By a card's key; none for a reference that leads nowhere.
    QHash<QString, lineage::Subject> tables;
};
/// `marked` is the `object.property` of a column that stands out.
KeysPicture keysOf(const Mesh& mesh, const Contract& contract, const QString& marked = {});

} // namespace mw::explore
