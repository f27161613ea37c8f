#include "model/authoring/completion.h"
#include "model/authoring/field_edits.h"
#include "model/authoring/plain_text.h"
#include "model/authoring/rename.h"
#include "model/authoring/rules.h"
#include "model/authoring/schema_edits.h"
#include "model/authoring/sections.h"
#include "model/authoring/templates.h"
#include "model/lint/lint.h"
#include "tests/support/check.h"

#include <QSet>

using namespace mw;
using standard::Edition;

namespace {

const QByteArray authored = R"(apiVersion: v3.1.0
kind: DataContract
id: shop.orders
version: 1.0.0
status: active
schema:
  - name: orders
    properties:
      - name: total
        logicalType: number
        physicalType: decimal(9,2)
        logicalTypeOptions: {minimum: 0, format: f64}
      - name: lines
        logicalType: array
        items: {logicalType: object, properties: [{name: total}]}
    quality:
      - {type: sql, query: "SELECT sum(total) FROM {object} WHERE note <> 'total'", mustBe: 0}
      - {metric: duplicateValues, arguments: {properties: [total]}, mustBe: 0}
  - name: refunds
    properties:
      - {name: total, transformSourceObjects: [orders.total, "shop.orders.orders.lines[].total"], relationships: [{to: orders.total}]}
)";

MeshPtr meshOfText(const QByteArray& text, const QByteArray& settings = {}) {
    return std::make_shared<const Mesh>(Mesh::Parts{.files = {MeshFile::read("c.yaml", yaml::Document::parse(text))},
                                                    .settings = yaml::Document::parse(settings)});
}

QString problemsIn(const QByteArray& text) {
    QStringList messages;
    for (const Finding& finding : lint::lintMesh(*meshOfText(text)))
        messages << finding.message();
    return messages.join('\n');
}

void visitShapes(const standard::Shape& shape, QSet<const standard::Shape*>& seen) {
    if (seen.contains(&shape))
        return;
    seen << &shape;
    std::vector<const standard::Field*> fields = shape.fieldsFor({}, Edition::Odcs31);
    if (shape.possible != nullptr)
        std::ranges::copy(shape.possible(), std::back_inserter(fields));
    for (const standard::Field* field : fields) {
        INFO(field->key);
        CHECK((!field->label.isEmpty() && field->help.text().size() > 8));
        if (field->shape != nullptr)
            visitShapes(field->shape(), seen);
    }
}

} // namespace

TEST_CASE("Every field of both standards has a label, help and a section", "[authoring]") {
    QSet<const standard::Shape*> seen;
    for (const Edition edition : {Edition::Odcs32, Edition::Odps11}) {
        visitShapes(standard::rootShape(edition), seen);
        QStringList placed{"kind"};
        for (const Section& section : sectionsOf(edition))
            placed += section.keys;
        for (const standard::Field& field : standard::rootShape(edition).fields) {
            INFO(field.key);
            CHECK(placed.contains(field.key));
        }
    }
    CHECK(seen.size() > 25);
}

TEST_CASE("What is typed into a field reads back as typed", "[authoring]") {
    const standard::Field values{"v", standard::Type::Values};
    for (const char* typed : {"a, b", "NO, 01234, 1.10, true", R"("x, y", "5", null, "")"}) {
        const yaml::Document document = yaml::Document::parse(yaml::toYaml(typedValue(typed, values, {})));
        CHECK(typedValue(fieldText(document.root(), values), values, {}) == document.root().value());
    }
    CHECK(typedValue("01234", values, {}).items.at(0).kind == yaml::Kind::Text);
    CHECK(typedValue("12,5", {"n", standard::Type::Number}, {}).text == "12.5");
    CHECK_FALSE(test::errorOf([] { typedValue("1,234", {"n", standard::Type::Number}, {}); }).isEmpty());
    CHECK_FALSE(test::errorOf([] { typedValue("1.5", {"n", standard::Type::Integer}, {}); }).isEmpty());
}

TEST_CASE("A rename follows exactly the references to that element", "[authoring]") {
    const MeshPtr mesh = meshOfText(authored);
    const auto renamed = [&](const QString& pointer, const QString& name) {
        return *withRenamed(*mesh, "c.yaml", pointer, name).bytes;
    };
    CHECK(renamed("/schema/0/properties/0", "gross") == QByteArray(authored)
                                                            .replace("- name: total", "- name: gross")
                                                            .replace("sum(total)", "sum(gross)")
                                                            .replace("[total]", "[gross]")
                                                            .replace("orders.total", "orders.gross"));
    CHECK(renamed("/schema/0/properties/1", "items").contains("shop.orders.orders.items[].total"));
    CHECK(renamed("/schema/0", "sales").contains("[sales.total, \"shop.orders.sales.lines[].total\"]"));
    CHECK(renamed("/schema/0/properties/1/items/properties/0", "amount").contains("sum(total)"));
    CHECK(test::errorOf([&] { renamed("/schema/0/properties/0", "lines"); }).contains("exists already"));
}

