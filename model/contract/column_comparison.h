#pragma once

#include "model/contract/contract.h"

#include <functional>

namespace mw {

/// A rule such as "discount is at most total". It is written as a plain SQL rule that counts the rows in which it does
/// not hold, so that any tool can run it. A row in which either is empty passes.
struct ColumnComparison {
    QString left;                                  ///< as in the data
    Comparison relation = Comparison::LessOrEqual; ///< no range
    QString right;

    /// Nothing unless the rule is written exactly so.
    static std::optional<ColumnComparison> in(const QualityRule& rule);
    QString query() const;
    QString query(const std::function<QString(const QString& name)>& quoted) const;
    /// Such as "at most".
    static QString wordsFor(Comparison relation);
};

} // namespace mw
