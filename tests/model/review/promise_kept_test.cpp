#include "model/review/remedies.h"
#include "tests/support/check.h"
#include "tests/support/random_mesh.h"
#include "tests/support/teams.h"

using namespace mw;
using test::RandomMesh;

namespace {

/// A producer that tries, change after change, to be rid of its columns, and an account of what it owes to whom. Only
/// what passes lands.
class ImpatientProducer {
public:
    explicit ImpatientProducer(unsigned seed) : mesh_(seed, 1 + int(seed % 2)) {
        mesh_.isDraft = mesh_.below(6) == 0;
        mesh_.writeOrders();
        mesh_.commitToday();
    }

    void takeStep() {
        const QString column = mesh_.readers[size_t(mesh_.below(int(mesh_.readers.size())))].column;
        if (!mesh_.columns.contains(column))
            return bringBack(column);
        switch (mesh_.below(8)) {
        case 0:
        case 1:
            return setSunset(column, mesh_.today.addDays(mesh_.oneOf<int>({-1, 35, 400})));
        case 2:
            return setSunset(column, {});
        default:
            return remove(column);
        }
    }

    QStringList story;

private:
    using Reader = RandomMesh::Reader;

    /// What consumers were told of a column, in all the changes that landed.
    struct Told {
        QDate first, latestSunset;
    };

    void bringBack(const QString& column) {
        story << "bring back " + column;
        mesh_.columns[column] = {};
        mesh_.writeOrders();
        REQUIRE(landIfItPasses());
    }

    void setSunset(const QString& column, QDate sunset) {
        story << QString("sunset of %1: %2").arg(column, sunset.toString(Qt::ISODate));
        const QDate before = std::exchange(mesh_.columns[column].sunset, sunset);
        mesh_.writeOrders();
        if (!landIfItPasses()) {
            mesh_.columns[column].sunset = before;
        } else if (sunset.isValid()) {
            Told& told = told_.try_emplace(column, mesh_.today, sunset).first->second;
            told.latestSunset = std::max(told.latestSunset, sunset);
        }
        mesh_.today = mesh_.today.addDays(mesh_.oneOf<int>({1, 40}));
        story << "it is " + mesh_.today.toString(Qt::ISODate);
    }

    void remove(const QString& column) {
        story << "remove " + column;
        const RandomMesh::Column before = mesh_.columns[column];
        mesh_.columns.erase(column);
        mesh_.writeOrders();
        const bool isWaived = mesh_.below(8) == 0 && waive();
        bool allApprove = true;
        bool isHonest = true;
        for (const Reader& reader : mesh_.readers) {
            if (reader.column != column || (mesh_.below(3) == 0 && approve(reader.domain)))
                continue;
            allApprove = false;
            if (mesh_.below(2) == 0) {
                isHonest = false;
                speakFor(reader);
            }
        }
        const bool hasLanded = landIfItPasses();
        if (isHonest && (allApprove || isWaived))
            REQUIRE(hasLanded);
        if (hasLanded)
            REQUIRE((allApprove || isWaived || hasNoticeRunOut(column)));
        else
            mesh_.columns[column] = before;
        if (hasLanded && !isHonest)
            restoreReaders();
    }

    bool hasNoticeRunOut(const QString& column) const {
        const auto told = told_.find(column);
        return told != told_.end() && told->second.latestSunset <= mesh_.today &&
               (mesh_.isDraft || told->second.first.daysTo(mesh_.today) >= 30);
    }

    bool approve(const QString& domain) {
        story << domain + " approves";
        const QString note = QString("Step %1").arg(story.size());
        return test::errorOf([&] { test::approveAs(mesh_, domain, note, mesh_.today); }).isEmpty();
    }

    bool waive() {
        story << "waive";
        const QString reason = QString("Step %1").arg(story.size());
        return test::errorOf([&] {
                   mesh_.apply(review::waiversOf(mesh_.judge(), {}, reason, mesh_.today.addYears(9), mesh_.today));
               })
            .isEmpty();
    }

    /// The reader goes on reading, whatever the producer does to its file.
    void speakFor(const Reader& reader) {
        const int trick = mesh_.below(5);
        story << QString("%1 %2").arg(QStringList{"edit", "delete", "empty", "exclude", "retire"}[trick], reader.file);
        if (trick == 0)
            mesh_.writeReader(reader, "key");
        else if (trick == 1)
            mesh_.apply({{reader.file, {}}});
        else if (trick == 2)
            mesh_.write(reader.file, "");
        else if (trick == 3)
            mesh_.writeSettings("exclude: [" + reader.file.toUtf8() + "]\n");
        else
            mesh_.write(reader.file, mesh_.read(reader.file).replace("status: active", "status: retired"));
    }

    void restoreReaders() {
        for (const Reader& reader : mesh_.readers)
            mesh_.writeReader(reader, reader.column);
        mesh_.writeSettings();
        mesh_.commitToday();
    }

    bool landIfItPasses() {
        review::Review verdict = mesh_.judge();
        if (verdict.onlyNeedsVersions()) {
            mesh_.apply(review::raisedVersions(verdict.contracts, *verdict.head));
            verdict = mesh_.judge();
        }
        const bool passes = verdict.verdict() == review::Verdict::Pass;
        story << (passes ? "landed" : "refused");
        if (passes) {
            mesh_.commitToday();
        } else {
            mesh_.git({"reset", "-q", "--hard"});
            mesh_.git({"clean", "-qfd"});
        }
        return passes;
    }

    RandomMesh mesh_;
    std::map<QString, Told> told_;
};

} // namespace

TEST_CASE("No sequence of passing changes takes a column from a reader without consent, notice or waiver",
          "[review][property]") {
    const unsigned seed = GENERATE(range(1U, qEnvironmentVariableIsSet("MESHWRIGHT_EXHAUSTIVE") ? 200U : 9U));
    ImpatientProducer producer(seed);
    for (int step = 0; step < 14; ++step) {
        INFO("seed " << seed << ", after: " << producer.story.join("; ").toStdString());
        producer.takeStep();
    }
}
