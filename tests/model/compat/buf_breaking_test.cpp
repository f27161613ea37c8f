#include "tests/model/compat/wire_check.h"
#include "tests/support/check.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace mw;
using namespace mw::test;

namespace {

struct DealtField {
    QString label, type, name;
    int number = 0;
    QString oneof, options;
};

/// A message, or an enum, whose values have no type.
struct DealtBlock {
    QList<DealtField> fields;
    QStringList reserved;

    QString text() const {
        QMap<QString, QString> byOneof;
        for (const DealtField& field : fields)
            byOneof[field.oneof] += QString("%1 %2 %3 = %4%5;\n")
                                        .arg(field.oneof.isEmpty() ? field.label : QString(), field.type, field.name,
                                             QString::number(field.number), field.options);
        QString text = byOneof.take(QString());
        for (const auto& [oneof, members] : byOneof.asKeyValueRange())
            text += "oneof " + oneof + " {\n" + members + "}\n";
        for (const QString& entry : reserved)
            text += "reserved " + entry + ";\n";
        return "{\n" + text + "}\n";
    }
};

/// Makes a random file with two messages and an enum, and edits each of them at most once.
class ProtoDealer {
public:
    explicit ProtoDealer(int seed) : dice_(seed), package_("p" + QString::number(seed)), isProto2_(dice_.oneIn(3)) {
        root_ = message();
        part_ = message();
        kind_ = {{{.name = "NONE"}, {.name = "A", .number = 1}, {.name = "B", .number = 2}}, {"9"}};
        partUse_ = dice_.among({"optional Part", "repeated Part", "map<string, Part>"});
        kindUse_ = dice_.among({"optional Kind", "repeated Kind", "map<int32, Kind>"});
    }

    QByteArray text() const {
        const QString uses = QString("%1 part = 40;\n%2 kind = 41;\n").arg(partUse_, kindUse_);
        return QString("syntax = \"proto%1\";\npackage %2;\nenum Kind %3message Part %4message Root %5")
            .arg(isProto2_ ? "2" : "3", package_, kind_.text(), part_.text(), root_.text().insert(2, uses))
            .toUtf8();
    }

    void edit() {
        const int choice = dice_.below(6);
        if (choice < 3)
            editMessage(root_);
        if (choice >= 2 && choice < 5)
            editMessage(part_);
        if (choice == 5)
            editNumbers(kind_, {.name = "C", .number = 3}, 1 + dice_.below(2));
    }

    /// What the edits did that buf cannot see, and that it objects to although no reader notices.
    bool movesNumber = false, keepsExclusions = false;

private:
    QString scalar() {
        return dice_.among({"int32", "int64", "uint32", "uint64", "sint32", "sint64", "fixed32", "sfixed32", "fixed64",
                            "sfixed64", "bool", "float", "double", "string", "bytes", "Kind"});
    }

    QString label() { return dice_.among({"optional", "optional", "repeated", isProto2_ ? "required" : ""}); }

    DealtField field(int number) {
        DealtField dealt{.name = "f" + QString::number(number), .number = number};
        dealt.label = label();
        dealt.type = scalar();
        return dealt;
    }

    DealtBlock message() {
        DealtBlock block{.reserved = {"9", "20 to 25", "\"gone\""}};
        const bool hasOneof = dice_.oneIn(2);
        for (int number = 1; number <= 4; ++number) {
            block.fields << field(number);
            if (hasOneof && number <= 2) {
                block.fields.last().label = "optional";
                block.fields.last().oneof = "choice";
            }
        }
        return block;
    }

    /// The edits that messages and enums have in common.
    void editNumbers(DealtBlock& block, DealtField fresh, int index) {
        DealtField& chosen = block.fields[index];
        switch (dice_.below(8)) {
        case 0:
            block.fields << fresh;
            break;
        case 1:
            if (dice_.oneIn(2))
                block.reserved << QString::number(chosen.number);
            block.fields.removeAt(index);
            break;
        case 2:
            std::swap(chosen.number, block.fields[index == 1 ? 2 : 1].number);
            movesNumber = true;
            break;
        case 3:
            if (dice_.oneIn(2))
                block.reserved << QString::number(chosen.number);
            chosen.number = 30;
            movesNumber = true;
            break;
        case 4:
            chosen.name = fresh.name;
            if (dice_.oneIn(2))
                chosen.type = fresh.type;
            break;
        case 5:
            fresh.number = block.reserved.takeFirst().toInt();
            block.fields << fresh;
            break;
        case 6:
            block.reserved.removeAt(dice_.below(block.reserved.size()));
            break;
        default:
            block.reserved << "26 to 28";
        }
    }

    void editOneof(DealtBlock& block, DealtField& chosen) {
        const bool hasOneof = !block.fields.first().oneof.isEmpty();
        if (!chosen.oneof.isEmpty() && dice_.oneIn(2)) {
            block.fields[0].oneof = block.fields[1].oneof = "renamed";
            keepsExclusions = true;
        } else if (!chosen.oneof.isEmpty()) {
            chosen.oneof.clear();
        } else if (chosen.label == "optional") {
            chosen.oneof = "choice";
            keepsExclusions = keepsExclusions || !hasOneof;
        }
    }

    void editMessage(DealtBlock& block) {
        const int index = dice_.below(block.fields.size());
        DealtField& chosen = block.fields[index];
        const int choice = dice_.below(12);
        if (choice < 3)
            chosen.type = scalar();
        else if (choice < 5 && chosen.oneof.isEmpty())
            chosen.label = label();
        else if (choice < 7)
            editOneof(block, chosen);
        else if (isProto2_ && chosen.label == "optional" && chosen.type.contains("int"))
            chosen.options = " [default = 7]";
        else
            editNumbers(block, field(5), index);
    }

