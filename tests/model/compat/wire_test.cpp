#include "tests/model/compat/wire_check.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"

using namespace mw;
using namespace mw::compat;
using namespace mw::test;

namespace {

/// Levels are forward and backward: Breaking, Risky, Safe, Cosmetic, or - for no change.
struct WireCase {
    const char *before, *after;
    const char *changesOnWire, *levelsOnWire, *levelsInAll;
};

void checkWireCase(const WirePair& pair, const WireCase& expected) {
    INFO(expected.before << " => " << expected.after);
    const auto letter = [](const std::vector<Change>& changes) { return QChar("-CSRB"[int(worstLevel(changes))]); };
    CHECK(briefly(pair.onWire("full")).join(", ") == QString(expected.changesOnWire));
    CHECK(QString(letter(pair.onWire("forward"))) + letter(pair.onWire("backward")) == QString(expected.levelsOnWire));
    CHECK(QString(letter(pair.changes("forward"))) + letter(pair.changes("backward")) == QString(expected.levelsInAll));
    for (const Change& change : pair.onWire("full")) {
        CHECK(change.old.object);
        CHECK(change.now.object);
        CHECK(change.before != change.after);
    }
}

// clang-format off
const WireCase proto3Cases[] = {
    {"double a = 1; double b = 2;", "double a = 2; double b = 1;", "wire-number-changed T.a, wire-number-changed T.b", "BB", "BB"},
    {"int32 a = 1;", "int32 a = 2; reserved 1;", "wire-number-changed T.a, wire-detail-changed T", "BB", "BB"},
    {"int32 a = 1;", "string b = 1;", "wire-number-reused T.a, property-added T.b", "BB", "BB"},
    {"int32 a = 1;", "int32 b = 1;", "wire-number-renamed T.a, property-added T.b", "RR", "BR"},
    {"int32 a = 1; reserved 2;", "int32 a = 1; optional bool b = 2;", "wire-number-reused T.b", "BB", "BB"},
    {"int32 a = 1; int32 b = 2;", "int32 a = 1;", "wire-number-unreserved T.b", "RR", "BR"},
    {"int32 a = 1; int32 b = 2;", "int32 a = 1; reserved 2;", "wire-detail-changed T", "SS", "BS"},
    {"int32 a = 1; reserved 'b';", "int32 a = 1;", "wire-number-unreserved T", "RR", "RR"},
    {"int32 a = 1; reserved 2 to 5;", "int32 a = 1; reserved 2, 3 to 9;", "wire-detail-changed T", "SS", "SS"},
    {"int32 a = 1;", "int32 a = 1; string b = 2;", "property-added T.b", "SS", "SS"},
    {"int32 a = 1;", "sint32 a = 1;", "wire-type-changed T.a", "BB", "BB"},
    {"repeated float a = 1;", "repeated double a = 1;", "wire-type-changed T.a[]", "BB", "BB"},
    {"int32 a = 1;", "int64 a = 1;", "type-widened T.a", "RS", "RS"},
    {"int64 a = 1;", "int32 a = 1;", "wire-meaning-changed T.a", "RR", "RR"},
    {"string a = 1;", "bytes a = 1;", "wire-meaning-changed T.a", "RR", "RR"},
    {"int32 a = 1;", "repeated int32 a = 1;", "wire-type-changed T.a", "BB", "BB"},
    {"optional string a = 1;", "repeated string a = 1;", "wire-meaning-changed T.a", "RR", "BB"},
    {"optional int32 a = 1;", "int32 a = 1;", "wire-detail-changed T.a", "SS", "SS"},
    {"optional int32 a = 1;", "oneof o { int32 a = 1; bool b = 2; }", "wire-detail-changed T.a", "SS", "SS"},
    {"oneof o { int32 a = 1; bool b = 2; }", "oneof p { int32 a = 1; bool b = 2; }", "wire-detail-changed T.a, wire-detail-changed T.b", "SS", "SS"},
    {"oneof o { int32 a = 1; } optional bool b = 2;", "oneof o { int32 a = 1; bool b = 2; }", "wire-oneof-changed T.b", "BB", "BB"},
    {"enum E { A = 0; B = 1; C = 2; } E e = 1;", "enum E { A = 0; B = 2; C = 1; } E e = 1;", "wire-number-changed T.e, wire-number-changed T.e", "BB", "BB"},
    {"enum E { A = 0; } E e = 1;", "enum E { A = 0; B = 1; } E e = 1;", "wire-detail-changed T.e", "SS", "RS"},
    {"enum E { A = 0; reserved 1; } E e = 1;", "enum E { A = 0; B = 1; } E e = 1;", "wire-number-reused T.e", "BB", "BB"},
    {"message P { int32 x = 1; } P p = 1;", "message Q { int32 x = 1; } Q p = 1;", "", "--", "--"},
    {"message P { int32 x = 1; } map<string, P> m = 1;", "message P { int32 x = 2; } map<string, P> m = 1;", "wire-number-changed T.m", "BB", "BB"},
    {"map<int32, string> m = 1;", "map<sint32, string> m = 1;", "wire-type-changed T.m", "BB", "BB"},
    {"enum E { A = 0; } E e = 1;", "int32 e = 1;", "wire-meaning-changed T.e", "RR", "RR"},
    {"message P { int32 x = 1; } P p = 1;", "optional bytes p = 1;", "wire-meaning-changed T.p", "RR", "BB"},
    {"T next = 1;", "message P { int32 x = 1; } P next = 1;", "unknown-change T.next", "RR", "RB"},
};

const WireCase proto2Cases[] = {
    {"optional int32 a = 1;", "optional int32 a = 1; required int32 b = 2;", "required-property-added T.b", "SB", "SB"},
    {"optional int32 a = 1;", "required int32 a = 1;", "made-required T.a", "SB", "SB"},
    {"required int32 a = 1;", "optional int32 a = 1;", "made-optional T.a", "BS", "BS"},
    {"optional int32 a = 1 [default = 1];", "optional int32 a = 1 [default = 2];", "wire-meaning-changed T.a", "RR", "RR"},
    {"optional group G = 1 { optional int32 x = 1; }", "message G { optional int32 x = 1; } optional G g = 1;", "wire-type-changed T.g", "BB", "BB"},
};

// The fields after a first one, with ' for ".
const WireCase avroCases[] = {
    {"", "{'name': 'a', 'type': 'int', 'default': 0}", "property-added T.a", "SS", "SS"},
    {"", "{'name': 'a', 'type': 'int'}", "required-property-added T.a", "SB", "SB"},
    {"", "{'name': 'a', 'type': ['null', 'int']}", "required-property-added T.a", "SB", "SB"},
    {"", "{'name': 'a', 'type': ['null', 'int'], 'default': null}", "", "--", "SS"},
    {"{'name': 'a', 'type': 'int'}", "", "property-removed T.a", "BS", "BS"},
    {"{'name': 'a', 'type': 'int', 'default': 0}", "", "", "--", "BS"},
    {"{'name': 'a', 'type': 'int'}", "{'name': 'b', 'type': 'int', 'aliases': ['a']}", "property-removed T.a, property-added T.b", "BS", "BS"},
    {"{'name': 'a', 'type': 'int'}", "{'name': 'a', 'type': ['null', 'int'], 'default': null}", "made-optional T.a", "BS", "BS"},
    {"{'name': 'a', 'type': 'long'}", "{'name': 'a', 'type': 'double'}", "wire-type-widened T.a", "BS", "BS"},
    {"{'name': 'a', 'type': 'long'}", "{'name': 'a', 'type': 'int'}", "wire-type-narrowed T.a", "RB", "RB"},
    {"{'name': 'a', 'type': 'string'}", "{'name': 'a', 'type': 'bytes'}", "wire-meaning-changed T.a", "RR", "RR"},
    {"{'name': 'a', 'type': 'int'}", "{'name': 'a', 'type': ['int', 'string']}", "wire-type-widened T.a", "BS", "BS"},
    {"{'name': 'a', 'type': ['string', 'int']}", "{'name': 'a', 'type': ['int', 'string']}", "wire-detail-changed T.a", "SS", "SS"},
    {"{'name': 'a', 'type': {'type': 'enum', 'name': 'E', 'symbols': ['A']}}",
     "{'name': 'a', 'type': {'type': 'enum', 'name': 'E', 'symbols': ['A', 'B']}}", "wire-type-widened T.a", "BS", "BS"},
    {"{'name': 'a', 'type': {'type': 'enum', 'name': 'E', 'symbols': ['A'], 'default': 'A'}}",
     "{'name': 'a', 'type': {'type': 'enum', 'name': 'E', 'symbols': ['A', 'B'], 'default': 'A'}}", "value-added T.a", "RS", "RS"},
    {"{'name': 'a', 'type': {'type': 'enum', 'name': 'E', 'symbols': ['A', 'B']}}",
     "{'name': 'a', 'type': {'type': 'enum', 'name': 'E', 'symbols': ['A'], 'default': 'A'}}", "wire-meaning-changed T.a", "RR", "RR"},
    {"{'name': 'a', 'type': {'type': 'fixed', 'name': 'F', 'size': 4}}",
     "{'name': 'a', 'type': {'type': 'fixed', 'name': 'F', 'size': 8}}", "wire-type-changed T.a", "BB", "BB"},
    {"{'name': 'a', 'type': {'type': 'fixed', 'name': 'F', 'size': 4}}",
     "{'name': 'a', 'type': {'type': 'fixed', 'name': 'G', 'size': 4, 'aliases': ['F']}}", "wire-type-widened T.a", "BS", "BS"},
    {"{'name': 'a', 'type': {'type': 'long', 'logicalType': 'timestamp-millis'}}",
     "{'name': 'a', 'type': {'type': 'long', 'logicalType': 'timestamp-micros'}}", "wire-type-changed T.a", "BB", "BB"},
    {"{'name': 'a', 'type': {'type': 'bytes', 'logicalType': 'decimal', 'precision': 9, 'scale': 2}}",
     "{'name': 'a', 'type': {'type': 'bytes', 'logicalType': 'decimal', 'precision': 12, 'scale': 2}}", "wire-type-changed T.a", "BB", "BB"},
};
// clang-format on

QByteArray avroRecord(const QByteArray& head, const QByteArray& fields = {}) {
    QByteArray text = "{'type': 'record', " + head + ", 'fields': [{'name': 'id', 'type': 'long'}" +
                      (fields.isEmpty() ? "" : ", ") + fields + "]}";
    return text.replace('\'', '"');
}

} // namespace

