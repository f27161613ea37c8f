#include "model/quality/profile.h"

#include "model/base/tr.h"
#include "model/quality/plan/inference.h"
#include "model/quality/plan/session.h"
#include "model/quality/resolved.h"

#include <QTimeZone>

#include <QRegularExpression>
#include <cmath>
#include <numeric>

namespace mw::quality {
namespace {

constexpr int rangeBars = 16;
constexpr int frequentValues = 12;
constexpr size_t maxFrequencyColumns = 100;

bool isAmount(LogicalType type) {
    return type == LogicalType::Integer || type == LogicalType::Number;
}

bool isMoment(LogicalType type) {
    return type == LogicalType::Date || type == LogicalType::Timestamp;
}

/// A decimal is held with more places than its text had.
QString withoutLastZeros(QString number) {
    static const QRegularExpression zeros(R"(^(-?\d+)(?:\.0+|(\.\d*[1-9])0+)$)");
    return number.replace(zeros, "\\1\\2");
}

class Profiler {
public:
    Profiler(const Dataset& dataset, Profile& profile)
        : dataset_(dataset), sql_(dataset.dialect()), prelude_(withClause(dataset.definitions())), profile_(profile) {}

    void run() {
        measure("count(*)", [&](const QString& value) { profile_.rows = value.toLongLong(); });
        profile_.columns.resize(dataset_.columns().size());
        ranges_.resize(profile_.columns.size());
        for (size_t i = 0; i < profile_.columns.size(); ++i)
            planSummary(i);
        scan();
        std::vector<size_t> counted;
        for (size_t i = 0; i < profile_.columns.size(); ++i) {
            const ColumnProfile& column = profile_.columns[i];
            if (ranges_[i].second > ranges_[i].first && column.distinct > frequentValues)
                planRanges(i);
            else if (!column.isMasked && column.distinct > 0 && counted.size() < maxFrequencyColumns &&
                     (column.distinct <= frequentValues || column.distinct < profile_.rows - column.nulls))
                counted.push_back(i);
        }
        scan();
        if (sql_.hasGroupingSets)
            return countFrequent(counted);
        for (const size_t column : counted)
            countFrequent({column});
    }

private:
    void measure(const QString& sql, std::function<void(const QString&)> take) {
        measures_ << sql;
        takers_.push_back(std::move(take));
    }

    void scan() {
        // The time to plan a query grows faster than its width, and twice as many come near the usual memory limit.
        constexpr qsizetype atOnce = 1000;
        for (qsizetype first = 0; first < measures_.size(); first += atOnce) {
            const Row values =
                aggregate(dataset_.source(), prelude_, measures_.mid(first, atOnce), dataset_.cellsName());
            for (size_t i = 0; i < values.size(); ++i)
                if (values[i])
                    takers_[size_t(first) + i](*values[i]);
        }
        measures_.clear();
        takers_.clear();
    }

    QString position(const Cell& cell) const {
        if (isMoment(cell.type))
            return sql_.epochSeconds(cell.typed);
        const QString amount = sql_.floating(cell.typed);
        return cell.storedType.family == StoredType::Family::Float
                   ? "CASE WHEN " + sql_.isFinite(cell.typed) + " THEN " + amount + " END"
                   : amount;
    }

    void planSummary(size_t index) {
        const Cell& cell = dataset_.columns()[index];
        ColumnProfile& column = profile_.columns[index];
        column = {cell.column, cell.property ? cell.property->node.pointer() : QString(),
                  cell.type == LogicalType::Unknown ? LogicalType::String : cell.type, cell.storedType,
                  dataset_.isMasked(cell)};
        measure(sql_.countIf(cell.stored + " IS NULL"),
                [&](const QString& value) { column.nulls = value.toLongLong(); });
        measure("count(DISTINCT " + sql_.comparable(cell.text) + ')',
                [&](const QString& value) { column.distinct = value.toLongLong(); });
        if (column.type == LogicalType::String && cell.storedType.children.empty()) {
            measure("min(" + sql_.length(cell.text) + ')',
                    [&](const QString& value) { column.shortest = value.toLongLong(); });
            measure("max(" + sql_.length(cell.text) + ')',
                    [&](const QString& value) { column.longest = value.toLongLong(); });
        }
        if (column.isMasked || cell.valueProblem || !(isAmount(cell.type) || isMoment(cell.type)))
            return;
        measure(sql_.text("min(" + cell.typed + ')'),
                [&](const QString& value) { column.minimum = withoutLastZeros(value); });
        measure(sql_.text("max(" + cell.typed + ')'),
                [&](const QString& value) { column.maximum = withoutLastZeros(value); });
        measure("min(" + position(cell) + ')',
                [this, index](const QString& value) { ranges_[index].first = value.toDouble(); });
        measure("max(" + position(cell) + ')',
                [this, index](const QString& value) { ranges_[index].second = value.toDouble(); });
        if (isAmount(cell.type))
            measure("avg(" + position(cell) + ')', [&](const QString& value) { column.mean = value.toDouble(); });
    }

