#include "model/report/rule_list.h"

#include "model/base/escape.h"
#include "model/base/tr.h"
#include "model/lineage/rules.h"
#include "model/lint/lint.h"
#include "model/policy/drift_rules.h"
#include "model/policy/policies.h"
#include "model/review/review.h"

namespace mw::report {

std::vector<ListedRule> listRules(const policy::Settings& settings) {
    std::vector<ListedRule> all;
    const auto add = [&](const QString& id, Severity usual, const QString& purpose) {
        const auto severity = settings.severityOf(id, {}, usual);
        all.push_back({id, severity ? severityKey(*severity) : "off", purpose});
    };
    for (const std::span<const Rule> family :
         {lint::rules(), lineage::rules(), policy::driftRules(), policy::rules(), review::rules()})
        for (const Rule& rule : family)
            add(rule.id, rule.severity, Tr::tr(rule.purpose));
    for (const policy::CompanyRule& rule : settings.companyRules)
        add(rule.id, rule.severity, rule.message.isEmpty() ? rule.require.front().wording().text() : rule.message);
    for (const compat::ChangeRule& rule : compat::changeRules())
        all.push_back(
            {rule.id, compat::levelKey(rule.forward) + '/' + compat::levelKey(rule.backward), Tr::tr(rule.purpose)});
    const QStringList families{"yaml", "standard", "contract", "lineage", "drift", "policy", "compat", "review"};
    std::ranges::stable_sort(all, {},
                             [&](const ListedRule& rule) { return families.indexOf(rule.id.section('/', 0, 0)); });
    return all;
}

QString rulesMarkdown(const std::vector<ListedRule>& rules) {
    QString text, family;
    for (const ListedRule& rule : rules) {
        if (const QString own = rule.id.section('/', 0, 0); std::exchange(family, own) != own)
            text += QString("\n## %1\n\n| %2 | %3 | %4 |\n|---|---|---|\n")
                        .arg(own, Tr::tr("Rule"), own == "compat" ? Tr::tr("Forward/backward") : Tr::tr("Severity"),
                             Tr::tr("Meaning"));
        text += QString("| `%1` | %2 | %3 |\n").arg(rule.id, rule.level, markdownText(rule.purpose));
    }
    return text.mid(1);
}

} // namespace mw::report
