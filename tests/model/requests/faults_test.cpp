#include "tests/support/check.h"
#include "tests/support/git_server.h"
#include "tests/support/teams.h"

#include <QDir>
#include <QStandardPaths>

#include <future>

using namespace mw;
using namespace mw::test;

namespace {

/// The three clones reach the retailer through a real server.
struct ServedTeams : Teams {
    ServedTeams() {
        sales.remote.git({"config", "http.receivepack", "true"});
        for (const Scratch* clone : std::initializer_list<const Scratch*>{&sales, &finance, &marketing})
            connect(*clone);
    }
    void connect(const Scratch& clone) const {
        clone.git({"remote", "set-url", "origin", server.url().replace("//", "//team:right@")});
    }
    static void disconnect(const Scratch& clone) { clone.git({"remote", "set-url", "origin", clone.path("nowhere")}); }
    void refuse(const QByteArray& pattern) const {
        sales.remote.writeScript("hooks/pre-receive",
                                 "! grep -q '" + pattern + "' || { echo 'Not allowed here' >&2; exit 1; }\n");
    }

    GitServer server{sales.remote.path()};
};

/// Runs a command once for each of its calls of Git that write, from the same start, and kills it right after that
/// call. `afterwards` then carries on.
void killAtEachStep(const Teams& teams, const Scratch& clone, const QStringList& command,
                    const std::function<void()>& afterwards) {
    const Scratch tools;
    tools.writeScript("git", '"' + QStandardPaths::findExecutable("git").toUtf8() + R"sh(" "$@"; status=$?
case " $* " in *" push "*|*" fetch "*|*" update-ref "*|*" branch "*|*" tag "*|*" --replace-all "*|*" -u "*|*" --index-info "*)
    echo >>"$STEPS"; [ "$(wc -l <"$STEPS")" != "$LAST_STEP" ] || kill -9 $PPID ;;
esac
exit $status
)sh");
    const QStringList folders{clone.path(), teams.sales.remote.path()};
    for (qsizetype i = 0; i < folders.size(); ++i)
        REQUIRE(runProgram("cp", {"-a", folders[i], tools.path(QString::number(i))}).exit == 0);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", tools.path() + ':' + environment.value("PATH"));
    environment.insert("STEPS", tools.path("steps"));
    environment.insert("TMPDIR", tools.path());
    for (int step = 1;; ++step) {
        INFO("killed after step " << step);
        tools.write("steps", "");
        environment.insert("LAST_STEP", QString::number(step));
        if (runProgram(programPath("meshwright"), command, clone.path(), environment).exit == 0) {
            REQUIRE(step > 3);
            return;
        }
        REQUIRE(tools.read("steps").size() >= step);
        afterwards();
        for (qsizetype i = 0; i < folders.size(); ++i) {
            QDir(folders[i]).removeRecursively();
            REQUIRE(runProgram("cp", {"-a", tools.path(QString::number(i)), QDir::cleanPath(folders[i])}).exit == 0);
        }
    }
}

} // namespace

TEST_CASE_METHOD(ServedTeams, "A request whose push is refused or cut off is kept, and sent later",
                 "[requests][faults]") {
    const bool isRefused = GENERATE(true, false);
    isRefused ? refuse("request/") : void(server.dropsPushes = true);
    sales.removeTotal();
    const Json failed = jsonOf(sales, {"request", "--name", "drop"}, 1);
    CHECK(failed["message"].get<QString>().contains(isRefused ? "Not allowed here"
                                                              : "connection to the server was lost"));
    CHECK_FALSE(QString::fromStdString(failed.dump()).contains("team:right"));
    CHECK(jsonOf(sales, {"inbox"})["requests"].at(0)["stage"] == "unsent");
    CHECK(sales.meshwright({"publish", "--request", "drop"}).exit == 1);
    refuse("nothing");
    server.dropsPushes = false;
    jsonOf(sales, {"request", "--name", "drop"});
    CHECK(inboxOf(finance) == QStringList{"request sales.orders"});
}

TEST_CASE_METHOD(ServedTeams, "An answer that cannot be sent waits visibly, and goes with the next fetch",
                 "[requests][faults]") {
    askToDropTotal();
    inboxOf(finance);
    const bool isOffline = GENERATE(true, false);
    isOffline ? disconnect(finance) : void(server.dropsPushes = true);
    CHECK(jsonOf(finance, {"approve", "--request", "drop"}, 1)["result"] == "waiting");
    const Json waiting = jsonOf(finance, {"inbox"}, 2);
    CHECK(waiting["fetched"] == !isOffline);
    CHECK(waiting["unsent"].at(0)["request"] == "drop");
    CHECK(stances() == "finance waiting, marketing waiting");
    connect(finance);
    server.dropsPushes = false;
    CHECK(jsonOf(finance, {"inbox"})["unsent"].empty());
    CHECK(stances() == "finance approved, marketing waiting");
}

