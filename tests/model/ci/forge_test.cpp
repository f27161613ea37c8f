// These need what scripts/forge installs and starts: `./run test forge`.
#include "model/authoring/new_repository.h"
#include "model/base/http.h"
#include "tests/model/ci/ci_job.h"
#include "tests/model/quality/quality_check.h"
#include "tests/support/teams.h"

#include <QThread>

using namespace mw;

#define NEEDS_FORGE()                                                                                                  \
    SKIP_UNLESS(qEnvironmentVariableIsSet("MESHWRIGHT_TEST_GITEA"), "scripts/forge has not started Gitea")

namespace {

test::Output runForgeTool(const QString& name, const QStringList& arguments, const test::Scratch& folder) {
    const QString tools = qEnvironmentVariable("MESHWRIGHT_TEST_FORGE_TOOLS");
    const QString programs = QFileInfo(test::programPath("meshwright")).path();
    const QString path = programs + ':' + qEnvironmentVariable("PATH") + ':' + tools;
    return test::runProgram(tools + '/' + name, arguments, folder.path(), test::plainEnvironment({{"PATH", path}}));
}

/// The real one. Every user has the password of its administrator, `platform`.
class Gitea {
public:
    const QString url = qEnvironmentVariable("MESHWRIGHT_TEST_GITEA");

    HttpAnswer send(const QString& user, const QByteArray& verb, const QString& path, const Json& body = {}) {
        return client_.send({.verb = verb,
                             .url = url + "/api/v1" + path,
                             .headers = {{"Authorization", "Basic " + (user + ':' + password_).toUtf8().toBase64()},
                                         {"Content-Type", "application/json"}},
                             .body = body.is_null() ? QByteArray() : jsonBytes(body)});
    }

    Json call(const QString& user, const QByteArray& verb, const QString& path, const Json& body = {}) {
        const HttpAnswer answer = send(user, verb, path, body);
        if (!answer.isSuccess())
            throw Error(verb + ' ' + path + ": " + answer.cause() + ' ' + answer.body);
        return Json::parse(answer.body.toStdString(), nullptr, false);
    }

    void addUser(const QString& name) {
        call("platform", "POST", "/admin/users",
             {{"username", name},
              {"email", name + "@example.com"},
              {"password", password_},
              {"must_change_password", false}});
    }

    void addRepository(const QString& name, const QStringList& writers, const QStringList& readers) {
        call("platform", "POST", "/user/repos", {{"name", name}, {"private", true}, {"default_branch", "main"}});
        for (const QString& user : writers + readers)
            call("platform", "PUT", "/repos/platform/" + name + "/collaborators/" + user,
                 {{"permission", writers.contains(user) ? "write" : "read"}});
    }

    QString newToken(const QString& user, const QStringList& scopes) {
        const Json wanted{{"name", scopes.join(' ')}, {"scopes", jsonList(scopes)}};
        return call(user, "POST", "/users/" + user + "/tokens", wanted)["sha1"].get<QString>();
    }

    QString cloneUrl(const QString& user, const QString& repository) const {
        return QString(url).replace("://", "://" + user + ':' + password_ + '@') + '/' + repository + ".git";
    }

private:
    QString password_ = qEnvironmentVariable("MESHWRIGHT_TEST_GITEA_PASSWORD");
    HttpClient client_;
};

/// Gitea does much in the background.
bool giteaComesTo(const std::function<bool()>& condition) {
    for (int tries = 0; tries < 600; ++tries, QThread::msleep(100))
        if (condition())
            return true;
    return false;
}

/// The retailer's teams on Gitea, with a protected base branch and a private copy of the source.
struct TeamsOnGitea : test::Teams {
    static constexpr auto api = "/repos/platform/contracts";

    TeamsOnGitea()
        : Teams(
              "platformTeam: '@platform'\ndomains: {finance: {team: '@finance'}, marketing: {team: '@marketing'}}\n") {
        for (const char* user : {"sales", "finance", "marketing", "robot", "bystander"})
            gitea.addUser(user);
        gitea.addRepository("meshwright", {}, {"robot"});
        gitea.addRepository("contracts", {"sales", "finance", "marketing", "robot"}, {"bystander"});
        const test::Scratch source;
        test::commitProgramSource(source);
        source.git({"push", "-q", "--tags", gitea.cloneUrl("platform", "platform/meshwright"), "main"});
        readToken = gitea.newToken("robot", {"read:repository", "read:issue"});

        startRepository(
            sales.path(),
            {.host = ci::Host::Gitea, .workflow = true, .codeOwners = true, .source = {"platform/meshwright", "v1"}});
        sales.git({"remote", "set-url", "origin", gitea.cloneUrl("sales", "platform/contracts")});
        sales.land();
        for (const auto& [clone, user] : {std::pair(&finance, "finance"), std::pair(&marketing, "marketing")}) {
            clone->git({"remote", "set-url", "origin", gitea.cloneUrl(user, "platform/contracts")});
            clone->git({"pull", "-q"});
        }
        call("platform", "POST", "/branch_protections", {{"rule_name", "main"}, {"required_approvals", 1}});
    }

