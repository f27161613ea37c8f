#include "model/quality/files/csv_census.h"

#include "model/base/parallel.h"
#include "model/quality/files/plain_forms.h"
#include "model/quality/files/strict_rows.h"

#include <QFile>

#include <atomic>
#include <mutex>

namespace mw::quality {
namespace {

using Form = CellShape::Form;

constexpr size_t stretchSize = 1 << 20;

/// Nothing unless all the column's cells have the form.
template <Form form, auto take>
[[gnu::flatten]] std::optional<Census::Column> countAs(const StrictRows& rows, size_t column) {
    CellShape shape{form};
    size_t emptyCells = 0;
    bool allFit = true;
    rows.forEachIn(column, [&](std::string_view cell) {
        if (cell.empty())
            ++emptyCells;
        else if (!take(cell, shape))
            allFit = false;
    });
    if (!allFit)
        return std::nullopt;
    if (emptyCells == rows.size())
        return Census::Column{.emptyCells = qint64(emptyCells)};
    return Census::Column{shape, {1, StrictRows::longestText}, qint64(emptyCells)};
}

Census::Column countAsText(const StrictRows& rows, size_t column) {
    Census::Column text{{Form::Other}};
    rows.forEachIn(column, [&](std::string_view cell) {
        if (cell.empty())
            ++text.emptyCells;
        else
            text.lengths = text.lengths.with({std::ssize(cell), std::ssize(cell)});
    });
    if (!rows.areBytesCharacters())
        text.lengths.least = 1;
    return text;
}

/// Tries the form that the column has had so far, or each in turn while it has had none.
Census::Column countColumn(const StrictRows& rows, size_t column, Form soFar) {
    static constexpr std::array counters{std::pair(Form::Number, &countAs<Form::Number, plain::takeNumber>),
                                         std::pair(Form::Truth, &countAs<Form::Truth, plain::takeTruth>),
                                         std::pair(Form::Day, &countAs<Form::Day, plain::takeDay>),
                                         std::pair(Form::Time, &countAs<Form::Time, plain::takeTime>)};
    for (const auto& [form, count] : counters)
        if (const auto counted = soFar == form || soFar == Form::Nothing ? count(rows, column) : std::nullopt)
            return *counted;
    return countAsText(rows, column);
}

void addTo(Census::Column& column, const Census::Column& more) {
    column = {column.shape.with(more.shape), column.lengths.with(more.lengths), column.emptyCells + more.emptyCells};
}

/// The lines that follow the line feeds among `stretchSize` bytes of a file. So the header is in none.
struct Stretch {
    QString path;
    qint64 start = 0;
    bool endsInCrLf = false;
};

std::vector<Stretch> stretchesOf(const std::vector<DataFile>& files) {
    std::vector<Stretch> stretches;
    for (const DataFile& data : files) {
        QFile file(data.path);
        const bool endsInCrLf =
            file.open(QIODevice::ReadOnly) && file.readLine(StrictRows::longestText).endsWith("\r\n");
        for (qint64 start = 0; start <= file.size(); start += stretchSize)
            stretches.push_back({data.path, start, endsInCrLf});
    }
    return stretches;
}

/// The system copies three times as fast to an aligned place.
struct alignas(64) StretchBuffer {
    static constexpr size_t wanted = stretchSize + StrictRows::longestText;
    std::array<char, wanted + 2 * plain::padding> bytes{};
};

/// The stretch's lines, which lie in `buffer`. Nothing when it cannot be read, or a line is too long.
std::optional<std::string_view> readLines(const Stretch& stretch, StretchBuffer& buffer) {
    QFile file(stretch.path);
    const bool isOpen = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) && file.seek(stretch.start);
    const qint64 size = isOpen ? file.read(buffer.bytes.data(), StretchBuffer::wanted) : -1;
    if (size < 0)
        return std::nullopt;
    std::string_view text(buffer.bytes.data(), size_t(size));
    // The file's last line gets one line end, whether it has none or several.
    if (text.size() < StretchBuffer::wanted) {
        const std::string_view lineEnd = stretch.endsInCrLf ? "\r\n" : "\n";
        const size_t filled = text.find_last_not_of("\r\n") + 1;
        text = {text.data(), filled + lineEnd.copy(&buffer.bytes[filled], lineEnd.size())};
    }
    const size_t before = text.find('\n'), last = text.find('\n', std::min(stretchSize, text.size() - 1));
    if (last == std::string_view::npos)
        return std::nullopt;
    return text.substr(before + 1, last - before);
}

bool countStretch(const Stretch& stretch, char separator, Census& census) {
    thread_local const auto buffer = std::make_unique<StretchBuffer>();
    std::optional<std::string_view> lines = readLines(stretch, *buffer);
    StrictRows rows(separator, census.columns.size(), stretch.endsInCrLf);
    while (lines && !lines->empty()) {
        const size_t size = lines->rfind('\n', StrictRows::longestText - 1) + 1;
        if (size == 0 || !rows.split(lines->substr(0, size)))
            return false;
        lines->remove_prefix(size);
        census.rows += qint64(rows.size());
        for (size_t i = 0; i < census.columns.size(); ++i)
            addTo(census.columns[i], countColumn(rows, i, census.columns[i].shape.form));
    }
    return lines.has_value();
}

} // namespace

std::optional<Census> takeCensus(const CsvFiles& csv, const Budget& budget) {
    // With one column, an empty line is a row.
    if (csv.columns < 2)
        return std::nullopt;
    const std::vector<Stretch> stretches = stretchesOf(csv.files);
    Census total{.columns = std::vector<Census::Column>(csv.columns)};
    std::atomic<bool> isStrict = true;
    std::mutex mutex;
    parallelFor(stretches.size(), [&](size_t index) {
        budget.check();
        Census part{.columns = std::vector<Census::Column>(csv.columns)};
        if (!isStrict || !countStretch(stretches[index], csv.separator, part))
            isStrict = false;
        const std::scoped_lock lock(mutex);
        total.rows += part.rows;
        for (size_t i = 0; i < csv.columns; ++i)
            addTo(total.columns[i], part.columns[i]);
    });
    return isStrict ? std::optional(total) : std::nullopt;
}

} // namespace mw::quality