    void planRanges(size_t index) {
        const Cell& cell = dataset_.columns()[index];
        ColumnProfile& column = profile_.columns[index];
        const auto [low, high] = ranges_[index];
        double width = (high - low) / rangeBars;
        double first = low;
        if (isMoment(cell.type)) {
            const double unit = width > 43'200 || cell.type == LogicalType::Date ? 86'400 : width > 1800 ? 3600 : 60;
            width = std::ceil(width / unit) * unit;
            first = std::floor(low / unit) * unit;
        } else {
            const double magnitude = std::pow(10, std::floor(std::log10(width)));
            width = magnitude * (width <= magnitude ? 1 : width <= 2 * magnitude ? 2 : width <= 5 * magnitude ? 5 : 10);
            width = cell.type == LogicalType::Integer ? std::max(1.0, width) : width;
            first = std::floor(low / width) * width;
        }
        for (int bar = 0; first + bar * width <= high && bar <= 2 * rangeBars; ++bar) {
            const double from = first + bar * width;
            column.histogram.push_back({isMoment(cell.type)
                                            ? QDateTime::fromSecsSinceEpoch(qint64(from), QTimeZone::utc())
                                                  .toString(width >= 86'400 ? "yyyy-MM-dd" : "MM-dd HH:mm")
                                            : amountText(from)});
            const QString above = bar == 0 ? " IS NOT NULL" : " >= " + numberLiteral(from);
            measure(sql_.countIf(position(cell) + above + " AND " + position(cell) + " < " +
                                 numberLiteral(first + (bar + 1) * width)),
                    [&column, bar](const QString& value) { column.histogram[bar].count = value.toLongLong(); });
        }
    }

    /// One scan for all the columns, through grouping sets.
    void countFrequent(const std::vector<size_t>& columns) {
        QStringList values, names, sets, which;
        for (const size_t index : columns) {
            names << "m" + QString::number(index);
            values << "substring(" + dataset_.columns()[index].text + ", 1, 200) AS " + names.last();
            sets << '(' + names.last() + ')';
            which << "WHEN " + names.last() + " IS NOT NULL THEN " + QString::number(index);
        }
        if (columns.empty())
            return;
        const QString counts = "SELECT CASE " + which.join(' ') + " END AS mw_column, coalesce(" + names.join(", ") +
                               ", '') AS mw_value, count(*) AS mw_count FROM (SELECT " + values.join(", ") + " FROM " +
                               dataset_.cellsName() + ") mw_values GROUP BY " +
                               (columns.size() == 1 ? names.first() : "GROUPING SETS (" + sets.join(", ") + ')');
        const QString ranked =
            "SELECT *, row_number() OVER (PARTITION BY mw_column ORDER BY mw_count DESC, mw_value) AS mw_rank FROM (" +
            counts + ") mw_counts WHERE mw_column IS NOT NULL";
        for (const Row& row : dataset_.source().query(
                 prelude_ + "SELECT mw_column, mw_value, mw_count FROM (" + ranked +
                 ") mw_ranked WHERE mw_rank <= " + QString::number(frequentValues) + " ORDER BY mw_column, mw_rank"))
            profile_.columns[row[0]->toInt()].histogram.push_back({*row[1], row[2]->toLongLong()});
    }

    const Dataset& dataset_;
    const Dialect& sql_;
    QString prelude_;
    Profile& profile_;
    QStringList measures_;
    std::vector<std::function<void(const QString&)>> takers_;
    std::vector<std::pair<double, double>> ranges_;
};

void suggestRules(ColumnProfile& column, const QString& object, const Property& property, qint64 rows, bool isOdcs30) {
    using yaml::Value;
    const auto suggest = [&](const Phrase& label, const QString& key, const Value& value) {
        column.suggestions.push_back({label, {FixStep::set(key, value).within(object, property.path)}});
    };
    const char* metricKey = isOdcs30 ? "rule" : "metric";
    const Constraints limits = property.constraints();
    const qint64 filled = rows - column.nulls;
    const bool isText = property.logicalType == LogicalType::String;
    if (column.nulls == 0 && !property.required)
        suggest(Tr::phrase("Required"), "/required", Value::boolean(true));
    if (column.nulls > 0 && filled > 0 && !property.required &&
        std::ranges::count(property.quality, Metric::NullValues, &QualityRule::metric) == 0) {
        const double share = std::min(100.0, std::ceil(150.0 * double(column.nulls) / double(rows)));
        if (share < 100)
            suggest(
                Tr::phrase("Less than %1% NULL").arg(share), "/quality/-",
                Value::map({{metricKey, "nullValues"}, {"mustBeLessThan", Value::number(share)}, {"unit", "percent"}}));
    }
    if (column.distinct == filled && filled > 1 && !property.unique && !property.primaryKey &&
        (isText || column.type == LogicalType::Integer))
        suggest(Tr::phrase("Unique"), "/unique", Value::boolean(true));
    const bool isFewValues = isText && column.distinct == qint64(column.histogram.size()) && column.distinct > 0 &&
                             filled >= 3 * column.distinct && column.longest < 200;
    if (isFewValues && !property.allowedValues()) {
        QStringList values;
        for (const Bar& bar : column.histogram)
            values << bar.label;
        values.sort();
        suggest(Tr::phrase("Only these values: %1").arg(values.join(", ")), "/quality/-",
                Value::map({{metricKey, "invalidValues"},
                            {"arguments", Value::map({{"validValues", Value::texts(values)}})},
                            {"mustBe", Value::number(0)}}));
    }
    if (isText && column.longest && !limits.maxLength && !isFewValues)
        suggest(Tr::phrase("At most %1 characters").arg(*column.longest), "/logicalTypeOptions/maxLength",
                Value::number(double(*column.longest)));
    if (!isAmount(property.logicalType) || column.minimum.isEmpty())
        return;
    const double least = column.minimum.toDouble();
    const double most = column.maximum.toDouble();
    if (!limits.minimum && std::isfinite(least))
        suggest(Tr::phrase("At least %1").arg(amountText(std::min(0.0, least))), "/logicalTypeOptions/minimum",
                Value::number(std::min(0.0, least)));
    if (!limits.maximum && std::isfinite(most) && most > 0 && column.distinct < filled) {
        const double roomy = std::pow(10, std::ceil(std::log10(most)));
        suggest(Tr::phrase("At most %1").arg(amountText(roomy)), "/logicalTypeOptions/maximum", Value::number(roomy));
    }
}

} // namespace

QStringList chosenObjects(const Contract& contract, const RunOptions& options) {
    if (!options.objects.isEmpty())
        return options.objects;
    if (!options.data.isEmpty())
        return options.data.keys();
    QStringList names;
    for (const SchemaObject& object : contract.objects)
        names << object.name;
    return names;
}

Profile profileObject(const Mesh& mesh, const Contract& contract, const QString& object, const RunOptions& options) {
    const Resolved resolved(mesh, contract, options);
    Session session(resolved.mesh(), resolved.contract(), options);
    Dataset& dataset = session.surveyed(session.object(object));
    std::vector<size_t> all(dataset.columns().size());
    std::iota(all.begin(), all.end(), 0);
    inferTypes(dataset, all, options.dateOrder);
    Profile profile{dataset.object().name, withoutVariables(dataset.table().shownName, contract),
                    dataset.reading().join(", ")};
    Profiler(dataset, profile).run();
    for (size_t i = 0; i < all.size() && profile.rows > 0 && contract.isNative(); ++i) {
        ColumnProfile& column = profile.columns[i];
        if (const Property* property = dataset.columns()[i].property)
            suggestRules(column, profile.object, *property, profile.rows, contract.apiVersion.minor == 0);
        else
            column.suggestions.push_back(
                fixFor(profile.object, {.column = column.name, .logicalType = logicalTypeName(column.type)}));
    }
    return profile;
}

} // namespace mw::quality
