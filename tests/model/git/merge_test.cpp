#include "model/git/operations.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"

#include <QFile>
#include <rapidcheck.h>

using namespace mw;
using test::Retailer;

namespace {

QByteArray replacedIn(QByteArray text, const char* old, const char* fresh) {
    REQUIRE(text.contains(old));
    return text.replace(text.indexOf(old), qstrlen(old), fresh);
}

void colleaguePushes(const Retailer& shop, const char* old, const char* fresh) {
    const test::Scratch colleague;
    shop.cloneInto(colleague);
    colleague.write(Retailer::orders, replacedIn(colleague.read(Retailer::orders), old, fresh));
    colleague.commitAll();
    colleague.git({"push", "-q"});
}

} // namespace

TEST_CASE("Edits of different fields merge, even on neighbouring lines or on one", "[git]") {
    const QByteArray base = "a: 1  # one\nb: 2\nflow: {x: 1, y: 2}\nlist:\n- name: p\n";
    const QByteArray ours = "a: 9  # one\nb: 2\nflow: {x: 7, y: 2}\nlist:\n- name: p\n- name: ours\n";
    const QByteArray theirs = "a: 1  # one\nb: 8\nflow: {x: 1, y: 6}\nlist:\n- name: p\n- name: theirs\n";
    const git::Merged merged = git::mergeFile("f", base, ours, theirs);
    CHECK(merged.conflicts.empty());
    CHECK(*merged.bytes == "a: 9  # one\nb: 8\nflow: {x: 7, y: 6}\nlist:\n- name: p\n- name: ours\n- name: theirs\n");
}

TEST_CASE("A merge keeps the comments of both sides", "[git]") {
    const git::Merged merged = git::mergeFile("f", "a: 1\nb: 2\nc: 3\n", "a: 9  # ours\nb: 2\nc: 3\n",
                                              "a: 1\n# theirs above\nb: 8  # theirs\nc: 3\n");
    CHECK(*merged.bytes == "a: 9  # ours\n# theirs above\nb: 8  # theirs\nc: 3\n");
}

TEST_CASE("A real conflict names its field, and is settled by a choice", "[git]") {
    const QByteArray base = "version: 1.0.0\nschema:\n- name: t\n  type: a\n";
    const QByteArray ours = "version: 1.1.0\nschema:\n- name: t\n  type: b\n";
    const QByteArray theirs = "version: 2.0.0\nschema:\n- name: t\n  type: c\n";
    const git::Merged open = git::mergeFile("f", base, ours, theirs);
    REQUIRE(open.conflicts.size() == 1);
    CHECK(open.conflicts[0].field == "schema › t › type");
    CHECK(*git::mergeFile("f", base, ours, theirs, {{open.conflicts[0].key(), git::Side::Ours}}).bytes ==
          "version: 2.0.0\nschema:\n- name: t\n  type: b\n");
    CHECK(git::mergeFile("f", base, ours, std::nullopt).conflicts.size() == 1);
}

TEST_CASE("Random edits of different columns always merge to both", "[git]") {
    CHECK(rc::check([] {
        const yaml::Document base =
            yaml::Document::parse("properties:\n- name: c0\n- {name: c1}\n- name: c2\n  type: t\n- name: c3\n");
        yaml::Editor sides[] = {yaml::Editor(base), yaml::Editor(base)};
        yaml::Editor both(base);
        for (int column = 3; column >= 0; --column) {
            const int action = *rc::gen::resize(100, rc::gen::inRange(0, 4));
            const QString pointer = yaml::pointerTo("/properties", column);
            for (yaml::Editor* editor : {&sides[*rc::gen::arbitrary<bool>()], &both})
                if (action == 0 && column > 0)
                    editor->remove(pointer);
                else if (action < 3)
                    editor->set(pointer + (action == 1 ? "/type" : "/note"), "changed");
        }
        const git::Merged merged = git::mergeFile("f", base.bytes(), sides[0].bytes(), sides[1].bytes());
        RC_ASSERT(merged.conflicts.empty());
        RC_ASSERT(yaml::Document::parse(*merged.bytes).root().value() == both.root().value());
    }));
}

TEST_CASE("Pull merges a colleague's field with committed and uncommitted edits", "[git]") {
    const Retailer shop;
    colleaguePushes(shop, "name: Orders", "name: All orders");
    const bool committed = GENERATE(false, true);
    shop.replace(Retailer::orders, "version: 1.0.0", "version: 1.1.0");
    if (committed)
        shop.commitAll();
    shop.replace(Retailer::orders, "id: sales.orders", "id: sales.orders # mine");
    CHECK(git::pull(git::Repository::open(shop.path())).empty());
    CHECK(shop.read(Retailer::orders).contains("id: sales.orders # mine\nname: All orders\nversion: 1.1.0\n"));
    CHECK(shop.git({"status", "--porcelain"}) == "M sales/orders.odcs.yaml");
    CHECK(git::Repository::open(shop.path()).state().behind == 0);
}

