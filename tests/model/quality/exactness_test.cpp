#include "tests/model/quality/quality_check.h"

#include <QRandomGenerator>
#include <QTimeZone>
#include <set>

using namespace mw;
using namespace mw::quality;
using namespace mw::test;

namespace {

/// What a row means. An amount is in thousandths, and a serial is what it has above 2 to the 53rd.
struct PlainRow {
    std::optional<qint64> serial, amount, second;
    std::optional<QString> code;
    std::vector<int> sizes;
};
constexpr qint64 firstSerial = qint64(1) << 53;
constexpr qint64 clockChange = 1'729'990'800;

class RowMaker {
public:
    explicit RowMaker(quint32 seed) : random_(seed) {}

    int below(int limit) { return random_.bounded(limit); }

    PlainRow next() {
        static const QStringList codes{"AB-12", "ab-12", "AB-12 ", "AB-\u06612",    "AB\u00a012",
                                       "AB 12", "ÄB-12", "AB-123", "\U0001F600B-12"};
        PlainRow row;
        if (below(9) > 0)
            row.serial = below(60);
        if (below(9) > 0)
            row.amount = std::array{0, 300, 999'990, -999'990}[size_t(below(4))] +
                         (below(2) == 0 ? below(21) - 10 : 10 * below(3));
        if (below(9) > 0)
            row.second = clockChange + qint64(1800) * (below(12) - 6);
        if (below(9) > 0)
            row.code = codes[below(int(codes.size()))];
        row.sizes.resize(size_t(below(3)));
        std::ranges::generate(row.sizes, [this] { return 120 + below(10); });
        return row;
    }

    /// As a line of JSON, from which the other formats are made without changing a character.
    QByteArray written(const PlainRow& row) {
        const auto quoted = [](const std::optional<QString>& text) { return text ? '"' + *text + '"' : "null"; };
        const qint64 amount = row.amount.value_or(0);
        const QString decimals =
            QString::asprintf("%s%lld.%03lld", amount < 0 ? "-" : "", std::abs(amount) / 1000, std::abs(amount) % 1000);
        const QString time =
            QDateTime::fromSecsSinceEpoch(row.second.value_or(0), Qt::OffsetFromUTC, 3600 * (below(5) - 2))
                .toString(Qt::ISODate);
        QStringList sizes;
        for (const int size : row.sizes)
            sizes << QString(R"("k%1": %2)").arg(sizes.size()).arg(size);
        return QString(R"({"serial": %1, "amount": %2, "at": %3, "code": %4, "sizes": {%5}})")
                   .arg(row.serial ? QString::number(firstSerial + *row.serial) : "null",
                        row.amount ? decimals : "null", quoted(row.second ? std::optional(time) : std::nullopt),
                        quoted(row.code), sizes.join(", "))
                   .toUtf8() +
               '\n';
    }

private:
    QRandomGenerator random_;
};

bool isPlainCode(const QString& code) {
    const auto isIn = [&](qsizetype at, char first, char last) {
        return code[at] >= QLatin1Char(first) && code[at] <= QLatin1Char(last);
    };
    return code.size() == 5 && isIn(0, 'A', 'Z') && isIn(1, 'A', 'Z') && (code[2] == '-' || code[2].isSpace()) &&
           isIn(3, '0', '9') && isIn(4, '0', '9');
}

/// What `faultsOf` should give, found one row at a time.
QStringList plainFaults(const std::vector<PlainRow>& rows) {
    QMap<QString, int> counts;
    std::set<qint64> serials, seconds;
    for (const PlainRow& row : rows) {
        const auto count = [&](const char* id, bool offends) { counts[id] += offends ? 1 : 0; };
        count("serial/required", !row.serial);
        count("serial/unique", row.serial && !serials.insert(*row.serial).second);
        count("serial/maximum", row.serial > 41);
        count("amount/physicalType", row.amount && (*row.amount % 10 != 0 || std::abs(*row.amount) >= 1'000'000));
        count("amount/exclusiveMinimum", row.amount && *row.amount <= 300);
        count("amount/multipleOf", row.amount && *row.amount % 20 != 0);
        count("at/unique", row.second && !seconds.insert(*row.second).second);
        count("at/maximum", row.second > clockChange);
        count("code/pattern", row.code && !isPlainCode(*row.code));
        count("code/maxLength", row.code && row.code->toUcs4().size() > 5);
        count("sizes{value}/physicalType", std::ranges::any_of(row.sizes, [](int size) { return size > 127; }));
    }
    QStringList faults;
    for (const auto& [id, count] : counts.asKeyValueRange())
        if (count > 0)
            faults << QString("t.%1 failed %2").arg(id).arg(count);
    faults.sort();
    return faults;
}

} // namespace

