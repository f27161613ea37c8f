#include "model/project/file_work.h"
#include "model/requests/inbox.h"
#include "model/review/findings.h"
#include "tests/bench/company.h"
#include "tests/bench/window_clock.h"
#include "tests/support/teams.h"

#include <benchmark/benchmark.h>

namespace mw::bench {
namespace {

QByteArray streamedFile(const QString& path, const QByteArray& bytes) {
    return "M 644 inline " + path.toUtf8() + "\ndata " + QByteArray::number(bytes.size()) + '\n' + bytes + '\n';
}

/// Each renames a column of another contract, and has one answer.
void openRequests(const test::Scratch& folder, int count) {
    const QByteArray start = folder.git({"rev-parse", "HEAD"}).toLatin1();
    QByteArray stream;
    for (int i = 0; i < count; ++i) {
        const QString name = QString("rename-%1").arg(i);
        const QString domain = QString("domain%1").arg(i % 50);
        const QString file = QString("%1/table_%2.odcs.yaml").arg(domain).arg(i);
        const QByteArray header = "commit refs/remotes/origin/request/" + name.toUtf8() +
                                  "\ncommitter T <%1@example.com> 1600000000 +0000\ndata 0\n";
        const requests::Record record{.reason = "A clearer name",
                                      .events = {{.by = {"T", "asker@example.com"}, .domains = {domain}}}};
        const FileChange answer = review::Answer{.kind = review::Answer::Kind::Objects,
                                                 .request = name,
                                                 .party = {"domain7"},
                                                 .changes = {{"0", "An earlier change"}},
                                                 .word = {.by = {"T", "reader@example.com"}}}
                                      .file();
        stream += QByteArray(header).replace("%1", "asker") + "from " + start + '\n' +
                  streamedFile(file, folder.read(file).replace("name: column_3\n", "name: renamed\n")) +
                  streamedFile(requests::Record::pathFor(name), record.bytes()) +
                  QByteArray(header).replace("%1", "reader") + streamedFile(answer.path, *answer.bytes);
    }
    folder.write(".git/requests", stream);
    test::runProgram("sh", {"-c", "git fast-import --quiet < .git/requests"}, folder.path());
}

/// From nothing, as the command line does it, without the fetch.
void inboxOverOpenRequests(benchmark::State& state) {
    const test::Scratch folder;
    test::runProgram("cp", {"-r", generatedCompany(1000).path() + "/.", folder.path()});
    folder.commitAll();
    folder.git({"remote", "add", "origin", folder.path()});
    folder.git({"fetch", "-q", "origin"});
    test::workFor(folder, "domain1");
    openRequests(folder, int(state.range(0)));
    double open = 1e9;
    double listed = 1e9;
    for ([[maybe_unused]] auto pass : state) {
        open = std::min(open, millisecondsOf([&] { review::meshFindings(*Mesh::load(folder.path())); }));
        listed =
            std::min(listed, millisecondsOf([&] {
                         const MeshPtr settings = settingsOf(Project(folder.path()));
                         state.counters["items"] =
                             requests::Inbox::of(requests::Survey(requests::Branches(*settings), settings)).count();
                     }));
        state.SetIterationTime(listed / 1000);
    }
    state.counters["open_ms"] = open;
    state.counters["inbox_ms"] = listed;
    state.counters["ratio"] = listed / open;
}
BENCHMARK(inboxOverOpenRequests)
    ->Name("requests/inbox")
    ->Arg(200)
    ->Iterations(3)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace mw::bench
