#pragma once

#include "model/explore/picture.h"

namespace mw::explore {

/// Gives placed cards the links of the whole picture, and lights the path of the chosen one.
void wire(lineage::Diagram& placed, const lineage::Diagram& whole, const QString& chosen);

/// Domains whose cards are linked, or stand one above the other, get different hues as long as there are enough.
void separateHues(lineage::Diagram& placed);

/// The cards from the subject to this one; none for -1.
std::vector<int> pathTo(const lineage::Diagram& whole, int card);

} // namespace mw::explore
