#include "tests/support/check.h"
#include "tests/support/teams.h"
#include "tests/support/verdicts.h"

#include <QDir>

using namespace mw;
using namespace mw::test;
using review::Verdict;

namespace {

/// Only audit reads the note, which the working change removes.
struct NoteRemoved : Retailer {
    explicit NoteRemoved(const QByteArray& settings = {}, const QByteArray& codeOwners = {}) : Retailer(settings) {
        subscribe("audit/reader.odps.yaml", "audit.reader", "note");
        write("CODEOWNERS", codeOwners);
        land();
        git({"switch", "-qc", "change"});
        removeNote();
    }
    /// Gives the record's path.
    QString approveMyself() const { return QString::fromUtf8(meshwright({"approve", "audit"}).out).trimmed(); }
    void commitAs(const QString& address, const QString& path) const {
        git({"add", path});
        git({"-c", "user.email=" + address, "commit", "-qm", "Approve", "--", path});
    }
    /// As the first release wrote it.
    QString approveInFormatOne() const {
        const QString path = approveMyself();
        edit(path, [](yaml::Editor& editor) {
            editor.set("/version", yaml::Value::number(1));
            editor.remove("/by");
            editor.remove("/domain");
        });
        return path;
    }
};

QByteArray newKey(const Scratch& folder, const QString& name) {
    REQUIRE(runProgram("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", folder.path(name)}).exit == 0);
    return folder.read(name + ".pub").trimmed();
}

} // namespace

TEST_CASE("The author's approval for another domain is no consent, committed or not", "[requests][consent]") {
    const NoteRemoved shop;
    const Output approved = shop.meshwright({"approve", "audit"});
    CHECK(approved.exit == 0);
    CHECK(approved.err.contains("cannot also approve it for audit"));
    CHECK(verdictOf(shop) == Verdict::Blocked);
    SECTION("whatever name it is written under") {
        shop.replace(QString::fromUtf8(approved.out).trimmed(), "test@example.com", "audit@example.com");
    }
    SECTION("whatever domains the author claims") {
        jsonOf(shop, {"whoami", "--domain", "sales", "--domain", "audit"});
        shop.write(settingsFileName, "domains: {audit: {members: [test@example.com]}}\n");
    }
    CHECK(shop.meshwright({"publish"}).exit == 1);
    shop.commitAll();
    CHECK(verdictOf(shop) == Verdict::Blocked);
    REQUIRE(shop.meshwright({"waive", "--reason", "Agreed by phone", "--expires", "2999-01-01"}).exit == 0);
    CHECK(verdictOf(shop) == Verdict::Pass);
}

TEST_CASE("An author whom the base records in both domains approves for both", "[requests][consent]") {
    const auto [settings, codeOwners] = GENERATE(table<const char*, const char*>(
        {{"domains: {audit: {members: [Test@example.com]}}\n", ""}, {"", "/audit/ test@example.com\n"}}));
    const NoteRemoved shop(settings, codeOwners);
    shop.approveMyself();
    CHECK(verdictOf(shop) == Verdict::Pass);
}

TEST_CASE("CODEOWNERS stands behind the author's approval only on a branch that gets a review", "[requests][consent]") {
    const NoteRemoved shop({}, "/.meshwright/approvals/audit/ @shop/audit\n");
    shop.approveMyself();
    CHECK(verdictOf(shop) == Verdict::Pass);
    shop.git({"switch", "-q", "main"});
    CHECK(verdictOf(shop) == Verdict::Blocked);
}

TEST_CASE("An approval of format 1 counts when someone else committed it, or when it is on the base",
          "[requests][consent]") {
    const NoteRemoved shop;
    const QString path = shop.approveInFormatOne();
    CHECK(verdictOf(shop) == Verdict::Blocked);
    SECTION("by someone else") {
        shop.commitAs("audit@example.com", path);
    }
    SECTION("on the base") {
        shop.commitAs("test@example.com", path);
        CHECK(verdictOf(shop) == Verdict::Blocked);
        shop.git({"push", "-q", "origin", "HEAD:main"});
    }
    CHECK(verdictOf(shop) == Verdict::Pass);
}

