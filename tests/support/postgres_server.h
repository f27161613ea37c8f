#pragma once

#include "tests/support/scratch.h"

#include <QProcess>

namespace mw::test {

/// A real PostgreSQL server on loopback, which ends with this object. The role `checker` needs `password`; `postgres`
/// and `guest` need none, and `guest` may read nothing.
class PostgresServer {
public:
    static constexpr auto password = "s3cret; {pass}'word";
    static bool isInstalled();
    /// One for all the tests that leave it running.
    static PostgresServer& shared();

    PostgresServer();
    ~PostgresServer();
    PostgresServer(const PostgresServer&) = delete;
    PostgresServer& operator=(const PostgresServer&) = delete;

    int port() const { return port_; }
    /// Runs statements as the superuser and returns their output. Throws when one fails.
    QString sql(const QString& statements) const;
    /// An entry of a contract's `servers`.
    QByteArray entry(const QByteArray& name = "db", const QByteArray& schema = "public") const;
    /// Ends it at once, as a crash would.
    void halt();

private:
    Scratch folder_;
    int port_ = 0;
    QProcess process_;
};

/// A loopback port that nothing listens on.
int freePort();

} // namespace mw::test
