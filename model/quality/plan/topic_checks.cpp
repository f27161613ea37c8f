// What only a topic can get wrong, and what a window of one cannot tell.
#include "model/base/tr.h"
#include "model/quality/plan/plan.h"
#include "model/quality/results/errors.h"

namespace mw::quality {
namespace {

void addDecodable(Plan& plan, const TopicWindow& window) {
    plan.addWhatever({CheckKind::Decodable, Tr::tr("Messages can be decoded"), "conformity"}, [&](Check& check) {
        check.result.expected = Tr::tr("no message that cannot be decoded");
        check.result.status = CheckStatus::Failed;
        check.result.value = double(window.undecodable);
        check.result.measured = amountText(double(window.undecodable));
        check.result.message = window.whyUndecodable.join(' ');
    });
}

void addTombstones(Plan& plan, const TopicWindow& window) {
    plan.addWhatever({CheckKind::Tombstones, Tr::tr("Messages have a value"), "completeness"}, [&](Check& check) {
        check.result.expected = Tr::tr("no tombstone");
        check.result.status = CheckStatus::Warned;
        check.result.value = double(window.tombstones);
        check.result.measured = amountText(double(window.tombstones));
        check.result.message = Tr::tr("Tombstones, which are no rows: %1. If consumers are to expect them, give the "
                                      "table the custom property “tombstones: true”.")
                                   .arg(check.result.measured);
    });
}

void addUnreadPartitions(Plan& plan, const TopicWindow& window) {
    QMap<QString, QStringList> byProblem;
    for (const OffsetRange& range : window.offsets)
        if (!range.problem.isEmpty())
            byProblem[range.problem] << QString::number(range.partition);
    QStringList causes;
    for (const auto& [problem, partitions] : byProblem.asKeyValueRange())
        causes << partitions.join(", ") + " (" + problem + ')';
    if (!causes.isEmpty())
        plan.addWhatever({CheckKind::Partitions, Tr::tr("Every partition is read"), "coverage"}, [&](Check&) {
            throw Error(Tr::tr("These partitions could not be read to their end: %1. Check that their brokers are up, "
                               "and reachable under the names that they advertise.")
                            .arg(causes.join("; ")));
        });
}

const QualityRule* ruleOf(const Plan& plan, const CheckResult& result) {
    std::vector<const Element*> elements{&plan.object()};
    std::ranges::copy(plan.object().allProperties(), std::back_inserter(elements));
    for (const Element* element : elements)
        for (const QualityRule& rule : element->quality)
            if (rule.node.pointer() == result.place.pointer)
                return &rule;
    return nullptr;
}

/// A window shows that a topic has at least so many rows, and no more than that. A rule in SQL that allows no fault is
/// about each row that was read, as the other checks are; any other limit may be on a total.
bool isSettledByWindow(const Plan& plan, const CheckResult& result) {
    using enum Comparison;
    if (!result.value || (result.kind != CheckKind::RowCount && result.kind != CheckKind::Sql))
        return true;
    const QualityRule* rule = ruleOf(plan, result);
    const auto isLeast = [](const Threshold& limit) {
        return limit.comparison == Greater || limit.comparison == GreaterOrEqual;
    };
    if (result.kind == CheckKind::Sql)
        return rule && (rule->percent || rule->toleratesNone());
    return rule && result.status == CheckStatus::Passed && std::ranges::all_of(rule->thresholds, isLeast);
}

void withdraw(CheckResult& result) {
    result.status = CheckStatus::Skipped;
    result.isMissed = true;
    result.message = Tr::tr("Only the last messages of the topic were read, which does not settle this. Read more.");
    result.value.reset();
}

} // namespace

void addTopicChecks(Plan& plan) {
    const std::optional<TopicWindow>& window = plan.dataset().table().window;
    if (!window)
        return;
    for (Check& check : plan.checks)
        if (!window->isWhole && !isSettledByWindow(plan, check.result))
            withdraw(check.result);
    if (window->undecodable > 0)
        addDecodable(plan, *window);
    if (window->tombstones > 0 && !customProperty(plan.object().node, "tombstones").isTrue())
        addTombstones(plan, *window);
    addUnreadPartitions(plan, *window);
}

} // namespace mw::quality
