#include "model/exchange/export.h"
#include "tests/model/compat/wire_check.h"
#include "tests/support/check.h"

#include <nlohmann/json.hpp>

using namespace mw;
using namespace mw::test;

namespace {

using AvroJson = nlohmann::ordered_json;

/// Makes a random Avro schema, and random edits of it. Each type has a name of its own.
class AvroDealer {
public:
    explicit AvroDealer(int seed) : dice_(seed) {}

    AvroJson schema() {
        AvroJson root = record(0);
        root["name"] = "Root";
        root["namespace"] = "n";
        if (dice_.oneIn(6))
            root["fields"].push_back({{"name", "next"}, {"type", {"null", "n.Root"}}, {"default", nullptr}});
        return root;
    }

    AvroJson edited(AvroJson root) {
        for (int edits = 1 + dice_.below(2); edits > 0; --edits)
            editRecord(root);
        if (dice_.oneIn(25) && root.dump().find("n.Root") == std::string::npos)
            rename(root);
        return root;
    }

private:
    std::string freshName(const char* prefix) { return prefix + std::to_string(++names_); }

    AvroJson primitive() {
        return dice_.among({"int", "long", "float", "double", "string", "bytes", "boolean"}).toStdString();
    }

    AvroJson record(int depth) {
        AvroJson type{{"type", "record"}, {"name", freshName("R")}, {"fields", AvroJson::array()}};
        for (int count = 1 + dice_.below(3); count > 0; --count)
            type["fields"].push_back(field(depth + 1));
        return type;
    }

    AvroJson field(int depth) {
        AvroJson entry{{"name", freshName("f")}};
        entry["type"] = anyType(depth);
        if (dice_.oneIn(2))
            entry["default"] = valueOf(entry["type"]);
        return entry;
    }

    AvroJson plainType(int depth) {
        const int choice = dice_.below(depth > 2 ? 7 : 11);
        if (choice < 4)
            return primitive();
        if (choice == 4)
            return {{"type", "fixed"}, {"name", freshName("F")}, {"size", 2}};
        if (choice < 7) {
            AvroJson type{{"type", "enum"}, {"name", freshName("E")}, {"symbols", {"A", "B", "C"}}};
            if (dice_.oneIn(2))
                type["default"] = "A";
            return type;
        }
        if (choice < 9)
            return record(depth);
        const AvroJson inner = anyType(depth + 1);
        return choice == 9 ? AvroJson{{"type", "array"}, {"items", inner}}
                           : AvroJson{{"type", "map"}, {"values", inner}};
    }

    AvroJson anyType(int depth) {
        AvroJson type = plainType(depth);
        while (dice_.oneIn(3))
            addBranch(type, depth);
        return type;
    }

    /// A union holds each unnamed kind once.
    static bool canJoin(const AvroJson& branches, const AvroJson& branch) {
        const auto key = [](const AvroJson& type) {
            return type.is_object() ? type.value("name", type["type"]) : type;
        };
        return std::none_of(branches.begin(), branches.end(), [&](const auto& own) { return key(own) == key(branch); });
    }

    void addBranch(AvroJson& type, int depth) {
        const AvroJson branch = dice_.oneIn(2) ? AvroJson("null") : plainType(depth + 1);
        if (!type.is_array())
            type = AvroJson::array({type});
        if (canJoin(type, branch))
            type.insert(branch == "null" ? type.begin() : type.end(), branch);
    }

    static AvroJson valueOf(const AvroJson& type) {
        if (type.is_array())
            return valueOf(type[0]);
        const AvroJson& kind = type.is_object() ? type["type"] : type;
        if (kind == "record") {
            AvroJson value = AvroJson::object();
            for (const AvroJson& entry : type["fields"])
                value[entry["name"].get<std::string>()] = valueOf(entry["type"]);
            return value;
        }
        const AvroJson usual{{"null", nullptr},
                             {"boolean", false},
                             {"string", ""},
                             {"bytes", ""},
                             {"fixed", "ab"},
                             {"enum", "A"},
                             {"array", AvroJson::array()},
                             {"map", AvroJson::object()}};
        return usual.value(kind.get<std::string>(), AvroJson(0));
    }

    void rename(AvroJson& type) {
        if (dice_.oneIn(2))
            type["aliases"] = AvroJson::array({"n." + type["name"].get<std::string>()});
        type["name"] = freshName("N");
    }

