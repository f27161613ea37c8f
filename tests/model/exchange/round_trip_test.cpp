#include "model/base/json.h"
#include "tests/model/exchange/exchange_check.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace mw;
using namespace mw::exchange;
using namespace mw::test;

namespace {

/// Each draw is a statement of its own, so that every compiler draws in the same order.
class RandomSchema {
public:
    explicit RandomSchema(quint32 seed) : random_(seed) {}

    yaml::Value column(int depth) {
        yaml::Value value = property(depth);
        const QString stem = oneOf({"a", "Mixed_Case", "two words", "é"});
        value.set("name", stem + QString::number(++columns_));
        if (happens(3))
            value.set("description", oneOf({"Plain", "It's \"so\", \\ {{ x }} ${y}", "One\n\nTwo"}));
        if (depth == 0 && happens(4))
            value.set("unique", yaml::Value::boolean(true));
        if (happens(5))
            value.set("classification", "internal");
        return value;
    }

private:
    bool happens(int onceIn) { return random_.bounded(onceIn) == 0; }
    QString oneOf(const QStringList& choices) { return choices[random_.bounded(int(choices.size()))]; }

    static yaml::Value parsed(const QString& flow) { return yaml::Document::parse(flow.toUtf8()).root().value(); }

    yaml::Value property(int depth) {
        const int kind = depth < 2 ? random_.bounded(8) : 2;
        yaml::Value value = kind == 0 ? list(depth) : kind == 1 ? object(depth) : scalar();
        if (happens(2))
            value.set("required", yaml::Value::boolean(true));
        return value;
    }

    yaml::Value list(int depth) { return yaml::Value::map({{"logicalType", "array"}, {"items", property(depth + 1)}}); }

    yaml::Value object(int depth) {
        yaml::Value fields = yaml::Value::list();
        for (int count = random_.bounded(1, 3); count > 0; --count)
            fields.append(column(depth + 1));
        return yaml::Value::map({{"logicalType", "object"}, {"properties", fields}});
    }

    yaml::Value scalar() {
        const QString type =
            oneOf({"integer tinyint", "integer int", "integer bigint", "integer uint64", "number real", "number double",
                   "number decimal(12,2)", "string text", "string text", "string varchar(8)", "string uuid",
                   "boolean boolean", "date date", "time time", "timestamp timestamp", "timestamp timestamptz"});
        yaml::Value value =
            yaml::Value::map({{"logicalType", type.section(' ', 0, 0)}, {"physicalType", type.section(' ', 1)}});
        if (type.startsWith("integer") && happens(2))
            value.set("logicalTypeOptions",
                      parsed(oneOf({"{minimum: 1}", "{exclusiveMaximum: 99}", "{multipleOf: 5}"})));
        if (type == "string text" && happens(2))
            value.set("logicalTypeOptions",
                      parsed(oneOf({"{minLength: 1}", "{maxLength: 9}", "{pattern: '^[a-z]+$'}"})));
        if (type == "string text" && happens(2)) {
            const QString values = oneOf({"[NEW, PAID]", "[a b, \"it's\"]"});
            const QString severity = oneOf({"error", "warning"});
            value.set("quality", parsed("[{metric: invalidValues, mustBe: 0, arguments: {validValues: " + values +
                                        "}, severity: " + severity + "}]"));
        }
        return value;
    }

