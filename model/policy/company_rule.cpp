#include "model/policy/company_rule.h"

#include "model/base/phrase.h"

namespace mw::policy {
namespace {

using Test = Condition::Test;

/// The standard's keys, so that a misspelt one cannot quietly make a rule match nothing.
QStringList attributesOf(Subject subject) {
    const QString common =
        "id name description tags customProperties authoritativeDefinitions deprecated domain owner contact ";
    const QString element =
        "physicalName physicalType businessName logicalType quality relationships properties synonyms contract ";
    const QString asset = "apiVersion version status tenant team support ";
    const QString own[] = {
        asset + "dataProduct schema servers slaProperties slaDefaultElement roles price contractCreatedTs",
        element + "dataGranularityDescription",
        element +
            "logicalTypeOptions required unique primaryKey primaryKeyPosition partitioned partitionKeyPosition classification "
            "encryptedName transformSourceObjects transformLogic transformDescription examples criticalDataElement enum items map",
        asset + "type context inputPorts outputPorts managementPorts productCreatedTs"};
    return (common + own[int(subject)]).split(' ');
}

/// Every value at a path. A step into a list goes into each item, or picks the entry whose `property` it names.
void collectValues(yaml::Node node, const QStringList& path, qsizetype step, QStringList& values) {
    if (node.isList()) {
        for (const yaml::Node item : node.items())
            if (step < path.size() && item["property"].text() == path[step])
                collectValues(item["value"], path, step + 1, values);
            else
                collectValues(item, path, step, values);
    } else if (node && step < path.size()) {
        collectValues(node.child(path[step]), path, step + 1, values);
    } else if (node.isScalar() && !node.text().trimmed().isEmpty()) {
        values << node.text();
    } else if (node.isMap()) {
        for (const auto& [key, value] : node.entries())
            collectValues(value, path, step, values);
    }
}

void readOperator(Condition condition, yaml::Node key, yaml::Node value, std::vector<Condition>& conditions,
                  const MistakeSink& mistake) {
    static const QHash<QString, Test> tests{{"is", Test::Equals},       {"oneOf", Test::Equals},
                                            {"not", Test::Differs},     {"present", Test::Present},
                                            {"matches", Test::Matches}, {"atLeast", Test::AtLeast},
                                            {"atMost", Test::AtMost},   {"minLength", Test::MinLength}};
    const QString name = key ? key.text() : "is";
    if (!tests.contains(name))
        return mistake(
            key,
            Tr::phrase("There is no test “%1”. Use is, oneOf, not, present, matches, atLeast, atMost or minLength.")
                .arg(name));
    condition.test = tests[name];
    condition.values = value.texts();
    const yaml::Node at = key ? key : value;
    if (condition.values.isEmpty())
        return mistake(at,
                       Tr::phrase("This test has nothing to compare with. Give a value, or write {present: true}."));
    if (condition.test == Test::Present) {
        if (value.kind() != yaml::Kind::Boolean)
            return mistake(at, Tr::phrase("“present” takes true or false."));
        condition.test = value.isTrue() ? Test::Present : Test::Absent;
    } else if (condition.test == Test::Matches) {
        condition.pattern.setPattern(value.text());
        if (!value.isScalar() || !condition.pattern.isValid())
            return mistake(at,
                           Tr::phrase("This is not a regular expression: %1.").arg(condition.pattern.errorString()));
    } else if (condition.test >= Test::AtLeast) {
        if (!value.number())
            return mistake(at, Tr::phrase("“%1” takes a number.").arg(name));
        condition.amount = *value.number();
    }
    conditions.push_back(std::move(condition));
}

Phrase alternatives(const QStringList& values) {
    if (values.size() < 2)
        return Phrase::literal(values.value(0));
    const qsizetype half = values.size() / 2;
    return Phrase::untranslated("%1%2%3").arg(alternatives(values.first(half)), Tr::phrase(" or "),
                                              alternatives(values.sliced(half)));
}

} // namespace

const QStringList& subjectKeys() {
    static const QStringList keys{"contract", "object", "property", "product"};
    return keys;
}

bool Condition::holdsFor(yaml::Node subject, const Asset& asset, const QString& domain) const {
    const qsizetype start = path.first() == "contract" ? 1 : 0;
    const QString first = path.value(start);
    QStringList found;
    if (first == "domain" || first == "owner" || first == "contact")
        found = (first == "domain"  ? domain
                 : first == "owner" ? asset.owner
                                    : asset.contact)
                    .split('\n', Qt::SkipEmptyParts);
    else
        collectValues(start > 0 ? asset.node : subject, path, start, found);
    if (found.isEmpty() && values == QStringList{"false"} && (test == Test::Equals || test == Test::Differs))
        found = values;

    const auto any = [&](const auto& passes) { return std::ranges::any_of(found, passes); };
    const auto within = [&](const QString& text) {
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        return isNumber && (test == Test::AtLeast ? number >= amount : number <= amount);
    };
    switch (test) {
    case Test::Equals:
    case Test::Differs:
        return any([&](const QString& text) { return values.contains(text, Qt::CaseInsensitive); }) ==
               (test == Test::Equals);
    case Test::Present:
    case Test::Absent:
        return found.isEmpty() == (test == Test::Absent);
    case Test::Matches:
        return any([&](const QString& text) { return text.contains(pattern); });
    case Test::MinLength:
        return any([&](const QString& text) { return double(text.trimmed().size()) >= amount; });
    default:
        return !found.isEmpty() && std::ranges::all_of(found, within);
    }
}

Phrase Condition::wording() const {
    if (test == Test::Present || test == Test::Absent)
        return (test == Test::Present ? Tr::phrase("%1 is given") : Tr::phrase("%1 is not given")).arg(path.join('.'));
    const QHash<Test, Phrase> wordings{{Test::Equals, Tr::phrase("%1 is %2")},
                                       {Test::Differs, Tr::phrase("%1 is not %2")},
                                       {Test::Matches, Tr::phrase("%1 matches %2")},
                                       {Test::AtLeast, Tr::phrase("%1 is at least %2")},
                                       {Test::AtMost, Tr::phrase("%1 is at most %2")},
                                       {Test::MinLength, Tr::phrase("%1 has a length of at least %2")}};
    return wordings.value(test).arg(path.join('.'), alternatives(values));
}

std::vector<Condition> readConditions(yaml::Node map, Subject subject, const MistakeSink& mistake) {
    std::vector<Condition> conditions;
    if (map && !map.isMap())
        mistake(map, Tr::phrase("Write conditions as “attribute: value”, one a line."));
    for (const auto& [key, value] : map.entries()) {
        const Condition condition{key.text().split('.')};
        const bool outward =
            condition.path.first() == "contract" && (subject == Subject::Object || subject == Subject::Property);
        const QString attribute = condition.path.value(outward ? 1 : 0);
        if (!attributesOf(outward ? Subject::Contract : subject).contains(attribute))
            mistake(key, Tr::phrase("A %1 has no attribute “%2”. Correct it, or write customProperties.%2.")
                             .arg(subjectKeys()[outward ? 0 : int(subject)], attribute));
        else if (value.entries().empty())
            readOperator(condition, {}, value.kind() == yaml::Kind::Null ? yaml::Node() : value, conditions,
                         [&mistake, at = key](yaml::Node, const Phrase& phrase) { mistake(at, phrase); });
        else
            for (const auto& [test, operand] : value.entries())
                readOperator(condition, test, operand, conditions, mistake);
    }
    return conditions;
}

} // namespace mw::policy
