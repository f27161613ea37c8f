#include "model/exchange/convert.h"

#include "model/base/cancel.h"
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/compat/diff.h"
#include "model/contract/edits.h"
#include "model/contract/meant_type.h"
#include "model/contract/older_formats.h"
#include "model/contract/reader.h"
#include "model/exchange/comments.h"
#include "model/lint/lint.h"

namespace mw::exchange {
namespace {

using yaml::Value;

class Upgrade {
public:
    Upgrade(const yaml::Document& document, int minor, QStringList& notes)
        : editor_(document), minor_(minor), notes_(notes) {}

    QByteArray run() {
        if (minor_ >= 2)
            upgradeMaps();
        const Contract before = readContract(editor_.document(), {}).value();
        if (before.apiVersion.minor > minor_)
            throw Error(Tr::tr("The contract is ODCS %1 already, and cannot be taken back to 3.%2.")
                            .arg(before.apiVersion.text(), QString::number(minor_)));
        editor_.set("/apiVersion", QString("v3.%1.0").arg(minor_));
        for (const SchemaObject& object : before.objects) {
            upgradeElement(object);
            for (const Property* property : object.allProperties()) {
                upgradeElement(*property);
                if (before.apiVersion.minor == 0)
                    upgradeType(*property);
            }
        }
        upgradeSlas();
        upgradeTeam();
        cureFindings();
        return editor_.bytes();
    }

private:
    yaml::Node at(const QString& pointer) const { return editor_.root().at(pointer); }

    /// Inner maps go first, as they move with the outer ones.
    void upgradeMaps() {
        const Contract contract = readContract(editor_.document(), {}).value();
        for (const SchemaObject& object : contract.objects) {
            std::vector<const Property*> properties = object.allProperties();
            std::ranges::reverse(properties);
            for (const Property* property : properties) {
                const QString pointer = property->node.pointer();
                if (property->logicalType != LogicalType::Map || at(pointer + "/map") ||
                    !customProperty(at(pointer), "map"))
                    continue;
                editor_.set(pointer + "/logicalType", "map");
                editor_.set(pointer + "/map", customProperty(at(pointer), "map").value());
                removeCustomProperty(editor_, pointer, "map");
            }
        }
    }

    void upgradeElement(const Element& element) {
        for (const QualityRule& rule : element.quality)
            upgradeRule(rule);
        const QString pointer = element.node.pointer();
        if (minor_ >= 2 && customProperty(element.node, "deprecated").isTrue()) {
            removeCustomProperty(editor_, pointer, "deprecated");
            editor_.set(pointer + "/deprecated", Value::boolean(true));
        }
    }

    void upgradeRule(const QualityRule& rule) {
        static const QStringList metrics{"",        "nullValues", "missingValues", "invalidValues", "duplicateValues",
                                         "rowCount"};
        const QString pointer = rule.node.pointer();
        if (!at(pointer + "/rule") || at(pointer + "/metric") || rule.type != QualityType::Library)
            return;
        if (rule.metric == Metric::Unknown) {
            notes_ << Tr::tr("The rule “%1” is not in the standard's library, and is now a custom rule.")
                          .arg(rule.node["rule"].text());
            Value kept = Value::map();
            for (const auto& [key, value] : rule.node.entries()) {
                if (key.text() == "rule" || key.text().startsWith("must")) {
                    kept.set(key.text(), value.value());
                    if (key.text() != "rule")
                        editor_.remove(yaml::pointerTo(pointer, key.text()));
                }
            }
            editor_.renameKey(pointer + "/rule", "engine");
            editor_.set(pointer + "/engine", "odcs-3.0");
            editor_.set(pointer + "/type", "custom");
            editor_.set(pointer + "/implementation", kept);
            return;
        }
        editor_.renameKey(pointer + "/rule", "metric");
        editor_.set(pointer + "/metric", metrics[int(rule.metric)]);
        if (rule.percent && !rule.node["unit"])
            editor_.set(pointer + "/unit", "percent");
        for (const char* key : {"validValues", "missingValues", "pattern", "properties"}) {
            if (rule.node[key]) {
                editor_.set(pointer + "/arguments/" + key, rule.node[key].value());
                editor_.remove(pointer + '/' + key);
            }
        }
        if (rule.thresholds.empty()) {
            editor_.set(pointer + (rule.metric == Metric::RowCount ? "/mustBeGreaterThan" : "/mustBe"),
                        Value::number(0));
            notes_ << Tr::tr("Filled in: a limit of 0 for the rule at line %1.").arg(rule.node.position().line);
        }
    }

    void upgradeType(const Property& property) {
        const QString pointer = property.node.pointer();
        if (property.logicalType == LogicalType::Date && meantType(property) != LogicalType::Date)
            editor_.set(pointer + "/logicalType", logicalTypeName(meantType(property)));
        // 3.0 marks a bound as exclusive; 3.1 gives the exclusive bound itself.
        for (const auto& [bound, exclusive] :
             {std::pair("minimum", "exclusiveMinimum"), {"maximum", "exclusiveMaximum"}}) {
            const QString options = pointer + "/logicalTypeOptions/";
            if (at(options + exclusive).kind() != yaml::Kind::Boolean)
                continue;
            const bool isExclusive = at(options + exclusive).isTrue() && at(options + bound);
            editor_.remove(options + exclusive);
            if (isExclusive)
                editor_.renameKey(options + bound, exclusive);
        }
    }

