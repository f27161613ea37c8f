#include "model/quality/plan/measuring.h"

#include "model/base/assert.h"
#include "model/base/log.h"
#include "model/base/tr.h"
#include "model/quality/plan/plain_scan.h"
#include "model/quality/plan/survey.h"
#include "model/quality/plan/suspects.h"
#include "model/quality/results/errors.h"

#include <QRegularExpression>

#include <cmath>

namespace mw::quality {
namespace {

/// The values of a plan's measures, or why the engine refused them.
class Scan {
public:
    explicit Scan(const Plan& plan) : plan_(plan), prelude_(plan.prelude()) {}

    void run(QStringList measures, const QStringList& fragile) {
        measures.removeDuplicates();
        measures.removeAll("0");
        if (attempt(measures))
            return;
        qCDebug(logQuality) << "The engine refused a scan of" << measures.size() << "measures; looking for the cause";
        // A mistake in a pattern or in SQL mostly shows without reading a row.
        for (const QString& measure : fragile)
            if (!attempt({measure}, QString(" WHERE ") + never))
                measures.removeAll(measure);
        values_.clear();
        if (!errors_.isEmpty() && attempt(measures))
            return;
        QStringList columns(rowCountMeasure);
        for (const Cell& column : plan_.dataset().columns())
            columns << "count(" + column.stored + ')';
        aggregate(plan_.dataset().source(), prelude_, columns,
                  plan_.dataset().cellsName()); // Throws if the data is at fault.
        bisect(measures);
    }

    void runAlone(const QString& measure) { attempt({measure}); }
    void adopt(MeasuredValues values) { values_ = std::move(values); }

    /// Throws the engine's complaint.
    std::optional<QString> value(const QString& measure) const {
        if (errors_.contains(measure))
            throw Error(errors_[measure]);
        return measure == "0" ? measure : values_.value(measure);
    }

private:
    bool attempt(const QStringList& measures, const QString& condition = {}) {
        try {
            const Row row =
                aggregate(plan_.dataset().source(), prelude_, measures, plan_.dataset().cellsName() + condition);
            for (qsizetype i = 0; i < measures.size(); ++i)
                values_[measures[i]] = row.at(i);
            return true;
        } catch (const Stopped&) {
            throw;
        } catch (const Error& error) {
            if (measures.size() == 1 && measures.first() == rowCountMeasure)
                throw;
            if (measures.size() == 1)
                errors_[measures.first()] =
                    condition.isEmpty() ? plan_.dataset().complaintAboutRows(error.message()) : error.message();
            return false;
        }
    }

    void bisect(const QStringList& measures) {
        const qsizetype half = measures.size() / 2;
        for (const QStringList& part : {measures.mid(0, half), measures.mid(half)})
            if (!attempt(part) && part.size() > 1)
                bisect(part);
    }