TEST_CASE("Protobuf is judged by its own rules", "[compat]") {
    const auto check = [](const QByteArray& syntax, std::span<const WireCase> cases) {
        const QByteArray head = "syntax = '" + syntax + "'; message T { ";
        for (const WireCase& each : cases)
            checkWireCase({"protobuf", head + each.before + '}', head + each.after + '}'}, each);
    };
    check("proto3", proto3Cases);
    check("proto2", proto2Cases);
}

TEST_CASE("Avro is judged by its own rules", "[compat]") {
    for (const WireCase& each : avroCases)
        checkWireCase({"avro", avroRecord("'name': 'T'", each.before), avroRecord("'name': 'T'", each.after)}, each);
}

TEST_CASE("An Avro record is found by its name or an alias, in any namespace", "[compat]") {
    for (const WireCase& each :
         {WireCase{"'name': 'n.T'", "'name': 'n.U'", "wire-type-changed T", "BB", "BB"},
          WireCase{"'name': 'n.T'", "'name': 'n.U', 'aliases': ['T']", "wire-type-widened T", "BS", "BS"},
          WireCase{"'name': 'n.T'", "'name': 'm.T'", "wire-meaning-changed T", "RR", "RR"}})
        checkWireCase({"avro", avroRecord(each.before), avroRecord(each.after)}, each);
}

