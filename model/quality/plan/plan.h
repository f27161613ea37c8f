#pragma once

#include "model/quality/plan/session.h"
#include "model/quality/results/result.h"

namespace mw::quality {

constexpr auto rowCountMeasure = "count(*)";

/// One check, compiled. With neither `measure`, `statement` nor `perform`, its result is already final.
struct Check {
    CheckResult result;
    bool onlyWarns = false;
    /// An aggregate over the dataset's cells. All of these on an object are measured in one scan.
    QString measure;
    /// For what cannot be part of that scan: a SELECT that gives the one value.
    QString statement;
    /// For what is no single statement.
    std::function<void(CheckResult&)> perform;
    /// A condition that picks the offending rows, and the columns to mark in them.
    QString offending;
    QStringList columns;
    /// Whether it holds a pattern or SQL from the contract, which the engine may refuse.
    bool isFragile = false;
    /// Whether its measure keeps every key in memory.
    bool holdsKeys = false;
    /// Of a column's presence or type: the schema alone shows it to fail, and how the column is stored.
    bool isKnownToFail = false;
    QString storedAs;
    /// Sets status, value and message from the measured value and the number of rows.
    std::function<void(CheckResult&, std::optional<double> value, qint64 rows)> judge;
};

/// The checks of one object that the run's filters keep.
class Plan {
public:
    /// With no dataset, each check is only listed, as `failure` leaves it.
    Plan(Session* session, const RunOptions& options, const Contract& contract, const SchemaObject& object,
         Dataset* dataset, std::exception_ptr failure = nullptr);

    const Contract& contract() const { return contract_; }
    const SchemaObject& object() const { return object_; }
    const RunOptions& options() const { return options_; }
    bool isOfTopic() const { return dataset_ && dataset_->table().window; }
    /// These may be used only while a check is being built.
    Session& session() const { return *session_; }
    Dataset& dataset() const { return *dataset_; }
    const Dialect& sql() const { return dataset_->dialect(); }

    struct Subject {
        CheckKind kind;
        QString title, dimension;
        const Property* property = nullptr;
        yaml::Node node;                   ///< where it is written
        const QualityRule* rule = nullptr; ///< when it comes from one
        bool passesFilters = false;
    };
    /// Adds a check, unless it is filtered out. What `build` throws makes it skipped or an error.
    void add(const Subject& subject, const std::function<void(Check&)>& build);
    /// The same for what spoils every check, whatever the filters.
    void addWhatever(Subject subject, const std::function<void(Check&)>& build);
    /// Adds a check that passes when `condition` holds for the property's cell in no row.
    void addCellCheck(const Subject& subject, const QString& expected,
                      const std::function<QString(const Cell&)>& condition);
    /// Makes `check` count the rows that meet the condition.
    void countRows(Check& check, const QString& condition) const;
    /// Lets the plan's SQL read all rows of another object, or of this one.
    const Dataset& refer(const Contract& contract, const SchemaObject& object);

    /// The WITH clause that every statement of the plan starts with.
    QString prelude(bool numbered = false) const;
    /// The same with other definitions of its own dataset.
    QString preludeWith(QStringList definitions) const;
    std::vector<Check> checks;

private:
    bool isWanted(const CheckResult& result, const Subject& subject) const;

    Session* session_;
    const RunOptions& options_;
    const Contract& contract_;
    const SchemaObject& object_;
    Dataset* dataset_;
    std::exception_ptr failure_;
    std::vector<const Dataset*> referred_;
    QHash<QString, int> idsUsed_;
};

/// The checks that a run with these filters would make, without a result.
std::vector<CheckResult> listChecks(const Contract& contract, const RunOptions& options);

void planSchemaChecks(Plan& plan);
void planKeyChecks(Plan& plan);
void planRuleChecks(Plan& plan);
void planSlaChecks(Plan& plan);
/// For a table that is a window of a topic, once its other checks have been judged.
void addTopicChecks(Plan& plan);
/// The SLAs that belong to no object, each as skipped or as an error.
std::vector<CheckResult> looseSlas(const Contract& contract);

/// Makes `check` count the surplus rows of a key. With `countsNulls`, rows with a NULL in the key count too.
void countDuplicates(const Plan& plan, Check& check, const std::vector<const Property*>& key, bool countsNulls);
/// A condition that a cell's text lacks a match of the pattern, even if the engine cannot run it.
QString mismatches(const Plan& plan, const Cell& cell, const QString& pattern);
/// A condition that a cell holds one of the values.
QString isAmong(const Dialect& dialect, const Cell& cell, const QStringList& values);

/// Passes when the value, a number of offending rows, is zero.
void judgeNone(CheckResult& result, std::optional<double> value, qint64 rows);
/// Holds a value against thresholds; digit by digit, where `rule` writes them.
void judgeThresholds(CheckResult& result, const std::vector<Threshold>& thresholds, double value, const QString& unit,
                     yaml::Node rule = {});
/// The first few.
QString listedValues(const QStringList& values);
QString thresholdText(const std::vector<Threshold>& thresholds, const QString& unit);

} // namespace mw::quality
