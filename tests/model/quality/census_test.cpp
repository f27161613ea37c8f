#include "model/quality/files/csv_census.h"
#include "tests/model/quality/quality_check.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace mw;
using namespace mw::quality;
using namespace mw::test;

namespace {

using Form = CellShape::Form;

std::optional<Census> censusOf(const QByteArray& text, size_t columns = 2) {
    const Scratch folder;
    folder.write("t.csv", text);
    return takeCensus({{{.path = folder.path("t.csv")}}, ',', columns}, {});
}

/// By patterns and Qt's calendar.
Form formOf(const QString& cell) {
    static const QRegularExpression number(R"(^-?(0|[1-9]\d*)(\.\d+)?\z)");
    static const QRegularExpression time(R"(^[1-9]\d{3}-\d\d-\d\d([ T]([01]\d|2[0-3])(:[0-5]\d){2}(\.\d{1,6})?Z?)?\z)");
    if (cell.contains(number))
        return Form::Number;
    if (cell.contains(time) && QDate::fromString(cell.left(10), Qt::ISODate).isValid())
        return cell.size() == 10 ? Form::Day : Form::Time;
    return cell == "true" || cell == "false" ? Form::Truth : Form::Other;
}

QByteArray quotedCell(QByteArray cell) {
    return '"' + cell.replace('"', "\"\"") + '"';
}

struct Kind {
    const char* properties;
    QByteArrayList plain;
    /// What DuckDB's own conversion takes or rounds, and other cells that are not plain.
    QByteArrayList odd;
};

const std::vector<Kind> kinds{
    {"logicalType: integer, required: true, unique: true, logicalTypeOptions: {minimum: 0, multipleOf: 2}",
     {"0", "-0", "12", "-7", "999999999999999999"},
     {"1.5", "3.0", "007", "0x1F", "1e3", "1_000", " 4", "+5", "1.000", "9223372036854775807", "9223372036854775808"}},
    {"logicalType: number, unique: true, logicalTypeOptions: {exclusiveMaximum: 0.3, multipleOf: 0.05}",
     {"0.3", "0.30", "-12.125", "0.299999999", "7", "123456789.1"},
     {".5", "5.", "01.5", "1e-30", "0.29999999999999999999", "nan", "1_0.5", "12345678901234567.8"}},
    {"logicalType: number, physicalType: 'decimal(5,2)', quality: [{metric: nullValues, mustBe: 0}, {type: sql, query: "
     "'SELECT count(*) FROM {object} WHERE coalesce({property}, 0.005) * 100000000000000000 = 500000000000000', mustBe: 0}]",
     {"999.99", "1000", "-0.01", "1.5"},
     {"1.005", "1e2", "inf"}},
    {"logicalType: number, physicalType: double, logicalTypeOptions: {maximum: 0.1}",
     {"0.1", "0.10000000000000002", "-3"},
     {"NaN", "1e400"}},
    {"logicalType: boolean, quality: [{metric: invalidValues, arguments: {validValues: [true]}, mustBe: 0}]",
     {"true", "false"},
     {"t", "1", "TRUE", "yes"}},
    {"logicalType: date, unique: true, logicalTypeOptions: {minimum: '2024-02-29'}",
     {"2024-02-29", "2024-02-28", "9999-12-31"},
     {"2023-02-29", "2024-2-1", "0001-01-01", "2024-01-01 10:00:00", "infinity", "2024/01/31"}},
    {"logicalType: timestamp, unique: true, logicalTypeOptions: {minimum: '2024-10-27T02:30:00.5Z'}",
     {"2024-10-27 02:30:00", "2024-10-27T02:30:00Z", "2024-10-27T02:30:00.5", "2024-10-27 02:30:00.499999Z"},
     {"2024-10-27 24:00:00", "2024-10-27T04:30:00+02:00", "2024-10-27", "2024-10-27 02:30:00.5000001", "epoch"}},
    {"logicalType: timestamp, quality: [{type: sql, query: 'SELECT count(*) FROM {object} WHERE hour({property}) = 2', "
     "mustBe: 0}], logicalTypeOptions: {defaultTimezone: Europe/Berlin}",
     {"2024-07-01 02:30:00", "2024-07-01T03:00:00"},
     {"2024-07-01T00:30:00Z"}},
    {"logicalType: integer, logicalTypeOptions: {pattern: '^-'}", {"-0", "0", "5"}, {"x"}},
    {"logicalType: string, physicalType: varchar(3), required: true, logicalTypeOptions: {minLength: 2, maxLength: 3}",
     {"ab", "abc", "a,b"},
     {"é", "\"", "ééé", "abcd", "7", " ", "a\nb"}},
};

/// Each column is plain in three files of four.
QByteArray randomTable(QRandomGenerator& random) {
    const char* lineEnd = random.bounded(2) == 0 ? "\r\n" : "\n";
    const bool quotesAll = random.bounded(3) == 0;
    std::vector<QByteArrayList> rows(size_t(2 + random.bounded(8)));
    for (const Kind& kind : kinds) {
        QByteArrayList cells = kind.plain + QByteArrayList{""};
        if (random.bounded(4) == 0)
            cells += QByteArrayList(2, kind.odd[random.bounded(kind.odd.size())]);
        rows.front() << 'c' + QByteArray::number(rows.front().size());
        for (size_t row = 1; row < rows.size(); ++row) {
            const QByteArray& cell = cells[random.bounded(cells.size())];
            rows[row] << (quotesAll || QString(cell).contains(QRegularExpression("[,\"\n]")) ? quotedCell(cell) : cell);
        }
    }
    QByteArray text;
    for (const QByteArrayList& row : rows)
        text += row.join(',') + lineEnd;
    return text;
}

QStringList messagesOf(const RunResult& result) {
    QStringList findings(result.problem);
    for (const CheckResult& check : result.checks)
        findings << check.id + ": " + check.message;
    return findings;
}

} // namespace

