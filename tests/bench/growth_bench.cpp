#include "tests/bench/company.h"
#include "tests/bench/program_cost.h"
#include "tests/support/streams.h"
#include "tests/support/teams.h"

#include "model/cache/folder.h"
#include <benchmark/benchmark.h>

namespace mw::bench {
namespace {

using test::Scratch;

/// A folder, with the servers that its commands ask.
struct Lab : Scratch {
    std::optional<test::RegistryStandIn> registry;
    std::optional<test::KafkaCluster> kafka;
    std::optional<test::KafkaFront> front;
};

/// `pattern` for each number from 1 to `count`, which stands in it as `%1`.
QByteArray numbered(const QString& pattern, int count, const char* separator = "") {
    QStringList parts;
    for (int i = 1; i <= count; ++i)
        parts << pattern.arg(i);
    return parts.join(separator).toUtf8();
}

void writeContract(const Scratch& folder, const QString& name, const QByteArray& columns, const char* version = "1.0.0",
                   const char* domain = "d") {
    const QString head = "apiVersion: v3.1.0\nkind: DataContract\nid: d.%1\nversion: %2\nstatus: active\ndomain: %3\n"
                         "schema:\n- name: t\n  properties:\n";
    folder.write(name + ".yaml", head.arg(name, version, domain).toUtf8() + columns);
}

/// Its server lies inside its own Git folder, so that a copy of the one is a copy of both.
void commitAndBranch(const Scratch& folder) {
    folder.git({"init", "-q", "-b", "main"});
    folder.git({"config", "gc.auto", "0"});
    folder.write(".git/info/exclude", "/output\n");
    folder.commitAll();
    folder.git({"clone", "-q", "--bare", ".", ".git/server"});
    folder.git({"remote", "add", "origin", ".git/server"});
    folder.git({"fetch", "-q", "origin"});
    folder.git({"switch", "-q", "-c", "change"});
}

void copyCompany(const Scratch& folder, int contracts) {
    test::runProgram("cp", {"-r", generatedCompany(contracts).path() + "/.", folder.path()});
}

void renameFirstColumn(const Scratch& folder, int table) {
    const QString file = QString("domain%1/table_%2.odcs.yaml").arg(table % 50).arg(table);
    folder.write(file, folder.read(file).replace("name: column_0\n", "name: renamed\n"));
}

void manyContracts(const Scratch& folder, int count) {
    copyCompany(folder, count);
    commitAndBranch(folder);
    test::workFor(folder, "domain0");
    renameFirstColumn(folder, 0);
}

void harmlessChange(const Scratch& folder, int count) {
    copyCompany(folder, count);
    commitAndBranch(folder);
    const QString file = "domain0/table_0.odcs.yaml";
    folder.write(file, folder.read(file) + "      - name: added\n");
    test::runProgram("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", folder.path(".git/key")});
}

void contractsWithData(const Scratch& folder, int count) {
    folder.write("t.csv", "a\n1\n");
    for (int i = 0; i < count; ++i)
        writeContract(folder, QString("c%1").arg(i),
                      "  - {name: a, required: true}\nservers: [{server: s, type: local, path: t.csv, format: csv}]\n");
    commitAndBranch(folder);
}

/// Every column of a table changes its type under a consumer, which also reads as many that never were there.
void manyColumns(const Scratch& folder, int count) {
    const QByteArray texts = numbered("  - {name: c%1, logicalType: string}\n", count);
    writeContract(folder, "a", texts);
    writeContract(folder, "b", numbered("  - {name: c%1, transformSourceObjects: [d.a.t.c%1, d.a.t.k%1]}\n", count));
    commitAndBranch(folder);
    folder.write(".git/old.yaml", folder.read("a.yaml"));
    writeContract(folder, "a", numbered("  - {name: c%1, logicalType: integer}\n", count), "2.0.0");
    folder.write(".git/t.sql", "CREATE TABLE t (" + numbered("c%1 date", count, ", ") + ");\n");
    folder.write(
        ".git/dcs.yaml",
        "dataContractSpecification: 1.1.0\nid: a\ninfo: {title: A, version: 1.0.0}\nmodels:\n  t:\n    fields:\n" +
            numbered("      c%1: {type: string}\n", count));
    for (const auto& [format, file] :
         {std::pair("avro", "t.avsc"), {"jsonschema", "t.json"}, {"protobuf", "t.proto"}, {"xlsx", "t.xlsx"}})
        folder.meshwright({"export", format, "a.yaml", "-o", QString(".git/") + file});
    folder.write(".git/t.csv", numbered("c%1", count, ",") + '\n' + (numbered("%1", count, ",") + '\n').repeated(100));
}

/// `sourceOf` says which contract each of the others reads.
void readersOfOneColumn(const Scratch& folder, int count, int (*sourceOf)(int reader)) {
    writeContract(folder, "c0", "  - {name: a}\n  - {name: b}\n");
    for (int i = 1; i <= count; ++i)
        writeContract(folder, QString("c%1").arg(i),
                      QString("  - {name: a, transformSourceObjects: [d.c%1.t.a]}\n").arg(sourceOf(i)).toUtf8());
    commitAndBranch(folder);
    writeContract(folder, "c0", "  - {name: b}\n", "2.0.0");
}

void deepChain(const Scratch& folder, int count) {
    readersOfOneColumn(folder, count, [](int reader) { return reader - 1; });
}

void wideFan(const Scratch& folder, int count) {
    readersOfOneColumn(folder, count, [](int) { return 0; });
}

/// Ten contracts change, and each is held against all its earlier versions.
void manyCommits(const Scratch& folder, int count) {
    constexpr int contracts = 100;
    copyCompany(folder, contracts);
    folder.write("meshwright.yaml", "compatibility: forward-transitive\n");
    folder.commitAll();
    lengthenHistory(folder, contracts, count);
    folder.write("README.md", "Contracts.\n");
    commitAndBranch(folder);
    test::workFor(folder, "domain0");
    for (int table = 0; table < 10; ++table)
        renameFirstColumn(folder, table);
}

void manyCodeFiles(const Scratch& folder, int count) {
    copyCompany(folder, 100);
    for (int i = 0; i < count; ++i)
        folder.write(QString("domain%1/sql/view_%2.sql").arg(i % 50).arg(i), generatedView(i));
    commitAndBranch(folder);
    renameFirstColumn(folder, 0);
}

void manyRequests(const Scratch& folder, int count) {
    copyCompany(folder, 1000);
    folder.commitAll();
    folder.git({"remote", "add", "origin", "."});
    folder.git({"fetch", "-q", "origin"});
    test::workFor(folder, "domain1");
    openRequests(folder, count);
}

/// A request renames every column, and another domain's readers read them all.
void askedToFollow(const Scratch& folder, int columns, int readers) {
    writeContract(folder, "a", numbered("  - {name: c%1, id: i%1}\n", columns));
    for (int i = 0; i < readers; ++i)
        writeContract(folder, QString("b%1").arg(i),
                      numbered("  - {name: c%1, transformSourceObjects: [d.a.t.c%1]}\n", columns), "1.0.0", "e");
    commitAndBranch(folder);
    writeContract(folder, "a", numbered("  - {name: k%1, id: i%1}\n", columns), "2.0.0");
    test::workFor(folder, "d");
    folder.meshwright({"request", "--name", "r", "-m", "r"});
    test::workFor(folder, "e");
}

void releasedColumns(Lab& lab, int count) {
    lab.registry.emplace("confluent");
    writeContract(lab, "a",
                  numbered("  - {name: c%1, logicalType: string}\n", count) +
                      "servers: [{server: k, type: kafka, host: '127.0.0.1:1', format: avro}]\n");
    commitAndBranch(lab);
    test::runProgram("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", lab.path(".git/key")});
    lab.meshwright({"bundle", "d.a", "-o", ".git/a.zip", "--key", ".git/key"});
    lab.meshwright({"registry", "push", "a.yaml", "--url", lab.registry->url()});
}

