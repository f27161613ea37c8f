#include "model/base/files.h"
#include "model/base/glob.h"
#include "model/base/process.h"
#include "tests/support/check.h"

#include <random>
#include <thread>

using namespace mw;

TEST_CASE("Patterns of paths match what Git's own would ignore", "[base]") {
    const QStringList paths{"a", "b.yaml", "x/a", "x/b.yaml", "x/y/a", "x/y/c.json", "y/x/b.yaml", "y/ab"};
    const QStringList pieces{"a", "x", "y", "*", "**", "*.yaml", "?", "[ab]*", "c.json"};
    const test::Scratch folder;
    folder.git({"init", "-q"});
    for (const QString& path : paths)
        folder.write(path, "");
    std::mt19937 generator(1);
    const auto dice = [&](qsizetype sides) { return qsizetype(generator() % unsigned(sides)); };
    for (int round = 0; round < 150; ++round) {
        QStringList lines;
        for (qsizetype line = dice(3); line >= 0; --line) {
            QStringList names;
            for (qsizetype name = dice(3); name >= 0; --name)
                names << pieces[dice(pieces.size())];
            lines << QString(dice(5) == 0 ? "!" : "") + (dice(4) == 0 ? "/" : "") + names.join('/') +
                         (dice(4) == 0 ? "/" : "");
        }
        folder.write(".git/info/exclude", lines.join('\n').toUtf8());
        QStringList left = paths;
        left.removeIf([patterns = PathPatterns(lines)](const QString& path) { return patterns.cover(path); });
        left.sort();
        INFO(lines.join("  ").toStdString());
        REQUIRE(left.join('\n') == folder.git({"ls-files", "--others", "--exclude-standard"}));
    }
}

TEST_CASE("A child process gives its output, or the reason why it has none", "[base]") {
    const Process::Result echoed = Process::run({"sh", {"-c", "cat; echo oops >&2; exit 3"}}, QByteArray(1 << 20, 'x'));
    CHECK(echoed.outcome == Process::Outcome::Finished);
    CHECK(echoed.exit == 3);
    CHECK(echoed.out.size() == 1 << 20);
    CHECK(echoed.err == "oops\n");
    CHECK(Process::run({"no-such-program"}).outcome == Process::Outcome::NotStarted);
    CHECK(Process::run({"sh", {"-c", "kill -9 $$"}}).outcome == Process::Outcome::Crashed);
    CHECK(Process::run({"sleep", {"600"}}, {}, {.deadline = QDeadlineTimer(1)}).outcome == Process::Outcome::TimedOut);
}

TEST_CASE("A child process obeys the cancel of the work that starts it", "[base]") {
    const Cancel cancel;
    const CancelScope scope(cancel);
    const Process::Result result = Process::run({"sleep", {"600"}}, {}, {.meanwhile = [&] { cancel.request(); }});
    CHECK(result.outcome == Process::Outcome::Cancelled);
}

TEST_CASE("Of several writers of one file, none overwrites what it has not seen", "[base]") {
    const test::Scratch folder;
    const QString file = folder.write("count", "0");
    std::atomic_int written = 0;
    const auto countUp = [&] {
        for (int attempt = 0; attempt < 50; ++attempt) {
            const QByteArray seen = readFile(file);
            if (test::errorOf([&] { replaceFile(file, seen, QByteArray::number(seen.toInt() + 1)); }).isEmpty())
                ++written;
        }
    };
    {
        const std::jthread first(countUp);
        const std::jthread second(countUp);
        const std::jthread third(countUp);
    }
    CHECK(written >= 50);
    CHECK(folder.read("count").toInt() == written);
    CHECK_THROWS_AS(replaceFile(file, std::nullopt, "new"), FileChanged);
}
