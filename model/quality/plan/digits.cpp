#include "model/quality/plan/digits.h"

namespace mw::quality {
namespace {

constexpr int mostUsualScale = 9;

/// The three members of `Digits`, as aggregates.
QStringList digitMeasures(const Dialect& sql, const Spelling& spelling, const QString& text) {
    const auto partOf = [&](const QString& whole, const char* mark, const char* number) {
        return "coalesce(" + sql.part(whole, mark, number) + ", '')";
    };
    const QString plain = "lower(trim(" + spelling.withoutMarks(sql, text) + "))";
    const QString mantissa = "regexp_replace(" + partOf(plain, "'e'", "1") + ", '^[-+]', '')";
    const QString exponent = "coalesce(" + sql.toInteger(partOf(plain, "'e'", "2")) + ", 0)";
    const auto most = [&](const QString& count) {
        return "max(CASE WHEN " + sql.contains(text, spelling.shape) + " THEN " + count + " END)";
    };
    return {most(sql.length(partOf(mantissa, "'.'", "1")) + " + " + exponent),
            most(sql.length(partOf(mantissa, "'.'", "2")) + " - " + exponent),
            most(sql.length("regexp_replace(replace(" + mantissa + ", '.', ''), '^0+', '')"))};
}

std::vector<Digits> digitsOf(const Dataset& dataset, const std::vector<Cell>& cells, const QString& from) {
    QStringList measures;
    for (const Cell& cell : cells)
        measures << digitMeasures(dataset.dialect(), cell.spelling, cell.text);
    const Row counts = aggregate(dataset.source(), {}, measures, from);
    const auto countAt = [&](size_t index) { return std::max(0, counts.at(index).value_or("0").toInt()); };
    std::vector<Digits> all;
    for (const Cell& cell : cells) {
        const size_t first = 3 * all.size();
        Digits& digits = all.emplace_back(countAt(first), countAt(first + 1), countAt(first + 2));
        if (cell.type == LogicalType::Integer)
            digits.scale = 0;
        // What is declared as a decimal stays one.
        if (const auto declared = declaredSpelling(cell.type, cell.property).digits)
            digits = {digits.whole, std::max(digits.scale, declared->scale), declared->significant};
    }
    return all;
}

/// With room for later rows.
Digits roomierThan(Digits seen, LogicalType type) {
    if (type == LogicalType::Number && seen.scale <= mostUsualScale)
        seen.scale = std::min(seen.scale + 2, mostUsualScale);
    else if (type == LogicalType::Number && seen.fitDecimal())
        seen.scale = std::min(seen.scale + 3, Digits::most - seen.whole);
    seen.whole = std::max(seen.whole, Digits::mostShort - seen.scale);
    return seen;
}

std::vector<Cell> cellsAt(const Dataset& dataset, const std::vector<size_t>& columns) {
    std::vector<Cell> cells;
    std::ranges::transform(columns, std::back_inserter(cells),
                           [&](size_t column) { return dataset.columns()[column]; });
    return cells;
}

/// Whether a census has found them plain and short, which sizes them.
bool sizeByCensus(Dataset& dataset, size_t column) {
    const Census* census = dataset.table().takenCensus();
    const CellShape shape = census && column < census->columns.size() ? census->columns[column].shape : CellShape();
    const Digits digits = roomierThan({shape.whole, shape.scale, shape.whole + shape.scale}, LogicalType::Number);
    if (shape.form != CellShape::Form::Number || !digits.fitShortDecimal())
        return false;
    dataset.respell(column, dataset.columns()[column].spelling.holding(digits));
    return true;
}

void sizeColumnsOfFile(Dataset& dataset, std::vector<size_t> columns) {
    constexpr int firstRows = 2000;
    std::erase_if(columns, [&](size_t column) {
        const Cell& cell = dataset.columns()[column];
        return cell.spelling.digits || cell.type == LogicalType::Integer || sizeByCensus(dataset, column);
    });
    const QString start =
        '(' + dataset.dialect().firstRowsOf("SELECT * FROM " + dataset.allCells(), firstRows) + ") mw_start";
    const std::vector<Digits> seen = digitsOf(dataset, cellsAt(dataset, columns), start);
    for (size_t i = 0; i < columns.size(); ++i) {
        const Cell& cell = dataset.columns()[columns[i]];
        dataset.respell(columns[i], cell.spelling.holding(roomierThan(seen[i], cell.type)));
    }
}

void measureNested(Dataset& dataset) {
    std::map<QString, std::vector<Cell>> byJoins;
    for (const Property* property : dataset.object().allProperties()) {
        try {
            const Cell cell = dataset.presentCell(*property);
            const bool isNested = !cell.hasParent.isEmpty() || !cell.lists.empty();
            if (isNested && needsDigits(cell, dataset.dialect()))
                byJoins[cell.joins(dataset.dialect())].push_back(cell);
        } catch (const Error&) {
            continue; // Its own checks say why it cannot be reached.
        }
    }
    for (const auto& [joins, cells] : byJoins) {
        const std::vector<Digits> seen = digitsOf(dataset, cells, dataset.allCells() + joins);
        for (size_t i = 0; i < cells.size(); ++i)
            dataset.setDigits(*cells[i].property, seen[i]);
    }
}

} // namespace

bool needsDigits(const Cell& cell, const Dialect& dialect) {
    const bool isText =
        cell.storedType.family == StoredType::Family::Text || cell.storedType.family == StoredType::Family::Json;
    return isText && isNumeric(cell.type) && !cell.typeProblem && dialect.part && !isDeclaredFloat(cell.property);
}

QString losesDigits(const Cell& cell) {
    const std::optional<Digits>& digits = cell.spelling.digits;
    if (cell.type != LogicalType::Number || !digits || !cell.spelling.label.isEmpty())
        return {};
    if (!digits->fitDecimal())
        return "strlen(ltrim(split_part(lower(" + cell.text + "), 'e', 1), '-0.')) > " +
               QString::number(Digits::mostShort);
    // Too many decimals, or a negative exponent. Each has a cheaper test before it, which most cells fail.
    const QString tooFine = "'%." + QString(digits->scale + 1, '_') + "%'";
    return "(CASE WHEN strlen(" + cell.text + ") > " + QString::number(digits->scale + 1) + " THEN " + cell.text +
           " LIKE " + tooFine + " END OR CASE WHEN contains(" + cell.text + ", '-') THEN contains(lower(" + cell.text +
           "), 'e-') END)";
}

void sizeNumbers(Dataset& dataset) {
    std::vector<size_t> columns;
    for (size_t i = 0; i < dataset.columns().size(); ++i)
        if (needsDigits(dataset.columns()[i], dataset.dialect()))
            columns.push_back(i);
    if (dataset.capabilities().surveysSpellings)
        sizeColumnsOfFile(dataset, columns);
    else
        measureDigits(dataset, columns);
    measureNested(dataset);
}

bool measureDigits(Dataset& dataset, const std::vector<size_t>& columns) {
    std::vector<size_t> numbers;
    std::ranges::copy_if(columns, std::back_inserter(numbers),
                         [&](size_t column) { return needsDigits(dataset.columns()[column], dataset.dialect()); });
    const std::vector<Digits> seen = digitsOf(dataset, cellsAt(dataset, numbers), dataset.allCells());
    bool isChanged = false;
    for (size_t i = 0; i < numbers.size(); ++i) {
        const Dialect& sql = dataset.dialect();
        const Spelling before = dataset.columns()[numbers[i]].spelling;
        const Spelling after = before.holding(seen[i]);
        isChanged = isChanged || before.read(sql, "x") != after.read(sql, "x") || !seen[i].fitDecimal();
        dataset.respell(numbers[i], after);
    }
    return isChanged;
}

} // namespace mw::quality