void manySubjects(Lab& lab, int count) {
    lab.registry.emplace("confluent");
    for (int i = 0; i < count; ++i)
        lab.registry->add(QString("s%1-value").arg(i), "AVRO", R"("string")");
}

void manyGroups(Lab& lab, int count) {
    lab.kafka.emplace().createTopic("t");
    Json groups;
    for (int i = 0; i < count; ++i)
        groups["g" + std::to_string(i)] = "t";
    lab.front.emplace(*lab.kafka, Json{{"groups", groups}});
    writeContract(lab, "a",
                  "  - {name: a}\nservers: [{server: k, type: kafka, host: '" + lab.front->address() +
                      "', format: json}]\n");
}

struct Dimension {
    const char* name;
    int usual;
    std::function<void(Lab&, int count)> make;
    /// URL stands for the address of the registry.
    QStringList commands;
    /// Those before which the folder is put back as it was.
    QStringList writing;
};

QStringList each(const QString& pattern, const QString& words) {
    QStringList commands;
    for (const QString& word : words.split(' '))
        commands << pattern.arg(word);
    return commands;
}

const std::vector<Dimension>& dimensions() {
    static const QString waive = "waive --reason r --expires " + QDate::currentDate().addDays(7).toString(Qt::ISODate);
    static const QStringList aboutReaders =
        QStringList{"lint", "personal-data", "lineage d.c0"} + each("lineage --format %1", "json dot") +
        each("impact d.c0 --format %1", "text json csv") +
        each("check --format %1", "text json sarif junit github markdown codequality azure html");
    static const QStringList answers{"migrate e --to d.a --request r", "object e --request r --reason r",
                                     "approve e --request r"};
    static const std::vector<Dimension> all{
        {"contracts",
         500,
         manyContracts,
         {"lint", "check", "check --format json", "lineage --format json", "lineage --level domains",
          "impact domain0.table_0", "personal-data", "drift", "adopt", "whoami", "inbox --offline", "sync"},
         {"export html . -o .git/site", "init --codeowners", waive, "approve domain1", "request --name r -m r"}},
        {"columns",
         200,
         manyColumns,
         QStringList{"lint", "check", "diff .git/old.yaml a.yaml", "impact d.a", "get a.yaml /schema",
                     "convert .git/dcs.yaml", "test a.yaml --data .git/t.csv", "profile a.yaml --data .git/t.csv",
                     "import data .git/t.csv", "import avro .git/t.avsc", "import jsonschema .git/t.json",
                     "import protobuf .git/t.proto", "import xlsx .git/t.xlsx",
                     "import sql .git/t.sql --update a.yaml"} +
             each(
                 "export %1 a.yaml",
                 "sql avro jsonschema protobuf dbt sodacl soda-contract great-expectations odcs markdown openlineage masking"),
         {"export xlsx a.yaml -o .git/a.xlsx", "set a.yaml /name A", "unset a.yaml /domain"}},
        {"depth", 300, deepChain, aboutReaders, {waive, "request --name r -m r"}},
        {"fan-out", 300, wideFan, aboutReaders, {waive, "request --name r -m r"}},
        {"commits", 500, manyCommits, {"check", "inbox --offline"}, {"request --name r -m r"}},
        {"code-files",
         500,
         manyCodeFiles,
         {"lint", "check", "impact domain0.table_0", "drift", "adopt", "personal-data", "lineage --format json"}},
        {"requests", 50, manyRequests, {"inbox --offline"}},
        {"contracts-with-data", 5, contractsWithData, {"test --all"}},
        {"renamed-columns",
         200,
         [](Lab& lab, int count) { askedToFollow(lab, count, 1); },
         {"inbox --offline"},
         answers},
        {"asked-readers", 300, [](Lab& lab, int count) { askedToFollow(lab, 1, count); }, {"inbox --offline"}, answers},
        {"released-columns",
         200,
         releasedColumns,
         {"verify .git/a.zip --signers .git/key.pub", "registry check a.yaml --url URL",
          "registry push a.yaml --url URL"},
         {"bundle d.a -o .git/b.zip --key .git/key"}},
        {"subjects", 100, manySubjects, {"registry list --url URL"}},
        {"groups", 50, manyGroups, {"groups a.yaml"}},
        {"published-contracts",
         500,
         harmlessChange,
         {},
         {"publish -m m", "bundle domain1.table_1 -o .git/b.zip --key .git/key"}},
    };
    return all;
}

