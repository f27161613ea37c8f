#include "model/quality/plan/plain_scan.h"

#include "model/base/log.h"
#include "model/quality/plan/suspects.h"
#include "model/quality/results/errors.h"

namespace mw::quality {
namespace {

/// The value of a converted column: a decimal that some check calculates with is widened, as it is when it is read.
QString convertedValue(const Plan& plan, const Cell& cell, const QSet<QString>& calculatedWith) {
    const QString name = plan.sql().quoted(cell.column);
    const bool isDecimal = cell.type == LogicalType::Number && cell.spelling.digits;
    return isDecimal && calculatedWith.contains(cell.column)
               ? plan.sql().toShortDecimal(name, QString::number(cell.spelling.digits->scale))
               : name;
}

bool isConvertible(const Dataset& dataset, const Cell& cell, const CellShape& shape) {
    const bool isInDoubt = cell.valueProblem || (shape.scale > 0 && !mayHaveThousands(dataset, cell).isEmpty());
    return cell.isParsed && cell.spelling.conversion && cell.spelling.conversion->shape.covers(shape) && !isInDoubt;
}

/// Those that DuckDB converts as their spelling reads them, and whose text no check looks at.
ConvertedColumns columnsToConvert(const Plan& plan, const Census& census) {
    QString sql;
    QSet<QString> calculatedWith;
    for (const Check& check : plan.checks) {
        sql += check.measure + '\n';
        if (check.result.kind == CheckKind::Sql || check.result.kind == CheckKind::MultipleOf)
            calculatedWith += QSet(check.columns.begin(), check.columns.end());
    }
    const std::set<size_t> neededAsText = Dataset::columnsNeededAsText(sql);
    ConvertedColumns columns;
    for (size_t i = 0; i < census.columns.size(); ++i) {
        const Cell& cell = plan.dataset().columns()[i];
        if (isConvertible(plan.dataset(), cell, census.columns[i].shape) && !neededAsText.contains(i))
            columns[i] = convertedValue(plan, cell, calculatedWith);
    }
    return columns;
}

/// The conditions on its length that the contract would count, and that no cell meets.
QStringList lengthsRuledOut(const Dialect& sql, const Cell& cell, const CellLengths& lengths) {
    if (!cell.property)
        return {};
    const auto limits = cell.property->constraints();
    QStringList conditions;
    if (limits.minLength && lengths.least >= *limits.minLength)
        conditions << sql.length(cell.text) + " < " + QString::number(*limits.minLength);
    for (const std::optional<qint64> most :
         {limits.maxLength, std::optional<qint64>(PhysicalType::parse(cell.property->physicalType).length)})
        if (most && lengths.most <= *most)
            conditions << sql.length(cell.text) + " > " + QString::number(*most);
    return conditions;
}

/// The measures that the census has answered.
MeasuredValues knownFrom(const Census& census, const Dataset& dataset, const ConvertedColumns& converted,
                         const std::map<size_t, QString>& oddCells) {
    const Dialect& sql = dataset.dialect();
    MeasuredValues known{{"0", "0"}};
    for (size_t i = 0; i < census.columns.size(); ++i) {
        const Cell& cell = dataset.columns()[i];
        known[sql.countIf(cell.stored + " IS NULL")] = QString::number(census.columns[i].emptyCells);
        for (const QString& condition : lengthsRuledOut(sql, cell, census.columns[i].lengths))
            known[sql.countIf(condition)] = "0";
        if (!converted.contains(i))
            continue;
        known[sql.countIf(cell.wrongType)] = "0";
        if (oddCells.contains(i))
            known[oddCells.at(i)] = std::nullopt;
    }
    return known;
}

/// Nothing when the engine fails. The scan of the text then finds the cause, or does with less memory.
std::optional<Row> tryToAggregate(const Plan& plan, const ConvertedColumns& converted, const QStringList& measures) {
    const Dataset& dataset = plan.dataset();
    try {
        return aggregate(dataset.source(), plan.preludeWith(dataset.definitionsConverting(converted)), measures,
                         dataset.cellsName());
    } catch (const OutOfMemory&) {
        return std::nullopt;
    } catch (const Stopped&) {
        throw;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

std::optional<MeasuredValues> scanPlainly(const Plan& plan, QStringList measures,
                                          const std::map<size_t, QString>& oddCells) {
    const Census* census = plan.dataset().table().takenCensus();
    if (!census || !plan.options().where.trimmed().isEmpty())
        return std::nullopt;
    const QString rowsCounted = QString::number(census->rows);
    const ConvertedColumns converted = columnsToConvert(plan, *census);
    MeasuredValues values = knownFrom(*census, plan.dataset(), converted, oddCells);
    measures << rowCountMeasure;
    measures.removeDuplicates();
    measures.removeIf([&](const QString& measure) { return values.contains(measure); });
    const std::optional<Row> row = tryToAggregate(plan, converted, measures);
    // A file may have grown since the census.
    if (!row || row->at(size_t(measures.indexOf(rowCountMeasure))) != rowsCounted)
        return std::nullopt;
    for (qsizetype i = 0; i < measures.size(); ++i)
        values[measures[i]] = row->at(size_t(i));
    qCDebug(logQuality) << "After a census, DuckDB has converted" << converted.size() << "columns itself";
    return values;
}

} // namespace mw::quality