TEST_CASE("Where members are listed only they count, and no other's approval lands ahead", "[requests][consent]") {
    const NoteRemoved shop("domains: {audit: {members: [lead@example.com]}}\n");
    approveAs(shop, "audit");
    CHECK(reviewOf(shop).heard.at(0).message().contains("does not list audit@example.com"));
    CHECK(verdictOf(shop) == Verdict::Blocked);
    shop.git({"stash", "-q"});
    CHECK(blockersOf(reviewOf(shop)) == "review/uncounted-record");
    shop.git({"stash", "pop", "-q"});
    shop.git({"config", "user.email", "lead@example.com"});
    shop.approveMyself();
    CHECK(verdictOf(shop) == Verdict::Pass);
}

TEST_CASE("A member or key that is mistyped is a mistake, and lifts no limit", "[requests][consent]") {
    const NoteRemoved shop(
        GENERATE("domains: {audit: {members: ['@audit']}}\n", "domains: {audit: {keys: [secret]}}\n"));
    CHECK(shop.meshwright({"lint"}).out.contains("policy/settings"));
    shop.git({"config", "user.email", "audit@example.com"});
    shop.approveMyself();
    CHECK(consentsOf(reviewOf(shop)) == QStringList{"audit.reader (audit): not approved"});
}

TEST_CASE("Where keys are listed only a signed answer counts", "[requests][consent]") {
    SKIP_UNLESS(runProgram("sh", {"-c", "command -v ssh-keygen"}).exit == 0, "ssh-keygen is not installed");
    const Scratch keys;
    const Teams teams("domains: {finance: {keys: ['" + newKey(keys, "right") + "']}}\n");
    newKey(keys, "wrong");
    teams.askToDropTotal();
    jsonOf(teams.marketing, {"approve", "--request", "drop"});
    teams.finance.git({"config", "meshwright.signingKey", keys.path("wrong")});
    CHECK(teams.finance.meshwright({"approve", "--request", "drop"}).err.contains("must be signed"));
    teams.finance.git({"config", "meshwright.signingKey", keys.path("right.pub")});
    jsonOf(teams.finance, {"approve", "--request", "drop"});
    CHECK(teams.stances() == "finance approved, marketing approved");

    const Scratch& clone = teams.finance;
    clone.git({"switch", "-q", "request/drop"});
    const QString path = clone.git({"ls-files", ".meshwright/approvals/finance"});
    const QByteArray whole = clone.read(path);
    const auto verdictWith = [&](const QByteArray& bytes) {
        clone.write(path, bytes);
        return verdictOf(clone);
    };
    CHECK(verdictWith(QByteArray(whole).replace("\n", "\r\n")) == Verdict::Pass);
    CHECK(verdictWith(QByteArray(whole).replace("finance team", "another")) == Verdict::Blocked);
    CHECK(verdictWith(whole.left(whole.indexOf("signature:"))) == Verdict::Blocked);
    CHECK(verdictWith(whole + "reason: added\n") == Verdict::Blocked);
    jsonOf(teams.sales, {"publish", "--request", "drop"});
}

TEST_CASE_METHOD(Teams, "An objection that is edited or deleted does not bring the earlier approval back",
                 "[requests][consent]") {
    askToDropTotal();
    approveAll();
    jsonOf(finance, {"object", "--request", "drop", "--reason", "On second thoughts"});
    sales.git({"switch", "-q", "request/drop"});
    sales.git({"pull", "-q"});
    const QString path = sales.git({"ls-files", ".meshwright/approvals/finance/*/2-*"});
    SECTION("edited") {
        sales.replace(path, "answer: object", "answer: approve");
    }
    SECTION("deleted") {
        sales.git({"rm", "-q", path});
    }
    sales.land();
    CHECK(sales.meshwright({"check"}).exit == 1);
    CHECK(sales.meshwright({"publish", "--request", "drop"}).exit == 1);
    CHECK(inboxOf(finance) == QStringList{"request sales.orders"});
    jsonOf(finance, {"approve", "--request", "drop"});
    jsonOf(sales, {"publish", "--request", "drop"});
}

TEST_CASE_METHOD(Teams, "The answers of a request that has landed are spent", "[requests][consent]") {
    const QByteArray whole = sales.read(Retailer::orders);
    askToDropTotal();
    approveAll();
    jsonOf(sales, {"publish", "--request", "drop"});
    sales.write(Retailer::orders, whole);
    sales.land();
    sales.removeTotal();
    CHECK(verdictOf(sales) == Verdict::Blocked);
    CHECK(sales.meshwright({"request", "--name", "drop"}).err.contains("has landed already"));
}