    void editRecord(AvroJson& type) {
        AvroJson& fields = type["fields"];
        const auto index = size_t(dice_.below(qsizetype(fields.size())));
        AvroJson& entry = fields[index];
        const int choice = dice_.below(10);
        if (choice == 0 || entry["name"] == "next") {
            fields.push_back(field(2));
        } else if (choice == 1 && fields.size() > 1) {
            fields.erase(index);
        } else if (choice == 2) {
            if (!dice_.oneIn(3))
                entry["aliases"] = AvroJson::array({entry["name"]});
            entry["name"] = freshName("f");
        } else if (choice == 3) {
            if (entry.erase("default") == 0)
                entry["default"] = valueOf(entry["type"]);
        } else {
            editType(entry["type"]);
            if (entry.contains("default"))
                entry["default"] = valueOf(entry["type"]);
        }
    }

    void editUnion(AvroJson& branches) {
        const auto index = size_t(dice_.below(qsizetype(branches.size())));
        if (branches[index].is_object() && !dice_.oneIn(3))
            editComplex(branches[index]);
        else if (branches.size() > 1)
            branches.erase(index);
        else
            branches = AvroJson(branches[0]);
    }

    void editType(AvroJson& type) {
        const int choice = dice_.below(8);
        if (choice == 0)
            addBranch(type, 2);
        else if (choice == 1)
            type = anyType(2);
        else if (type.is_array())
            editUnion(type);
        else if (type.is_object())
            editComplex(type);
        else
            type = primitive();
    }

    void editComplex(AvroJson& type) {
        if (type.contains("name") && dice_.oneIn(5))
            rename(type);
        else if (type["type"] == "record")
            editRecord(type);
        else if (type["type"] == "fixed")
            type["size"] = 4;
        else if (type["type"] != "enum")
            editType(type[type["type"] == "map" ? "values" : "items"]);
        else if (dice_.oneIn(4) && type.erase("default") == 0)
            type["default"] = "A";
        else if (dice_.oneIn(2))
            type["symbols"].push_back(freshName("S"));
        else if (type["symbols"].size() > 1)
            type["symbols"].erase(1);
    }

    WireDice dice_;
    int names_ = 0;
};

/// For each line of schemas, whether the first reads the second and the second the first; then the same for the
/// first and its export.
const char* const avroVerdicts = R"(
import json, avro.schema, avro.compatibility as c
reads = lambda a, b: c.ReaderWriterCompatibilityChecker().get_compatibility(a, b).compatibility.name
for line in open("pairs"):
    old, new, exported = (avro.schema.parse(json.dumps(schema)) for schema in json.loads(line))
    print(reads(old, new), reads(new, old), reads(old, exported), reads(exported, old)))";

} // namespace

TEST_CASE("Avro's own checker agrees on random pairs of schemas", "[compat][wire-tools]") {
    SKIP_UNLESS(runProgram("/usr/bin/python3", {"-c", "import avro.compatibility"}).exit == 0,
                "python3-avro is not installed");
    QByteArrayList lines;
    QStringList ours;
    for (int seed = 0; seed < wirePairCount(); ++seed) {
        AvroDealer dealer(seed);
        AvroJson before = dealer.schema();
        AvroJson after = dealer.edited(before);
        if (seed % 2 == 1)
            std::swap(before, after);
        const WirePair pair("avro", before.dump().c_str(), after.dump().c_str());
        const QByteArray exported =
            exchange::exportContract(exchange::exporterNamed("avro"), {pair.mesh(), pair.before()}).bytes;
        lines << AvroJson::array({before, after, AvroJson::parse(exported.toStdString())}).dump().c_str();
        const auto verdict = [&](const char* mode) {
            return QString(compat::worstLevel(pair.onWire(mode)) == compat::Level::Breaking ? "incompatible"
                                                                                            : "compatible");
        };
        ours << verdict("forward") + ' ' + verdict("backward") + " compatible compatible";
    }
    const Scratch folder;
    folder.write("pairs", lines.join('\n'));
    const Output output = runProgram("/usr/bin/python3", {"-c", avroVerdicts}, folder.path());
    REQUIRE(output.err == QByteArray());
    const QStringList theirs = QString(output.out).split('\n', Qt::SkipEmptyParts);
    REQUIRE(theirs.size() == ours.size());
    QMap<QString, int> outcomes;
    for (qsizetype seed = 0; seed < ours.size(); ++seed) {
        CAPTURE(seed, lines[seed]);
        CHECK(ours[seed] == theirs[seed]);
        ++outcomes[theirs[seed].section(' ', 0, 1)];
    }
    for (const auto& [outcome, count] : outcomes.asKeyValueRange())
        SUCCEED("Pairs that are, forward and backward, " << outcome.toStdString() << ": " << count);
    CHECK(outcomes.size() == 4);
}
