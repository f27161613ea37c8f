#include "model/base/language.h"
#include "model/review/findings.h"
#include "model/review/steps.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"

#include <QTranslator>

using namespace mw;
using test::contractText;

namespace {

std::vector<review::ReviewFinding> compared(const MeshPtr& base, const MeshPtr& head) {
    const review::Baseline baseline{.mesh = base};
    return review::compareFindings(review::Sides(baseline, *head));
}

/// The errors of the head, each as `new` or `old`, its rule and the last name in its subject.
QStringList errorsAfter(const QList<QByteArray>& base, const QList<QByteArray>& head) {
    QStringList errors;
    for (const auto& found : compared(test::meshOfTexts(base), test::meshOfTexts(head))) {
        if (found.finding.severity != Severity::Error)
            continue;
        CHECK(found.blocks == found.introduced);
        errors << QString("%1 %2 %3")
                      .arg(found.introduced ? "new" : "old", found.finding.rule,
                           found.finding.place.subject.section('/', -1));
    }
    errors.sort();
    return errors;
}

QString soundColumn(const QString& name) {
    return "{name: " + name + ", logicalType: string}";
}

/// The message about it does not name the column.
QString faultyColumn(const QString& name) {
    return "{name: " + name + ", logicalType: string, required: perhaps}";
}

QByteArray contractWith(const QStringList& columns, const QString& version = "1.0.0") {
    return contractText("a", columns.join(", "), {}, version);
}

/// Has the program speak German for as long as it lives.
struct InGerman {
    InGerman() { installLanguage("de"); }
    ~InGerman() {
        qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
        installLanguage("en");
    }
};

} // namespace

TEST_CASE("An old error stays old when its hint changes", "[review][findings]") {
    const QByteArray user = contractText("b", "{name: s, transformSourceObjects: [a.t.amount]}");
    const QList<QByteArray> base{contractWith({soundColumn("id")}), user};
    const QList<QByteArray> head{contractWith({soundColumn("id"), soundColumn("amounts")}), user};
    CHECK(errorsAfter(base, head) == QStringList{"old lineage/dangling-source s"});

    // With the right key beside it, the wrong one is no longer taken for a slip.
    CHECK(errorsAfter({contractWith({"{name: x, requried: true}"})},
                      {contractWith({"{name: x, requried: true, required: true}"})}) ==
          QStringList{"old standard/unknown-key x"});
}

TEST_CASE("An old error stays old when lines, columns and files move", "[review][findings]") {
    const QByteArray twice = contractWith({soundColumn("x"), soundColumn("x")});
    CHECK(errorsAfter({twice}, {"# Shifts every line.\n" + twice}) == QStringList{"old contract/duplicate-name x"});

    const QByteArray faulty = contractWith({faultyColumn("x"), soundColumn("y")});
    const QStringList old{"old standard/wrong-type x"};
    CHECK(errorsAfter({faulty}, {contractWith({soundColumn("y"), faultyColumn("x")})}) == old);
    CHECK(errorsAfter({faulty}, {contractText("b", soundColumn("z")), faulty}) == old);
    CHECK(errorsAfter({faulty}, {contractWith({soundColumn("y"), faultyColumn("renamed")})}) ==
          QStringList{"old standard/wrong-type renamed"});
}

TEST_CASE("Another instance of an old error is new", "[review][findings]") {
    const QByteArray base = contractWith({soundColumn("x"), faultyColumn("y")});
    const QStringList oneOfEach{"new standard/wrong-type x", "old standard/wrong-type y"};
    CHECK(errorsAfter({base}, {contractWith({faultyColumn("x"), faultyColumn("y")})}) == oneOfEach);
    CHECK(errorsAfter({base}, {contractWith({faultyColumn("x"), soundColumn("y")})}) ==
          QStringList{"new standard/wrong-type x"});
    CHECK(errorsAfter({base}, {contractWith({soundColumn("x"), faultyColumn("added"), soundColumn("y")})}) ==
          QStringList{"new standard/wrong-type added"});
    CHECK(errorsAfter({base}, {base, contractWith({faultyColumn("y")}, "2.0.0")}) ==
          QStringList{"new standard/wrong-type y", "old standard/wrong-type y"});
    CHECK(errorsAfter({contractWith({"{name: x, one: 1}"})}, {contractWith({"{name: x, other: 1}"})}) ==
          QStringList{"new standard/unknown-key x"});
}

TEST_CASE("Findings are equal in every language, and worded when asked", "[review][findings]") {
    const QList<QByteArray> texts{contractWith({faultyColumn("x"), "{logicalType: strng}"}), "a: [\n"};
    const MeshPtr english = test::meshOfTexts(texts);
    const std::vector<Finding> findings = review::meshFindings(*english);
    const auto wrongType = std::ranges::find(findings, QString("standard/wrong-type"), &Finding::rule);
    REQUIRE(wrongType != findings.end());
    CHECK(wrongType->message() == "“required” must be true or false, and YAML does not read perhaps as that.");
    CHECK(wrongType->place.subject == "/schema/t/properties/x");
    CHECK(wrongType->place.endLine == wrongType->place.line);
    CHECK(wrongType->place.endColumn == wrongType->place.column + QString("perhaps").size());

    const InGerman language;
    const MeshPtr german = test::meshOfTexts(texts);
    CHECK(wrongType->message().contains("perhaps"));
    CHECK(!wrongType->message().contains(" or "));
    CHECK(review::meshFindings(*german) == findings);
    CHECK(std::ranges::none_of(compared(english, german), &review::ReviewFinding::introduced));
}

TEST_CASE("A phrase leaves placeholders in its arguments alone, and its hints out of its identity", "[findings]") {
    const auto phrase = [](const char* name, int line) {
        return Phrase::untranslated("%1 at %2, 5% {x}").arg(name, hint(line));
    };
    CHECK(phrase("%2", 7).text() == "%2 at 7, 5% {x}");
    CHECK(phrase("a", 1) != phrase("a", 2));
    CHECK(phrase("a", 1).identity() == phrase("a", 2).then(hint("More.")).identity());
    CHECK(phrase("a", 1).identity() != phrase("b", 1).identity());
}