TEST_CASE("Retyping and the rule presets leave a valid contract", "[authoring]") {
    for (const char* type : {"string", "integer", "boolean", "date", "timestamp", "object", "array"}) {
        yaml::Editor editor(yaml::Document::parse(authored));
        retype(editor, "/schema/0/properties/0", type);
        CHECK(problemsIn(editor.bytes()) == "");
    }
    yaml::Editor editor(yaml::Document::parse(authored));
    CHECK(test::errorOf([&] { retype(editor, "/schema/0/properties/1", "string"); }).contains("fields of its own"));
    for (const QString element : {"/schema/0/properties/0", "/schema/0"})
        for (const Preset& preset : rulePresets(editor.root().at(element), Edition::Odcs31))
            addItem(editor, element + "/quality", preset.item);
    for (const Preset& preset : promisePresets())
        addItem(editor, "/slaProperties", preset.item);
    setRuleType(editor, "/schema/0/quality/0", "library");
    setLimit(editor, "/schema/0/quality/0", Comparison::Between,
             yaml::Value::list({yaml::Value::number(1), yaml::Value::number(9)}));
    CHECK(ruleSentence(editor.root().at("/schema/0/quality/0")) == "“orders” has between 1 and 9 rows");
    CHECK(problemsIn(editor.bytes()) == "");
}

TEST_CASE("Spreadsheet rows give the same columns however they were saved", "[authoring]") {
    const auto pasted = [](const QString& cells) {
        yaml::Editor editor(yaml::Document::parse(authored));
        pasteColumns(editor, {"/schema/1/properties", 1}, cells);
        return editor.bytes();
    };
    const QByteArray clean =
        pasted("name\ttype\tdescription\trequired\nnet\tdecimal(9,2)\tNet, in euros\tyes\nday\tdate\t\tno\n");
    CHECK(clean.contains(
        "{name: net, logicalType: number, physicalType: \"decimal(9,2)\", description: \"Net, in euros\", required: true}"));
    for (
        const char* cells :
        {"net\tdecimal(9,2)\tNet, in euros\tx\r\n\r\nday\tdate",
         "\xEF\xBB\xBFMy columns;;\n COLUMN NAME ;Data Type;Comment;Nullable\nnet;decimal(9,2);Net, in euros;NO\n;;;\nday;date;;YES\n",
         "net, decimal(9,2), \"Net, in euros\", yes\nday, date, , \"no",
         "name,type,description,required\nnet,decimal(9,2),\"Net, in euros\",TRUE\nday,date,,FALSE"})
        CHECK(pasted(cells) == clean);
    CHECK(test::errorOf([&] { pasted("net\ttext\tNet\tperhaps"); }).contains("neither yes nor no"));
}

TEST_CASE("Every template gives a valid file in every edition, and a repository's own come first", "[authoring]") {
    for (const char* settings : {"", "odcsVersion: 3.0.2", "odcsVersion: 3.2.0"}) {
        const MeshPtr mesh = meshOfText(authored, settings);
        for (const Template& each : templatesOf(*mesh)) {
            const FileChange made =
                instantiate(*mesh, each, {"Web Visités", "Marketing", "Web team", "web@example.com"});
            CHECK(made.path.startsWith("marketing/web-visites.od"));
            CHECK(problemsIn(*made.bytes) == "");
        }
    }
    const test::Scratch folder;
    folder.write(".meshwright/templates/ours.yaml", "# Our house style.\n" + authored);
    const MeshPtr mesh = Mesh::load(folder.path());
    CHECK(instantiate(*mesh, templatesOf(*mesh).front(), {"A"}).bytes->startsWith("# Our house style.\n"));
}

TEST_CASE("Completion offers what the standard allows at the cursor", "[authoring]") {
    const auto offered = [](const QString& typed) {
        const QStringList lines = ("apiVersion: v3.1.0\nkind: DataContract\n" + typed).split('\n');
        QStringList texts;
        for (const Completion& choice : completionsAt(lines, int(lines.size()) - 1, int(lines.last().size())).choices)
            texts << choice.text.trimmed();
        return texts.join(' ');
    };
    CHECK(offered("sl") == "slaDefaultElement: slaProperties:");
    CHECK(offered("schema:\n- name: t\n  properties:\n  - name: a\n    required: true\n  - name: b\n    re") ==
          "required: relationships:");
    CHECK(offered("schema:\n  - properties:\n      - logicalType: t") == "timestamp time");
    CHECK(offered("schema:\n  - properties:\n      - logicalType: string\n        logicalTypeOptions:\n          m") ==
          "minLength: maxLength:");
    CHECK(offered("servers:\n  - type: kafka\n    h") == "host:");
}

TEST_CASE("A change in the text box rewrites only its own bytes", "[authoring]") {
    const QByteArray bytes = "\xEF\xBB\xBF"
                             "a: é😀\r\nb: 1\nc: 2\r\n";
    const QString shown = shownText(bytes);
    CHECK(shown == "a: é😀\nb: 1\nc: 2\n");
    CHECK(withShownChange(bytes, shown, QString(shown).replace("😀", "😁")) == QByteArray(bytes).replace("😀", "😁"));
    CHECK(withShownChange(bytes, shown, shown + "d: 3\n") == bytes + "d: 3\r\n");
}
