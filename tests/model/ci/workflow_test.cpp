#include "model/authoring/new_repository.h"
#include "tests/model/ci/ci_job.h"
#include "tests/model/ci/comment_host.h"
#include "tests/model/quality/quality_check.h"
#include "tests/support/checked_orders.h"
#include "tests/support/retailer.h"

#include <QCryptographicHash>
#include <QStandardPaths>

using namespace mw;

#define NEEDS_NO_INSTALLED_PROGRAM()                                                                                   \
    SKIP_UNLESS(QStandardPaths::findExecutable("meshwright").isEmpty(), "a workflow would use the installed meshwright")

namespace {

/// A host whose repositories are folders: the retailer's contracts, in a subfolder, and a copy of the source.
struct HostedShop {
    explicit HostedShop(ci::Host host) {
        test::commitProgramSource(source);
        server.git({"clone", "-q", "--bare", source.path(), "tools/meshwright"});
        shop.write("our mesh/meshwright.yaml", "version: 1\n");
        shop.git({"mv", "sales", "finance", "marketing", "logistics", "our mesh"});
        startRepository(shop.path("our mesh"), {.host = host, .workflow = true, .source = {"tools/meshwright", "v1"}});
        shop.commitAll();
        server.git({"clone", "-q", "--bare", shop.path(), "shop.git"});
        shop.git({"remote", "set-url", "origin", url("shop.git")});
    }

    QString url(const QString& name = {}) const { return "file://" + server.path(name); }

    /// A commit on `main` that removes a column, pushed to this ref only.
    void propose(const QString& url, const QString& ref, const QString& column) const {
        shop.git({"switch", "-q", "--detach", "main"});
        shop.edit(QString("our mesh/") + test::Retailer::orders, [&](yaml::Editor& editor) {
            editor.remove(column == "total" ? "/schema/0/properties/1" : "/schema/0/properties/2");
            editor.set("/version", "2.0.0");
        });
        shop.commitAll();
        shop.git({"push", "-q", url, "HEAD:" + ref});
    }

    test::Retailer shop;
    test::Scratch server, source;
};

} // namespace

TEST_CASE("GitHub's workflow runs for a fork, which has no variables or secrets, and in a merge queue", "[ci][job]") {
    NEEDS_NO_INSTALLED_PROGRAM();
    const HostedShop hosted(ci::Host::GitHub);
    const test::CommentHost host(ci::Host::GitHub);
    const bool isQueued = GENERATE(false, true);
    const QString ref = isQueued ? "refs/heads/gh-readonly-queue/main/pr-7" : "refs/pull/7/merge";
    hosted.propose("origin", ref, "total");
    test::CiJob job;
    job.checkOut(hosted.url("shop.git"), ref);
    job.variables = host.variables();
    job.variables.insert({{"GITHUB_SERVER_URL", hosted.url()}, {"GITHUB_REF", ref}, {"GITHUB_TOKEN", ""}});
    job.context["github.token"] = test::CommentHost::token;
    job.context[isQueued ? "github.event.merge_group.base_ref" : "github.base_ref"] =
        isQueued ? "refs/heads/main" : "main";

    const test::Output output = job.runActions(".github/workflows/meshwright-our-mesh-821a7f.yml");
    CAPTURE(output.err);
    CHECK(output.exit == 1);
    CHECK_MENTIONS(output.out, "::error file=our mesh/sales/orders.odcs.yaml,");
    CHECK_MENTIONS(job.temp.read("summary.md"), "Blocked");
    CHECK(host.bodies().filter("Blocked").size() == (isQueued ? 0 : 1));
}

TEST_CASE("GitLab's job judges a fork's change against the real target, from a shallow clone", "[ci][job]") {
    NEEDS_NO_INSTALLED_PROGRAM();
    const HostedShop hosted(ci::Host::GitLab);
    const test::CommentHost host(ci::Host::GitLab);
    hosted.server.git({"clone", "-q", "--bare", "shop.git", "fork.git"});
    hosted.propose(hosted.url("fork.git"), "refs/heads/topic", "note");
    const bool hasNewReader = GENERATE(false, true);
    if (hasNewReader) {
        hosted.shop.git({"switch", "-q", "main"});
        hosted.shop.subscribe("our mesh/audit/reader.odps.yaml", "audit.reader", "note");
        hosted.shop.land();
    }
    test::CiJob job;
    job.checkout.git({"clone", "-q", "--depth=1", "--branch=topic", hosted.url("fork.git"), "."});
    job.checkout.git({"switch", "-q", "--detach"});
    job.variables = host.variables();
    job.variables.insert({{"CI_SERVER_URL", hosted.url()},
                          {"CI_MERGE_REQUEST_PROJECT_URL", hosted.url("shop")},
                          {"CI_MERGE_REQUEST_TARGET_BRANCH_NAME", "main"}});

    const test::Output output = job.runGitLab("data-contracts-our-mesh-821a7f");
    CAPTURE(output.out, output.err);
    CHECK(output.exit == (hasNewReader ? 1 : 0));
    CHECK_MENTIONS(host.bodies().join(""), hasNewReader ? "audit.reader" : "Passed");
    CHECK(job.checkout.read("contracts-quality.json").contains("blocker") == hasNewReader);
}

