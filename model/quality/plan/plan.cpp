#include "model/quality/plan/plan.h"

#include "model/base/assert.h"
#include "model/base/tr.h"
#include "model/quality/results/errors.h"

namespace mw::quality {
namespace {

bool matchesFilter(const QStringList& wanted, const QStringList& given) {
    return wanted.isEmpty() ||
           std::ranges::any_of(given, [&](const QString& text) { return wanted.contains(text, Qt::CaseInsensitive); });
}

} // namespace

Plan::Plan(Session* session, const RunOptions& options, const Contract& contract, const SchemaObject& object,
           Dataset* dataset, std::exception_ptr failure)
    : session_(session), options_(options), contract_(contract), object_(object), dataset_(dataset),
      failure_(std::move(failure)) {
    MW_ASSERT((session_ && dataset_) || failure_);
    planSchemaChecks(*this);
    planKeyChecks(*this);
    planRuleChecks(*this);
    planSlaChecks(*this);
    std::ranges::stable_sort(checks, {}, [](const Check& check) { return check.result.place.line; });
}

bool Plan::isWanted(const CheckResult& result, const Subject& subject) const {
    if (subject.passesFilters)
        return true;
    if (options_.schemaOnly && result.kind != CheckKind::Present && result.kind != CheckKind::Type)
        return false;
    if (!options_.rulePointer.isEmpty())
        return subject.rule && subject.rule->node == contract_.node.at(options_.rulePointer);
    const QStringList dimensions(result.dimension);
    const QString ruleName = subject.rule ? subject.rule->name : QString();
    const QStringList names{result.id, kindKey(result.kind), subject.node["id"].text(), ruleName};
    return matchesFilter(options_.dimensions, dimensions) && matchesFilter(options_.tags, result.tags) &&
           matchesFilter(options_.rules, names);
}

void Plan::add(const Subject& subject, const std::function<void(Check&)>& build) {
    MW_ASSERT(subject.kind != CheckKind::Unknown);
    Check check;
    CheckResult& result = check.result;
    result.kind = subject.kind;
    result.object = object_.name;
    result.element = subject.property ? object_.name + '.' + subject.property->path : object_.name;
    result.title = subject.title;
    result.dimension = subject.dimension;
    const yaml::Node element = subject.property ? subject.property->node : object_.node;
    result.place = placeOf(contract_.file, subject.node ? subject.node : element);
    result.tags = element["tags"].texts();
    if (const QualityRule* rule = subject.rule) {
        result.rule = rule->id.isEmpty() ? rule->name : rule->id;
        if (!rule->name.isEmpty() || !rule->description.isEmpty())
            result.title = (rule->name.isEmpty() ? rule->description : rule->name).simplified();
        if (!rule->dimension.isEmpty())
            result.dimension = rule->dimension.toLower();
        result.tags += rule->node["tags"].texts();
        check.onlyWarns = rule->onlyWarns();
    }
    result.id = result.element + '/' + kindKey(result.kind) + (result.rule.isEmpty() ? QString() : '/' + result.rule);
    if (const int earlier = idsUsed_[result.id]++; earlier > 0)
        result.id += '#' + QString::number(earlier + 1);
    if (!isWanted(result, subject))
        return;

    const auto settle = [&](CheckStatus status, const Error& error) {
        check = {.result = result};
        result.status = status;
        result.message = error.message();
    };
    try {
        const bool needsData = !subject.rule || subject.kind == CheckKind::Reconciliation ||
                               (subject.rule->type != QualityType::Text && subject.rule->type != QualityType::Custom);
        if (failure_ && needsData)
            std::rethrow_exception(failure_);
        build(check);
        result.hasRows = !check.offending.isEmpty();
        if (!check.measure.isEmpty())
            result.sql = "SELECT " + check.measure + "\nFROM " + dataset_->cellsName();
        else if (!check.statement.isEmpty())
            result.sql = check.statement;
    } catch (const Stopped&) {
        throw;
    } catch (const NotApplicable& error) {
        settle(CheckStatus::Skipped, error);
    } catch (const Unsupported& error) {
        settle(CheckStatus::Skipped, error);
        result.isMissed = true;
    } catch (const Error& error) {
        settle(CheckStatus::Error, error);
    }
    checks.push_back(std::move(check));
}

void Plan::addWhatever(Subject subject, const std::function<void(Check&)>& build) {
    subject.passesFilters = true;
    add(subject, build);
}

void Plan::addCellCheck(const Subject& subject, const QString& expected,
                        const std::function<QString(const Cell&)>& condition) {
    add(subject, [&](Check& check) {
        check.result.expected = expected;
        const Cell cell = dataset_->presentCell(*subject.property);
        const QString offends = condition(cell);
        check.columns = {cell.column};
        check.isFragile = subject.kind == CheckKind::Pattern || !cell.lists.empty();
        check.judge = judgeNone;
        if (offends.isEmpty())
            check.measure = "0";
        else
            countRows(check, cell.inRow(sql(), offends));
    });
}

void Plan::countRows(Check& check, const QString& condition) const {
    check.offending = condition;
    check.measure = sql().countIf(condition);
}

const Dataset& Plan::refer(const Contract& contract, const SchemaObject& object) {
    const bool isThis = &object == &object_ && options_.where.trimmed().isEmpty();
    const Dataset& other = isThis ? *dataset_ : session_->referenced(contract, object);
    if (&other != dataset_ && std::ranges::count(referred_, &other) == 0)
        referred_.push_back(&other);
    return other;
}

QString Plan::prelude(bool numbered) const {
    return preludeWith(dataset_->definitions(numbered));
}

QString Plan::preludeWith(QStringList definitions) const {
    for (const Dataset* other : referred_)
        definitions += other->definitions();
    return withClause(definitions);
}

std::vector<CheckResult> listChecks(const Contract& contract, const RunOptions& options) {
    const auto unopened = std::make_exception_ptr(NotApplicable(QString()));
    std::vector<CheckResult> checks;
    for (const SchemaObject& object : contract.objects)
        for (const Check& check : Plan(nullptr, options, contract, object, nullptr, unopened).checks)
            checks.push_back(check.result);
    return checks;
}

} // namespace mw::quality
