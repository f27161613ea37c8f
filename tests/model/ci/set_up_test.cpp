#include "model/authoring/new_repository.h"
#include "model/lineage/code_owners.h"
#include "tests/model/quality/quality_check.h"
#include "tests/support/environment.h"
#include "tests/support/retailer.h"

#include <QDir>

using namespace mw;

namespace {

constexpr auto shopTeams = "platformTeam: '@o/platform'\ndomains: {marketing: {team: '@o/marketing'}}\n";

/// A repository whose contracts lie in `folder`, with its slash.
void nestContracts(const test::Scratch& repository, const QString& folder) {
    repository.write(folder + "meshwright.yaml", shopTeams);
    repository.write(folder + "marketing/a b.odcs.yaml", test::contractText("marketing.a", "{name: id}"));
    repository.commitAll();
}

bool existsIn(const test::Scratch& folder, const QString& path) {
    return QFileInfo::exists(folder.path(path));
}

} // namespace

TEST_CASE("A GitLab pipeline keeps every byte, and gains each job once", "[ci]") {
    const test::Scratch folder;
    const QByteArray own =
        GENERATE("", "# Nothing yet\n", "build:\n  script: [make]", "---\nbuild: {script: make}\n\n\n",
                 "\xef\xbb\xbf"
                 "build:\r\n  script:\r\n    - make  # all\r\n",
                 ".a: &a {script: [make]}\nb: {<<: *a, after_script: !reference [.a, script]}\n");
    CAPTURE(own);
    folder.write(".gitlab-ci.yml", own);
    const ci::Wishes wishes{.host = ci::Host::GitLab, .workflow = true, .schedule = true};
    CHECK(startRepository(folder.path(), wishes).failures == QStringList());
    const QByteArray text = folder.read(".gitlab-ci.yml");
    CHECK(text.startsWith(own));
    CHECK(text.count("\r\n") == (own.contains('\r') ? text.count('\n') : 0));
    const yaml::Document pipeline = yaml::Document::parse(text);
    CHECK(pipeline.root().at("/data-contracts/stage").text() == "test");
    CHECK(pipeline.root().at("/data-quality/script").isList());
    CHECK(startRepository(folder.path(), wishes).lines() == QStringList{"Everything was there already."});
}

TEST_CASE("The GitLab job fits the pipeline, or the user is told why not", "[ci]") {
    const test::Scratch folder;
    const auto addTo = [&](const QByteArray& own) {
        folder.write(".gitlab-ci.yml", own);
        return startRepository(folder.path(), {.host = ci::Host::GitLab, .workflow = true});
    };
    CHECK_MENTIONS(addTo("stages: [.pre, verify, ship]\na: {script: make}\n").advice.join(' '), "No other job");
    CHECK(yaml::Document::parse(folder.read(".gitlab-ci.yml")).root().at("/data-contracts/stage").text() == "verify");
    CHECK_MENTIONS(addTo("workflow: {rules: [{if: $CI_COMMIT_BRANCH}]}\n").advice.join(' '), "nothing is checked");
    CHECK_MENTIONS(addTo("data-contracts: {script: make}\n").failures.join(' '), "Rename that job");
    CHECK_MENTIONS(addTo("data-contracts: {script: meshwright check}\n").advice.join(' '), "left as it is");

    for (const QByteArray own : {"{a: {script: make}}\n", "  a: {script: make}\n", "a: [\n", "- a\n",
                                 "spec: {inputs: {}}\n---\na: {script: make}\n", "a: {script: make}\n...\n"}) {
        CAPTURE(own);
        CHECK_MENTIONS(addTo(own).failures.join(' '), "The job is in .gitlab/meshwright.yml");
        CHECK(folder.read(".gitlab-ci.yml") == own);
    }
    CHECK(folder.meshwright({"init", "--ci", "--host", "gitlab"}).exit == 2);
    CHECK(addTo("{include: .gitlab/meshwright.yml}\n").lines() == QStringList{"Everything was there already."});
}