TEST_CASE("Azure's pipeline gives the verdict on a pull request", "[ci][job]") {
    NEEDS_NO_INSTALLED_PROGRAM();
    const HostedShop hosted(ci::Host::Azure);
    hosted.propose("origin", "refs/pull/7/merge", "total");
    test::CiJob job;
    job.checkOut(hosted.url("shop.git"), "refs/pull/7/merge");
    job.variables = {{"SYSTEM_COLLECTIONURI", hosted.url() + '/'},
                     {"SYSTEM_PULLREQUEST_TARGETBRANCH", GENERATE("refs/heads/main", "main")}};
    const test::Output output = job.runAzure(".azure-pipelines/meshwright-our-mesh-821a7f.yml");
    CAPTURE(output.err);
    CHECK(output.exit == 1);
    CHECK_MENTIONS(output.out, "##vso[task.logissue type=error;sourcepath=our mesh/sales/orders.odcs.yaml;");
    CHECK_MENTIONS(job.temp.read("contracts.xml"), "<failure");
}

TEST_CASE("A workflow takes a package only with its checksum, and fails when it has no program", "[ci][job]") {
    NEEDS_NO_INSTALLED_PROGRAM();
    const test::Scratch packages;
    packages.writeScript("meshwright-cli/bin/meshwright", "echo \"packaged $1\"\n");
    REQUIRE(test::runProgram("tar", {"-czf", "cli.tar.gz", "meshwright-cli"}, packages.path()).exit == 0);
    const QString checksum = QCryptographicHash::hash(packages.read("cli.tar.gz"), QCryptographicHash::Sha256).toHex();
    const auto runWith = [&](const ci::ProgramSource& source) {
        test::CiJob job;
        job.variables = {{"GITHUB_SERVER_URL", "file://" + packages.path()}};
        startRepository(job.checkout.path(), {.workflow = true, .source = source});
        return job.runActions(".github/workflows/meshwright.yml");
    };
    const QString address = "file://" + packages.path("cli.tar.gz");
    CHECK(runWith({address, checksum}).out == "packaged check\n");
    for (const auto& [source, cure] : {std::pair(ci::ProgramSource{address, QString(64, '0')}, "MESHWRIGHT_SHA256"),
                                       std::pair(ci::ProgramSource{"no/such"}, "MESHWRIGHT_TOKEN"),
                                       std::pair(ci::ProgramSource{}, "MESHWRIGHT_REPOSITORY")}) {
        const test::Output output = runWith(source);
        CHECK(output.exit == 2);
        CHECK_MENTIONS(output.err, cure);
    }
}

TEST_CASE("Each host's nightly workflow shares the results", "[ci][job]") {
    NEEDS_NO_INSTALLED_PROGRAM();
    NEEDS_DUCKDB();
    const ci::Host host = GENERATE(ci::Host::GitHub, ci::Host::GitLab, ci::Host::Azure);
    const test::CheckedOrders company;
    test::Federation::publish(company.sales, "orders.csv", company.sales.read("orders.csv"));
    const test::Scratch source;
    test::commitProgramSource(source);
    test::CiJob job;
    job.checkOut("file://" + company.url("sales"), "refs/heads/main");
    startRepository(job.checkout.path(), {.host = host, .schedule = true, .source = {"file://" + source.path()}});
    job.variables = {{"CI_SERVER_URL", "file://" + company.servers.path()}, {"CI_PROJECT_PATH", "sales"}};
    const test::Output output = host == ci::Host::GitHub   ? job.runActions(".github/workflows/meshwright-quality.yml")
                                : host == ci::Host::GitLab ? job.runGitLab("data-quality")
                                                           : job.runAzure(".azure-pipelines/meshwright-quality.yml");
    CAPTURE(output.out, output.err);
    CHECK(output.exit == 0);
    CHECK_MENTIONS(company.sales.git({"ls-remote", "origin"}), "refs/heads/meshwright/results");
}
