#pragma once

#include "model/quality/plan/plan.h"

/// Compares row counts, sums and distinct keys of two feeds. Each side is measured on its own engine.
namespace mw::quality {

/// A rule with `method: reconciliation` whose implementation is for Meshwright.
bool isReconciliation(const QualityRule& rule);

void buildReconciliation(Plan& plan, Check& check, const QualityRule& rule);

} // namespace mw::quality