TEST_CASE("Workflows go where the host reads them, one for each folder of contracts", "[ci]") {
    const test::Scratch repository;
    nestContracts(repository, "data/Our mesh/");
    const auto written = [&](const QString& folder, ci::Host host) {
        return startRepository(repository.path(folder), {.host = host, .workflow = true}).written.join(' ');
    };
    CHECK(written("data/Our mesh", ci::Host::GitHub) == ".github/workflows/meshwright-data-our-mesh-6fa8e3.yml");
    CHECK(written("data/Our mesh", ci::Host::GitLab) == ".gitlab-ci.yml");
    CHECK(written("other", ci::Host::GitLab) == "other/meshwright.yaml .gitlab-ci.yml");
    CHECK(written("other", ci::Host::Azure) == ".azure-pipelines/meshwright-other.yml");
    // A folder of its own would hide from Gitea the workflows that are there.
    CHECK(written("other", ci::Host::Gitea) == ".github/workflows/meshwright-other.yml");
    const yaml::Document pipeline = yaml::Document::parse(repository.read(".gitlab-ci.yml"));
    CHECK(pipeline.root().at("/data-contracts-data-our-mesh-6fa8e3/variables/CONTRACTS").text() == "data/Our mesh");
    CHECK(pipeline.root().at("/data-contracts-other/variables/CONTRACTS").text() == "other");
    CHECK(!existsIn(repository, "other/.git"));
    CHECK_MENTIONS(startRepository(repository.path("$x"), {.workflow = true}).failures.join(' '), "Rename it");
}

TEST_CASE("Folders whose names differ only in what a file name cannot hold are each checked", "[ci]") {
    const test::Scratch repository;
    nestContracts(repository, "a/b/");
    const QStringList folders{"a/b", "a-b", "a.b", "A/b", "продажи", "финансы"};
    for (const QString& folder : folders)
        for (const ci::Host host : {ci::Host::GitHub, ci::Host::GitLab})
            startRepository(repository.path(folder), {.host = host, .workflow = true});
    CHECK(QDir(repository.path(".github/workflows")).entryList(QDir::Files).size() == folders.size());
    CHECK(repository.read(".gitlab-ci.yml").count("CONTRACTS: ") == folders.size());
}

TEST_CASE("A workflow that is there stays, and a source must be fit for a script", "[ci]") {
    const test::Scratch folder;
    folder.write(".github/workflows/meshwright.yml", "run: meshwright check # ours\n");
    folder.write(".github/workflows/meshwright-quality.yml", "run: make\n");
    const ci::SetUpReport report = startRepository(folder.path(), {.workflow = true, .schedule = true, .hook = true});
    CHECK(report.written == QStringList{"meshwright.yaml", ".git/hooks/pre-push"});
    CHECK_MENTIONS(report.advice.join(' '), "meshwright.yml was left as it is");
    CHECK_MENTIONS(report.failures.join(' '), "meshwright-quality.yml is there already");

    for (const ci::ProgramSource& source : std::initializer_list<ci::ProgramSource>{
             {"https://me:pw@git.example/a"}, {"a/b; id"}, {"a/b", "--force"}, {"https://git.example/a.tar.gz", "v1"}})
        CHECK(!test::errorOf([&] { startRepository(folder.path("new"), {.source = source}); }).isEmpty());
    CHECK(!existsIn(folder, "new"));
}

TEST_CASE("A workflow for GitHub is not taken for Gitea's, nor the other way round", "[ci]") {
    const auto [first, second, name] =
        GENERATE(std::tuple("github", "gitea", "GitHub"), std::tuple("gitea", "github", "Gitea"));
    const test::Scratch folder;
    folder.write(".github/workflows/build.yml", "run: make\n");
    const test::Output done = folder.meshwright({"init", "--ci", "--host", first});
    CHECK(done.out.startsWith("Wrote meshwright.yaml\nWrote .github/workflows/meshwright.yml\n"));
    const QByteArray workflow = folder.read(".github/workflows/meshwright.yml");
    const test::Output refused = folder.meshwright({"init", "--ci", "--host", second});
    CHECK(refused.exit == 2);
    CHECK_MENTIONS(refused.err, QString("meshwright.yml was written for ") + name);
    CHECK(folder.read(".github/workflows/meshwright.yml") == workflow);
    CHECK(folder.meshwright({"init", "--ci", "--host", first}).exit == 0);
}