    QRandomGenerator random_;
    int columns_ = 0;
};

/// What a field says, under a pattern for the words by which a loss of it is listed.
QMap<QString, QString> promisesOf(const Field& field) {
    const Constraints& limits = field.limits;
    const PhysicalType type = field.physical();
    const auto bound = [](const std::optional<Bound>& limit) {
        return limit ? limit->value + (limit->exclusive ? "!" : "") : QString();
    };
    const auto count = [](auto number) { return number ? QString::number(*number) : QString(); };
    QStringList warned;
    for (const QualityRule& rule : field.property ? field.property->quality.all() : std::vector<QualityRule>())
        if (rule.onlyWarns())
            warned += rule.argument("validValues").texts();
    const QString capacity = QString("%1 %2 %3 %4 %5")
                                 .arg(int(type.family))
                                 .arg(type.bits)
                                 .arg(type.isUnsigned)
                                 .arg(type.withTimeZone)
                                 .arg(count(type.scale));
    return {{"the type|nested", field.isNested() ? logicalTypeName(field.type) : capacity},
            {"required|NULL in a list", field.required ? "yes" : ""},
            {"unique", field.unique ? "yes" : ""},
            {"description", field.description},
            {"classification", field.classification},
            {"inimum", bound(limits.minimum)},
            {"aximum", bound(limits.maximum)},
            {"multipleOf", count(limits.multipleOf)},
            {"minLength", count(limits.minLength)},
            {"maxLength|the type", count(limits.maxLength ? limits.maxLength : std::optional<qint64>(type.length))},
            {"pattern", limits.pattern},
            {"invalidValues|an enum", field.allowed.value_or(QStringList()).join('|')},
            {"invalidValues", warned.join('|')}};
}

struct Comparer {
    QStringList notes;
    QStringList unlisted;
    int listed = 0;

    bool isListed(const QString& words, const QString& place) const {
        const QRegularExpression pattern("(" + words + ").*(" + QRegularExpression::escape(place) + "[,. )]|more\\))");
        return !notes.filter(pattern).isEmpty();
    }

    void differs(const QString& words, const QString& place, const QString& how) {
        if (isListed(words, place))
            ++listed;
        else
            unlisted << place + ": " + words + ": " + how;
    }

    void compare(const Field& before, const Field& after) {
        if (before.name != after.name)
            differs("Renamed", before.name, after.name);
        // What is nested in a column is not compared once the loss of its shape is listed.
        if (before.children.size() != after.children.size() || (before.isNested() && before.type != after.type) ||
            isListed("directly in another", before.path))
            return differs("nested|directly in another", before.path, after.typeSpelling());
        const QMap<QString, QString> old = promisesOf(before);
        const QMap<QString, QString> now = promisesOf(after);
        for (const auto& [words, promise] : old.asKeyValueRange())
            if (promise != now[words])
                differs(words, before.path, promise + " became " + now[words]);
        for (size_t i = 0; i < before.children.size(); ++i)
            compare(before.children[i], after.children[i]);
    }
};

} // namespace

TEST_CASE("Whatever differs after an export and an import was listed as lost", "[exchange][property]") {
    const QString target = GENERATE("avro", "jsonschema", "protobuf", "sql postgres", "sql duckdb", "sql trino",
                                    "sql snowflake", "sql databricks", "sql spark", "dbt postgres", "dbt duckdb");
    const QString format = target.section(' ', 0, 0);
    const QString dialect = target.section(' ', 1);
    int listed = 0;
    for (quint32 seed = 1; seed <= 150; ++seed) {
        RandomSchema random(seed);
        yaml::Value columns = yaml::Value::list();
        for (int i = 0; i < 2; ++i)
            columns.append(random.column(0));
        const QByteArray text = "apiVersion: v3.1.0\nkind: DataContract\nid: c\nschema: [{name: t, properties: " +
                                yaml::toJson(columns).replace('\n', ' ') + "}]\n";
        const Mesh mesh;
        const Contract before = MeshFile::read("c.yaml", yaml::Document::parse(text))->contract.value();
        const Exported exported = exportContract(exporterNamed(format), {mesh, before, dialect});
        const ImportRequest request{
            .source = "x.txt", .dialect = format == "sql" ? dialect : QString(), .files = [&](const QString& path) {
                return path == "x.txt" ? Content(exported.bytes) : std::nullopt;
            }};
        CAPTURE(target, seed, exported.bytes);
        const Imported imported = writeContracts(readSource(importerNamed(format), request), request);
        const Contract after =
            MeshFile::read("d.yaml", yaml::Document::parse(*imported.files.at(0).bytes))->contract.value();
        const Entity old = entityOf(mesh, before, before.objects.at(0));
        const Entity now = entityOf(mesh, after, after.objects.at(0));
        REQUIRE(now.fields.size() == old.fields.size());
        Comparer comparer{exported.losses + imported.notes};
        for (size_t i = 0; i < old.fields.size(); ++i)
            comparer.compare(old.fields[i], now.fields[i]);
        CAPTURE(comparer.notes);
        REQUIRE(comparer.unlisted == QStringList());
        listed += comparer.listed;
    }
    CHECK(listed > 0);
}

