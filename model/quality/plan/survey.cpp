#include "model/quality/plan/survey.h"

#include "model/base/json.h"
#include "model/base/tr.h"

#include <QRegularExpression>

namespace mw::quality {
namespace {

using Trait = Spelling::Trait;
using DateOrder = RunOptions::DateOrder;

bool isNumeric(LogicalType type) {
    return type == LogicalType::Integer || type == LogicalType::Number;
}

/// A column's text, read straight from the table.
QString tableText(const Dataset& dataset, const Cell& column) {
    const QString name = dataset.dialect().quoted(column.column);
    return column.storedType.family == StoredType::Family::Json ? dataset.dialect().jsonText(name) : name;
}

struct Tally {
    size_t column = 0;
    std::vector<Spelling> spellings; ///< the present one first
    std::vector<qint64> fits;
    std::vector<QString> misfits;
    QString example;

    qint64 best(Trait trait) const {
        qint64 most = 0;
        for (size_t i = 0; i < fits.size(); ++i)
            most = std::max(most, spellings[i].trait == trait ? fits[i] : 0);
        return most;
    }
};

std::vector<Tally> tallySpellings(const Dataset& dataset, const std::vector<size_t>& columns) {
    std::vector<Tally> tallies;
    QStringList measures;
    for (const size_t column : columns) {
        const Cell& cell = dataset.columns()[column];
        Tally& tally = tallies.emplace_back(Tally{column, {cell.spelling}});
        if (!fixesSpelling(cell.type, cell.property))
            std::ranges::copy(otherSpellings(cell.type), std::back_inserter(tally.spellings));
        const QString text = tableText(dataset, cell);
        for (const Spelling& spelling : tally.spellings) {
            const QString value = spelling.read(dataset.dialect(), text);
            measures << "count(" + value + ')' << "min(CASE WHEN " + value + " IS NULL THEN " + text + " END)";
        }
    }
    const Row counts = aggregate(dataset.source(), {}, measures, dataset.table().relation);
    auto count = counts.begin();
    for (Tally& tally : tallies) {
        for (size_t i = 0; i < tally.spellings.size(); ++i) {
            tally.fits.push_back((*count++)->toLongLong());
            tally.misfits.push_back((count++)->value_or(QString()));
        }
    }
    return tallies;
}

/// Which of two rival traits the file's columns agree on.
Trait prevailing(const std::vector<Tally>& tallies, Trait one, Trait other) {
    bool forOne = false;
    bool forOther = false;
    for (const Tally& tally : tallies) {
        // 1.500 is a whole number with a decimal comma, but that is no evidence of one.
        if (tally.spellings.front().type == LogicalType::Integer)
            continue;
        forOne = forOne || tally.best(one) > std::max(tally.best(other), tally.best(Trait::None));
        forOther = forOther || tally.best(other) > std::max(tally.best(one), tally.best(Trait::None));
    }
    return forOne == forOther ? Trait::None : forOne ? one : other;
}

/// The spellings that fit the most cells. More than one is left only when they would give different values.
std::vector<size_t> bestSpellings(const Tally& tally, Trait mark, Trait order, char separator) {
    std::vector<size_t> best;
    for (size_t i = 0; i < tally.fits.size(); ++i) {
        const Spelling& spelling = tally.spellings[i];
        // Taking 1.500 or 1,500 for a whole number needs more than that it would pass.
        const bool isWishful = i > 0 && spelling.type == LogicalType::Integer && spelling.trait != Trait::None &&
                               (spelling.trait == Trait::DecimalComma ? mark != Trait::DecimalComma
                                : mark == Trait::None                 ? separator == ';'
                                                                      : mark != Trait::DecimalPoint);
        if (isWishful || (i > 0 && tally.fits[i] < tally.fits[best.front()]))
            continue;
        if (i > 0 && tally.fits[i] > tally.fits[best.front()])
            best.clear();
        best.push_back(i);
    }
    const auto has = [&](Trait trait) {
        return std::ranges::find_if(best, [&](size_t i) { return tally.spellings[i].trait == trait; });
    };
    if (mark == Trait::DecimalComma && has(mark) != best.end())
        return {*has(mark)};
    if (best.front() == 0)
        return {0};
    if (mark == Trait::None && separator == ';')
        mark = Trait::DecimalComma;
    for (const Trait known : {mark, order})
        if (known != Trait::None && has(known) != best.end())
            return {*has(known)};
    const bool datesDiffer = has(Trait::DayFirst) != best.end() && has(Trait::MonthFirst) != best.end();
    const bool numbersDiffer = best.front() == 1 && has(Trait::DecimalComma) != best.end();
    return datesDiffer || numbersDiffer ? best : std::vector{best.front()};
}

QString ambiguity(const Cell& cell, const QString& example) {
    if (isNumeric(cell.type))
        return Tr::tr(
                   "The numbers in “%1”, such as %2, are ambiguous: the comma may mark decimals or thousands. Export "
                   "them without thousands marks.")
            .arg(cell.column, example);
    return Tr::tr("The dates in “%1”, such as %2, are ambiguous: day or month may come first. Give the property a "
                  "format (dd/MM/yyyy or MM/dd/yyyy), or choose the date order for this run.")
        .arg(cell.column, example);
}

Spelling guessFromJson(const QStringList& values, QStringList& texts) {
    QSet<LogicalType> types;
    for (const QString& value : values) {
        const Json json = Json::parse(value.toStdString(), nullptr, false);
        if (json.is_string())
            texts << json.get<QString>();
        if (!json.is_null())
            types << (json.is_number_integer() ? LogicalType::Integer
                      : json.is_number()       ? LogicalType::Number
                      : json.is_boolean()      ? LogicalType::Boolean
                      : json.is_array()        ? LogicalType::Array
                      : json.is_object()       ? LogicalType::Object
                                               : LogicalType::String);
    }
    if (types.contains(LogicalType::Number))
        types.remove(LogicalType::Integer);
    if (types.size() != 1)
        texts.clear();
    return declaredSpelling(types.size() == 1 ? *types.begin() : LogicalType::Unknown, nullptr);
}

Spelling guessFromTexts(const QStringList& texts, bool timesOnly) {
    using enum LogicalType;
    static const auto candidates = [] {
        std::vector<std::pair<Spelling, QRegularExpression>> all;
        for (const LogicalType type : {Integer, Number, Boolean, Date, Timestamp, Time})
            all.emplace_back(declaredSpelling(type, nullptr), declaredSpelling(type, nullptr).shape);
        for (const LogicalType type : {Number, Date, Timestamp})
            for (const Spelling& spelling : otherSpellings(type))
                all.emplace_back(spelling, spelling.shape);
        return all;
    }();
    for (const auto& candidate : candidates) {
        const LogicalType type = candidate.first.type;
        if (!texts.isEmpty() && !(timesOnly && (isNumeric(type) || type == Boolean)) &&
            std::ranges::all_of(texts, [&](const QString& text) { return text.contains(candidate.second); }))
            return candidate.first;
    }
    return declaredSpelling(String, nullptr);
}

} // namespace

Row aggregate(Source& source, const QString& prefix, const QStringList& measures, const QString& from) {
    Row results;
    for (qsizetype start = 0; start < measures.size(); start += source.dialect().maxMeasures) {
        QStringList named;
        for (const QString& measure : measures.mid(start, source.dialect().maxMeasures))
            named << measure + " AS m" + QString::number(named.size());
        std::ranges::move(source.query(prefix + "SELECT " + named.join(", ") + " FROM " + from).at(0),
                          std::back_inserter(results));
    }
    return results;
}

std::vector<size_t> parsedColumns(const Dataset& dataset) {
    std::vector<size_t> columns;
    for (size_t i = 0; i < dataset.columns().size() && dataset.capabilities().surveysSpellings; ++i)
        if (dataset.columns()[i].isParsed && !dataset.columns()[i].valueProblem)
            columns.push_back(i);
    return columns;
}

bool surveySpellings(Dataset& dataset, std::vector<size_t> suspects, DateOrder order) {
    // With a decimal comma in one column, 1.234 in another is no longer what it seemed.
    if (std::ranges::any_of(suspects, [&](size_t i) { return isNumeric(dataset.columns()[i].type); }))
        for (const size_t column : parsedColumns(dataset))
            if (isNumeric(dataset.columns()[column].type) && std::ranges::count(suspects, column) == 0)
                suspects.push_back(column);
    const std::vector<Tally> tallies = tallySpellings(dataset, suspects);
    const Trait mark = prevailing(tallies, Trait::DecimalComma, Trait::DecimalPoint);
    const Trait first = order == DateOrder::Unknown    ? prevailing(tallies, Trait::DayFirst, Trait::MonthFirst)
                        : order == DateOrder::DayFirst ? Trait::DayFirst
                                                       : Trait::MonthFirst;
    bool changed = false;
    for (const Tally& tally : tallies) {
        const std::vector<size_t> best = bestSpellings(tally, mark, first, dataset.table().separator);
        const Cell& cell = dataset.columns()[tally.column];
        const auto shown = [&](const QString& text) { return dataset.isMasked(cell) ? QString("•••") : text.left(40); };
        if (!tally.misfits[best.front()].isEmpty() && !dataset.isMasked(cell))
            dataset.badExamples[cell.column] = shown(tally.misfits[best.front()]);
        if (best.size() > 1)
            dataset.markAmbiguous(tally.column, ambiguity(cell, shown(tally.misfits.front())));
        else if (best.front() != 0)
            dataset.respell(tally.column, tally.spellings[best.front()]);
        changed = changed || best.front() != 0;
    }
    return changed;
}

std::vector<Spelling> guessTypes(const Dataset& dataset, const std::vector<size_t>& columns) {
    QStringList names;
    for (const size_t column : columns)
        names << dataset.dialect().quoted(dataset.columns()[column].column);
    if (names.isEmpty())
        return {};
    const Rows sample =
        dataset.source().query("SELECT " + names.join(", ") + " FROM " + dataset.table().relation + " LIMIT " +
                               QString::number(std::clamp<qsizetype>(100'000 / names.size(), 50, 2000)));
    std::vector<Spelling> guesses;
    for (size_t i = 0; i < columns.size(); ++i) {
        QStringList values, texts;
        for (const Row& row : sample)
            if (row[i])
                values << *row[i];
        if (dataset.columns()[columns[i]].storedType.family != StoredType::Family::Json) {
            guesses.push_back(guessFromTexts(values, false));
            continue;
        }
        const Spelling kind = guessFromJson(values, texts);
        guesses.push_back(texts.isEmpty() ? kind : guessFromTexts(texts, true));
    }
    return guesses;
}

void inferTypes(Dataset& dataset, std::vector<size_t> columns, DateOrder order) {
    std::erase_if(columns, [&](size_t i) {
        return dataset.columns()[i].type != LogicalType::Unknown || !dataset.capabilities().surveysSpellings ||
               (!dataset.columns()[i].storedType.untyped &&
                dataset.columns()[i].storedType.family != StoredType::Family::Json);
    });
    const std::vector<Spelling> guesses = guessTypes(dataset, columns);
    std::vector<size_t> respelled;
    for (size_t i = 0; i < columns.size(); ++i) {
        dataset.respell(columns[i], declaredSpelling(guesses[i].type, nullptr));
        if (!guesses[i].label.isEmpty())
            respelled.push_back(columns[i]);
    }
    surveySpellings(dataset, respelled, order);
    // A late cell may not fit the guess: a whole number then becomes a number, and anything else text.
    while (!columns.empty()) {
        std::erase_if(columns, [&](size_t i) {
            return dataset.columns()[i].wrongType.isEmpty() || dataset.columns()[i].typeProblem;
        });
        QStringList measures;
        for (const size_t column : columns) {
            Cell direct = dataset.columns()[column];
            bindCell(direct, dataset.dialect(), dataset.dialect().quoted(direct.column));
            measures << dataset.dialect().countIf(direct.wrongType);
        }
        const Row misfits = aggregate(dataset.source(), {}, measures, dataset.table().relation);
        std::vector<size_t> again;
        for (size_t i = 0; i < columns.size(); ++i) {
            if (misfits[i].value_or("0") == "0")
                continue;
            const bool wasWhole = dataset.columns()[columns[i]].type == LogicalType::Integer;
            dataset.respell(columns[i],
                            declaredSpelling(wasWhole ? LogicalType::Number : LogicalType::Unknown, nullptr));
            if (wasWhole)
                again.push_back(columns[i]);
        }
        columns = again;
    }
}

} // namespace mw::quality
