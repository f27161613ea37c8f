#include "model/project/project.h"
#include "tests/support/check.h"
#include "tests/support/data_lab.h"
#include "tests/support/retailer.h"

#include <QFile>

using namespace mw;
using test::Retailer;

namespace {

using PublishResult = review::Publication::Result;

review::Publication publishIn(const test::Scratch& folder, const review::PublishRequest& request = {}) {
    return Project(folder.path()).publish(request);
}

QString refsOf(const test::Scratch& repository) {
    return repository.git({"for-each-ref", "--format=%(refname)"});
}

} // namespace

TEST_CASE("A waiver that stays behind does not count", "[publish]") {
    const Retailer shop;
    shop.removeTotal();
    const QString tomorrow = QDate::currentDate().addDays(1).toString(Qt::ISODate);
    REQUIRE(shop.meshwright({"waive", "--reason", "Agreed", "--expires", tomorrow}).exit == 0);
    const QString head = shop.git({"rev-parse", "HEAD"});
    CHECK(publishIn(shop, {.files = QStringList{Retailer::orders}}).result == PublishResult::Blocked);
    CHECK(shop.git({"rev-parse", "HEAD"}) == head);
    CHECK(publishIn(shop).result == PublishResult::Pushed);
}

TEST_CASE("A record that Git ignores is refused, since it would never count", "[publish]") {
    const Retailer shop;
    shop.write(".gitignore", ".meshwright/\n");
    shop.removeTotal();
    const test::Output output = shop.meshwright({"approve", "finance.revenue"});
    CHECK(output.exit == 2);
    CHECK(output.err.contains(".gitignore"));
    CHECK(!QFile::exists(shop.path(".meshwright/approvals")));
}

TEST_CASE("A sample that stays behind does not count", "[publish]") {
    test::DataLab lab;
    lab.write("t.csv", "id,name\n1,\n");
    lab.table("{name: id}, {name: name}");
    lab.commitAll();
    lab.table("{name: id}, {name: name, required: true}");
    lab.write("t.csv", "id,name\n1,Ada\n");
    CHECK(publishIn(lab, {.files = QStringList{"c.yaml"}}).result == PublishResult::Blocked);
    CHECK(publishIn(lab, {.files = QStringList{"c.yaml", "t.csv"}}).result == PublishResult::Committed);
}

TEST_CASE("Earlier commits that go along are named, and judged", "[publish]") {
    const Retailer shop;
    shop.write("notes.txt", "for myself");
    shop.commitAll("Private notes");
    SECTION("harmless") {
        shop.addColumn();
        const test::Output output = shop.meshwright({"publish"});
        CHECK(output.exit == 0);
        CHECK(output.out.contains("Private notes"));
    }
    SECTION("breaking, and undone only in the working tree") {
        const QByteArray before = shop.read(Retailer::orders);
        shop.removeTotal();
        shop.commitAll();
        shop.write(Retailer::orders, before);
        CHECK(publishIn(shop, {.files = QStringList()}).result == PublishResult::Blocked);
    }
}

TEST_CASE("A commit that a hook has changed is taken back, and the difference is shown", "[publish]") {
    const Retailer shop;
    const QByteArray smuggle = "sed -i 's/name: total/name: sum/' sales/orders.odcs.yaml; git add sales\n";
    SECTION("before the commit") {
        shop.writeScript(".git/hooks/pre-commit", smuggle);
    }
    SECTION("after it") {
        shop.writeScript(".git/hooks/post-commit", "rm \"$0\"; " + smuggle + "git commit -q --amend --no-edit");
    }
    const QString head = shop.git({"rev-parse", "HEAD"});
    shop.addColumn();
    const review::Publication stopped = publishIn(shop);
    CHECK(stopped.result == PublishResult::Changed);
    CHECK(stopped.difference.contains("+        name: sum"));
    CHECK(shop.git({"rev-parse", "HEAD"}) == head);
    CHECK(shop.remote.git({"rev-parse", "main"}) == head);
    CHECK(shop.read(Retailer::orders).contains("name: channel"));
    CHECK(shop.read(Retailer::orders).contains("version: 1.0.0"));
}

