#include "model/base/json.h"
#include "tests/support/retailer.h"
#include "tests/widgets/driver.h"

#include "model/review/review.h"
#include <random>

using namespace mw;
using test::Retailer;

namespace {

/// The orders' columns, and who reads each: a consumer in the repository, or a job that only an event shows.
enum class Column { Id, Total, Note };

/// A repository that is kept in a random way, with a random change on the branch `topic`.
class RandomChange {
public:
    explicit RandomChange(unsigned seed) : generator_(seed) {
        keepInSomeWay();
        shop.land();
        shop.git({"switch", "-q", "-c", "topic"});
        changeOrders();
        shop.commitAll();
        if (perhaps("tag called main", 3))
            shop.git({"tag", "main"});
        shop.git({"switch", "-q", "main"});
    }

    void addUntrackedFiles(const QString& root) const {
        if (hasEvent_)
            writeFile(root + "/events/run.json", Retailer::eventReadingNote);
    }

    /// The oracle: unless it is waived, a removal is blocked when anyone reads the column, and incomplete when the
    /// events are not there.
    review::Verdict expected() const {
        if (!removed_ || isWaived_)
            return review::Verdict::Pass;
        return removed_ != Column::Note || hasEvent_ ? review::Verdict::Blocked : review::Verdict::Incomplete;
    }

    Retailer shop{"lineage: {openLineage: [events]}\n"};
    QStringList story;

private:
    bool perhaps(const QString& what, unsigned oneIn = 2) {
        const bool happens = generator_() % oneIn == 0;
        if (happens)
            story << what;
        return happens;
    }

    void keepInSomeWay() {
        shop.write("events/.keep", "");
        shop.write(".gitignore",
                   perhaps("consumers tracked but ignored") ? "*.json\nfinance/\n*.odps.yaml\n" : "*.json\n");
        QByteArray attributes = perhaps("CRLF") ? "*.yaml text eol=crlf\n" : "";
        if (perhaps("filter")) {
            shop.git({"config", "filter.rot.clean", "tr A-Za-z N-ZA-Mn-za-m"});
            shop.git({"config", "filter.rot.smudge", "tr A-Za-z N-ZA-Mn-za-m"});
            attributes += "*.odcs.yaml filter=rot\n";
        }
        shop.write(".gitattributes", attributes);
        shop.git({"add", "--renormalize", "."});
        if (perhaps("submodule")) {
            logistics_.write("board.odps.yaml", shop.read("logistics/board.odps.yaml"));
            logistics_.commitAll();
            shop.git({"rm", "-q", "-r", "-f", "logistics"});
            shop.git({"-c", "protocol.file.allow=always", "submodule", "add", "-q", logistics_.path(), "logistics"});
        }
        hasEvent_ = perhaps("event");
        addUntrackedFiles(shop.path());
    }

    void changeOrders() {
        if (perhaps("column added"))
            shop.addColumn();
        if (!perhaps("nothing removed", 5))
            removed_ = Column(generator_() % 3);
        shop.edit(Retailer::orders, [&](yaml::Editor& editor) {
            if (removed_)
                editor.remove(yaml::pointerTo("/schema/0/properties", int(*removed_)));
            editor.set("/name", "All orders");
            editor.set("/version", "2.0.0");
        });
        story << QString("column %1 removed").arg(removed_ ? int(*removed_) : -1);
        if (removed_ && perhaps("waived", 4)) {
            const QString soon = QDate::currentDate().addDays(9).toString(Qt::ISODate);
            isWaived_ = shop.meshwright({"waive", "--reason", "Agreed", "--expires", soon}).exit == 0;
        }
    }

    std::mt19937 generator_;
    test::Scratch logistics_;
    std::optional<Column> removed_;
    bool hasEvent_ = false;
    bool isWaived_ = false;
};

/// The exit code, the changes with their consumers, the findings, the blind spots and the coverage.
std::string verdictIn(const QString& folder, const QStringList& arguments = {}, const git::Variables& variables = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : variables.asKeyValueRange())
        environment.insert(name, value);
    const test::Output output = test::runProgram(
        test::programPath("meshwright"), QStringList{"check", "--format", "json"} + arguments, folder, environment);
    INFO(output.err.toStdString());
    REQUIRE(!output.out.isEmpty());
    const Json report = Json::parse(output.out.toStdString());
    return std::to_string(output.exit) + report.at("contracts").dump(1) + report.at("findings").dump(1) +
           report.at("blindSpots").dump(1) + report.at("coverage").dump();
}

review::Verdict verdictInWindow(const QString& folder) {
    test::Driver user(folder);
    user.click("reviewPlaceButton");
    REQUIRE(test::eventually(
        [&] { return user.shown().contains(QRegularExpression("Blocked|Incomplete|Ready to publish")); }));
    if (user.shown().contains("Blocked"))
        return review::Verdict::Blocked;
    return user.shown().contains("Incomplete") ? review::Verdict::Incomplete : review::Verdict::Pass;
}

} // namespace

TEST_CASE("One change gets one verdict, however it is checked out and whoever asks", "[end_to_end][verdict]") {
    const unsigned seed = GENERATE(range(1U, qEnvironmentVariableIsSet("MESHWRIGHT_EXHAUSTIVE") ? 200U : 17U));
    const RandomChange change(seed);
    const Retailer& shop = change.shop;
    INFO("seed " << seed << ": " << change.story.join(", ").toStdString());

    const std::string verdict = verdictIn(shop.path(), {"--head", "topic"});
    CHECK(verdict.front() == '0' + int(change.expected()));

    const test::Scratch elsewhere;
    const QString linked = elsewhere.path("linked");
    shop.git({"worktree", "add", "-q", "--detach", linked, "refs/heads/topic"});
    change.addUntrackedFiles(linked);
    CHECK(verdictIn(linked) == verdict);
    const QString linkedGitFolder = shop.path(".git/worktrees/linked");
    CHECK(verdictIn(linked + "/sales", {},
                    {{"GIT_DIR", linkedGitFolder}, {"GIT_INDEX_FILE", linkedGitFolder + "/index"}}) == verdict);

    shop.git({"switch", "-q", "topic"});
    CHECK(verdictIn(shop.path()) == verdict);
    CHECK(verdictIn(shop.path(), {}, {{"GIT_DIR", ".git"}, {"GIT_INDEX_FILE", ".git/index"}}) == verdict);
    if (seed % 2 == 0)
        CHECK(verdictInWindow(shop.path()) == change.expected());

    shop.git({"sparse-checkout", "set", "sales", "events"});
    CHECK(verdictIn(shop.path()) == verdict);
    CHECK(verdictIn(shop.path(), {"--head", "topic"}) == verdict);
    if (seed % 2 == 1)
        CHECK(verdictInWindow(shop.path()) == change.expected());
}
