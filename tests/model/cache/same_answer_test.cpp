#include "model/base/files.h"
#include "model/catalog/overview.h"
#include "model/catalog/search.h"

#include "model/demo/demo.h"
#include "model/lineage/personal_data.h"
#include "model/project/project.h"
#include "model/report/review_report.h"
#include "model/review/findings.h"
#include "tests/support/check.h"
#include "tests/support/environment.h"
#include "tests/support/retailer.h"

#include <QDirIterator>

#include <filesystem>
#include <future>
#include <random>

using namespace mw;
using test::Scratch;

namespace {

struct PrivateCache {
    Scratch folder;
    test::Environment environment{{{"XDG_CACHE_HOME", folder.path().toUtf8()}}};

    QStringList files() const {
        QStringList paths;
        for (QDirIterator file(folder.path("meshwright/learnt"), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            paths << QDir(folder.path()).relativeFilePath(file.next());
        paths.sort();
        return paths;
    }
};

/// All that the catalog, the explorer and the review would show of a repository, a fact a line.
struct Answers {
    std::vector<Finding> findings;
    QStringList facts;

    explicit Answers(const QString& root) {
        const Project project(root);
        const MeshPtr mesh = project.load();
        findings = review::meshFindings(*mesh);
        addCatalog(mesh);
        addGraph(lineage::Graph::of(*mesh));
        if (QFileInfo::exists(root + "/.git"))
            facts << QString(report::writeReview(project.review(mesh, {}, {.runQuality = false}),
                                                 report::formatOf("json", root)))
                         .split('\n');
        for (const Contract* contract : mesh->allContracts())
            for (const SchemaObject& object : contract->objects)
                for (const Property* column : object.allProperties())
                    facts << column->path + column->node.pointer() + column->description();
    }

    void addCatalog(const MeshPtr& mesh) {
        const catalog::Overview overview = catalog::Overview::of(mesh, findings);
        for (const catalog::Entry& entry : overview.entries) {
            facts << QString("%1 %2 %3 %4")
                         .arg(entry.title(), entry.domain)
                         .arg(entry.directConsumers)
                         .arg(int(entry.code));
            for (const catalog::Gap& gap : entry.score.value_or(catalog::Score()).gaps)
                facts << gap.advice + gap.pointer + QString::number(gap.points);
        }
        for (const catalog::Sunset& sunset : overview.sunsets)
            facts << sunset.element + sunset.date.toString();
        for (const catalog::Hit& hit : catalog::search(*mesh, "id", 1000))
            facts << hit.asset->id + hit.element;
    }

    void addGraph(const lineage::Graph& graph) {
        for (const lineage::Edge& edge : graph.edges())
            facts << QString("%1 > %2 %3 %4 %5")
                         .arg(graph.fullName(edge.from), graph.fullName(edge.to), placeText(graph.declarationOf(edge)),
                              graph.explanationOf(edge))
                         .arg(int(edge.strength));
    }
};

void checkSameAsFresh(const QString& root) {
    const Answers cached(root);
    const test::Environment off({{"MESHWRIGHT_NO_CACHE", "1"}});
    const Answers fresh(root);
    REQUIRE(cached.findings.size() == fresh.findings.size());
    for (size_t i = 0; i < fresh.findings.size(); ++i)
        if (cached.findings[i] != fresh.findings[i])
            FAIL(cached.findings[i].message().toStdString() + " <> " + fresh.findings[i].message().toStdString());
    const auto [ours, theirs] = std::ranges::mismatch(cached.facts, fresh.facts);
    CHECK(cached.facts.value(ours - cached.facts.begin()) == fresh.facts.value(theirs - fresh.facts.begin()));
}

void writeKeepingTime(const Scratch& folder, const QString& path, const QByteArray& bytes) {
    const std::filesystem::path file = QFileInfo(folder.path(path)).filesystemFilePath();
    const auto time = std::filesystem::last_write_time(file);
    folder.write(path, bytes);
    std::filesystem::last_write_time(file, time);
}

/// Does to a repository, and to its cache, what people and disks do.
class Meddler {
public:
    Meddler(const Scratch& repository, const PrivateCache& home, unsigned seed)
        : repository_(repository), home_(home), dice_(seed) {}

    QString step() {
        QStringList paths = repository_.git({"ls-files", "--cached", "--others", "--exclude-standard"}).split('\n');
        paths.removeIf([&](const QString& path) {
            return path.endsWith(".csv") || path == settingsFileName || QFileInfo(repository_.path(path)).size() == 0;
        });
        const QString path = paths[below(paths.size())];
        const qsizetype kind = below(9);
        change(kind, path);
        return QString("%1 to %2").arg(kind).arg(path);
    }

private:
    qsizetype below(qsizetype bound) { return qsizetype(dice_() % size_t(bound)); }

    void change(qsizetype kind, const QString& path) {
        QByteArray text = repository_.read(path);
        QByteArrayList lines = text.split('\n');
        if (kind <= 1) {
            const qsizetype at = text.indexOf("er", below(text.size()));
            writeKeepingTime(repository_, path, text.replace(std::max<qsizetype>(at, 0), 2, "re"));
        } else if (kind == 2) {
            lines.removeAt(below(lines.size()));
            repository_.write(path, lines.join('\n'));
        } else if (kind == 3) {
            repository_.write(path, lines.join("\r\n"));
        } else if (kind == 4) {
            repository_.write("moved/" + path, text);
            QFile::remove(repository_.path(path));
        } else if (kind == 5) {
            repository_.git({"checkout", "-q", "HEAD", "--", "."});
        } else if (kind == 6) {
            const QByteArray tags = "\nrequiredTags: [t" + QByteArray::number(below(3)) + "]\n";
            const QByteArray settings = repository_.read(settingsFileName);
            repository_.write(settingsFileName, settings.left(settings.indexOf("\nrequiredTags: [t")) + tags);
        } else if (kind == 7) {
            repository_.commitAll();
        } else {
            damageCache();
        }
    }

    void damageCache() {
        for (const QString& file : home_.files()) {
            QByteArray bytes = home_.folder.read(file);
            if (bytes.isEmpty() || below(3) > 0)
                continue;
            const qsizetype at = below(bytes.size());
            home_.folder.write(file, below(2) == 0 ? bytes.left(at) : bytes.replace(at, 1, "?"));
        }
    }

    const Scratch& repository_;
    const PrivateCache& home_;
    std::minstd_rand dice_;
};

QStringList parsedIn(const Mesh& mesh) {
    QStringList paths;
    for (const auto& file : mesh.files())
        if (file->contract && file->document.isParsed())
            paths << file->path;
    return paths;
}

} // namespace

TEST_CASE("Whatever happens to the demo and its cache, the answers are those of a fresh reading", "[cache][property]") {
    const unsigned seeds = qEnvironmentVariableIsSet("MESHWRIGHT_EXHAUSTIVE") ? 40 : 3;
    for (unsigned seed = 1; seed <= seeds; ++seed) {
        const PrivateCache home;
        const Scratch repository;
        demo::create(repository.path());
        Meddler meddler(repository, home, seed);
        checkSameAsFresh(repository.path());
        for (int step = 0; step < 12; ++step) {
            const QString done = meddler.step();
            INFO("seed " << seed << ", step " << step << ": " << done.toStdString());
            checkSameAsFresh(repository.path());
        }
        REQUIRE(!home.files().isEmpty());
        checkSameAsFresh(repository.path());
    }
}

TEST_CASE("Public contracts of every format give the same from the cache", "[cache][corpus]") {
    const QStringList files = test::sharedFiles({"corpus", "standards"});
    SKIP_UNLESS(!files.isEmpty(), "the shared files are not here");
    const PrivateCache home;
    const Scratch folder;
    for (qsizetype i = 0; i < files.size(); ++i)
        folder.write(QString("%1/%2").arg(i).arg(QFileInfo(files[i]).fileName()), readFile(files[i]));
    checkSameAsFresh(folder.path());
    folder.write("new.yaml", test::contractText("a.b", "{name: c}"));
    checkSameAsFresh(folder.path());
}

TEST_CASE("An edit that keeps a file's size and time is seen", "[cache]") {
    const PrivateCache home;
    const test::Retailer shop;
    REQUIRE(shop.meshwright({"check"}).exit == 0);
    writeKeepingTime(shop, shop.orders, shop.read(shop.orders).replace("name: total", "name: tutal"));
    const test::Output checked = shop.meshwright({"check"});
    CHECK(checked.exit == 1);
    CHECK(checked.out.contains("finance.revenue"));
}

TEST_CASE("A schema that only another schema refers to is part of what the findings rest on", "[cache]") {
    const PrivateCache home;
    const Scratch folder;
    folder.write("a.yaml", test::contractText("d.a", "{name: id, logicalType: string}",
                                              "customProperties: [{property: definedBy, value: t.schema.json}]"));
    folder.write("t.schema.json", R"({"title": "t", "type": "object", "properties": {"id": {"$ref": "id.json"}}})");
    folder.write("id.json", R"({"type": "string"})");
    REQUIRE(!folder.meshwright({"lint"}).out.contains("drift/"));
    folder.write("id.json", R"({"type": "boolean"})");
    CHECK(folder.meshwright({"lint"}).out.contains("drift/"));
}

TEST_CASE("What a product says for its contracts counts for those from the cache", "[cache]") {
    const PrivateCache home;
    const Scratch folder;
    folder.write("a.yaml", test::contractText("d.a", "{name: id}"));
    const QByteArray product = test::productText("d.p", "", "{name: a, contractId: d.a}");
    folder.write("p.yaml", product);
    REQUIRE(folder.meshwright({"lint", "a.yaml"}).out.contains("policy/owner"));
    folder.write("p.yaml", product + "team: {name: Sales}\n");
    CHECK(!folder.meshwright({"lint", "a.yaml"}).out.contains("policy/owner"));
}

TEST_CASE("A file from the cache is parsed only when it is needed", "[cache]") {
    const PrivateCache home;
    const Scratch folder;
    const QString rest = "team: {name: T, members: [{username: t@example.com}]}\n"
                         "servers: [{server: prod, type: postgres, host: db, port: 5432, database: dw, schema: s%1}]";
    for (int i = 0; i < 20; ++i) {
        const QString source = i == 0 ? "" : QString("d.c%1.t.a").arg(i - 1);
        folder.write(
            QString("c%1.yaml").arg(i),
            test::contractText(QString("d.c%1").arg(i),
                               QString("{name: a, tags: [pii], transformSourceObjects: [%1]}, {name: b}").arg(source),
                               rest.arg(i)));
        folder.write(QString("q%1.sql").arg(i), QString("select a from dw.s%1.t").arg(i).toUtf8());
    }
    folder.commitAll();
    const auto parsedWhenWorking = [&] {
        const Project project(folder.path());
        const MeshPtr mesh = project.load();
        catalog::Overview::of(mesh, review::meshFindings(*mesh));
        lineage::PersonalData::of(*mesh);
        project.review(mesh);
        return parsedIn(*project.load({.like = mesh}));
    };
    CHECK(parsedWhenWorking() == QStringList());
    CHECK(parsedWhenWorking() == QStringList());
    folder.write("c3.yaml", folder.read("c3.yaml").replace("name: a", "name: z"));
    CHECK(parsedWhenWorking() == QStringList{"c3.yaml", "c4.yaml"});
}

TEST_CASE("Programs that share a cache, which is deleted under them, all give the same", "[cache]") {
    const PrivateCache home;
    const Scratch repository;
    demo::create(repository.path());
    const QByteArray expected = repository.meshwright({"lint", "--no-cache"}).out;
    REQUIRE(home.files().isEmpty());
    REQUIRE(repository.meshwright({"--no-cache", "lint"}).out == expected);
    REQUIRE(home.files().isEmpty());

    std::vector<std::future<QByteArray>> runs(12);
    for (auto& run : runs)
        run = std::async(std::launch::async, [&] { return repository.meshwright({"lint"}).out; });
    for (auto& run : runs) {
        CHECK(run.get() == expected);
        cache::clear();
    }
}

TEST_CASE("A limit on the size of files costs the cache, and not the answer", "[cache]") {
    const PrivateCache home;
    const test::Retailer shop;
    const test::Output limited =
        test::runProgram("sh", {"-c", "ulimit -f 1; exec \"$0\" lint", test::programPath("meshwright")}, shop.path());
    CHECK(limited.exit == 0);
    CHECK(limited.out == shop.meshwright({"lint", "--no-cache"}).out);
}

TEST_CASE("The cache of one language is not that of another", "[cache]") {
    const PrivateCache home;
    const Scratch folder;
    folder.write("a.yaml", test::contractText("d.a", "{name: id}"));
    folder.write("q.py", "spark.sql(f'select {x} from d.t')\n");
    for (const char* language : {"de", "en", "fr", "de"}) {
        const test::Environment chosen({{"MESHWRIGHT_LANGUAGE", language}});
        for (const QStringList& command : {QStringList{"lint"}, QStringList{"lineage", "--format", "json"}})
            CHECK(folder.meshwright(command).out == folder.meshwright(command + QStringList("--no-cache")).out);
    }
}
