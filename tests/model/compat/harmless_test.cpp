#include "model/contract/edits.h"
#include "model/contract/reader.h"
#include "model/exchange/convert.h"
#include "model/review/review.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"

#include <QDir>
#include <QFile>
#include <QRandomGenerator>

using namespace mw;

namespace {

constexpr auto harmlessStart = R"(apiVersion: v3.0.2
kind: DataContract
id: sales.orders
version: 1.0.0
status: active
domain: sales
team: [{username: sales@example.com}]
customProperties: [{property: compatibility, value: full}, {property: noticePeriod, value: P1Y}]
servers:
  - {server: sample, type: local, format: json, path: data/orders.jsonl}
  - {server: lake, type: glue, account: a, database: d}
  - {server: main, type: postgres, host: db.example.com, port: 5432, database: d, schema: s}
schema:
  - name: orders
    properties:
      - {name: total, logicalType: number, physicalType: 'decimal(12,2)', quality: [{rule: nullCount}]}
      - {name: at, logicalType: date, physicalType: timestamp}
      - {name: day, logicalType: date, logicalTypeOptions: {format: dd/MM/yyyy, minimum: 31/01/2020}}
      - name: pay
        logicalType: object
        properties: [{name: currency, logicalType: string}]
        logicalTypeOptions: {required: [currency]}
slaProperties:
  - {property: retention, value: 1 y}
  - {property: frequency, value: quarterly}
)";

/// A repository in which another domain subscribes to the whole of one contract, and the harmless edits of it.
class HarmlessShop : public test::Scratch {
public:
    explicit HarmlessShop(quint32 seed) : random_(seed) {
        write(file_, harmlessStart);
        write(sample,
              R"({"total": 1.5, "at": "2024-01-01T10:00:00", "day": "01/02/2024", "pay": {"currency": "EUR"}})");
        write("finance/report.odps.yaml",
              test::productText("finance.report", "{name: orders, contractId: sales.orders, version: 1.0.0}"));
        commitAll("Start");
        git({"switch", "-q", "-c", "topic"});
    }

    /// Makes one to three edits, and names them.
    QStringList editAtRandom() {
        using Step = std::pair<const char*, void (HarmlessShop::*)()>;
        QStringList names;
        for (int count = random_.bounded(1, 4); count > 0; --count) {
            const auto [name, step] = oneOf<Step>({{"type", &HarmlessShop::respellType},
                                                   {"bound", &HarmlessShop::respellBound},
                                                   {"promises", &HarmlessShop::respellPromises},
                                                   {"required", &HarmlessShop::respellRequired},
                                                   {"convert", &HarmlessShop::convert},
                                                   {"move", &HarmlessShop::move},
                                                   {"server", &HarmlessShop::detailServer},
                                                   {"deprecate", &HarmlessShop::deprecateSomething}});
            (this->*step)();
            names << name;
        }
        return names;
    }

    review::Review verdict() const { return review::reviewRepository(Mesh::load(path()), "main"); }

    void raiseVersionAsAsked() const {
        const review::Review asked = verdict();
        for (const review::ContractReview& contract : asked.contracts)
            set("/version", contract.requiredVersion.text());
    }

    void land() const {
        commitAll();
        git({"branch", "-f", "main"});
    }

    QByteArray contract() const { return read(file_); }

private:
    static constexpr auto sample = "sales/data/orders.jsonl";

    template <class T = const char*>
    T oneOf(std::initializer_list<T> choices) {
        return choices.begin()[random_.bounded(int(choices.size()))];
    }

    void edit(const yaml::Edit& change) const {
        yaml::Editor editor(yaml::Document::parse(contract()));
        change(editor);
        write(file_, editor.bytes());
    }

    void set(const QString& pointer, const yaml::Value& value) const {
        edit([&](yaml::Editor& editor) { editor.set(pointer, value); });
    }

    void respellType() {
        set("/schema/0/properties/0/physicalType", oneOf({"decimal(12,2)", "NUMERIC(12, 2)", "dec(12,2)"}));
    }

    void respellBound() {
        set("/schema/0/properties/2/logicalTypeOptions/minimum", oneOf({"31/01/2020", "2020-01-31"}));
    }

    void respellPromises() {
        set("/slaProperties/0/value", oneOf({"1 y", "12 months", "P1Y", "365 days"}));
        set("/slaProperties/1/value", oneOf({"quarterly", "3 months", "every quarter"}));
        set("/customProperties/1/value", oneOf({"P1Y", "P12M"}));
    }

    void respellRequired() {
        edit([](yaml::Editor& editor) {
            const QString list = "/schema/0/properties/3/logicalTypeOptions";
            const QString mark = "/schema/0/properties/3/properties/0/required";
            if (editor.root().at(list)) {
                editor.remove(list);
                editor.set(mark, yaml::Value::boolean(true));
            } else {
                editor.remove(mark);
                editor.set(list + "/required", yaml::Value::texts({"currency"}));
            }
        });
    }

    void convert() {
        const yaml::Document document = yaml::Document::parse(contract());
        const int minor = std::max(readContract(document, file_).value().apiVersion.minor, random_.bounded(1, 3));
        write(file_, exchange::convertContract(document, minor).bytes);
    }

    void move() {
        const QString folder = oneOf({"sales", "sales/contracts", "contracts/sales/v1"});
        const QByteArray text = contract();
        QFile::remove(path(file_));
        file_ = folder + "/orders.odcs.yaml";
        write(file_, text);
        set("/servers/0/path", QDir(path(folder)).relativeFilePath(path(sample)));
    }

    void detailServer() {
        using Detail = std::pair<const char*, const char*>;
        const auto [key, value] =
            oneOf<Detail>({{"location", "s3://lake/orders"}, {"format", "parquet"}, {"environment", "prod"}});
        set(QString("/servers/1/") + key, value);
    }

    void deprecateSomething() {
        const QString element = oneOf({"", "/schema/0", "/schema/0/properties/0", "/schema/0/properties/3"});
        edit([&](yaml::Editor& editor) { deprecate(editor, element, {sunset_}); });
    }

    QRandomGenerator random_;
    QString file_ = "sales/orders.odcs.yaml";
    QDate sunset_ = QDate::currentDate().addYears(2);
};

} // namespace

TEST_CASE("Harmless changes always pass, given the version that they ask for", "[compat]") {
    const quint32 seed = GENERATE(1, 2, 3, 4);
    HarmlessShop shop(seed);
    for (int change = 0; change < 5; ++change) {
        const QStringList edits = shop.editAtRandom();
        shop.raiseVersionAsAsked();
        INFO("seed " << seed << ", change " << change << ": " << edits.join(", ").toStdString() << '\n'
                     << shop.contract().toStdString());
        const review::Review verdict = shop.verdict();
        QStringList blockers;
        for (const review::ReviewFinding& found : verdict.findings)
            if (found.blocks)
                blockers << found.finding.message();
        REQUIRE(blockers == QStringList());
        REQUIRE_FALSE(verdict.blocked());
        for (const review::ContractReview& contract : verdict.contracts)
            CHECK(contract.level <= compat::Level::Safe);
        shop.land();
    }
}