TEST_CASE("Publish stops when the repository is no longer as it was shown", "[publish]") {
    const Retailer shop;
    shop.addColumn();
    const review::Preview shown = Project(shop.path()).previewPublication();
    QString told;
    SECTION("a file") {
        shop.addColumn("unseen");
        told = "+      - name: unseen";
    }
    SECTION("the branch") {
        shop.git({"switch", "-q", "-c", "other"});
        told = "are now on other";
    }
    SECTION("a commit") {
        shop.git({"commit", "-q", "--allow-empty", "-m", "Slipped in"});
        told = "Slipped in";
    }
    const QString before = shop.remote.git({"for-each-ref"});
    const review::Publication stopped = publishIn(shop, {.files = QStringList{Retailer::orders}, .shown = shown});
    CHECK(stopped.result == PublishResult::Changed);
    CHECK((stopped.message + stopped.difference).contains(told));
    CHECK(shop.remote.git({"for-each-ref"}) == before);
}

TEST_CASE("Publish goes where git push goes", "[publish]") {
    const Retailer shop;
    const test::Scratch fork;
    fork.git({"clone", "-q", "--bare", shop.remote.path(), "."});
    shop.git({"remote", "add", "fork", fork.path()});
    shop.git({"push", "-q", "origin", "main:shared"});
    shop.git({"switch", "-q", "-c", "mine", "--track", "origin/shared"});
    const QList<QStringList> settings = GENERATE(values<QList<QStringList>>({
        {{"push.default", "upstream"}},
        {{"push.default", "current"}},
        {{"remote.pushDefault", "fork"}},
        {{"remote.pushDefault", "origin"}, {"branch.mine.pushRemote", "fork"}},
        {{"remote.origin.push", "refs/heads/*:refs/heads/review/*"}},
    }));
    for (const QStringList& setting : settings)
        shop.git(QStringList{"config"} + setting);
    shop.git({"commit", "-q", "--allow-empty", "-m", "Start"});
    const QString plan = shop.git({"push", "--dry-run", "--porcelain"});
    INFO(plan.toStdString());
    const QString ref = QRegularExpression("refs/heads/mine:(\\S+)").match(plan).captured(1);
    const test::Scratch& server = plan.contains(fork.path()) ? fork : shop.remote;
    const test::Scratch& other = plan.contains(fork.path()) ? shop.remote : fork;
    const QString untouched = other.git({"for-each-ref"});

    shop.addColumn();
    CHECK(publishIn(shop).result == PublishResult::Pushed);
    CHECK(server.git({"rev-parse", ref}) == shop.git({"rev-parse", "HEAD"}));
    CHECK(other.git({"for-each-ref"}) == untouched);
}

TEST_CASE("Where git push would not know where to go, Publish names the setting", "[publish]") {
    const Retailer shop;
    shop.git({"push", "-q", "origin", "main:shared"});
    shop.git({"switch", "-q", "-c", "mine", "--track", "origin/shared"});
    shop.addColumn();
    CHECK(test::errorOf([&] { publishIn(shop); }).contains("git config push.default upstream"));
    CHECK(shop.git({"status", "--porcelain"}) == "M sales/orders.odcs.yaml");
}

TEST_CASE("A server without atomic pushes gets branch and tag, also on a second try", "[publish]") {
    const Retailer shop;
    shop.remote.git({"config", "receive.advertiseAtomic", "false"});
    shop.addColumn();
    if (GENERATE(false, true)) {
        shop.remote.writeScript("hooks/update", "case $1 in refs/tags/*) exit 1;; esac");
        CHECK(publishIn(shop).result == PublishResult::PushFailed);
        CHECK(refsOf(shop.remote) == "refs/heads/main");
        QFile::remove(shop.remote.path("hooks/update"));
    }
    CHECK(publishIn(shop).result == PublishResult::Pushed);
    CHECK(refsOf(shop.remote) == "refs/heads/main\nrefs/tags/sales.orders/v1.1.0");
    CHECK(shop.git({"tag"}) == "sales.orders/v1.1.0");
    CHECK(publishIn(shop).result == PublishResult::NothingToDo);
}

TEST_CASE("A push that arrived without word of it is not taken for someone else's", "[publish]") {
    const Retailer shop;
    shop.addColumn();
    shop.remote.writeScript("hooks/update", "exit 1");
    REQUIRE(publishIn(shop).result == PublishResult::PushFailed);
    QFile::remove(shop.remote.path("hooks/update"));
    shop.git({"push", "-q", shop.remote.path(), "main", "refs/meshwright/unpushed/*:refs/tags/*"});
    shop.addColumn("later");
    CHECK(publishIn(shop).result == PublishResult::Pushed);
    CHECK(refsOf(shop.remote) == "refs/heads/main\nrefs/tags/sales.orders/v1.1.0\nrefs/tags/sales.orders/v1.2.0");
}