TEST_CASE("A census takes a cell for plain exactly when a pattern and the calendar do", "[quality][census]") {
    constexpr int cellsAtOnce = 1000;
    const QByteArrayList starts{"0",
                                "-12345678.90123456789",
                                "true",
                                "false",
                                "2024-02-29",
                                "1900-02-28",
                                "2023-12-31T23:59:59",
                                "2024-04-30 20:00:00.123456Z"};
    const QByteArray letters = "0012345699-.:/ TZe+_";
    QRandomGenerator random(1);
    std::map<Form, int> seen;
    for (int round = 0; round < 20; ++round) {
        QByteArrayList cells;
        while (cells.size() < cellsAtOnce) {
            QByteArray cell = starts[random.bounded(starts.size())];
            for (int edits = random.bounded(3); edits > 0; --edits)
                cell.replace(random.bounded(cell.size()), random.bounded(3),
                             letters.mid(random.bounded(letters.size()), 1));
            cells << cell;
        }
        const Census census = censusOf("header\n" + cells.join(','), cellsAtOnce).value();
        QByteArrayList misjudged;
        for (qsizetype i = 0; i < cells.size(); ++i) {
            ++seen[formOf(cells[i])];
            if (census.columns[size_t(i)].shape.form != formOf(cells[i]))
                misjudged << cells[i];
        }
        CHECK(misjudged.join(' ') == "");
    }
    CHECK(seen.size() == 5);
}

TEST_CASE("A census counts each row of a large file once", "[quality][census]") {
    const QByteArray lineEnd = GENERATE("\n", "\r\n");
    // Each length of the header puts the borders of the work at another place in a row.
    for (int shift = 0; shift < 12; ++shift) {
        constexpr int pairs = 220'000;
        const QByteArray rows = ("1,a" + lineEnd + ",\"b,\"" + lineEnd).repeated(pairs);
        const QByteArray text =
            "n," + QByteArray(shift + 1, 't') + lineEnd + rows + "-123.45,long" + lineEnd.repeated(shift % 3);
        const Census census = censusOf(text).value();
        CAPTURE(shift);
        CHECK(census.rows == 2 * pairs + 1);
        CHECK(census.columns[0].emptyCells == pairs);
        CHECK(census.columns[0].shape == CellShape{Form::Number, 3, 2});
        CHECK((census.columns[1].lengths.least == 1 && census.columns[1].lengths.most == 4));
    }
}

TEST_CASE("There is no census where readers could disagree on the cells", "[quality][census]") {
    const QByteArray rows = QByteArray("1,a\n").repeated(GENERATE(1, 300'000));
    const auto isTaken = [&](const QByteArray& line) {
        return censusOf("n,t\n" + rows + line + '\n' + rows).has_value();
    };
    CHECK(isTaken("\"2\",\"say \"\"é\"\", twice\""));
    for (const QByteArray& line :
         QByteArrayList{"2", "2,a,b", "2\n3,a,b", "", ",", "\"\",\"\"", "2,\"a\n3,b\"", "2,a\"b", "2, \"a\"",
                        "2,\"a\"b", "2,\"a", "2,a\r", "2,a\rb", "2,\xe9", "2," + QByteArray(70'000, 'a')}) {
        CAPTURE(line.left(20));
        CHECK(!isTaken(line));
    }
    CHECK(!censusOf("n,t\r\n1,a\r\n2,b\n3,c\r\n"));
    CHECK(!censusOf("n,\"t\nu\"\n1,a\n"));
    CHECK(!censusOf("n\n1\n\n2\n", 1));
}

TEST_CASE("A census changes no result", "[quality][census]") {
    NEEDS_DUCKDB();
    QByteArrayList properties;
    for (const Kind& kind : kinds)
        properties << "{name: c" + QByteArray::number(properties.size()) + ", " + kind.properties + '}';
    constexpr int seeds = 25;
    int withCensus = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        QRandomGenerator random(seed);
        const QByteArray table = randomTable(random);
        CAPTURE(seed, table);
        withCensus += censusOf(table, kinds.size()) ? 1 : 0;
        DataLab lab;
        lab.write("t.csv", table);
        lab.table(properties.join(','));
        const QStringList counted = messagesOf(lab.run());
        // A packed file that needs no tidying has no census, and each of its cells is judged as text.
        runProgram("gzip", {lab.path("t.csv")});
        lab.table(properties.join(','), "t.csv.gz");
        CHECK(counted == messagesOf(lab.run()));
    }
    CHECK(withCensus > seeds / 2);
}

TEST_CASE("DuckDB converts the plain columns, and only those", "[quality][census]") {
    NEEDS_DUCKDB();
    const DataLab lab;
    lab.write("t.csv", "a,b,c\n" + QByteArray("1,2,2024-01-31\n").repeated(200'000) + "1,2.5,\n");
    lab.table(
        "{name: a, logicalType: integer}, {name: b, logicalType: integer}, {name: c, logicalType: date, required: true}");
    const Output output = lab.meshwright({"test", "c.yaml", "--verbose"});
    CHECK_MENTIONS(output.err, "DuckDB has converted 2 columns");
    CHECK_MENTIONS(output.out, "“2.5”");
    CHECK_MENTIONS(output.out, "t.c: Has a value. Broken in 1 of 200,001 rows");
}
