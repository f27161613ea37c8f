#include "model/report/review_report.h"

#include "model/base/escape.h"
#include "model/base/tr.h"
#include "model/drift/difference.h"

namespace mw::report {
namespace {

using lineage::Consumer;
using review::ContractReview;
using review::Review;

void addConsentJson(Json& affected, const ContractReview& contract) {
    size_t index = 0;
    for (const Consumer& consumer : contract.consumers) {
        if (consumer.effect == Consumer::Effect::Unaffected)
            continue;
        const review::Consent consent = contract.consentOf(consumer);
        affected[index++].update({{"consent", consentKey(consent.state)}, {"reason", consent.reason}});
    }
}

Json blindSpotJson(const review::BlindSpot& spot) {
    return {{"kind", review::kindKey(spot.kind)},
            {"repository", spot.repository.isEmpty() ? Json() : Json(spot.repository)},
            {"place", spot.place.file},
            {"line", spot.place.line},
            {"message", spot.phrase.text()},
            {"counts", spot.counts}};
}

Json contractJson(const ContractReview& contract) {
    Json json{{"id", contract.contract().id},
              {"file", contract.contract().file},
              {"baseVersion", contract.before ? Json(contract.before->versionText) : Json()},
              {"version", contract.after ? Json(contract.after->versionText) : Json()},
              {"mode", contract.mode.key()},
              {"level", compat::levelKey(contract.level)},
              {"requiredBump", bumpKey(contract.requiredBump)},
              {"requiredVersion", contract.after ? Json(contract.requiredVersion.text()) : Json()},
              {"changes", Json::array()}};
    for (const review::JudgedChange& judged : contract.changes) {
        Json change = changeJson(judged.change);
        change.update({{"fingerprint", review::fingerprintOf(judged.change)},
                       {"resolution", settlementKey(judged.settlement)},
                       {"inCode", judged.isInCode}});
        json["changes"].push_back(std::move(change));
    }
    lineage::addConsumersJson(json, contract.consumers);
    addConsentJson(json["affected"], contract);
    json["quality"] = contract.qualityRan() ? quality::outcomeKey(contract.quality->outcome()) : "notRun";
    return json;
}

QByteArray reviewAsJson(const Review& review) {
    Json json{{"formatVersion", 1},
              {"verdict", verdictKey(review.verdict())},
              {"nextStep", review.nextStep()},
              {"base", {{"name", review.baseline.name}, {"commit", review.baseline.commit}}},
              {"coverage", review.coverage.text()},
              {"blindSpots", Json::array()},
              {"findings", Json::array()},
              {"contracts", Json::array()}};
    if (review.synced)
        json["repositories"] = syncedJson(*review.synced);
    for (const review::BlindSpot& spot : review.blindSpots)
        json["blindSpots"].push_back(blindSpotJson(spot));
    for (const review::ReviewFinding& found : review.findings) {
        Json entry = findingJson(found.finding);
        entry.update({{"introduced", found.introduced}, {"blocking", found.blocks}});
        json["findings"].push_back(std::move(entry));
    }
    for (const ContractReview& contract : review.contracts)
        json["contracts"].emplace_back(contractJson(contract))["code"] =
            drift::standingKey(review::standingIn(review, contract.contract()));
    return jsonBytes(json);
}

/// Each consumer, with the chain that leads to it and how it stands.
QString consentLines(const ContractReview& contract) {
    const QStringList lines = consumerLines(contract.consumers, false).split('\n');
    const QString indent(15, ' ');
    QString text;
    for (size_t i = 0; i < contract.consumers.size(); ++i) {
        const Consumer& consumer = contract.consumers[i];
        text += lines[qsizetype(i)] + '\n';
        if (!consumer.route.empty())
            text += indent + plainLine(consumer.pathText()) + '\n';
        if (const review::Consent consent = contract.consentOf(consumer); !consent.reason.isEmpty())
            text += indent + plainLine(Tr::tr("%1: %2").arg(consent.label(), consent.reason)) + '\n';
    }
    return text;
}

QString reviewAsText(const Review& review) {
    QString text;
    for (const ContractReview& contract : review.contracts) {
        text += plainLine(contractHeading(contract)) + "\n  " + contract.headline() + ".\n";
        for (const review::JudgedChange& judged : contract.changes) {
            const bool settled = judged.isResolved() || judged.settlement == review::Settlement::Incomplete;
            text +=
                "  " + changeLine(judged.change) + (settled ? ' ' + plainLine(judged.explanation) : QString()) + '\n';
        }
        if (!contract.consumers.empty())
            text += '\n' + consentLines(contract);
        if (contract.quality)
            text += "  " + plainLine(Tr::tr("Quality: %1").arg(review::qualityText(contract))) + '\n';
        text += '\n';
    }
    for (const bool introduced : {true, false}) {
        const std::vector<Finding> findings = findingsWorthShowing(review, introduced);
        if (!findings.empty() && !introduced)
            text += Tr::tr("Already there before this change:") + '\n';
        for (const Finding& finding : findings)
            text += findingLine(finding) + '\n';
        text += findings.empty() ? "" : "\n";
    }
    for (const auto& [heading, messages] : blindSpotSections(review)) {
        text += heading + '\n';
        for (const QString& message : messages)
            text += "  " + plainLine(message) + '\n';
        text += '\n';
    }
    return text + review.coverage.text() + '\n' + plainLine(summaryOf(review)) + '\n';
}

QString reviewAsMarkdown(const Review& review) {
    QString text = QString("## Meshwright: %1\n\n%2\n\n%3\n\n")
                       .arg(verdictWord(review), markdownText(review.nextStep() + ' ' + review.baseline.note()),
                            markdownText(review.coverage.text()));
    for (const auto& [heading, messages] : blindSpotSections(review)) {
        text += "### " + heading + "\n\n";
        for (const QString& message : messages)
            text += "- " + markdownText(message) + '\n';
        text += '\n';
    }
    for (const ContractReview& contract : review.contracts) {
        text += QString("### %1\n\n**%2.** %3\n\n")
                    .arg(markdownText(contractHeading(contract)), contract.headline(),
                         markdownText(Tr::tr("Quality: %1").arg(review::qualityText(contract))));
        if (!contract.changes.empty())
            text += markdownHead({Tr::tr("Level"), Tr::tr("Change")});
        for (const review::JudgedChange& judged : contract.changes)
            text += markdownRow({compat::levelLabel(judged.change.level),
                                 (judged.change.message() + ' ' + judged.explanation).trimmed()});
        if (!contract.consumers.empty())
            text += '\n' + markdownHead({Tr::tr("Consumer"), Tr::tr("Impact"), Tr::tr("Domain"), Tr::tr("Owner"),
                                         Tr::tr("Fields"), Tr::tr("Consent"), Tr::tr("Path"), Tr::tr("Reason")});
        for (const Consumer& consumer : contract.consumers)
            text += markdownRow(
                {consumer.id, lineage::effectLabel(consumer.effect), consumer.domain, consumer.owner,
                 consumer.fields.join(", "), contract.consentOf(consumer).label(),
                 consumer.pathText() + (consumer.place().isEmpty() ? QString() : " (" + consumer.place() + ')'),
                 contract.consentOf(consumer).reason});
        text += '\n';
    }
    if (const QString fresh = findingTable(findingsWorthShowing(review, true)); !fresh.isEmpty())
        text += "### " + Tr::tr("Introduced by this change") + "\n\n" + fresh + '\n';
    if (const QString old = findingTable(findingsWorthShowing(review, false)); !old.isEmpty())
        text += "<details><summary>" + Tr::tr("Already there before this change") + "</summary>\n\n" + old +
                "\n</details>\n";
    return text;
}

/// For tools that take any error for a failure: only what blocks is one. The changes go along as notes, and the
/// first of each contract names its consumers.
std::vector<Finding> findingsForCi(const Review& review, bool all) {
    std::vector<Finding> findings;
    for (const review::ReviewFinding& found : review.findings)
        if (all || found.introduced || found.blocks || review.files.contains(found.finding.place.file)) {
            findings.push_back(found.finding);
            findings.back().severity =
                found.blocks ? Severity::Error : std::min(found.finding.severity, Severity::Warning);
        }
    for (const ContractReview& contract : review.contracts) {
        QString consumers = contract.consumers.empty() ? QString() : '\n' + consentLines(contract).chopped(1);
        for (const review::JudgedChange& judged : contract.changes)
            if (const compat::Change& change = judged.change; change.level >= compat::Level::Risky)
                findings.push_back(
                    {change.rule->id, Severity::Info, change.place,
                     Phrase::untranslated("%1: %2%3")
                         .arg(compat::levelLabel(change.level), change.phrase, std::exchange(consumers, {}))});
    }
    return findings;
}

Conclusion conclusionOf(const Review& review) {
    Conclusion conclusion{verdictKey(review.verdict()), summaryOf(review), review.coverage.text()};
    for (const review::BlindSpot& spot : review.blindSpots)
        if (spot.counts)
            conclusion.unknowns.push_back({"review/blind-spot", Severity::Warning, spot.place, spot.phrase});
    return conclusion;
}

} // namespace

Json syncedJson(const std::vector<peers::Synced>& repositories) {
    Json list = Json::array();
    for (const peers::Synced& repository : repositories)
        list.push_back({{"name", repository.name},
                        {"commit", textOrNull(repository.commit)},
                        {"error", textOrNull(repository.error)}});
    return list;
}

Json changeJson(const compat::Change& change) {
    return {{"rule", change.rule->id},   {"level", compat::levelKey(change.level)},
            {"element", change.element}, {"message", change.message()},
            {"before", change.before},   {"after", change.after},
            {"file", change.place.file}, {"line", change.place.line}};
}

QString changeLine(const compat::Change& change) {
    return plainLine(
        QString("%1 %2 [%3]")
            .arg(compat::levelLabel(change.level).toLower().leftJustified(9), change.message(), change.rule->id));
}

QString consumerLines(const std::vector<Consumer>& consumers, bool withPaths) {
    qsizetype idWidth = 0;
    for (const Consumer& consumer : consumers)
        idWidth = std::max(idWidth, consumer.id.size());
    QString text;
    for (const Consumer& consumer : consumers) {
        QStringList facts{consumer.domain,
                          consumer.owner,
                          withPaths ? consumer.contact : QString(),
                          consumer.fields.join(", "),
                          consumer.note(),
                          consumer.kindLabel,
                          consumer.place()};
        facts.removeAll(QString());
        text += plainLine(QString("  %1 %2  %3")
                              .arg(lineage::effectLabel(consumer.effect).leftJustified(10),
                                   consumer.id.leftJustified(idWidth), facts.join(" · "))) +
                '\n';
        if (withPaths && !consumer.route.empty())
            text += QString(15, ' ') + plainLine(consumer.pathText()) + '\n';
    }
    return text;
}

QString verdictWord(const Review& review) {
    return QStringList{Tr::tr("Passed"), Tr::tr("Blocked"), Tr::tr("Incomplete")}.at(int(review.verdict()));
}

QString settlementKey(review::Settlement settlement) {
    return QStringList{"notNeeded",    "open",           "incomplete", "keptBeside",
                       "sunsetPassed", "nobodyAffected", "agreed",     "waived"}
        .at(int(settlement));
}

QString consentKey(review::Consent::State state) {
    return QStringList{"notAsked", "keptBeside", "movedOff", "noticed", "approved", "waived", "open"}.at(int(state));
}

QString verdictKey(review::Verdict verdict) {
    return QStringList{"pass", "blocked", "incomplete"}.at(int(verdict));
}

QString summaryOf(const Review& review) {
    const QString summary =
        Tr::tr("%1, against %2. %3").arg(verdictWord(review), review.baseline.name, review.nextStep());
    return (summary + ' ' + review.baseline.note()).trimmed();
}

std::vector<std::pair<QString, QStringList>> blindSpotSections(const Review& review) {
    QStringList counting;
    QStringList harmless;
    for (const review::BlindSpot& spot : review.blindSpots)
        (spot.counts ? counting : harmless) << spot.phrase.text();
    constexpr qsizetype mostHarmless = 10;
    if (harmless.size() > mostHarmless)
        harmless = harmless.mid(0, mostHarmless) << Tr::tr("%1 more").arg(harmless.size() - mostHarmless);
    std::vector<std::pair<QString, QStringList>> sections;
    if (!counting.isEmpty())
        sections.emplace_back(Tr::tr("Not seen, and needed for the verdict"), counting);
    if (!harmless.isEmpty())
        sections.emplace_back(Tr::tr("Not seen, and not needed for this change"), harmless);
    return sections;
}

QString contractHeading(const ContractReview& contract) {
    QStringList versions;
    for (const Contract* version : {contract.before, contract.after})
        if (version && !versions.contains(version->versionText))
            versions << version->versionText;
    return contract.contract().id + ' ' + versions.join(" → ");
}

std::vector<Finding> findingsWorthShowing(const Review& review, bool introduced) {
    std::vector<Finding> findings;
    for (const review::ReviewFinding& found : review.findings)
        if ((found.introduced || found.blocks) == introduced &&
            (introduced || found.finding.severity == Severity::Error ||
             review.files.contains(found.finding.place.file)))
            findings.push_back(found.finding);
    return findings;
}

QByteArray writeReview(const Review& review, const Format& format) {
    const Style style = format.style;
    if (style == Style::Json)
        return reviewAsJson(review);
    if (style == Style::Text || style == Style::Markdown)
        return (style == Style::Text ? reviewAsText(review) : reviewAsMarkdown(review)).toUtf8();
    // The host compares these two with those of the base, and would take a finding that is left out for mended.
    const bool listsAll = style == Style::Sarif || style == Style::CodeQuality;
    return writeConcluded(findingsForCi(review, listsAll), conclusionOf(review), format, review.files);
}

} // namespace mw::report