TEST_CASE_METHOD(ServedTeams, "An approval that waited agrees to no later amendment, and overrules no colleague",
                 "[requests][faults]") {
    askToDropTotal();
    inboxOf(finance);
    disconnect(finance);
    jsonOf(finance, {"approve", "--request", "drop"}, 1);
    QString expected = "finance waiting";
    SECTION("amended") {
        sales.git({"switch", "-q", "request/drop"});
        sales.git({"checkout", "-q", "main", "--", Retailer::orders});
        sales.replace(Retailer::orders, "logicalType: number", "logicalType: string");
        jsonOf(sales, {"request"});
    }
    SECTION("a colleague objects") {
        workFor(marketing, "finance");
        marketing.git({"config", "user.email", "colleague@example.com"});
        jsonOf(marketing, {"object", "--request", "drop", "--reason", "No"});
        expected = "finance objecting";
    }
    connect(finance);
    inboxOf(finance);
    CHECK(stances() == expected + ", marketing waiting");
}

TEST_CASE_METHOD(Teams, "Domains that answer at the same moment all land", "[requests][faults]") {
    askToDropTotal();
    // Both have built their commit on the same tip before either pushes.
    const Scratch meeting;
    for (const Scratch* clone : {&finance, &marketing})
        clone->writeScript(".git/hooks/pre-push",
                           "cd '" + meeting.path().toUtf8() +
                               "'; touch $$; while [ $(ls | wc -l) -lt 2 ]; do sleep 0.01; done\n");
    auto first =
        std::async(std::launch::async, [this] { return finance.meshwright({"approve", "--request", "drop"}).exit; });
    CHECK(marketing.meshwright({"approve", "--request", "drop"}).exit == 0);
    CHECK(first.get() == 0);
    CHECK(stances() == "finance approved, marketing approved");
}

TEST_CASE_METHOD(ServedTeams, "An answer does not bring a deleted request back, and its owner can",
                 "[requests][faults]") {
    askToDropTotal();
    inboxOf(finance);
    disconnect(finance);
    jsonOf(finance, {"approve", "--request", "drop"}, 1);
    sales.remote.git({"branch", "-qD", "request/drop"});
    connect(finance);
    CHECK(jsonOf(finance, {"inbox"}, 2)["unsent"].at(0)["message"].get<QString>().contains("gone from the server"));
    CHECK(sales.remote.git({"branch", "--list", "request/*"}).isEmpty());
    CHECK(marketing.meshwright({"approve", "--request", "drop"}).err.contains("There is no request"));
    CHECK(jsonOf(sales, {"inbox"})["requests"].at(0)["stage"] == "deleted");
    CHECK(sales.meshwright({"publish", "--request", "drop"}).exit == 1);
    jsonOf(sales, {"request", "--name", "drop"});
    inboxOf(finance);
    CHECK(stances() == "finance approved, marketing waiting");
}

TEST_CASE_METHOD(ServedTeams, "A rewritten request asks again whoever lost an answer", "[requests][faults]") {
    askToDropTotal();
    approveAll();
    const QString approved = sales.remote.git({"rev-parse", "request/drop"});
    jsonOf(finance, {"object", "--request", "drop", "--reason", "On second thoughts"});
    sales.remote.git({"update-ref", "refs/heads/request/drop", approved});
    CHECK(jsonOf(finance, {"inbox"})["items"].at(0)["lines"].at(0).get<QString>().contains("was rewritten"));
    CHECK(inboxOf(marketing).isEmpty());
    jsonOf(finance, {"object", "--request", "drop", "--reason", "Still no"});
    CHECK(stances() == "finance objecting, marketing approved");
}

TEST_CASE_METHOD(ServedTeams, "A malformed answer is named, and is no approval", "[requests][faults]") {
    askToDropTotal();
    approveAll();
    finance.git({"pull", "-q"});
    finance.git({"switch", "-q", "request/drop"});
    const QByteArray good =
        finance.read(finance.git({"ls-files", ".meshwright/approvals/finance"})).replace("number: 1", "number: 2");
    const auto [from, to] = GENERATE(table<const char*, const char*>({{"version: 2", "version: 3"},
                                                                      {"answer: approve", "answer: perhaps"},
                                                                      {"domain: finance", "domain: marketing"},
                                                                      {"changes:", "changes: [\n"}}));
    finance.write(".meshwright/approvals/finance/requests/drop/2-x.yaml", QByteArray(good).replace(from, to));
    finance.commitAll();
    finance.git({"push", "-q"});
    CHECK(stances() == "finance waiting, marketing approved");
    CHECK(sales.meshwright({"inbox"}).out.contains("drop/2-x.yaml"));
    CHECK(sales.meshwright({"publish", "--request", "drop"}).exit == 1);
}

TEST_CASE_METHOD(
    Teams,
    "A request without a readable record still reaches its consumers, and one with a damaged record does not land",
    "[requests][faults]") {
    sales.git({"switch", "-qc", "request/drop"});
    sales.removeTotal();
    const bool isDamaged = GENERATE(false, true);
    if (isDamaged)
        sales.write(".meshwright/requests/drop.yaml", "version: 1\nreason: [\n");
    sales.land();
    CHECK(jsonOf(finance, {"inbox"}, isDamaged ? 2 : 0)["items"].at(0)["contract"] == "sales.orders");
    for (const Scratch* clone : {&finance, &marketing})
        jsonOf(*clone, {"approve", "--request", "drop"});
    const Output output = sales.meshwright({"publish", "--request", "drop"});
    CHECK(output.exit == (isDamaged ? 1 : 0));
    CHECK(output.err.contains("drop.yaml:") == isDamaged);
}

