#include "model/contract/reader.h"
#include "model/lint/lint.h"
#include "model/mesh/references.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"

#include <random>

using namespace mw;

namespace {

/// Names that differ in letter case, begin with each other, or hold what separates the steps of a path.
class TrickyNames {
public:
    explicit TrickyNames(unsigned seed) : random_(seed) {}

    QString word() { return words_[qsizetype(random_() % unsigned(words_.size()))]; }
    QString path() {
        QString text = word();
        for (unsigned more = random_() % 4; more > 0; --more)
            text += QStringList{".", ".", "[].", "{value}."}[random_() % 4] + word();
        return text;
    }
    /// The entries of a list, with `padding` more that nothing names.
    QString elements(int depth, int padding) {
        QStringList entries;
        for (unsigned left = 1 + random_() % 4; left > 0; --left) {
            QString entry = "name: " + word();
            for (const char* key : {", physicalName: ", ", id: "})
                if (random_() % 3 == 0)
                    entry += key + word();
            const QStringList holders{", properties: [%1]", ", items: {properties: [%1]}",
                                      ", map: {value: {properties: [%1]}}"};
            if (depth > 0)
                entry += holders[depth == 2 ? 0 : random_() % 3].arg(elements(depth - 1, padding));
            entries << '{' + entry + '}';
        }
        for (int i = 0; i < padding; ++i)
            entries << QString("{name: padding%1}").arg(i);
        return entries.join(", ");
    }

private:
    std::mt19937 random_;
    QStringList words_{"a", "A", "b", "ab", "a.b", "Ä", "ä"};
};

Contract trickyContract(unsigned seed, int padding) {
    const QString text = "kind: DataContract\nid: c\nschema: [" + TrickyNames(seed).elements(2, padding) + "]\n";
    return readContract(yaml::Document::parse(text.toUtf8()), "c.yaml").value();
}

QString whereIs(const Target& target) {
    if (target.property)
        return target.property->node.pointer();
    return target.object ? target.object->node.pointer() : QString();
}

QStringList meaningsIn(const Contract& contract, const QString& reference, const Contract& otherVersion) {
    const Resolution found = resolveWithin(contract, reference);
    QStringList meanings{whereIs(found.nearest)};
    for (const Target& match : found.matches)
        meanings << whereIs(match) << whereIs(counterpartOf(match, otherVersion).value_or(Target()));
    return meanings;
}

} // namespace

TEST_CASE("A name means the same in long lists, which are indexed, as in short ones", "[mesh][growth]") {
    const unsigned seed = GENERATE(range(1U, 16U));
    constexpr int padding = NameIndex::few;
    const Contract narrow = trickyContract(seed, 0);
    const Contract wide = trickyContract(seed, padding);
    const Contract otherNarrow = trickyContract(seed + 100, 0);
    const Contract otherWide = trickyContract(seed + 100, padding);
    REQUIRE(narrow.objects.byName().isEmpty());
    REQUIRE(!wide.objects.byName().isEmpty());
    TrickyNames names(seed);
    QStringList references;
    for (int i = 0; i < 150; ++i)
        references << names.path();
    for (const SchemaObject& object : narrow.objects)
        for (const Property* property : object.allProperties())
            references << object.name + '.' + property->path;
    for (const QString& reference : std::as_const(references)) {
        CAPTURE(seed, reference);
        REQUIRE(meaningsIn(wide, reference, otherWide) == meaningsIn(narrow, reference, otherNarrow));
    }
}

TEST_CASE("A column is found among many tables of one name", "[mesh][growth]") {
    QByteArrayList texts{"kind: DataContract\nid: reader\nschema: [{name: own}]\n"};
    for (int i = 0; i < 60; ++i)
        texts << test::contractText(
            QString("d.c%1").arg(i),
            QString("{name: only%1, properties: [{name: in}]}, {name: pair%2}").arg(i).arg(i / 2));
    const MeshPtr mesh = test::meshOfTexts(texts);
    const auto meaningOf = [&](const QString& reference) {
        return resolveReference(*mesh, *mesh->contractFor("reader"), reference);
    };
    CHECK(meaningOf("T.ONLY57.in").matches.at(0).text() == "d.c57.t.only57.in");
    CHECK(meaningOf("t.pair20").matches.size() == 2);
    CHECK(meaningOf("t").matches.size() == 10);
    CHECK(meaningOf("t.none").matches.empty());
    CHECK(meaningOf("t.none").nearest.object != nullptr);
}

TEST_CASE("Every dangling column is reported, and the first hundred get a suggestion", "[lint][growth]") {
    QStringList columns, readers;
    for (int i = 0; i < 130; ++i) {
        columns << QString("{name: column_%1}").arg(i);
        readers << QString("{name: c%1, transformSourceObjects: [a.t.colunm_%1]}").arg(i);
    }
    std::vector<Finding> findings = lint::lintMesh(
        *test::meshOfTexts({test::contractText("a", columns.join(", ")), test::contractText("b", readers.join(", "))}));
    std::erase_if(findings, [](const Finding& finding) { return finding.rule != "lineage/dangling-source"; });
    CHECK(findings.size() == 130);
    CHECK(std::ranges::count_if(findings, [](const Finding& finding) { return finding.fix.has_value(); }) == 100);
}
