#include "model/quality/engines/login.h"
#include "tests/model/quality/quality_check.h"

#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <QThread>

using namespace mw;
using namespace mw::quality;
using namespace mw::test;

TEST_CASE("A saved login is for its own host and port, with its secret in the keychain only", "[quality]") {
    SKIP_UNLESS(QSysInfo::kernelType() == "linux", "only a D-Bus keychain can be set apart from the user's");
    const Scratch folder;
    const auto restore = useSessionBus(folder.path("bus"));
    const Login login{.host = "db.example.com", .port = 5432, .user = "me", .secret = "s3cret"};
    CHECK_MENTIONS(errorOf([&] { saveLogin(login); }), "keychain cannot be used");
    CHECK_FALSE(savedLogin(login.host, login.port));

    SKIP_UNLESS(!QStandardPaths::findExecutable("gnome-keyring-daemon").isEmpty(), "gnome-keyring is not installed");
    QProcess bus;
    bus.start(
        "dbus-daemon",
        {"--nofork", "--print-address", "--config-file",
         folder.write(
             "bus.conf",
             "<busconfig><listen>" + qgetenv("DBUS_SESSION_BUS_ADDRESS") +
                 "</listen><policy context='default'><allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>")});
    REQUIRE(bus.waitForReadyRead());
    QProcess keyring;
    const auto stop = qScopeGuard([&] {
        for (QProcess* process : {&keyring, &bus}) {
            process->kill();
            process->waitForFinished();
        }
    });
    keyring.start("gnome-keyring-daemon",
                  {"--foreground", "--unlock", "--components=secrets", "--control-directory", folder.path()});
    keyring.write("unlock");
    keyring.closeWriteChannel();
    keyring.waitForBytesWritten();
    for (int i = 0; i < 50 && !errorOf([&] { saveLogin(login); }).isEmpty(); ++i)
        QThread::msleep(100);
    REQUIRE(loginFor("DB.example.com", 5432));
    CHECK(loginFor(login.host, 5432)->secret == "s3cret");
    CHECK_FALSE(loginFor(login.host, 5433));
    CHECK_FALSE(loginFor("db.example.org", 5432));
    QFile settings(QStandardPaths::locate(QStandardPaths::GenericConfigLocation, "meshwright/logins.json"));
    REQUIRE(settings.open(QIODevice::ReadOnly));
    CHECK_FALSE(settings.readAll().contains("s3cret"));
    forgetLogin(login.host, login.port);
    CHECK_FALSE(loginFor(login.host, 5432));
}
