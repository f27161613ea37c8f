#include "model/base/files.h"
#include "model/yaml/difference.h"
#include "tests/support/check.h"
#include "tests/support/random_edits.h"

#include <random>

using namespace mw;
using yaml::Document;
using yaml::Editor;
using yaml::Value;

namespace {

QByteArray edited(const QByteArray& text, const yaml::Edit& edit) {
    Editor editor(Document::parse(text));
    edit(editor);
    return editor.bytes();
}

QByteArray afterSet(const QByteArray& text, const QString& pointer, const Value& value) {
    return edited(text, [&](Editor& editor) { editor.set(pointer, value); });
}

QByteArray afterRemove(const QByteArray& text, const QString& pointer) {
    return edited(text, [&](Editor& editor) { editor.remove(pointer); });
}

/// Sets every `stride`th scalar, and expects every byte outside it to stay.
int editScalars(const Document& document, int stride) {
    int count = 0;
    for (const QString& pointer : test::pointersIn(document.root())) {
        const yaml::Node node = document.root().at(pointer);
        if (!node.isScalar() || node.pointer() != pointer || ++count % stride != 0)
            continue;
        Editor editor(document);
        editor.set(pointer, "changed");
        const bool kept = editor.bytes().startsWith(QByteArrayView(document.bytes()).first(node.offset())) &&
                          editor.bytes().endsWith(QByteArrayView(document.bytes()).sliced(node.endOffset()));
        const bool staysInItsLines = [&] {
            const auto [prefix, suffix] = yaml::commonEnds(document.bytes(), editor.bytes());
            return document.positionOf(int(prefix)).line >= node.key().position().line &&
                   document.bytes().size() - suffix <= node.endOffset();
        }();
        if (!(kept || staysInItsLines) || editor.root().at(pointer).text().trimmed() != "changed")
            FAIL(pointer.toStdString());
    }
    return count;
}

} // namespace

TEST_CASE("Setting a value changes only that value", "[yaml]") {
    CHECK(afterSet("status: draft  # ask finance\n", "/status", "active") == "status: active  # ask finance\n");
    CHECK(afterSet("a: 'x'\nb: \"y\"\n", "/a", "it's") == "a: 'it''s'\nb: \"y\"\n");
    CHECK(afterSet("a: &n 1\nb: *n\n", "/a", Value::number(2)) == "a: &n 2\nb: *n\n");
    CHECK(afterSet("a:   # none\nb: 1\n", "/a", "x") == "a: x   # none\nb: 1\n");
    CHECK(afterSet("\xEF\xBB\xBF"
                   "a: 1\r\nb: {c: 2}\r\n",
                   "/b/c", "x, y") == "\xEF\xBB\xBF"
                                      "a: 1\r\nb: {c: \"x, y\"}\r\n");
    CHECK(afterSet("a: >-  # why\n    old\n    text\nb: 1\n", "/a", "new") == "a: >-  # why\n    new\nb: 1\n");
    CHECK(afterSet("a: x # c\r\nb: 1\r\n", "/a", "one\ntwo") == "a: |- # c\r\n  one\r\n  two\r\nb: 1\r\n");
    CHECK(afterSet("dateIn: 2026-02-20\n", "/dateIn", "2026-03-01") == "dateIn: 2026-03-01\n");
    CHECK(afterSet("unit: y\nv: [NO, SE]\n", "/v", Value::texts({"NO", "SE", "DK"})) == "unit: y\nv: [NO, SE, DK]\n");
    CHECK(afterSet("t:\n  - a # first\n  - b\n  - c # last\n", "/t", Value::texts({"a", "c"})) ==
          "t:\n  - a # first\n  - c # last\n");
}

TEST_CASE("Text that looks like something else is quoted for YAML 1.1 readers too", "[yaml]") {
    for (const char* text :
         {"no", "y", "On", "1.10", "a: b", "#x", "010", "1_000", "12:30", "2026-02-20", "~", "<<", "0b1"})
        CHECK(afterSet("a: x\n", "/a", text) == "a: \"" + QByteArray(text) + "\"\n");
    CHECK(afterSet("a: x\n", "/a", "1.2.0") == "a: 1.2.0\n");
}

TEST_CASE("What is inserted follows the style around it", "[yaml]") {
    const Value column = Value::map({{"name", "b"}, {"type", "int"}});
    CHECK(afterSet("p:\n- name: a\nq: 1\n", "/p/-", column) == "p:\n- name: a\n- name: b\n  type: int\nq: 1\n");
    CHECK(afterSet("p:\n  - { name: a }\n", "/p/-", column) == "p:\n  - { name: a }\n  - { name: b, type: int }\n");
    CHECK(afterSet("p:\n  -   name: 'a'\n\n  -   name: 'z'\n", "/p/-", column) ==
          "p:\n  -   name: 'a'\n\n  -   name: 'z'\n\n  -   name: 'b'\n      type: 'int'\n");
    CHECK(afterSet("m:\n    l:\n    - x\n", "/p/o/-", column) ==
          "m:\n    l:\n    - x\np:\n    o:\n    - name: b\n      type: int\n");
    CHECK(afterSet("p: []  # none yet\n", "/p/-", column) == "p:  # none yet\n  - name: b\n    type: int\n");
    CHECK(afterSet("a: |\n  text", "/b", "x") == "a: |-\n  text\nb: x");
    CHECK(afterSet("a: 1", "/b", "x") == "a: 1\nb: x");
    CHECK(afterSet("# only a comment\n", "/b", "x") == "# only a comment\nb: x\n");
    CHECK(afterSet("{\n  \"a\": [\n    1\n  ]\n}\n", "/b", column) ==
          "{\n  \"a\": [\n    1\n  ],\n  \"b\": {\n    \"name\": \"b\",\n    \"type\": \"int\"\n  }\n}\n");
    CHECK(afterSet("{\"a\": 1}", "/a", "x") == "{\"a\": \"x\"}");
}