    Json call(const QString& user, const QByteArray& verb, const QString& path, const Json& body = {}) {
        return gitea.call(user, verb, api + path, body);
    }

    /// The generated workflow's steps, with what Gitea's runner gives them, once the pull request has caught up.
    test::Output runJob(const QString& commentToken, bool hasSecret = true) {
        REQUIRE(giteaComesTo([&] {
            const QStringList refs = sales.git({"ls-remote", "origin", "request/drop", "refs/pull/1/head"}).split('\n');
            return refs.size() == 2 && refs[0].section('\t', 0, 0) == refs[1].section('\t', 0, 0);
        }));
        test::CiJob job;
        job.checkOut(gitea.cloneUrl("robot", "platform/contracts"), "refs/pull/1/head");
        job.checkout.git({"remote", "set-url", "origin", gitea.url + "/platform/contracts"});
        job.variables = {{"GITEA_ACTIONS", "true"},
                         {"GITHUB_ACTIONS", "true"},
                         {"GITHUB_SERVER_URL", gitea.url},
                         {"GITHUB_API_URL", gitea.url + "/api/v1"},
                         {"GITHUB_REPOSITORY", "platform/contracts"},
                         {"GITHUB_REF", "refs/pull/1/head"}};
        job.context = {{"github.base_ref", "main"}, {"github.token", commentToken}};
        if (hasSecret)
            job.context["secrets.MESHWRIGHT_TOKEN"] = readToken;
        test::Output output = job.runActions(".gitea/workflows/meshwright.yml");
        for (const QString& token : {commentToken, readToken})
            CHECK(!(output.out + output.err).contains(token.toUtf8()));
        return output;
    }

    /// The only one.
    Json robotsComment() {
        std::vector<Json> own;
        for (const Json& comment : call("sales", "GET", "/issues/1/comments"))
            if (comment["user"]["login"] == "robot")
                own.push_back(comment);
        REQUIRE(own.size() == 1);
        return own.front();
    }

    Gitea gitea;
    QString readToken;
};

} // namespace

