#pragma once

#include <QString>

#include <atomic>
#include <thread>

class QTcpSocket;

namespace mw::test {

/// Git's own `http-backend` on loopback, behind the user `team` and the password `right`.
class GitServer {
public:
    explicit GitServer(QString repository);
    ~GitServer();
    QString url() const;

    /// Hangs up once the first bytes of a push's data have come.
    std::atomic_bool dropsPushes = false;

private:
    void serve(QTcpSocket& client) const;

    QString repository_;
    int port_ = 0;
    std::atomic_bool stopping_ = false;
    std::thread thread_;
};

} // namespace mw::test