TEST_CASE("Removing and moving keep the comments of everything else", "[yaml]") {
    CHECK(afterRemove("# head\na: 1\n# about b\nb: 2\n", "/a") == "# head\n# about b\nb: 2\n");
    CHECK(afterRemove("- a: 1\n  b: 2\n", "/0/a") == "- b: 2\n");
    CHECK(afterRemove("l:  # why\n  # inside\n  - x\nm: 1\n", "/l/0") == "l: []  # why\n  # inside\nm: 1\n");
    CHECK(afterRemove("l: [a, b, c]\n", "/l/2") == "l: [a, b]\n");
    CHECK(edited("- a\n# about b\n- b # yes\n- c\n", [](Editor& editor) { editor.move("", 1, 0); }) ==
          "# about b\n- b # yes\n- a\n- c\n");
}

TEST_CASE("An edit through an alias or merge leaves the anchor's other users alone", "[yaml]") {
    const QByteArray text = "base: &b\n  x: 1\n  z: 2\nuse:\n  <<: *b\nsame: *b\n";
    CHECK(afterSet(text, "/use/x", Value::number(5)) == "base: &b\n  x: 1\n  z: 2\nuse:\n  <<: *b\n  x: 5\nsame: *b\n");
    CHECK(afterSet(text, "/same/x", Value::number(5)) ==
          "base: &b\n  x: 1\n  z: 2\nuse:\n  <<: *b\nsame:\n  x: 5\n  z: 2\n");
    const Document withoutAnchor = Document::parse(afterRemove(text, "/base"));
    CHECK(withoutAnchor.root()["use"].value() == withoutAnchor.root()["same"].value());
    CHECK(withoutAnchor.root()["use"]["z"].number() == 2);
    const Document withoutKey = Document::parse(afterRemove(text, "/use/x"));
    CHECK((!withoutKey.root()["use"]["x"] && withoutKey.root()["use"]["z"] && withoutKey.root()["same"]["x"]));
}

TEST_CASE("An edit that cannot be made changes nothing and says why", "[yaml]") {
    Editor editor(Document::parse("a: 1\nl: [x]\n"));
    CHECK(test::errorOf([&] { editor.set("/a/b", "x"); }).contains("single value"));
    CHECK(test::errorOf([&] { editor.set("/l/7", "x"); }).contains("from 0 to 1"));
    CHECK(test::errorOf([&] { editor.set("a", "x"); }).contains("slash"));
    CHECK(editor.bytes() == "a: 1\nl: [x]\n");
}

TEST_CASE("Random edits of random documents give what was asked", "[yaml][property]") {
    for (unsigned seed = 0; seed < (qEnvironmentVariableIsSet("MESHWRIGHT_EXHAUSTIVE") ? 30'000U : 1500U); ++seed) {
        std::mt19937 generator(seed);
        const test::Dice dice = [&](int sides) { return int(generator() % unsigned(sides)); };
        const QByteArray original = test::randomYaml(dice);
        INFO("seed " << seed << '\n' << original.toStdString());
        Editor editor(Document::parse(original));
        Value expected = editor.root().value();
        for (int step = 0; step < 5; ++step) {
            const QByteArray before = editor.bytes();
            INFO("before\n" << before.toStdString());
            const QString what = test::randomEdit(dice, editor, expected);
            INFO(what.toStdString() << '\n' << editor.bytes().toStdString());
            REQUIRE(Document::parse(editor.bytes()).root().value() == expected);
            REQUIRE(editor.bytes().startsWith("\xEF\xBB\xBF") == before.startsWith("\xEF\xBB\xBF"));
            REQUIRE(editor.bytes().count("# head") == before.count("# head"));
            if (before.contains('\r'))
                REQUIRE(editor.bytes().count('\n') == editor.bytes().count("\r\n"));
            if (what.startsWith("insert") || what.startsWith("move"))
                REQUIRE(editor.bytes().count("# note") + editor.bytes().count("# above") >=
                        before.count("# note") + before.count("# above"));
        }
    }
}

TEST_CASE("Adding an entry and removing it again restores every byte", "[yaml][property]") {
    for (unsigned seed = 0; seed < 500; ++seed) {
        std::mt19937 generator(seed);
        const test::Dice dice = [&](int sides) { return int(generator() % unsigned(sides)); };
        const Document document = Document::parse(test::randomYaml(dice));
        INFO(document.bytes().toStdString());
        editScalars(document, 1);
        const QStringList pointers = test::pointersIn(document.root());
        const QString& pointer = pointers[dice(int(pointers.size()))];
        if (const yaml::Node node = document.root().at(pointer);
            (node.size() > 0 || !node.entries().empty()) && !document.bytes().endsWith("second: line")) {
            const QString added = node.isMap() ? pointer + "/added" : yaml::pointerTo(pointer, node.size());
            REQUIRE(afterRemove(afterSet(document.bytes(), added, test::randomValue(dice, 2)), added) ==
                    document.bytes());
        }
    }
}

TEST_CASE("Every scalar of the standards' examples and of public contracts can be edited in place", "[yaml][shared]") {
    const QStringList files = test::sharedFiles({"standards", "corpus/contracts"});
    SKIP_UNLESS(!files.isEmpty(), "the shared standards and corpus are not beside the checkout");
    int scalars = 0;
    for (const QString& file : files) {
        INFO(file.toStdString());
        scalars +=
            editScalars(Document::parse(readFile(file)), qEnvironmentVariableIsSet("MESHWRIGHT_EXHAUSTIVE") ? 1 : 11);
    }
    CHECK(scalars > 20'000);
}