    void upgradeSlas() {
        const QString element = at("/slaDefaultElement").text();
        for (int i = 0; i < at("/slaProperties").size() && !element.isEmpty(); ++i)
            if (const QString pointer = yaml::pointerTo("/slaProperties", i);
                at(pointer).isMap() && !at(pointer + "/element"))
                editor_.set(pointer + "/element", element);
        editor_.remove("/slaDefaultElement");
    }

    /// The list moves under `members` as text, so that the comments in it move along.
    void upgradeTeam() {
        const yaml::Node team = at("/team");
        if (!team.isList())
            return;
        const Value wrapped = Value::map({{"members", team.value()}});
        const QByteArray& text = editor_.document().text();
        const qsizetype start = text.indexOf('\n', team.key().endOffset()) + 1;
        if (start > 0 && start <= team.offset() && editor_.bytes().endsWith(text)) {
            const QByteArray indent(std::max(2, team.position().column - 1), ' ');
            const QByteArray lineEnd = text.at(start - 2) == '\r' ? "\r\n" : "\n";
            QByteArrayList lines = text.mid(start, team.endOffset() - start).split('\n');
            for (QByteArray& line : lines)
                line = line.trimmed().isEmpty() ? line : indent + line;
            const yaml::Document moved =
                yaml::Document::parse(editor_.bytes().chopped(text.size() - start) + indent + "members:" + lineEnd +
                                      lines.join('\n') + text.mid(team.endOffset()));
            if (moved.root()["team"].value() == wrapped) {
                editor_ = yaml::Editor(moved);
                return;
            }
        }
        editor_.set("/team", wrapped);
    }

    std::vector<Finding> errors() const {
        std::vector<Finding> findings = lint::lintFile(*MeshFile::read({}, editor_.document()));
        std::erase_if(findings, [](const Finding& finding) { return finding.severity != Severity::Error; });
        return findings;
    }

    /// Applies the fix, unless it would change what the contract promises.
    bool cure(const Fix& fix) {
        yaml::Editor cured(editor_.document());
        fix.apply(cured);
        const std::optional<Contract> before = readContract(editor_.document(), {});
        const std::optional<Contract> after = readContract(cured.document(), {});
        const compat::Mode bothWays{.forward = true, .backward = true};
        if (cured.bytes() == editor_.bytes() || !before || !after ||
            compat::worstLevel(compat::diff(&*before, &*after, bothWays)) > compat::Level::Safe)
            return false;
        editor_ = std::move(cured);
        return true;
    }

    /// The newer standard admits fewer stray keys. The lint knows where they can go.
    void cureFindings() {
        QSet<QString> declined;
        const auto keyOf = [](const Finding& finding) { return finding.place.pointer + finding.message(); };
        const auto isCurable = [&](const Finding& finding) {
            return finding.fix && finding.rule.startsWith("standard/") && !declined.contains(keyOf(finding));
        };
        for (int round = 0; round < 500; ++round) {
            Cancel::current().check();
            const std::vector<Finding> findings = errors();
            const auto next = std::ranges::find_if(findings, isCurable);
            if (next == findings.end())
                break;
            if (cure(*next->fix))
                notes_
                    << Tr::tr("At %1: %2 Done: %3.").arg(next->place.pointer, next->message(), next->fix->label.text());
            else
                declined << keyOf(*next);
        }
        for (const Finding& finding : errors())
            notes_
                << Tr::tr("Left for you, at line %1: %2").arg(QString::number(finding.place.line), finding.message());
    }

    yaml::Editor editor_;
    int minor_;
    QStringList& notes_;
};

} // namespace

int minorToConvertTo(const Contract& contract, QString wanted) {
    wanted.remove('v');
    if (wanted.isEmpty())
        return contract.isNative() && contract.apiVersion.minor == 2 ? 2 : 1;
    if (wanted == "3.1" || wanted == "3.1.0")
        return 1;
    if (wanted == "3.2" || wanted == "3.2.0")
        return 2;
    throw Error(Tr::tr("--to takes 3.1 or 3.2, not “%1”.").arg(wanted));
}

Converted convertContract(const yaml::Document& document, int minor) {
    const std::optional<Format> format = formatOf(document.root());
    if (format != Format::Odcs3 && format != Format::Odcs2 && format != Format::Dcs)
        throw Error(
            Tr::tr("This is no contract in ODCS or DCS, so it cannot be converted. For other formats, use import."));
    Converted converted;
    yaml::Document current = document;
    yaml::Value content = document.root().value();
    if (format != Format::Odcs3) {
        Conversion conversion = format == Format::Dcs ? convertDcs(document.root()) : convertOdcs2(document.root());
        converted.notes = conversion.notes;
        if (document.text().contains("yaml-language-server:"))
            converted.notes << Tr::tr("A comment names the older format's schema for editors. Change or remove it.");
        current = yaml::Document::parse(yaml::toYaml(conversion.content));
        content = std::move(conversion.content);
    }
    const QByteArray upgraded = Upgrade(current, minor, converted.notes).run();
    converted.bytes = withCommentsOf(document, content, yaml::Document::parse(upgraded));
    return converted;
}

} // namespace mw::exchange