TEST_CASE("Pushing a blocked change to another remote first does not make it pass", "[publish]") {
    const Retailer shop;
    const test::Scratch fork;
    fork.git({"init", "-q", "--bare"});
    shop.git({"remote", "add", "fork", fork.path()});
    shop.removeTotal();
    shop.replace(Retailer::orders, "1.0.0", "2.0.0");
    shop.commitAll();
    shop.git({"push", "-q", "fork", "main"});
    CHECK(shop.meshwright({"check"}).exit == 1);
    CHECK(shop.meshwright({"check", "--head", shop.git({"rev-parse", "HEAD"}), "--pushed-to", "main"}).exit == 1);
    CHECK(publishIn(shop).result == PublishResult::Blocked);
}

TEST_CASE("A version is raised in a file that a filter changes, and a mirror takes the push", "[publish]") {
    const Retailer shop;
    shop.write(".gitattributes", "*.yaml filter=local\n");
    shop.git({"config", "filter.local.clean", "sed /LOCAL/d"});
    shop.land();
    shop.git({"config", "remote.origin.mirror", "true"});
    shop.write(Retailer::orders, "# LOCAL note\n" + shop.read(Retailer::orders));
    shop.addColumn();
    CHECK(publishIn(shop).result == PublishResult::Pushed);
    CHECK(shop.read(Retailer::orders).startsWith("# LOCAL note\n"));
    CHECK(shop.read(Retailer::orders).contains("version: 1.1.0"));
    CHECK(shop.git({"diff"}).isEmpty());
}

TEST_CASE("A commit that is made on top during Publish stays, and is not pushed unseen", "[publish]") {
    const Retailer shop;
    shop.addColumn();
    shop.writeScript(".git/hooks/post-commit",
                     "rm $0; unset GIT_INDEX_FILE; echo a >mine; git add mine; git commit -qm 'My own' mine");
    const auto stopped = publishIn(shop);
    CHECK(stopped.result == PublishResult::Changed);
    CHECK(stopped.message.contains("My own"));
    CHECK(shop.git({"rev-list", "--count", "origin/main..main"}) == "2");
}

TEST_CASE("A refused commit takes its version back, also beside a line that was edited meanwhile", "[publish]") {
    const Retailer shop;
    shop.addColumn();
    shop.writeScript(".git/hooks/pre-commit", "sed -i 's/name: Orders/name: Sales/' sales/orders.odcs.yaml; exit 1");
    CHECK(!test::errorOf([&] { publishIn(shop); }).isEmpty());
    CHECK(shop.read(Retailer::orders).contains("name: Sales\nversion: 1.0.0"));
}

TEST_CASE("A submodule's staged commit is published", "[publish]") {
    const Retailer shop;
    const test::Scratch inner;
    inner.write("a.txt", "a");
    inner.commitAll();
    shop.git({"-c", "protocol.file.allow=always", "submodule", "add", "-q", inner.path(), "inner"});
    shop.land();
    shop.git({"-C", "inner", "commit", "-q", "--allow-empty", "-m", "Next"});
    shop.git({"add", "inner"});
    CHECK(publishIn(shop).result == PublishResult::Pushed);
    CHECK(shop.remote.git({"rev-parse", "main:inner"}) == shop.git({"-C", "inner", "rev-parse", "HEAD"}));
}

TEST_CASE("A refused commit leaves files, index and branches as they were", "[publish]") {
    const Retailer shop;
    shop.addColumn();
    shop.write("staged.txt", "mine");
    shop.git({"add", "staged.txt"});
    shop.writeScript(".git/hooks/commit-msg", "exit 1");
    const auto state = [&] {
        return shop.git({"status", "--porcelain", "--branch"}) + refsOf(shop) + shop.read(Retailer::orders);
    };
    const QString before = state();
    const QString branch = GENERATE("", "topic");
    CHECK(!test::errorOf([&] { publishIn(shop, {.newBranch = branch}); }).isEmpty());
    CHECK(state() == before);
}