TEST_CASE("init says from where its paths count", "[ci]") {
    const test::Scratch folder;
    CHECK_MENTIONS(folder.meshwright({"init", "new"}).out, "/new:\nWrote meshwright.yaml\n");
    CHECK_MENTIONS(folder.meshwright({"init", "new/data", "--ci"}).out,
                   "/new:\nWrote data/meshwright.yaml\nWrote .github/workflows/meshwright-data.yml\n");
}

TEST_CASE("CODEOWNERS follows the teams, in the file that the host reads", "[ci]") {
    const auto [host, places] =
        GENERATE(std::pair(ci::Host::GitHub, QStringList{".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"}),
                 std::pair(ci::Host::GitLab, QStringList{"CODEOWNERS", "docs/CODEOWNERS", ".gitlab/CODEOWNERS"}));
    const test::Scratch repository;
    nestContracts(repository, "mesh/");
    const ci::Wishes wishes{.host = host, .codeOwners = true};
    const QByteArray own = "# Caf\xe9\r\n/docs/ @o/writers";
    for (auto place = places.rbegin(); place != places.rend(); ++place) {
        repository.write(*place, own);
        const ci::SetUpReport report = startRepository(repository.path("mesh"), wishes);
        CHECK(report.written == QStringList{*place});
        CHECK(report.advice.size() == (place == places.rbegin() ? 0 : 1));
    }
    const QByteArray owners = repository.read(places.first());
    CHECK(owners.startsWith(own + "\r\n"));
    for (const char* line :
         {"\n/mesh/marketing/ @o/marketing\r\n", "\n/mesh/.meshwright/approvals/marketing/ @o/marketing\r\n",
          "\n/mesh/.meshwright/waivers/ @o/platform\r\n", "\n/mesh/meshwright.yaml @o/platform\r\n"})
        CHECK(owners.contains(line));
    CHECK(owners.contains("\n/" + places.first().toUtf8() + " @o/platform"));

    repository.write(places.first(), owners + "/later/ @o/late\r\n");
    repository.write("mesh/meshwright.yaml", QByteArray(shopTeams).replace("o/marketing", "o/ads"));
    startRepository(repository.path("mesh"), wishes);
    CHECK(repository.read(places.first()) ==
          QByteArray(owners).replace("o/marketing", "o/ads") + "/later/ @o/late\r\n");
    nestContracts(repository, "second/");
    startRepository(repository.path("second"), wishes);
    CHECK(repository.read(places.first()).count("# Begin Meshwright") == 2);
}

TEST_CASE("CODEOWNERS is written in the host's own way, or left with a reason", "[ci]") {
    const test::Scratch folder;
    nestContracts(folder, "");
    const auto addTo = [&](const QByteArray& own, ci::Host host = ci::Host::GitHub) {
        folder.write("CODEOWNERS", own);
        return startRepository(folder.path(), {.host = host, .codeOwners = true});
    };
    CHECK_MENTIONS(addTo("/marketing/*.yaml @o/security\n").advice.join(' '), "marketing/a b.odcs.yaml");

    addTo("^[Optional]\n/docs/ @o/writers\n", ci::Host::GitLab);
    const QByteArray sections = folder.read("CODEOWNERS");
    CHECK(lineage::CodeOwners(sections).ownersOf("meshwright.yaml").at(0).isRequired);
    CHECK(addTo(sections, ci::Host::GitLab).written.isEmpty());

    addTo("", ci::Host::Gitea);
    CHECK_MENTIONS(folder.read("CODEOWNERS"), R"(
\\.meshwright/approvals/marketing/.* @o/marketing
)");
    CHECK_MENTIONS(addTo("", ci::Host::Azure).failures.join(' '), "required reviewers");

    const QByteArray endless = "# Begin Meshwright: generated from the teams in meshwright.yaml.\n/ours/ @o/us\n";
    CHECK_MENTIONS(addTo(endless).failures.join(' '), "has no end");
    CHECK(folder.read("CODEOWNERS") == endless);

    folder.commitAll();
    folder.git({"sparse-checkout", "set", "--no-cone", "/*", "!/CODEOWNERS"});
    CHECK_MENTIONS(startRepository(folder.path(), {.codeOwners = true}).failures.join(' '), "not checked out");
    CHECK(!existsIn(folder, ".github"));
}