TEST_CASE("Random rows are judged as a plain row-by-row checker judges them", "[quality]") {
    NEEDS_DUCKDB();
    for (quint32 seed = 1; seed <= 8; ++seed) {
        RowMaker maker(seed);
        std::vector<PlainRow> rows(size_t(5 + maker.below(40)));
        QByteArray lines;
        for (PlainRow& row : rows)
            lines += maker.written(row = maker.next());
        DataLab lab;
        lab.write("t.json", lines);
        lab.duckDb(
            "CREATE TABLE t AS FROM read_json('t.json', columns = {serial: 'BIGINT', amount: 'DECIMAL(12, 3)', 'at': 'TEXT', code: 'TEXT', sizes: 'JSON'});"
            "COPY t TO 't.csv'; COPY (SELECT * REPLACE (\"at\"::TIMESTAMPTZ AS \"at\", sizes::MAP(TEXT, INT) AS sizes) FROM t) TO 't.parquet'");
        for (const char* file : {"t.json", "t.csv", "t.parquet"}) {
            CAPTURE(seed, file);
            lab.table(
                "{name: serial, logicalType: integer, required: true, unique: true, logicalTypeOptions: {maximum: " +
                    QByteArray::number(firstSerial + 41) +
                    "}},"
                    "{name: amount, logicalType: number, physicalType: 'decimal(5,2)', logicalTypeOptions: {exclusiveMinimum: 0.3, multipleOf: 0.02}},"
                    "{name: at, logicalType: timestamp, unique: true, logicalTypeOptions: {defaultTimezone: Europe/Berlin, maximum: '2024-10-27T01:00:00Z'}},"
                    R"({name: code, logicalType: string, logicalTypeOptions: {pattern: '^[A-Z]{2}[\s-]\d\d$', maxLength: 5}},)"
                    "{name: sizes, logicalType: map, map: {key: {logicalType: string}, value: {logicalType: integer, physicalType: tinyint}}}",
                file);
            lab.write("c.yaml", lab.read("c.yaml").replace("v3.1.0", "v3.2.0"));
            CHECK(faultsOf(lab.run()) == plainFaults(rows));
        }
    }
}

TEST_CASE("Numbers keep every digit, however late in a file they come", "[quality]") {
    NEEDS_DUCKDB();
    DataLab lab;
    const auto faultsFor = [&](const QByteArray& property, const QByteArray& cells, const char* file = "t.csv") {
        lab.write("t.csv", "n\n" + QByteArray("0\n").repeated(3000) + cells + '\n');
        lab.write("t.json", "{\"n\": " + cells + '}');
        lab.table("{name: n, " + property + '}', file);
        return faultsOf(lab.run()).join(", ");
    };
    for (const char* file : {"t.csv", "t.json"}) {
        CAPTURE(file);
        CHECK(faultsFor("logicalType: number, physicalType: 'decimal(5,2)'", "123456.789", file) ==
              "t.n/physicalType failed 1");
        CHECK(faultsFor("logicalType: number, logicalTypeOptions: {maximum: 12345678901234567.88}",
                        "12345678901234567.89", file) == "t.n/maximum failed 1");
        CHECK(faultsFor("logicalType: number, logicalTypeOptions: {maximum: 12345678901234567.88}",
                        "12345678901234567.88", file) == "");
        CHECK(faultsFor("logicalType: integer, logicalTypeOptions: {maximum: 123456789012345678901234}",
                        "123456789012345678901235", file) == "t.n/maximum failed 1");
        CHECK(faultsFor("logicalType: number, logicalTypeOptions: {maximum: 0.3}", "0.30000000000000000001", file) ==
              "t.n/maximum failed 1");
    }
    faultsFor("logicalType: integer", "1.000");
    CHECK_MENTIONS(checkOf(lab.run(), "t.n/type").message, "the point may mark decimals or thousands");
}