TEST_CASE("Pull changes nothing until its conflicts are settled", "[git]") {
    const Retailer shop;
    colleaguePushes(shop, "value: 4", "value: 2");
    shop.replace(Retailer::orders, "value: 4", "value: 3");
    if (GENERATE(false, true))
        shop.commitAll();
    shop.replace(Retailer::orders, "name: Orders", "name: Mine");
    const QByteArray before = shop.read(Retailer::orders);
    const QString head = shop.git({"rev-parse", "HEAD"});
    const git::Repository repository = git::Repository::open(shop.path());
    const std::vector<git::Conflict> conflicts = git::pull(repository);
    REQUIRE(conflicts.size() == 1);
    CHECK(conflicts[0].field == "slaProperties › latency › value");
    CHECK(shop.read(Retailer::orders) == before);
    CHECK(shop.git({"rev-parse", "HEAD"}) == head);
    CHECK(!repository.isBusy());
    CHECK(git::pull(repository, {{conflicts[0].key(), git::Side::Theirs}}).empty());
    CHECK(shop.read(Retailer::orders) == replacedIn(before, "value: 3", "value: 2"));
}

TEST_CASE("A merge that the user's hook refuses leaves the work as it was", "[git]") {
    const Retailer shop;
    colleaguePushes(shop, "name: Orders", "name: All orders");
    shop.commitAll("Mine");
    shop.addColumn();
    const QByteArray before = shop.read(Retailer::orders);
    shop.writeScript(".git/hooks/pre-merge-commit", "echo Rebase instead; exit 1");
    const git::Repository repository = git::Repository::open(shop.path());
    CHECK(test::errorOf([&] { git::pull(repository); }).contains("Rebase instead"));
    CHECK(shop.read(Retailer::orders) == before);
    CHECK(shop.git({"status", "--porcelain"}) == "M sales/orders.odcs.yaml");
    CHECK(!repository.isBusy());
}

TEST_CASE("Branches are made and switched, and discarded edits are kept aside", "[git]") {
    const Retailer shop;
    const git::Repository repository = git::Repository::open(shop.path());
    CHECK(test::errorOf([&] { git::createBranch(repository, "--force"); }).contains("cannot be a branch's name"));
    git::createBranch(repository, "topic");
    shop.addColumn();
    shop.land();
    git::switchBranch(repository, "main");
    shop.git({"branch", "-D", "topic"});
    git::switchBranch(repository, "origin/topic");
    CHECK(repository.state().upstream == "origin/topic");

    shop.removeTotal();
    const QByteArray edited = shop.read(Retailer::orders);
    shop.write("n*.yaml", "a: 1");
    shop.write("notes.yaml", "b: 1");
    QFile copy(git::discard(repository, {Retailer::orders, "n*.yaml"}) + '/' + Retailer::orders);
    CHECK(repository.changedFiles() == QStringList{"notes.yaml"});
    REQUIRE(copy.open(QIODevice::ReadOnly));
    CHECK(copy.readAll() == edited);
}

TEST_CASE("Pull carries an edit to where its file has moved, on either side", "[git]") {
    const test::Retailer shop;
    const test::Scratch colleague;
    shop.cloneInto(colleague);
    const bool theyMove = GENERATE(false, true);
    const QByteArray original = shop.read(test::Retailer::orders);
    const auto change = [&](const test::Scratch& folder, bool moves, const char* from, const char* to) {
        QFile::remove(folder.path(test::Retailer::orders));
        folder.write(moves ? "moved.odcs.yaml" : test::Retailer::orders, QByteArray(original).replace(from, to));
    };
    change(colleague, theyMove, "value: 4", "value: 3");
    colleague.commitAll();
    colleague.git({"push", "-q"});
    change(shop, !theyMove, "name: Orders", "name: Mine");
    CHECK(git::pull(git::Repository::open(shop.path())).empty());
    CHECK(shop.read("moved.odcs.yaml") ==
          QByteArray(original).replace("value: 4", "value: 3").replace("name: Orders", "name: Mine"));
    CHECK_FALSE(QFile::exists(shop.path(test::Retailer::orders)));
}

TEST_CASE("Pull keeps what is only staged, and asks before it replaces an ignored file", "[git]") {
    const test::Retailer shop;
    const test::Scratch colleague;
    shop.cloneInto(colleague);
    colleague.write(test::Retailer::orders, shop.read(test::Retailer::orders).replace("value: 4", "value: 3"));
    colleague.write("local.txt", "theirs");
    colleague.commitAll();
    colleague.git({"push", "-q"});
    shop.write(".git/info/exclude", "local.txt");
    shop.write("local.txt", "mine");
    shop.replace(test::Retailer::orders, "name: Orders", "name: Staged");
    shop.git({"add", "sales"});
    shop.replace(test::Retailer::orders, "name: Staged", "name: Later");
    const git::Repository repository = git::Repository::open(shop.path());
    const std::vector<git::Conflict> conflicts = git::pull(repository);
    REQUIRE(conflicts.size() == 1);
    CHECK(conflicts[0].theirAuthors == "Test Team");
    CHECK(git::pull(repository, git::sameForAll(conflicts, git::Side::Ours)).empty());
    CHECK(shop.read("local.txt") == "mine");
    CHECK(shop.git({"show", ":sales/orders.odcs.yaml"}).contains("name: Staged"));
    CHECK(shop.read(test::Retailer::orders).contains("name: Later"));
}

TEST_CASE("A column with an id is followed through a rename, though its neighbours have none", "[git]") {
    const QByteArray base = "columns:\n- {id: a, name: a}\n- {name: b}\n";
    const git::Merged merged =
        git::mergeFile({}, base, QByteArray(base).replace("name: a", "name: a, note: mine"),
                       QByteArray(base).replace("- {id: a, name: a", "- {name: new}\n- {id: a, name: z"));
    CHECK(merged.conflicts.empty());
    CHECK(merged.bytes == "columns:\n- {name: new}\n- {id: a, name: z, note: mine}\n- {name: b}\n");
}
