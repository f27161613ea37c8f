#pragma once

#include "model/base/duckdb_program.h"
#include "tests/support/check.h"
#include "tests/support/data_lab.h"

#define NEEDS_DUCKDB() SKIP_UNLESS(mw::duckDbProblem().isEmpty(), "DuckDB is not installed")
#define CHECK_MENTIONS(text, part) CHECK_THAT(QString(text).toStdString(), mw::test::Mentions(part))

namespace mw::test {

#if __has_include(<catch2/catch_test_macros.hpp>)
inline auto Mentions(const QString& part) {
    return Catch::Matchers::ContainsSubstring(part.toStdString());
}
#else
inline auto Mentions(const QString& part) {
    return Catch::Matchers::Contains(part.toStdString());
}
#endif

} // namespace mw::test