/// A repository of one size, and what each command has cost in it: with an empty cache, and with a full one.
class Subject {
public:
    Subject(const Dimension& dimension, int size) {
        dimension.make(folder_, size);
        test::runProgram("cp", {"-a", folder_.path() + "/.", untouched_.path()});
    }

    void measure(const QString& command, bool writes) {
        cache::clear();
        QStringList words = command.split(' ');
        if (folder_.registry)
            words.replaceInStrings("URL", folder_.registry->url());
        for (test::ProgramCost& cost : costs[command]) {
            test::measureProgram(folder_, QStringList{test::programPath("meshwright")} + words, cost);
            if (writes)
                restore();
        }
    }

    std::map<QString, std::array<test::ProgramCost, 2>> costs;

private:
    void restore() const {
        test::runProgram("find", {folder_.path(), "-mindepth", "1", "-delete"});
        test::runProgram("cp", {"-a", untouched_.path() + "/.", folder_.path()});
    }

    Lab folder_;
    const Scratch untouched_;
};

std::string counterFor(const QString& command) {
    const QStringList words = command.split(' ');
    const qsizetype option = std::max(words.indexOf("--format"), words.indexOf("--level"));
    const bool hasAction = words.front().endsWith("port") || words.front() == "registry";
    const QString detail = hasAction ? words[1] : option > 0 ? words[option + 1] : QString();
    return (detail.isEmpty() ? words.front() : words.front() + '_' + detail).toStdString();
}

/// Each command's counter says how many times as long it takes at ten times the usual size, in the worse case.
void growAlong(benchmark::State& state, const Dimension& dimension) {
    Subject usual(dimension, dimension.usual), large(dimension, 10 * dimension.usual);
    for ([[maybe_unused]] auto round : state)
        for (const QString& command : dimension.commands + dimension.writing)
            for (Subject* subject : {&usual, &large})
                subject->measure(command, dimension.writing.contains(command));
    for (const auto& [command, small] : usual.costs) {
        const auto& big = large.costs[command];
        const auto hasRun = [](const test::ProgramCost& cost) { return cost.exit == 0 || cost.exit == 1; };
        if (!std::ranges::all_of(small, hasRun) || !std::ranges::all_of(big, hasRun))
            state.SetLabel(("Could not run: " + command).toStdString());
        else
            state.counters[counterFor(command)] =
                std::max(big[0].seconds / small[0].seconds, big[1].seconds / small[1].seconds);
    }
}

[[maybe_unused]] const bool growthIsRegistered = [] {
    for (const Dimension& dimension : dimensions())
        benchmark::RegisterBenchmark(qPrintable(QString("growth/") + dimension.name), growAlong, dimension)
            ->Iterations(2)
            ->Unit(benchmark::kSecond);
    return true;
}();

} // namespace
} // namespace mw::bench