TEST_CASE("Another Protobuf package is risky", "[compat]") {
    const QByteArray message = "message T { int32 a = 1; }";
    checkWireCase({"protobuf", "syntax = 'proto3'; package p; " + message, "syntax = 'proto3'; package q; " + message},
                  {"p", "q", "wire-meaning-changed T", "RR", "RR"});
}

TEST_CASE("A message whose file is missing is known by its name alone", "[compat]") {
    const QByteArray head = "syntax = 'proto3'; import 'far.proto'; message T { ";
    CHECK(briefly(WirePair("protobuf", head + "A a = 1; }", head + "B a = 1; }").onWire("full")) ==
          QStringList{"unknown-change T.a"});
}

TEST_CASE("A change on the wire names the field in both versions", "[compat]") {
    const WirePair pair("protobuf", "syntax = 'proto3'; message T { int32 a = 1; }",
                        "syntax = 'proto3'; message T { optional string b = 1; }");
    const std::vector<Change> changes = pair.onWire("forward");
    REQUIRE(changes.size() == 1);
    CHECK(changes[0].old.text() == "c.T.a");
    CHECK(changes[0].now.text() == "c.T.b");
    CHECK(changes[0].message() == "T.a reuses a number: a = 1 is now b = 1.");
}

TEST_CASE("Gaining or losing the facts of a format is no change on the wire", "[compat]") {
    const auto changesBetween = [](const QString& before, const QString& after) {
        const auto text = [](const QString& side) {
            return contractText("c",
                                "{name: a, physicalType: int32, customProperties: [" + side.section('|', 0, 0) + "]}",
                                "    customProperties: [" + side.section('|', 1) + ']');
        };
        const MeshPtr mesh = meshOfTexts({text(before), text(after)});
        QStringList lines;
        for (const Change& change : diff(mesh->contracts().at(0), mesh->contracts().at(1), {}))
            lines << change.rule->id + QString(concernsWire(change) ? " on the wire" : "");
        return lines;
    };
    const QString numbered = "{property: protobufNumber, value: 1}";
    const QString imported =
        numbered + ", {property: protobufType, value: sint32}|{property: protobufPackage, value: p}";
    CHECK(changesBetween("", imported) == QStringList{"compat/wire-facts-added"});
    CHECK(changesBetween(numbered, imported) == QStringList{"compat/wire-facts-added"});
    CHECK(changesBetween(imported, "") == QStringList{"compat/wire-facts-removed"});
    CHECK(changesBetween(imported, "|{property: avroNamespace, value: p}") ==
          QStringList{"compat/wire-type-changed on the wire"});
}
