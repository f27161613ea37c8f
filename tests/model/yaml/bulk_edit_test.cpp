#include "model/authoring/field_edits.h"
#include "model/authoring/schema_edits.h"
#include "model/contract/identity.h"
#include "model/git/lines.h"
#include "tests/support/check.h"

#include <QRegularExpression>

#include <random>

using namespace mw;
using yaml::Value;

namespace {

/// Columns in every style that a file may mix, in a list that is a block, is in brackets, or is JSON.
QByteArray mixedColumns(std::mt19937& random) {
    const bool inBrackets = random() % 4 == 0;
    const QString gap = random() % 3 == 0 ? "\n" : "";
    const QStringList blockStyles{"      - name: c%1 # own\n        logicalType: string\n",
                                  "      # above\n      - name: 'c%1'\n        required: true\n        # below\n",
                                  "      - {name: c%1, physicalType: int}\n",
                                  "      - name: c%1\n        description: |\n          Two\n          lines\n",
                                  "      - name: c%1\n        tags: *shared\n"};
    QString text = "apiVersion: v3.1.0\nkind: DataContract\ntags: &shared [a]\nschema:\n  - name: t\n    properties:";
    QStringList items;
    for (int i = 0; i < 12; ++i)
        items << (inBrackets ? QString("{name: c%1}") : blockStyles[qsizetype(random() % 5)]).arg(i);
    text += inBrackets ? " [" + items.join(", ") + "]\n" : '\n' + items.join(gap);
    QByteArray bytes = (text + (random() % 2 == 0 ? "status: draft\n" : "")).toUtf8();
    if (random() % 5 == 0)
        bytes = yaml::toJson(yaml::Document::parse(bytes).root().value());
    return random() % 3 == 0 ? "\xEF\xBB\xBF" + bytes.replace("\n", "\r\n") : bytes;
}

} // namespace

TEST_CASE("A bulk edit writes what the same edits write one at a time", "[yaml]") {
    const QString list = "/schema/0/properties";
    for (unsigned seed = 0; seed < 150; ++seed) {
        std::mt19937 random(seed);
        const yaml::Document document = yaml::Document::parse(mixedColumns(random));
        INFO("seed " << seed << '\n' << document.text().toStdString());
        std::vector<int> chosen;
        QStringList pointers;
        for (int i = 0; i < 12; ++i)
            if (random() % 3 != 0)
                pointers << yaml::pointerTo(list, chosen.emplace_back(i));
        yaml::Editor together(document);
        yaml::Editor singly(document);
        const auto mark = [&](yaml::Editor& editor, const QString& pointer, qsizetype index) {
            writeKey(editor, pointer, "required", index % 2 == 0 ? Value::boolean(true) : Value());
            writeKey(editor, pointer, "classification", "internal");
        };
        if (seed % 3 == 0) {
            together.editEach(pointers, mark);
            for (qsizetype i = 0; i < pointers.size(); ++i)
                mark(singly, pointers[i], i);
        } else if (seed % 3 == 1) {
            together.removeItems(list, chosen);
            for (qsizetype i = pointers.size(); i-- > 0;)
                singly.remove(pointers[i]);
        } else {
            const std::vector<Value> fresh(5, Value::map({{"name", "n"}, {"logicalType", "date"}}));
            together.insertItems(list, chosen.back(), fresh);
            for (int i = 0; i < 5; ++i)
                singly.insert(list, chosen.back() + i, fresh[0]);
        }
        // Where blank lines go when their neighbours do is a matter of taste.
        const auto lines = [](const yaml::Editor& editor) {
            return QString(editor.bytes()).split(QRegularExpression("(\r?\n)+")).join('\n').toStdString();
        };
        REQUIRE(together.root().value() == singly.root().value());
        REQUIRE(lines(together) == lines(singly));
        REQUIRE(together.bytes().count("\r\n") == (document.bytes().contains('\r') ? together.bytes().count('\n') : 0));
    }
}

TEST_CASE("Setting many texts writes what setting each writes", "[yaml]") {
    const QStringList texts{"plain", "c3", "a, b", "12", "it's: #", "two\nlines\n", "", "é"};
    for (unsigned seed = 0; seed < 150; ++seed) {
        std::mt19937 random(seed);
        const yaml::Document document = yaml::Document::parse(mixedColumns(random));
        INFO("seed " << seed << '\n' << document.text().toStdString());
        yaml::Editor::Texts wanted;
        for (int i = 0; i < 12; ++i)
            for (const char* key : {"name", "description", "tags/0"})
                if (const QString pointer = QString("/schema/0/properties/%1/%2").arg(i).arg(key);
                    document.root().at(pointer) && random() % 2 == 0)
                    wanted[pointer] = texts[qsizetype(random() % texts.size())];
        yaml::Editor together(document);
        yaml::Editor singly(document);
        together.setTexts(wanted);
        for (const auto& [pointer, text] : wanted)
            singly.set(pointer, text);
        REQUIRE(together.bytes() == singly.bytes());
    }
}

TEST_CASE("A bookmark keeps to its item through insertions, removals, moves and renames", "[yaml]") {
    for (unsigned seed = 0; seed < 40; ++seed) {
        std::mt19937 random(seed);
        const auto column = [](int number) {
            return Value::map({{"name", "c" + QString::number(number)}, {"description", QString::number(number)}});
        };
        yaml::Editor editor(yaml::Document::parse(
            yaml::toYaml(Value::map({{"properties", Value::list({column(0), column(1), column(2)})}}))));
        const Bookmark mark(editor.document(), "/properties/1/description");
        for (int step = 3; step < 20; ++step) {
            const int count = editor.root()["properties"].size();
            const int at = int(random() % unsigned(count));
            const QString item = yaml::pointerTo("/properties", at);
            switch (random() % 4) {
            case 0:
                editor.insert("/properties", at, column(step));
                break;
            case 1:
                editor.move("/properties", at, int(random() % unsigned(count)));
                break;
            case 2:
                editor.set(item + "/name", "renamed" + QString::number(step));
                break;
            default:
                if (count > 2)
                    editor.remove(item);
            }
            const std::optional<QString>& pointer = mark.in(editor.document());
            REQUIRE(pointer.has_value() == editor.bytes().contains("\"1\""));
            REQUIRE((!pointer || editor.root().at(*pointer).text() == "1"));
        }
    }
}

TEST_CASE("Of two items that are alike, the one that is edited stays itself", "[yaml]") {
    const auto before = yaml::Document::parse("quality: [{mustBe: 0}, {mustBe: 0}]");
    const auto after = yaml::Document::parse("quality: [{mustBe: 1}, {mustBe: 0}]");
    CHECK(followPointer(before.root(), after.root(), "/quality/0") == "/quality/0");
}

TEST_CASE("Scattered columns move by one place", "[yaml]") {
    yaml::Editor editor(yaml::Document::parse("p: [a, b, c, d, e, f]"));
    CHECK(moveElements(editor, {"/p/1", "/p/2", "/p/5"}, true) == QStringList{"/p/0", "/p/1", "/p/4"});
    CHECK(editor.bytes() == "p: [b, c, a, d, f, e]");
    moveElements(editor, {"/p/0", "/p/1", "/p/4"}, false);
    CHECK(editor.bytes() == "p: [a, b, c, d, e, f]");
}
