#include "model/quality/files/csv_audit.h"

#include "model/base/csv_splitter.h"
#include "model/base/tr.h"
#include "model/quality/files/text_file.h"

#include <QRegularExpression>
#include <string_view>

namespace mw::quality {
namespace {

/// Nearly as quick as reading the file.
bool hasLineEndInQuotes(const DataFile& data, const Budget& budget) {
    TextFile file(data);
    bool isQuoted = false;
    for (QByteArray piece = file.read(); !piece.isEmpty(); piece = file.read()) {
        budget.check();
        for (std::string_view rest(piece.constData(), size_t(piece.size()));; isQuoted = !isQuoted) {
            const size_t quote = rest.find('"');
            if (isQuoted && rest.substr(0, quote).find('\n') != std::string_view::npos)
                return true;
            if (quote == std::string_view::npos)
                break;
            rest.remove_prefix(quote + 1);
        }
    }
    return false;
}

/// Whether the cell's first and last lines would end and begin a row without the quotes, with cells on those between.
bool looksLikeRows(const QByteArrayList& lines, qsizetype column, const CsvLayout& layout) {
    const qsizetype separators = layout.header.size() - 1;
    // Two lines in a narrow table fit by chance too often.
    if (lines.size() < (separators < 2 ? 3 : 2))
        return false;
    const auto hasCells = [&](const QByteArray& line) { return line.contains(layout.separator) || separators == 0; };
    return lines.first().count(layout.separator) == separators - column &&
           lines.last().count(layout.separator) == column && std::all_of(lines.begin() + 1, lines.end() - 1, hasCells);
}

/// Prose does not go on with a key such as its own row starts with.
bool startsLikeRecord(const QByteArray& line, const CsvRecord& record, char separator) {
    static const QRegularExpression digits(R"(\d+)");
    const auto shapeOf = [](const QByteArray& cell) { return QString::fromUtf8(cell).replace(digits, "0"); };
    const QString shape = shapeOf(record.cells.first());
    return shape.contains('0') && shape == shapeOf(line.left(line.indexOf(separator)));
}

} // namespace

QString auditCsv(const DataFile& data, const CsvLayout& layout, bool areRowsLines, const Budget& budget) {
    QString doubt =
        layout.hasRowsAbove
            ? Tr::tr(
                  "In %1, the lines above the header on line %2 look like rows, and were not checked. Move the header to the top.")
                  .arg(data.name, QString::number(layout.headerLine))
            : QString();
    if (areRowsLines || !hasLineEndInQuotes(data, budget))
        return doubt;
    CsvSplitter splitter(layout.separator, layout.spaceAfterSeparator, [&](const CsvRecord& record) {
        for (qsizetype i = 0; i < record.cells.size(); ++i) {
            const QByteArrayList lines =
                record.cells[i].contains('\n') ? record.cells[i].split('\n') : QByteArrayList();
            if (!looksLikeRows(lines, i, layout))
                continue;
            if (i > 0 && startsLikeRecord(lines.last(), record, layout.separator))
                throw Error(
                    Tr::tr(
                        "In %1, a quote opened in the row on line %2 runs over the rows after it. Close it, or export the file again.")
                        .arg(data.name, QString::number(record.line)));
            if (doubt.isEmpty())
                doubt =
                    Tr::tr(
                        "In %1, a cell in quotes on line %2 holds lines that look like rows. If they are, remove the two quotes around them.")
                        .arg(data.name, QString::number(record.line));
        }
    });
    TextFile file(data);
    for (QByteArray piece = file.read(); !piece.isEmpty(); piece = file.read()) {
        budget.check();
        splitter.feed(piece);
    }
    splitter.finish();
    return doubt;
}

} // namespace mw::quality
