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

/// Points the keychain at a socket of the test's own for as long as this lives, so that the user's is never touched.
inline auto useSessionBus(const QString& socket) {
    const QByteArray before = qgetenv("DBUS_SESSION_BUS_ADDRESS");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + socket.toUtf8());
    return qScopeGuard([before] {
        before.isEmpty() ? qunsetenv("DBUS_SESSION_BUS_ADDRESS") : qputenv("DBUS_SESSION_BUS_ADDRESS", before);
    });
}

} // namespace mw::test