    WireDice dice_;
    QString package_;
    bool isProto2_;
    DealtBlock root_, part_, kind_;
    QString partUse_, kindUse_;
};

struct BufFinding {
    QString rule, message;
};

/// Whether docs/compatibility.md lists the finding as one that is only risky here.
bool isOnlyRisky(const BufFinding& finding, const QByteArray& before) {
    static const QRegularExpression compatibleTypes(
        R"re(from "(enum" to "u?int(32|64)|u?int(32|64)" to "enum|bytes" to "string)")re");
    static const QRegularExpression place(R"re(Field "(\d+)" .* on message "(\w+)")re");
    if (finding.rule == "FIELD_WIRE_COMPATIBLE_TYPE")
        return finding.message.contains(compatibleTypes);
    if (finding.rule == "FIELD_WIRE_COMPATIBLE_CARDINALITY") {
        const QRegularExpressionMatch match = place.match(finding.message);
        const QString message = QString(before).section("message " + match.captured(2), 1).section("message ", 0, 0);
        return !finding.message.contains("required") &&
               message.contains(QRegularExpression("(string|bytes) \\w+ = " + match.captured(1) + ';'));
    }
    return finding.rule.contains("NO_DELETE") || finding.rule == "FIELD_SAME_DEFAULT";
}

/// The findings by file, for the modules in the folders `old` and `new`.
QMultiHash<QString, BufFinding> bufFindings(const QString& buf, const Scratch& folder) {
    for (const char* side : {"old", "new"})
        folder.write(side + QString("/buf.yaml"), "version: v2\nbreaking: {use: [WIRE]}\n");
    const Output output =
        runProgram(buf, {"breaking", ".", "--against", "../old", "--error-format", "json"}, folder.path("new"));
    REQUIRE(output.err == QByteArray());
    QMultiHash<QString, BufFinding> findings;
    for (const QByteArray& line : output.out.trimmed().split('\n')) {
        const QJsonObject finding = QJsonDocument::fromJson(line).object();
        INFO(line.toStdString());
        REQUIRE(finding["type"].toString() != "COMPILE");
        findings.insert(finding["path"].toString(), {finding["type"].toString(), finding["message"].toString()});
    }
    return findings;
}

} // namespace

TEST_CASE("buf breaking differs on random pairs of files only where the manual says", "[compat][wire-tools]") {
    using compat::Level;
    const QString buf = QStandardPaths::findExecutable("buf");
    SKIP_UNLESS(!buf.isEmpty(), "buf is not installed");
    const Scratch folder;
    std::vector<std::pair<QByteArray, ProtoDealer>> dealt;
    for (int seed = 0; seed < wirePairCount(); ++seed) {
        ProtoDealer dealer(seed);
        const QByteArray before = dealer.text();
        dealer.edit();
        folder.write(QString("old/%1.proto").arg(seed), before);
        folder.write(QString("new/%1.proto").arg(seed), dealer.text());
        dealt.emplace_back(before, dealer);
    }
    const QMultiHash<QString, BufFinding> findings = bufFindings(buf, folder);
    QMap<QString, int> outcomes;
    for (size_t seed = 0; seed < dealt.size(); ++seed) {
        const QByteArray& before = dealt[seed].first;
        const ProtoDealer& dealer = dealt[seed].second;
        const std::vector<compat::Change> changes = WirePair("protobuf", before, dealer.text()).onWire("full");
        const Level level = compat::worstLevel(changes);
        QList<BufFinding> theirs = findings.values(QString("%1.proto").arg(seed));
        QStringList said;
        for (const BufFinding& finding : theirs)
            said << finding.rule + ' ' + finding.message;
        INFO("seed " << seed << ": " << briefly(changes).join(", ").toStdString() << '\n'
                     << said.join('\n').toStdString() << '\n'
                     << before.toStdString() << dealer.text().toStdString());
        ++outcomes[(theirs.isEmpty() ? "pass in buf and are " : "break in buf and are ") +
                   compat::levelKey(std::max(level, Level::Safe))];

        const bool isOneofOpen = theirs.removeIf([&](const BufFinding& finding) {
            return dealer.keepsExclusions && finding.rule == "FIELD_SAME_ONEOF";
        }) > 0;
        const bool takesReserved = dealer.text().contains(" = 9;");
        const bool mustBreak =
            dealer.movesNumber || takesReserved ||
            !std::ranges::all_of(theirs, [&](const auto& each) { return isOnlyRisky(each, before); });
        // With a harmless edit of a oneof in one message, the other may have a harmful one.
        const bool hasOtherOneof = isOneofOpen && said.filter("ONEOF").filter("\"Root\"").size() > 0 &&
                                   said.filter("ONEOF").filter("\"Part\"").size() > 0;
        if (mustBreak || !hasOtherOneof)
            CHECK((level == Level::Breaking) == mustBreak);
        if (!theirs.isEmpty())
            CHECK(level >= Level::Risky);
    }
    for (const auto& [outcome, count] : outcomes.asKeyValueRange())
        SUCCEED("Pairs that " << outcome.toStdString() << ": " << count);
    CHECK(outcomes.value("break in buf and are breaking") > 0);
    CHECK(outcomes.value("pass in buf and are safe") > 0);
}
