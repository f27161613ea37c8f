#include "model/report/review_report.h"

#include "model/base/tr.h"
#include "model/report/escape.h"

namespace mw::report {
namespace {

using lineage::Consumer;
using review::ContractReview;
using review::Review;

Json contractJson(const ContractReview& contract) {
    const QStringList settlements{"notNeeded",      "open",   "keptBeside", "sunsetPassed",
                                  "nobodyAffected", "agreed", "waived"};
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
                       {"resolution", settlements[int(judged.settlement)]}});
        json["changes"].push_back(std::move(change));
    }
    lineage::addConsumersJson(json, contract.consumers);
    json["quality"] = contract.qualityRan() ? quality::outcomeKey(contract.quality->outcome()) : "notRun";
    return json;
}

QByteArray reviewAsJson(const Review& review) {
    Json json{{"formatVersion", 1},
              {"verdict", review.blocked() ? "blocked" : "pass"},
              {"nextStep", review.nextStep()},
              {"base", {{"name", review.baseline.name}, {"commit", review.baseline.commit}}},
              {"findings", Json::array()},
              {"contracts", Json::array()}};
    for (const auto& [finding, introduced, blocks] : review.findings) {
        Json entry = findingJson(finding);
        entry.update({{"introduced", introduced}, {"blocking", blocks}});
        json["findings"].push_back(std::move(entry));
    }
    for (const ContractReview& contract : review.contracts)
        json["contracts"].push_back(contractJson(contract));
    return jsonBytes(json);
}

QString reviewAsText(const Review& review) {
    QString text;
    for (const ContractReview& contract : review.contracts) {
        text += plainLine(contractHeading(contract)) + "\n  " + contract.headline() + ".\n";
        for (const review::JudgedChange& judged : contract.changes) {
            const bool settled = judged.settlement > review::Settlement::Open;
            text +=
                "  " + changeLine(judged.change) + (settled ? ' ' + plainLine(judged.explanation) : QString()) + '\n';
        }
        if (!contract.consumers.empty())
            text += '\n' + consumerLines(contract.consumers, false);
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
    return text +
           plainLine(Tr::tr("%1, against %2. %3").arg(verdictWord(review), review.baseline.name, review.nextStep())) +
           '\n';
}

QString reviewAsMarkdown(const Review& review) {
    QString text = QString("## Meshwright: %1\n\n%2\n\n").arg(verdictWord(review), markdownText(review.nextStep()));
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
                                         Tr::tr("Fields"), Tr::tr("Consent")});
        for (const Consumer& consumer : contract.consumers)
            text += markdownRow({consumer.id, lineage::effectLabel(consumer.effect), consumer.domain, consumer.owner,
                                 consumer.fields.join(", "), contract.standingOf(consumer, review.records)});
        text += '\n';
    }
    if (const QString fresh = findingTable(findingsWorthShowing(review, true)); !fresh.isEmpty())
        text += "### " + Tr::tr("Introduced by this change") + "\n\n" + fresh + '\n';
    if (const QString old = findingTable(findingsWorthShowing(review, false)); !old.isEmpty())
        text += "<details><summary>" + Tr::tr("Already there before this change") + "</summary>\n\n" + old +
                "\n</details>\n";
    return text;
}

/// It is in a changed file, or says that something was not seen.
bool bearsOnChange(const Review& review, const Finding& finding) {
    return review.files.contains(finding.place.file) || finding.rule == "review/unread";
}

/// For tools that take any error for a failure: only what blocks is one. The changes go along as notes.
std::vector<Finding> findingsForCi(const Review& review, bool all) {
    std::vector<Finding> findings;
    for (const auto& [finding, introduced, blocks] : review.findings)
        if (all || introduced || blocks || bearsOnChange(review, finding)) {
            findings.push_back(finding);
            findings.back().severity = blocks ? Severity::Error : std::min(finding.severity, Severity::Warning);
        }
    for (const ContractReview& contract : review.contracts)
        for (const review::JudgedChange& judged : contract.changes)
            if (const compat::Change& change = judged.change; change.level >= compat::Level::Risky)
                findings.push_back(
                    {change.rule->id, Severity::Info, change.place,
                     Phrase::untranslated("%1: %2").arg(compat::levelLabel(change.level), change.phrase)});
    return findings;
}

} // namespace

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
        QStringList facts{consumer.domain, consumer.owner, withPaths ? consumer.contact : QString(),
                          consumer.fields.join(", "), lineage::consumerCells(consumer).last()};
        facts.removeAll(QString());
        text += plainLine(QString("  %1 %2  %3")
                              .arg(lineage::effectLabel(consumer.effect).leftJustified(10),
                                   consumer.id.leftJustified(idWidth), facts.join(" · "))) +
                '\n';
        if (withPaths && !consumer.path.isEmpty())
            text += QString(15, ' ') + plainLine(consumer.path.join(" → ")) + '\n';
    }
    return text;
}

QString verdictWord(const Review& review) {
    return review.blocked() ? Tr::tr("Blocked") : Tr::tr("Passed");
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
            (introduced || found.finding.severity == Severity::Error || bearsOnChange(review, found.finding)))
            findings.push_back(found.finding);
    return findings;
}

QByteArray writeReview(const Review& review, Style style) {
    if (style == Style::Json)
        return reviewAsJson(review);
    if (style == Style::Text || style == Style::Markdown)
        return (style == Style::Text ? reviewAsText(review) : reviewAsMarkdown(review)).toUtf8();
    return writeFindings(findingsForCi(review, style == Style::Sarif), style, "check", review.files);
}

} // namespace mw::report