    const Plan& plan_;
    QString prelude_;
    MeasuredValues values_;
    QHash<QString, QString> errors_;
};

/// Those of one column stand together, so that a scan of a part of them reads only a part of the columns.
QStringList measuresOf(const Plan& plan, const std::map<size_t, QString>& oddCells) {
    QMap<QString, QString> waiting;
    for (const auto& [column, measure] : oddCells)
        waiting.insert(plan.dataset().columns()[column].column, measure);
    QStringList measures(rowCountMeasure);
    for (const Check& check : plan.checks)
        measures << check.measure << waiting.take(check.columns.value(0));
    measures += waiting.values();
    measures.removeAll(QString());
    return measures;
}

QStringList keyMeasures(const Plan& plan) {
    QStringList keys;
    for (const Check& check : plan.checks)
        if (check.holdsKeys && !check.measure.isEmpty() && !keys.contains(check.measure))
            keys << check.measure;
    return keys;
}

/// Keys that outgrow memory together spill to disk, which costs far more than reading their columns once more.
bool keysAreQuickerAlone(const Plan& plan, qsizetype keys) {
    constexpr qint64 bytesPerKey = 128;
    const Table& table = plan.dataset().table();
    if (keys < 2 || !table.isColumnar)
        return false;
    const qint64 rows = aggregate(plan.dataset().source(), {}, {rowCountMeasure}, table.relation).at(0)->toLongLong();
    return rows * keys * bytesPerKey > qint64(plan.options().memoryLimitMb) << 20;
}

/// Everything in one scan, unless the keys need one each.
void measureAll(const Plan& plan, Scan& scan, QStringList measures, const QStringList& fragile) {
    const QStringList keys = keyMeasures(plan);
    try {
        if (!keysAreQuickerAlone(plan, keys.size()))
            return scan.run(measures, fragile);
    } catch (const OutOfMemory&) {
        if (keys.isEmpty())
            throw;
    }
    measures.removeIf([&](const QString& measure) { return keys.contains(measure); });
    scan.run(measures, fragile);
    for (const QString& key : keys)
        scan.runAlone(key);
}

std::optional<double> measuredNumber(const std::optional<QString>& text) {
    if (!text)
        return std::nullopt;
    if (text == "true" || text == "false")
        return text == "true" ? 1 : 0;
    bool isNumber = false;
    const double number = text->toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        throw Error(
            Tr::tr("The query gave something that is neither a number nor true or false. Make it give one of these."));
    return number;
}

std::optional<QString> onlyValue(const Rows& rows) {
    if (rows.size() != 1 || rows.front().size() != 1)
        throw Error(rows.empty() ? Tr::tr("The query gave no row. Make it give exactly one value.")
                                 : Tr::tr("The query gave several rows or columns. Make it give exactly one value."));
    return rows.front().front();
}

/// Whether a check can pass although some rows offend, because its rule has a threshold.
bool toleratesRows(CheckKind kind) {
    using enum CheckKind;
    return kind == NullValues || kind == MissingValues || kind == InvalidValues || kind == DuplicateValues ||
           kind == Sql;
}

Rows resultOf(const Plan& plan, const QString& statement) {
    Source& source = plan.dataset().source();
    try {
        return source.query(plan.prelude() + statement);
    } catch (const Stopped&) {
        throw;
    } catch (const Error& error) {
        const QString complaint = plan.dataset().complaintAboutRows(error.message());
        // A mistake in the SQL shows without a row too, and is thrown from here.
        if (complaint != error.message())
            source.query(plan.prelude() + "SELECT * FROM (" + statement + ") mw_none WHERE " + never);
        throw Error(complaint);
    }
}

void judgeByText(Check& check, const std::optional<QString>& text, qint64 rows) {
    check.result.valueText = text.value_or(QString());
    check.judge(check.result, measuredNumber(text), rows);
}

void finishCheck(const Plan& plan, Check& check, const Scan& scan, qint64 rows) {
    CheckResult& result = check.result;
    MW_ASSERT(check.judge || check.perform || (check.measure.isEmpty() && check.statement.isEmpty()));
    try {
        if (check.perform)
            check.perform(result);
        else if (!check.measure.isEmpty())
            judgeByText(check, scan.value(check.measure), rows);
        else if (!check.statement.isEmpty())
            judgeByText(check, onlyValue(resultOf(plan, check.statement)), rows);
    } catch (const Stopped&) {
        throw;
    } catch (const Error& error) {
        result.status = CheckStatus::Error;
        result.message = plan.dataset().withoutValues(error.message());
    }
    if (check.onlyWarns && result.status == CheckStatus::Failed)
        result.status = CheckStatus::Warned;
    if (result.status == CheckStatus::Error || (result.status == CheckStatus::Passed && !toleratesRows(result.kind)))
        result.hasRows = false;
}

/// Its rows are known only after the scan, since a large file is read tolerantly only when it has to be.
void addRowShapeCheck(Plan& plan, qint64 rows) {
    const Table& table = plan.dataset().table();
    const QString doubt = table.auditedDoubt();
    if (table.raggedRows == 0 && doubt.isEmpty())
        return;
    plan.addWhatever({CheckKind::RowShape, Tr::tr("Rows fit the header"), "conformity"}, [&](Check& check) {
        check.result.expected = Tr::tr("as many cells as the header");
        judgeNone(check.result, double(table.raggedRows), rows);
        check.result.message += ' ' + table.raggedExample;
        if (table.raggedRows == 0) {
            check.result.status = CheckStatus::Warned;
            check.result.measured.clear();
            check.result.message = doubt;
        }
    });
}

void addErrorCellCheck(Plan& plan) {
    const Table& table = plan.dataset().table();
    if (table.errorCells == 0)
        return;
    plan.addWhatever({CheckKind::ErrorCells, Tr::tr("Cells hold values"), "conformity"}, [&](Check& check) {
        check.result.expected = Tr::tr("no cell with an error");
        check.result.status = CheckStatus::Failed;
        check.result.value = double(table.errorCells);
        check.result.measured = amountText(double(table.errorCells));
        check.result.message = Tr::tr("Cells with an error: %1.").arg(check.result.measured) + ' ' + table.errorExample;
    });
}

/// Adds the first cells of a workbook, or messages of a topic, that break the check to its message.
void nameCells(const Plan& plan, Check& check) {
    const Dataset& dataset = plan.dataset();
    const bool isBroken = check.result.status == CheckStatus::Failed || check.result.status == CheckStatus::Warned;
    if (!dataset.table().placeOf || !isBroken || check.offending.isEmpty())
        return;
    QStringList cells;
    for (const Row& row : dataset.source().query(plan.prelude(true) + "SELECT mw_row FROM " + dataset.cellsName() +
                                                 " WHERE " + check.offending + " ORDER BY 1 LIMIT 3"))
        cells << dataset.table().placeOf(row[0]->toLongLong(), check.columns.value(0));
    if (!cells.isEmpty())
        check.result.message += ' ' + Tr::tr("See %1.").arg(cells.join(", "));
}

/// With no rows, nothing has been shown. That is in order only where the contract or a filter expects it.
void addIfEmpty(Plan& plan, qint64 rows) {
    if (rows > 0)
        return;
    const auto allowsNone = [](const Check& check) {
        return check.result.kind == CheckKind::RowCount && check.result.value;
    };
    const bool isExpected = !plan.options().where.trimmed().isEmpty() || std::ranges::any_of(plan.checks, allowsNone);
    plan.addWhatever({CheckKind::HasRows, Tr::tr("Has rows"), "coverage"}, [&](Check& check) {
        const QString none = Tr::tr("There are no rows, so no value was checked.");
        if (!isExpected)
            throw Unsupported(none + ' ' + Tr::tr("If that is in order, say so with a rowCount rule."));
        check.result.status = CheckStatus::Warned;
        check.result.message = none;
    });
}

/// Reads no row.
void judgeBySchema(Check& check) {
    CheckResult& result = check.result;
    result.hasRows = false;
    result.sql.clear();
    if (!check.judge)
        return;
    if (result.kind == CheckKind::Present && (check.measure == "0" || check.isKnownToFail)) {
        check.judge(result, std::nullopt, 0);
    } else if (check.measure == "0" || check.isKnownToFail) {
        result.status = check.isKnownToFail ? CheckStatus::Failed : CheckStatus::Passed;
        result.measured = check.storedAs;
        result.message = Tr::tr("It is stored as %1.").arg(check.storedAs);
    } else {
        result.message = Tr::tr("Only its values can tell, and no row was read.");
    }
}

} // namespace

Measured measureObject(Session& session, const SchemaObject& object,
                       const std::function<void(const QString&)>& announce) {
    const auto say = [&](const QString& step) {
        if (announce)
            announce(step);
    };
    Dataset& dataset = session.dataset(object);
    if (session.options().schemaOnly) {
        auto plan = std::make_unique<Plan>(&session, session.options(), session.contract(), object, &dataset);
        std::ranges::for_each(plan->checks, judgeBySchema);
        addTopicChecks(*plan);
        return {std::move(plan), std::nullopt};
    }
    for (;;) {
        auto plan = std::make_unique<Plan>(&session, session.options(), session.contract(), object, &dataset);
        QStringList fragile;
        for (const Check& check : plan->checks)
            if (!check.measure.isEmpty() && check.isFragile)
                fragile << check.measure;
        const auto oddCells = dataset.isSurveyed ? std::map<size_t, QString>() : oddCellMeasures(dataset);
        say(Tr::tr("Checking %1").arg(object.name));
        Scan scan(*plan);
        const QStringList measures = measuresOf(*plan, oddCells);
        if (std::optional<MeasuredValues> values = scanPlainly(*plan, measures, oddCells))
            scan.adopt(std::move(*values));
        else
            measureAll(*plan, scan, measures, fragile);
        std::vector<size_t> suspects;
        for (const auto& [column, measure] : oddCells)
            if (callForSurvey(dataset, column, scan.value(measure)))
                suspects.push_back(column);
        dataset.isSurveyed = true;
        if (!suspects.empty()) {
            say(Tr::tr("Looking at how %1 spells its values").arg(object.name));
            if (surveySpellings(dataset, suspects, session.options().dateOrder))
                continue;
        }
        const qint64 rows = scan.value(rowCountMeasure).value_or("0").toLongLong();
        for (Check& check : plan->checks) {
            if (check.perform || !check.statement.isEmpty())
                say(Tr::tr("Checking %1: %2").arg(check.result.element, check.result.title));
            finishCheck(*plan, check, scan, rows);
            nameCells(*plan, check);
        }
        addRowShapeCheck(*plan, rows);
        addErrorCellCheck(*plan);
        addTopicChecks(*plan);
        addIfEmpty(*plan, rows);
        return {std::move(plan), rows};
    }
}

} // namespace mw::quality
