#include "model/base/files.h"
#include "model/base/json.h"
#include "model/demo/demo.h"
#include "tests/widgets/driver.h"

#include <QDirIterator>
#include <QProcess>
#include <QThread>

#include <iostream>
#include <random>

using namespace mw;

namespace {

/// Starts the program as the leader of its own process group, and kills that whole group, Git included, after a delay.
void killAfter(const test::Scratch& folder, const QStringList& arguments, int microseconds) {
    test::runProgram("bash",
                     QStringList{"-c", R"(set -m; delay=$1; shift; "$@" & sleep "$delay"; kill -9 -- -$!; wait)", "-",
                                 QString::number(microseconds / 1e6, 'f'), test::programPath("meshwright")} +
                         arguments,
                     folder.path());
}

/// A window in a process of its own, which runs one of the hidden tests below on the folder until it is killed.
class Victim {
public:
    Victim(const test::Scratch& folder, const char* role) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", leftovers_.path());
        environment.insert("VICTIM_DATA_HOME", qEnvironmentVariable("XDG_DATA_HOME"));
        process_.setProcessEnvironment(environment);
        process_.setWorkingDirectory(folder.path());
        process_.start(QCoreApplication::applicationFilePath(), {role});
        REQUIRE(test::eventually([&] { return process_.readAll().contains("at work"); }));
    }
    void kill() {
        REQUIRE(process_.state() == QProcess::Running);
        process_.kill();
        process_.waitForFinished();
    }

private:
    test::Scratch leftovers_;
    QProcess process_;
};

QString victimsFolder() {
    REQUIRE(qEnvironmentVariableIsSet("VICTIM_DATA_HOME"));
    qputenv("XDG_DATA_HOME", qgetenv("VICTIM_DATA_HOME"));
    return QDir::currentPath();
}

/// Long enough for a save to take a while.
QByteArray longContract(const QByteArray& name) {
    return "apiVersion: v3.1.0\nkind: DataContract\nid: c\nname: " + name + "\nversion: 1.0.0\nstatus: draft\n" +
           ("# " + QByteArray(997, '-') + '\n').repeated(1000);
}

} // namespace

TEST_CASE("Types and does not save", "[.][typist]") {
    test::Driver user(victimsFolder());
    user.edit("c.yaml", "Basics");
    user.fill("name", "Mine");
    std::cout << "at work\n" << std::flush;
    QTest::qWait(60'000);
}

TEST_CASE("Saves again and again", "[.][saver]") {
    test::Driver user(victimsFolder());
    user.edit("c.yaml", "Basics");
    for (int save = 0; save < 10'000; ++save) {
        user.workspace().apply({}, {{"c.yaml", longContract(save % 2 == 0 ? "Even" : "Odd")}});
        user.press(Qt::CTRL | Qt::Key_S);
        std::cout << "at work\n" << std::flush;
    }
}

TEST_CASE("Unsaved edits come back after the window is killed", "[end_to_end][kill]") {
    const test::Scratch folder;
    folder.write("c.yaml", longContract("Old"));
    Victim window(folder, "[typist]");
    const QDir kept(stateFolder(folder.path()) + "/recovery");
    REQUIRE(test::eventually([&] {
        Json files = Json::parse(kept.entryList({"*.json"}).isEmpty()
                                     ? QByteArray("{}")
                                     : readFile(kept.filePath(kept.entryList({"*.json"}).first())))["files"];
        return files[0].contains("content") &&
               QByteArray::fromBase64(files[0]["content"].get<QString>().toLatin1()).contains("name: Mine");
    }));
    CHECK(Recovery(folder.path()).adoptOrphans().empty());
    window.kill();

    test::Driver user(folder.path());
    CHECK(folder.read("c.yaml") == longContract("Old"));
    CHECK(user.text("c.yaml") == longContract("Mine"));
    user.press(Qt::CTRL | Qt::Key_Z);
    CHECK(user.text("c.yaml") == longContract("Old"));
}

TEST_CASE("A window killed while it saves leaves the file wholly old or wholly new", "[end_to_end][kill]") {
    std::mt19937 generator(1);
    for (int round = qEnvironmentVariableIsSet("MESHWRIGHT_EXHAUSTIVE") ? 200 : 10; round > 0; --round) {
        const test::Scratch folder;
        folder.write("c.yaml", longContract("Old"));
        Victim window(folder, "[saver]");
        QThread::usleep(generator() % 50'000);
        window.kill();
        REQUIRE((folder.read("c.yaml") == longContract("Even") || folder.read("c.yaml") == longContract("Odd")));
    }
}

TEST_CASE("Killed during save and publish, every file is wholly old or wholly new", "[end_to_end][kill]") {
    const test::Scratch folder;
    demo::create(folder.path());
    const QString file = "finance/vat-ledger.odcs.yaml";
    const auto timeOf = [&](const QStringList& arguments) {
        QElapsedTimer clock;
        clock.start();
        const auto run = folder.meshwright(arguments);
        INFO((run.out + run.err).toStdString());
        REQUIRE(run.exit == 0);
        return int(clock.nsecsElapsed() / 1000);
    };
    // Delays are spread over the length of a whole run, so that kills fall in every phase on any machine.
    const int saving = timeOf({"set", file, "/name", "Ledger"});
    const int publishing = timeOf({"publish"});
    const auto withoutVersion = [](const QByteArray& text) {
        return QString(text).remove(QRegularExpression("\nversion: \\d+\\.\\d+\\.\\d+(?=\n)"));
    };
    std::mt19937 generator(1);
    for (int round = 0; round < 100; ++round) {
        const QByteArray old = folder.read(file);
        const QString name = "Ledger " + QString::number(round);
        const QByteArray fresh = QString(old).replace(QRegularExpression("\nname: .*"), "\nname: " + name).toUtf8();
        killAfter(folder, {"set", file, "/name", name}, int(generator() % unsigned(saving)));
        REQUIRE((folder.read(file) == old || folder.read(file) == fresh));
        folder.write(file, fresh);
        killAfter(folder, {"publish"}, int(generator() % unsigned(publishing)));
        REQUIRE(withoutVersion(folder.read(file)) == withoutVersion(fresh));
        // The demo's server is a folder, and so dies with its client, which no real one does.
        for (QDirIterator lock(folder.path(".git/demo-remote.git"), {"*.lock"}, QDir::Files,
                               QDirIterator::Subdirectories);
             lock.hasNext();)
            QFile::remove(lock.next());
    }
    for (const char* repository : {"--git-dir=.git", "--git-dir=.git/demo-remote.git"})
        CHECK(folder.git({repository, "fsck", "--no-dangling"}) == "");
    CHECK(Mesh::load(folder.path())->contracts().size() == 21);
    timeOf({"set", file, "/name", "Ledger at last"});
    timeOf({"publish"});
    CHECK(folder.git({"show", "origin/main:" + file}).contains("Ledger at last"));
}
