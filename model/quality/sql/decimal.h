#pragma once

#include "model/quality/sql/dialect.h"

#include <optional>

namespace mw::quality {

/// A number as it is written, without a way through floating point: `digits` times ten to the power of `-scale`.
struct Decimal {
    bool isNegative = false;
    /// Without zeros at either end; empty for zero.
    QString digits;
    int scale = 0;

    /// Takes `-1.50` and `15e-1`.
    static std::optional<Decimal> parse(const QString& written);

    /// Its least multiple that has at most so many decimals. Among numbers with no more, both have the same multiples.
    Decimal leastMultipleWithin(int mostScale) const;
    /// Without an exponent, which would make it floating point in SQL. Nothing past the 38 digits that engines have.
    /// It is to meet values with `scaleOfValues` decimals, and gets no more than these where the engine allows.
    std::optional<QString> literal(const Dialect& dialect, int scaleOfValues) const;
};

} // namespace mw::quality
