#include "model/review/introduced.h"

#include "model/base/tr.h"
#include "model/policy/policies.h"
#include "model/review/findings.h"

#include <QRegularExpression>

namespace mw::review {
namespace {

/// The findings of `mesh` as they would be under another snapshot's settings.
std::vector<Finding> findingsUnder(const Mesh& mesh, const policy::Settings& settings) {
    std::vector<Finding> findings = rawFindings(mesh);
    std::erase_if(findings, [](const Finding& finding) { return finding.rule.startsWith("policy/"); });
    for (const auto& file : mesh.files())
        std::ranges::move(policy::checkFile(mesh, *file, settings), std::back_inserter(findings));
    policy::applySeverities(findings, mesh, settings);
    return findings;
}

std::vector<Finding> findingsUnderBoth(const Mesh& mesh, const Mesh& other) {
    std::vector<Finding> findings = meshFindings(mesh);
    if (mesh.settings().bytes() == other.settings().bytes())
        return findings;
    const auto keyOf = [](const Finding& f) {
        return QStringList{f.rule, f.place.file, f.place.pointer, f.message}.join('\n');
    };
    QHash<QString, size_t> indexes;
    for (size_t i = 0; i < findings.size(); ++i)
        indexes.insert(keyOf(findings[i]), i);
    for (Finding& finding : findingsUnder(mesh, policy::Settings::of(other)))
        if (const auto known = indexes.find(keyOf(finding)); known != indexes.end())
            findings[*known].severity = std::max(findings[*known].severity, finding.severity);
        else
            findings.push_back(std::move(finding));
    return findings;
}

/// A contract that changes its domain still answers to the old domain's severities.
void keepOldDomainsSeverities(std::vector<Finding>& findings, const Mesh& base, const Mesh& head) {
    QHash<QString, QString> oldDomains;
    for (const Contract* contract : head.contracts())
        if (const Contract* old = base.contractFor(contract->id);
            old && base.domainOf(*old) != head.domainOf(*contract))
            oldDomains.insert(contract->file, base.domainOf(*old));
    if (oldDomains.isEmpty())
        return;
    for (const Finding& raw : rawFindings(head)) {
        if (!oldDomains.contains(raw.place.file) ||
            policy::Settings::of(base).severityOf(raw.rule, oldDomains[raw.place.file], raw.severity) !=
                Severity::Error)
            continue;
        std::erase_if(findings, [&](const Finding& f) {
            return f.place.file == raw.place.file && f.rule == raw.rule && f.message == raw.message;
        });
        findings.emplace_back(raw).severity = Severity::Error;
    }
}

/// Such as "line 12", in the language of the messages.
QRegularExpression lineMention() {
    const QString word = Tr::tr("Line %1: %2").section("%1", 0, 0);
    return QRegularExpression("\\b" + QRegularExpression::escape(word) + "\\d+",
                              QRegularExpression::CaseInsensitiveOption);
}

/// The same for one problem before and after its lines have shifted or its file has moved.
QString identityOf(const Finding& finding, const Mesh& mesh, const QRegularExpression& line) {
    const MeshFile* file = mesh.file(finding.place.file);
    const QString owner =
        file && file->asset() && !file->asset()->id.isEmpty() ? file->asset()->id : finding.place.file;
    return finding.rule + '\n' + owner + '\n' + QString(finding.message).remove(line);
}

} // namespace

std::vector<ReviewFinding> compareFindings(const Mesh& base, const Mesh& head) {
    std::vector<Finding> findings = findingsUnderBoth(head, base);
    keepOldDomainsSeverities(findings, base, head);
    const QRegularExpression line = lineMention();
    QHash<QString, int> old;
    if (!findings.empty())
        for (const Finding& finding : findingsUnderBoth(base, head))
            ++old[identityOf(finding, base, line)];
    std::vector<ReviewFinding> result;
    result.reserve(findings.size());
    for (Finding& finding : findings) {
        const bool introduced = old[identityOf(finding, head, line)]-- <= 0;
        // A mistake in the settings may have dropped a rule, so no verdict can be trusted until it is put right.
        const bool blocks = finding.severity == Severity::Error && (introduced || finding.rule == "policy/settings");
        result.push_back({std::move(finding), introduced, blocks});
    }
    return result;
}

} // namespace mw::review