TEST_CASE("A step or an operand with more decimals than the column is not rounded", "[quality]") {
    NEEDS_DUCKDB();
    DataLab lab;
    lab.write("t.csv", "n,other\n1.5,a\n0.7,b\n,c\n");
    lab.duckDb("COPY (FROM 't.csv') TO 't.csv.gz'; COPY (SELECT n::DECIMAL(38, 1) AS n FROM 't.csv') TO 't.parquet'");
    for (const char* file : {"t.csv", "t.csv.gz", "t.parquet"}) {
        for (const auto& [step, faults] : {std::pair("0.00001", ""),
                                           {"0.00003", "t.n/multipleOf failed 1"},
                                           {"1e-20", ""},
                                           {"0.000025", ""},
                                           {"0.00011", "t.n/multipleOf failed 2"}}) {
            CAPTURE(file, step);
            lab.table(QByteArray("{name: n, logicalType: number, logicalTypeOptions: {multipleOf: ") + step + "}}",
                      file);
            CHECK(faultsOf(lab.run()).join(", ") == faults);
        }
    }
    for (const char* file : {"t.csv", "t.csv.gz"}) {
        lab.table(
            "{name: n, logicalType: number, physicalType: 'decimal(5,1)', quality: [{type: sql, query: 'SELECT count(*) FROM {object} WHERE coalesce(n, 0.005) = 0.005', mustBe: 1}]}",
            file);
        CHECK(faultsOf(lab.run()) == QStringList());
    }
}

TEST_CASE("Limits and steps with an exponent do not pass through floating point", "[quality]") {
    NEEDS_DUCKDB();
    DataLab lab;
    lab.write("t.csv", "n,other\n1000000000000000001,a\n");
    lab.write("t.json", R"({"n": 1000000000000000001})");
    lab.duckDb("COPY (FROM 't.csv') TO 't.parquet'");
    const std::vector<std::pair<QByteArray, QString>> options{
        {"maximum: 1e18", "t.n/maximum failed 1"},
        {"exclusiveMinimum: 1.0e+18", ""},
        {"minimum: 1.000000000000000002e18", "t.n/minimum failed 1"},
        {"maximum: 1e25", ""},
        {"maximum: 1e300", ""},
        {"minimum: 1e-30", ""},
        {"multipleOf: 1000000000000000000", "t.n/multipleOf failed 1"},
        {"multipleOf: 0.000000000001", ""},
        {"multipleOf: 1e-30", ""},
        {"multipleOf: 3e-30", "t.n/multipleOf failed 1"}};
    for (const char* file : {"t.csv", "t.json", "t.parquet"}) {
        for (const auto& [option, faults] : options) {
            CAPTURE(file, option);
            lab.table("{name: n, logicalType: integer, logicalTypeOptions: {" + option + "}}", file);
            CHECK(faultsOf(lab.run()).join(", ") == faults);
        }
    }
}

TEST_CASE("A long step or limit is exact for numbers of 38 digits too", "[quality]") {
    NEEDS_DUCKDB();
    DataLab lab;
    lab.write("t.csv", "n,other\n1" + QByteArray(36, '0') + "1,a\n");
    lab.table("{name: n, logicalType: integer, logicalTypeOptions: {minimum: 1e25, maximum: 1e37, multipleOf: 1e18}}");
    CHECK(faultsOf(lab.run()).join(", ") == "t.n/maximum failed 1, t.n/multipleOf failed 1");
}

TEST_CASE("A rule's SQL sees the data's own columns and no others", "[quality]") {
    NEEDS_DUCKDB();
    DataLab lab;
    lab.write("t.csv", "i,I_stored1\n1,5\nx,5\n");
    const auto measured = [&](const QByteArray& condition) {
        lab.table(
            "{name: i, logicalType: integer}, {name: I_stored1, logicalType: integer, quality: [{type: sql, query: 'SELECT count(*) FROM {object} WHERE " +
            condition + "', mustBe: 0}]}");
        return faultsOf(lab.run()).join(", ");
    };
    CHECK(measured("i_stored1 = 5") == "t.I_stored1/sql failed 2, t.i/type failed 1");
    CHECK(measured("COLUMNS(*) IS NOT NULL") == "t.I_stored1/sql failed 1, t.i/type failed 1");
}