TEST_CASE_METHOD(ServedTeams, "A protected base leads to the pull request, and the tags follow its merge",
                 "[requests][faults]") {
    askToDropTotal();
    approveAll();
    refuse("refs/heads/main");
    CHECK(jsonOf(sales, {"publish", "--request", "drop"}, 1)["result"] == "protected");
    CHECK((sales.remote.git({"tag"}) + sales.git({"tag"})).isEmpty());
    const Scratch forge;
    sales.cloneInto(forge);
    CHECK(forge.meshwright({"check", "--head", "origin/request/drop"}).exit == 0);
    forge.git({"merge", "-q", GENERATE("--no-ff", "--squash"), "origin/request/drop"});
    forge.git({"commit", "-q", "--allow-empty", "-m", "Merged"});
    sales.remote.git({"fetch", "-q", forge.path(), "main:main"});
    CHECK(inboxOf(finance).filter("request").isEmpty());
    CHECK(sales.meshwright({"inbox"}).err.contains("Tagged sales.orders/v2.0.0"));
    CHECK(sales.remote.git({"show", "sales.orders/v2.0.0:sales/orders.odcs.yaml"}).contains("version: 2.0.0"));
    CHECK((sales.remote.git({"branch", "--list", "request/*"}) + sales.git({"branch", "--list", "*/drop"})).isEmpty());
}

TEST_CASE_METHOD(ServedTeams, "A landing that is cut off changes nothing, and an objection at the last moment stops it",
                 "[requests][faults]") {
    askToDropTotal();
    approveAll();
    const QByteArray before = published(Retailer::orders);
    server.dropsPushes = true;
    CHECK(jsonOf(sales, {"publish", "--request", "drop"}, 1)["result"] == "pushFailed");
    server.dropsPushes = false;
    finance.git({"remote", "set-url", "origin", sales.remote.path()});
    sales.writeScript(".git/hooks/pre-push", "cd '" + finance.path().toUtf8() + "' && '" +
                                                 programPath("meshwright").toUtf8() +
                                                 "' object --request drop --reason Wait >&2\n");
    CHECK(jsonOf(sales, {"publish", "--request", "drop"}, 1)["result"] == "blocked");
    CHECK(published(Retailer::orders) == before);
    CHECK((sales.remote.git({"tag"}) + sales.git({"tag"})).isEmpty());
}

TEST_CASE_METHOD(Teams, "A request that conflicts with the base does not land", "[requests][faults]") {
    sales.replace(Retailer::orders, "value: 4", "value: 3");
    jsonOf(sales, {"request", "--name", "drop"});
    sales.replace(Retailer::orders, "value: 4", "value: 2");
    sales.land();
    CHECK(jsonOf(sales, {"publish", "--request", "drop"}, 1)["message"].get<QString>().contains(
        "the same part of sales/orders"));
}

TEST_CASE_METHOD(Teams, "Asking can be killed at each step", "[requests][kill]") {
    sales.removeTotal();
    const QStringList command{"request", "--name", "drop", "-m", "Why"};
    killAtEachStep(*this, sales, command, [&] {
        jsonOf(sales, command);
        CHECK_FALSE(sales.remote.git({"show", "request/drop:sales/orders.odcs.yaml"}).contains("total"));
        CHECK(sales.remote.git({"rev-list", "--count", "main..request/drop"}) == "1");
        CHECK(sales.git({"status", "--short", "--branch"}) == "## main...origin/main");
    });
}

TEST_CASE_METHOD(Teams, "Answering can be killed at each step", "[requests][kill]") {
    askToDropTotal();
    killAtEachStep(*this, finance, {"approve", "--request", "drop"}, [&] {
        const bool isStillAsked = !inboxOf(finance).isEmpty();
        CHECK(sales.remote.git({"rev-list", "--count", "main..request/drop"}) == (isStillAsked ? "1" : "2"));
        CHECK(finance.git({"status", "--short"}).isEmpty());
    });
}

TEST_CASE_METHOD(Teams, "Landing can be killed at each step", "[requests][kill]") {
    askToDropTotal();
    approveAll();
    sales.write("notes.txt", "mine");
    const QStringList command{"publish", "--request", "drop"};
    killAtEachStep(*this, sales, command, [&] {
        jsonOf(sales, command);
        CHECK(sales.remote.git({"tag", "--points-at", "main"}) == "sales.orders/v2.0.0");
        CHECK(sales.git({"tag", "--points-at", "main"}) == "sales.orders/v2.0.0");
        CHECK(sales.remote.git({"rev-list", "--count", "--first-parent", "main"}) == "2");
        CHECK(sales.git({"status", "--short", "--branch"}) == "## main...origin/main\n?? notes.txt");
    });
}
