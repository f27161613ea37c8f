#include "model/report/personal_report.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"

using namespace mw;

namespace {

const QByteArray people = test::contractText(
    "a.people",
    "{name: id}, {name: mail, tags: [PII]}, {name: card, classification: restricted}, {name: home, logicalType: object, "
    "properties: [{name: street, classification: personal}, {name: town}]}");

/// Beyond the origins: `holder standing`, with a question mark where it is only possible.
QString flowOf(std::vector<FileChange> files) {
    files.push_back({"people.yaml", people});
    const MeshPtr mesh = Mesh().with(files);
    QStringList places;
    for (const lineage::Holding& holding : lineage::PersonalData::of(*mesh).holdings())
        if (holding.source >= 0)
            places << lineage::Graph::of(*mesh).fullName(holding.slot) + ' ' + lineage::standingKey(holding.standing) +
                          (holding.isCertain ? "" : "?");
    places.sort();
    return places.join(", ");
}

QString flowInto(const QString& columns, const QString& further = {}) {
    return flowOf({{"b.yaml", test::contractText("b", columns)}, {"c.yaml", test::contractText("c", further)}});
}

} // namespace

TEST_CASE("Personal data is followed through columns and structs", "[personal]") {
    CHECK(
        flowInto(
            "{name: m, transformSourceObjects: [a.people.t.mail]}, {name: i, transformSourceObjects: [a.people.t.id]}",
            "{name: n, transformSourceObjects: [b.t.m]}") == "b#t.m lost, c#t.n unprotected");
    CHECK(flowInto("{name: m, classification: personal, transformSourceObjects: [a.people.t.mail]}") ==
          "b#t.m protected");
    CHECK(flowInto("{name: k, classification: personal, transformSourceObjects: [a.people.t.card]}") == "b#t.k lost");
    CHECK(flowInto("{name: k, relationships: [{to: a.people.t.mail}]}").isEmpty());
    CHECK(flowInto("{name: t, transformSourceObjects: [a.people.t.home.town]}").isEmpty());

    const QString copy =
        "{name: h, logicalType: object, transformSourceObjects: [a.people.t.home], properties: [{name: %1}, {name: town}]}";
    CHECK(flowInto(
              copy.arg("street"),
              "{name: s, transformSourceObjects: [b.t.h.street]}, {name: w, transformSourceObjects: [b.t.h.town]}") ==
          "b#t.h.street lost, c#t.s unprotected");
    CHECK(flowInto(copy.arg("road"), "{name: w, transformSourceObjects: [b.t.h.town]}") ==
          "b#t.h lost, c#t.w unprotected?");
}

TEST_CASE("The summary counts where protection is only possibly lost, too", "[personal]") {
    const MeshPtr mesh =
        test::meshOfTexts({people, test::contractText("b", "{name: all, transformSourceObjects: [a.people.t]}")});
    CHECK(report::personalSummary(*mesh).endsWith("It is possibly lost in 1 place."));
}

TEST_CASE("Those who read personal data are shown, also when they are code", "[personal]") {
    const auto reading = [](const QString& fields) {
        return flowOf({{"p.yaml", test::productText("p", "{name: i, contractId: a.people" + fields + '}')}});
    };
    CHECK(reading(", customProperties: [{property: fields, value: [t.id, t.home]}]") == "p read");
    CHECK(reading(", customProperties: [{property: fields, value: [t.id]}]").isEmpty());
    CHECK(reading("") == "p read?, p read?, p read?");
    CHECK(flowOf({{"v.sql", QByteArray("create view m.v as select id, lower(mail) as low from a.t where card is null")},
                  {"w.sql", QByteArray("create view m.w as select id from m.v")}}) == "m.v read, m.v#low read");
}

TEST_CASE("Personal data in a cycle has an origin, and the audit's cells stay text", "[personal]") {
    const MeshPtr mesh = test::meshOfTexts(
        {test::contractText("a", "{name: x, classification: personal, transformSourceObjects: [b.t.y]}",
                            "name: '=cmd()'"),
         test::contractText("b", "{name: y, classification: personal, transformSourceObjects: [a.t.x]}")});
    CHECK(report::personalSummary(*mesh) == "It starts in 1 column, and reaches 1 consumer in 1 domain.");
    const QByteArray csv = report::writePersonalData(*mesh, report::ImpactFormat::Csv);
    CHECK(csv.count('\n') == 3);
    CHECK(csv.contains("'=cmd()"));
}