TEST_CASE("An Avro schema comes back with its names, aliases and defaults", "[exchange]") {
    const QByteArray schema = R"({"type": "record", "name": "Order", "namespace": "com.shop", "fields": [
        {"name": "from", "type": {"type": "record", "name": "Place", "namespace": "com.maps", "fields": [
            {"name": "kind", "type": {"type": "enum", "name": "Kind", "namespace": "com.maps", "symbols": ["A", "B"], "default": "A"}}]}},
        {"name": "to", "type": "com.maps.Place", "aliases": ["target"]},
        {"name": "hash", "type": {"type": "fixed", "name": "Md5", "namespace": "com.shop", "size": 16}},
        {"name": "at", "type": {"type": "long", "logicalType": "timestamp-nanos"}},
        {"name": "tries", "type": "int", "default": 0},
        {"name": "next", "type": ["null", "com.shop.Order"], "default": null}]})";
    ExchangeLab lab;
    lab.import("avro", "a.avsc", schema);
    CHECK(nlohmann::json::parse(lab.exported("avro").toStdString()) == nlohmann::json::parse(schema.toStdString()));
    CHECK_FALSE(lab.notes.contains("avro"));
    lab.import("avro", "a.avsc", R"({"type": "record", "name": "T", "fields": [{"name": "a", "type": ["int", "null"]},
        {"name": "d", "type": {"type": "fixed", "name": "D", "size": 8, "logicalType": "decimal", "precision": 9}}]})");
    CHECK_MENTIONS(lab.notes, "null comes last in a union (T.a)");
    CHECK_MENTIONS(lab.exported("avro"), "\"fixed\"");
}

TEST_CASE("Avro's unions and maps come back whole, until the contract says otherwise", "[exchange]") {
    const QByteArray schema = R"({"type": "record", "name": "Pay", "namespace": "n", "aliases": ["Old"], "fields": [
        {"name": "by", "default": null, "type": ["null", "string", "n.Pay",
            {"type": "record", "name": "Card", "namespace": "n", "fields": [{"name": "no", "type": "long", "doc": "Digits"}]}]},
        {"name": "spare", "type": "n.Card"},
        {"name": "either", "type": ["int", "n.Card", "null"], "default": 7},
        {"name": "note", "type": ["null", "string"]},
        {"name": "counts", "type": {"type": "map", "values": "int"}}]})";
    ExchangeLab lab;
    lab.import("avro", "a.avsc", schema);
    CHECK(nlohmann::json::parse(lab.exported("avro").toStdString()) == nlohmann::json::parse(schema.toStdString()));
    CHECK_FALSE(lab.notes.contains("avro"));

    lab.write("c.yaml", lab.read("c.yaml").replace("map<string,int>", "map<string,double>"));
    CHECK_MENTIONS(lab.exported("avro"), "double");
    CHECK_MENTIONS(lab.notes, "avroType");

    lab.import("avro", "a.avsc",
               R"({"type": "record", "name": "T", "fields": [{"name": "u", "type": ["int", "Far"]}]})");
    CHECK_MENTIONS(lab.notes, "types of other files (T.u)");
}

TEST_CASE("A Protobuf message comes back with its package, encodings, oneofs and reservations", "[exchange]") {
    const QByteArray proto = R"(syntax = "proto3";

package shop.v1;

import "google/protobuf/wrappers.proto";

message Order {
  enum State {
    NONE = 0;
    reserved 2 to 3;
  }
  reserved 4;
  reserved 9 to 11;
  reserved "old";
  sint64 delta = 1;
  repeated fixed32 codes = 2;
  oneof payer {
    string card = 3;
    int32 account = 5;
  }
  .google.protobuf.StringValue note = 6;
  State state = 7;
}
)";
    ExchangeLab lab;
    lab.import("protobuf", "a.proto", proto);
    CHECK(lab.exported("protobuf") == proto);
}