TEST_CASE("On Gitea, a change goes from request through comment and approval to merge and tag", "[.][forge]") {
    NEEDS_FORGE();
    TeamsOnGitea shop;
    const QString token = shop.gitea.newToken("robot", {"write:issue", "read:user"});
    shop.sales.addColumn("@bystander | x_@bystander </table> [@bystander](x)");
    shop.askToDropTotal();
    shop.call("sales", "POST", "/pulls", {{"head", "request/drop"}, {"base", "main"}, {"title", "Drop the total"}});
    for (int i = 0; i < 55; ++i)
        shop.call("sales", "POST", "/issues/1/comments", {{"body", "Talk"}});

    const test::Output withoutSecret = shop.runJob(token, false);
    CHECK(withoutSecret.exit == 2);
    CHECK_MENTIONS(withoutSecret.err, "A private copy needs the secret");
    const test::Output readOnly = shop.runJob(shop.readToken);
    CHECK(readOnly.exit == 1);
    CHECK_MENTIONS(readOnly.err, "may not comment");

    // This token may not ask whose it is.
    const QString narrowToken = shop.gitea.newToken("robot", {"write:issue"});
    CHECK(shop.runJob(narrowToken).exit == 1);
    CHECK(shop.runJob(narrowToken).exit == 1);
    const Json blocked = shop.robotsComment();
    CHECK_MENTIONS(blocked["body"].get<QString>(), "Meshwright: Blocked");
    const auto rendered = [&](const Json& text) {
        const Json wanted{{"Text", text}, {"Mode", "comment"}, {"Context", "/platform/contracts"}};
        return shop.gitea.send("sales", "POST", "/markdown", wanted).body;
    };
    CHECK_MENTIONS(rendered("Hello @bystander"), R"(/bystander")");
    const QByteArray html = rendered(blocked["body"]);
    CHECK(!html.contains(R"(/bystander")"));
    CHECK_MENTIONS(QString::fromUtf8(html).remove(QChar(0x2060)),
                   "@bystander | x_@bystander &lt;/table&gt; [@bystander](x)");
    CHECK(shop.gitea.call("bystander", "GET", "/repos/issues/search?mentioned=true").empty());

    shop.approveAll();
    CHECK(shop.runJob(token).exit == 0);
    CHECK(shop.robotsComment()["id"] == blocked["id"]);
    CHECK_MENTIONS(shop.robotsComment()["body"].get<QString>(), "Meshwright: Passed");

    CHECK(test::jsonOf(shop.sales, {"publish", "--request", "drop"}, 1)["result"] == "protected");
    CHECK(shop.runJob(token).exit == 0);
    CHECK(shop.call("sales", "GET", "/tags").empty());
    // Gitea has understood the generated CODEOWNERS: the answers ask for their domains' reviews.
    CHECK(giteaComesTo([&] { return shop.call("sales", "GET", "/pulls/1")["requested_reviewers"].size() == 2; }));
    const auto merges = [&] {
        return shop.gitea.send("sales", "POST", shop.api + QString("/pulls/1/merge"), {{"Do", "merge"}}).isSuccess();
    };
    CHECK(!merges());
    for (const char* user : {"finance", "marketing"})
        shop.call(user, "POST", "/pulls/1/reviews", {{"event", "APPROVED"}});
    REQUIRE(giteaComesTo(merges));

    test::inboxOf(shop.sales);
    CHECK_MENTIONS(shop.sales.git({"ls-remote", "--tags", "origin"}), "2.0.0");
    const Json tags = shop.call("sales", "GET", "/tags");
    REQUIRE(tags.size() == 1);
    const QString file = "/raw/" + QString(test::Retailer::orders) + "?ref=" + tags[0]["commit"]["sha"].get<QString>();
    const QByteArray published = shop.gitea.send("finance", "GET", shop.api + file).body;
    CHECK(published.contains("version: 2.0.0"));
    CHECK(!published.contains("total"));
}

TEST_CASE("The generated workflows pass actionlint and their hosts' schemas", "[.][forge]") {
    NEEDS_FORGE();
    const auto [host, judge] = GENERATE(
        std::pair(ci::Host::GitHub, QStringList{"actionlint"}), std::pair(ci::Host::Gitea, QStringList{"actionlint"}),
        std::pair(ci::Host::GitLab, QStringList{"check-jsonschema", "--builtin-schema", "vendor.gitlab-ci"}),
        std::pair(ci::Host::Azure, QStringList{"check-jsonschema", "--builtin-schema", "vendor.azure-pipelines",
                                               "--regex-variant", "nonunicode"}));
    const test::Scratch repository;
    repository.commitAll();
    QStringList files;
    for (const auto& [folder, source] : {std::pair("", ci::ProgramSource()),
                                         std::pair("our: \"mesh\"/", ci::ProgramSource{"tools/meshwright", "v1"})}) {
        const ci::Wishes wishes{.host = host, .workflow = true, .schedule = true, .source = source};
        files << startRepository(repository.path(folder), wishes).written.filter(".yml");
    }
    REQUIRE(files.size() == (host == ci::Host::GitLab ? 2 : 4));
    const test::Output output = runForgeTool(judge.first(), judge.mid(1) + files, repository);
    CAPTURE(output.out, output.err);
    CHECK(output.exit == 0);
}

TEST_CASE("The pre-commit framework runs both hooks", "[.][forge]") {
    NEEDS_FORGE();
    const test::Scratch source;
    source.write(".pre-commit-hooks.yaml", readFile(test::sourcePath(".pre-commit-hooks.yaml")));
    source.commitAll();
    const test::Retailer shop;
    shop.write(".pre-commit-config.yaml",
               QString("repos: [{repo: '%1', rev: '%2', hooks: [{id: meshwright-lint}, {id: meshwright-check}]}]\n")
                   .arg(source.path(), source.git({"rev-parse", "HEAD"}))
                   .toUtf8());
    shop.land();
    REQUIRE(runForgeTool("pre-commit", {"install", "-t", "pre-commit", "-t", "pre-push"}, shop).exit == 0);
    const auto git = [&](const QStringList& arguments) { return runForgeTool("git", arguments, shop); };

    shop.replace(test::Retailer::orders, "logicalType: number", "logicalType: nonsense");
    const test::Output refused = git({"commit", "-am", "Mistake"});
    CHECK(refused.exit == 1);
    CHECK_MENTIONS(refused.out + refused.err, "nonsense");
    shop.removeTotal();
    CHECK(git({"commit", "-am", "Drop the total"}).exit == 0);
    const test::Output blocked = git({"push", "origin", "main"});
    CHECK(blocked.exit == 1);
    CHECK_MENTIONS(blocked.out + blocked.err, "orders.total was removed");
    CHECK(git({"push", "origin", "main:request/drop"}).exit == 0);
}
