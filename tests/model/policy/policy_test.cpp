#include "model/policy/policies.h"
#include "model/review/findings.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"

using namespace mw;

namespace {

const QString exemplary =
    "team: {name: T}\nsupport: [{channel: c, url: 'https://example.com'}]\ndescription: {purpose: p}\n"
    "slaProperties: [{property: latency, value: 4, unit: h}]\n";

QString policyFindings(const QByteArray& settings, const QString& properties, const QString& rest = exemplary) {
    const MeshPtr mesh =
        test::meshOfTexts({test::contractText("sales.c", properties, rest)})->with({{settingsFileName, settings}});
    QStringList found;
    for (const Finding& finding : review::meshFindings(*mesh))
        if (finding.rule.startsWith("policy/"))
            found << finding.rule.section('/', 1) + ':' + severityKey(finding.severity);
    found.sort();
    return found.join(' ');
}

} // namespace

TEST_CASE("Built-in policies only warn until the settings say otherwise", "[policy]") {
    const QString described = "{name: a, description: d}";
    CHECK(policyFindings({}, described).isEmpty());
    CHECK(policyFindings({}, described, {}) ==
          "description:warning freshness:warning owner:warning support-channel:warning");
    CHECK(policyFindings({}, "{name: email, description: d}") == "personal-classification:warning");
    CHECK(policyFindings({}, "{name: email, description: d, classification: restricted}") ==
          "personal-retention:warning");
    CHECK(policyFindings("naming: {property: '^[a-z]+$'}", "{name: CamelCase, description: d}") == "naming:warning");
    CHECK(policyFindings("requiredTags: [cost-centre]", described) == "required-tag:warning");
    CHECK(policyFindings("requiredTags: [cost-centre]", described, exemplary + "tags: ['cost-centre:41']").isEmpty());
    CHECK(policyFindings({}, described, exemplary + "customProperties: [{property: compatibility, value: sideways}]") ==
          "governance-value:error");
}

TEST_CASE("A domain's severity wins over the repository's", "[policy]") {
    CHECK(policyFindings("rules: {policy/description: error}", "{name: a}") == "description:error");
    CHECK(policyFindings("rules: {policy/description: error}\ndomains: {sales: {rules: {policy/description: off}}}",
                         "{name: a}")
              .isEmpty());
    CHECK(policyFindings("domains: {finance: {rules: {policy/description: off}}}", "{name: a}") ==
          "description:warning");
}

TEST_CASE("A company's own rule applies where it says", "[policy]") {
    const QByteArray rule =
        "policies:\n- {id: steward, for: property, severity: error, where: {tags: gold, contract.status: [active, deprecated], domain: sales},"
        " require: {customProperties.steward: {matches: '@'}, description: {minLength: 3}}}";
    CHECK(policyFindings(rule, "{name: a, description: ddd, tags: [gold]}") == "steward:error");
    CHECK(policyFindings(rule, "{name: a, description: ddd, tags: [silver]}").isEmpty());
    CHECK(policyFindings(rule, "{name: a, description: ddd, tags: [gold]}", "status: draft\n" + exemplary).isEmpty());
    CHECK(
        policyFindings(
            rule,
            "{name: a, description: d, tags: [gold], customProperties: [{property: steward, value: a@example.com}]}") ==
        "steward:error");
    CHECK(
        policyFindings(
            rule,
            "{name: a, description: ddd, tags: [gold], customProperties: [{property: steward, value: a@example.com}]}")
            .isEmpty());
}

TEST_CASE("Every mistake in the settings is an error at its line", "[policy]") {
    for (const char* mistake : {"rulse: {}",
                                "rules: {policy/ownr: error}",
                                "rules: {policy/owner: fatal}",
                                "rules: [policy/owner]",
                                "rules: {review/version-too-small: off}",
                                "compatibility: sideways",
                                "noticePeriod: soon",
                                "baseBranch: [a]",
                                "naming: {property: '('}",
                                "naming: {column: a}",
                                "domains: {sales: {teem: x}}",
                                "platformTeam: data platform",
                                "version: 1",
                                "lineage: {dbtt: a}",
                                "policies: {id: a}",
                                "policies: [{id: a}]",
                                "policies: [{require: {name: a}}]",
                                "policies: [{id: owner, require: {name: a}}]",
                                "policies: [{id: a, for: table, require: {name: a}}]",
                                "policies: [{id: a, where: {statsu: active}, require: {name: a}}]",
                                "policies: [{id: a, require: {name: {like: a}}}]",
                                "policies: [{id: a, require: {name: }}]",
                                "policies: [{id: a, require: {name: {atLeast: many}}}]",
                                "rules: {a: b}}"}) {
        INFO(mistake);
        const policy::Settings settings =
            policy::Settings::read(yaml::Document::parse(QByteArray("version: 1\n") + mistake));
        REQUIRE(settings.mistakes.size() == 1);
        CHECK(settings.mistakes[0].place.line == 2);
        CHECK(settings.mistakes[0].severity == Severity::Error);
    }
    CHECK(policy::Settings::read(yaml::Document::parse("version: 2")).mistakes.size() == 1);
    CHECK(policy::Settings::read(yaml::Document::parse("# Nothing yet.\n")).mistakes.empty());
}