TEST_CASE("The hook stops a blocked push, and lets a branch without contracts go", "[ci]") {
    const test::Retailer shop;
    const QString folder = GENERATE("", "sales");
    ci::setUp(shop.path(folder), {.hook = true});
    const auto pushed = [&](const QString& refspec) {
        return test::errorOf([&] { shop.git({"push", "-f", "origin", refspec}); });
    };
    shop.git({"switch", "-q", "-c", "topic"});
    shop.removeTotal();
    shop.commitAll();
    CHECK_MENTIONS(pushed("topic"), "orders.total was removed");

    shop.git({"switch", "-q", "--orphan", "pages"});
    shop.write("index.html", "Hello");
    shop.commitAll();
    CHECK(pushed("pages") == "");
    CHECK(pushed("pages:main") != "");
    shop.git({"switch", "-q", "main"});
    CHECK(pushed("pages:site") == "");

    shop.git({"switch", "-q", "pages"});
    shop.write("sales/new.odcs.yaml", test::contractText("sales.new", "{name: id}"));
    shop.commitAll();
    CHECK_MENTIONS(pushed("pages"), "no history in common");
}

TEST_CASE("The hook keeps the user's lines, and stays out of folders that others share", "[ci]") {
    const test::Scratch repository;
    nestContracts(repository, "a/");
    nestContracts(repository, "it's/");
    const auto hookFor = [&](const QString& folder) { return ci::setUp(repository.path(folder), {.hook = true}); };
    SECTION("Several folders") {
        hookFor("a");
        repository.write(".git/hooks/pre-push", repository.read(".git/hooks/pre-push") + "echo ours\n");
        CHECK(hookFor("it's").written.size() == 1);
        CHECK(hookFor("a").written.isEmpty());
        CHECK(repository.read(".git/hooks/pre-push").count("check --repo") == 2);
        CHECK(test::runProgram(repository.path(".git/hooks/pre-push"), {}).out == "ours\n");
    }
    SECTION("Another hook") {
        repository.writeScript(".git/hooks/pre-push", "make\n");
        CHECK_MENTIONS(hookFor("a").failures.join(' '), "already a hook");
        CHECK(repository.read(".git/hooks/pre-push") == "#!/bin/sh\nmake\n");
    }
    SECTION("A folder in the working tree") {
        repository.git({"config", "core.hooksPath", ".githooks"});
        CHECK(hookFor("a").written == QStringList{".githooks/pre-push"});
    }
    SECTION("A shared folder") {
        const test::Scratch shared, home;
        const test::Environment settings(
            {{"GIT_CONFIG_GLOBAL", home.write("config", "[core]\nhooksPath = " + shared.path().toUtf8()).toUtf8()}});
        CHECK_MENTIONS(hookFor("a").failures.join(' '), "git config core.hooksPath");
        CHECK(existsIn(repository, ".git/hooks/pre-push"));
        QDir(repository.path(".git/hooks")).removeRecursively();
        QFile::link(shared.path(), repository.path(".git/hooks"));
        CHECK_MENTIONS(hookFor("a").failures.join(' '), "leads out of the repository");
        CHECK(QDir(shared.path()).isEmpty());
    }
}
