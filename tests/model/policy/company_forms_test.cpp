#include "model/policy/policies.h"
#include "model/policy/settings.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"

using namespace mw;
using namespace mw::test;

namespace {

QStringList messagesOf(const Scratch& folder, const QString& rule) {
    QStringList messages;
    for (const Finding& finding : policy::checkMesh(*Mesh::load(folder.path())))
        if (finding.rule.startsWith(rule))
            messages << finding.message();
    return messages;
}

} // namespace

TEST_CASE("A company's fields are required and typed", "[policy]") {
    const Scratch folder;
    folder.write(settingsFileName, "forms:\n  contract:\n    require: [description.usage]\n    fields:\n"
                                   "    - {key: centre, label: Cost centre, choices: [4100, 4200], required: true}\n"
                                   "  property: {fields: [{key: checked, type: date}, {key: rank, type: integer}]}\n");
    folder.write(
        "a.odcs.yaml",
        contractText("a",
                     "{name: x, customProperties: [{property: checked, value: soon}, {property: rank, value: 2}]}"));
    CHECK(messagesOf(folder, "policy/company-field") ==
          QStringList{"a lacks “Permitted use”, which your company requires. Fill it in.",
                      "a lacks “Cost centre”, which your company requires. Fill it in.",
                      "“soon” is no value for “checked”. Type a day, such as 2026-01-31."});
    folder.write("a.odcs.yaml",
                 contractText("a", "{name: x}",
                              "description: {usage: Any}\ncustomProperties: [{property: centre, value: 4200}]\n"));
    CHECK(messagesOf(folder, "policy/company-field").isEmpty());
}

TEST_CASE("A mistake in the company's forms is told at its line", "[policy]") {
    const QByteArray form = GENERATE("{hide: [prize]}", "{fields: [{key: name}]}", "{fields: [{key: a, type: colour}]}",
                                     "{fields: [{key: a, type: choice}]}", "{fields: [{key: a}, {key: a}]}",
                                     "{fields: a}", "{field: []}", "[a]", "{require: {a: b}}");
    const policy::Settings settings = policy::Settings::read(yaml::Document::parse("forms:\n  contract: " + form));
    REQUIRE(settings.mistakes.size() == 1);
    CHECK(settings.mistakes[0].place.line == 2);
}

TEST_CASE("A column that departs from its shared definition, or loses it, is told", "[policy]") {
    const Scratch folder;
    const QByteArray link =
        "authoritativeDefinitions: [{type: businessDefinition, url: 'terms.odcs.yaml#/schema/t/properties/customer'}]";
    folder.write("terms.odcs.yaml",
                 contractText("terms", "{name: customer, logicalType: string, description: Who buys.}"));
    folder.write(
        "a.odcs.yaml",
        contractText("a", "{name: x, logicalType: string, description: Who buys., required: true, " + link + '}'));
    CHECK(messagesOf(folder, "policy/definition").isEmpty());
    folder.write("terms.odcs.yaml",
                 contractText("terms", "{name: customer, logicalType: integer, description: Who pays.}"));
    CHECK(messagesOf(folder, "policy/definition") ==
          QStringList{"t.x has departed from its shared definition terms.t.customer in: Type, Description."});
    folder.write("terms.odcs.yaml", contractText("terms", "{name: other}"));
    CHECK(messagesOf(folder, "policy/definition-missing").size() == 1);
}

TEST_CASE("Personal names are known in every spelling", "[policy]") {
    for (const char* name :
         {"Customer Email", "Full Name", "customerEmail", "e-mail address", "DATE_OF_BIRTH", "PhoneNumber"})
        CHECK(policy::isPersonalName(name));
    for (const char* name : {"emails_sent", "headphone", "Product Name", "blackmail"})
        CHECK_FALSE(policy::isPersonalName(name));
}
