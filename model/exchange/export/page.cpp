#include "model/exchange/export/page.h"

#include "model/base/tr.h"

#include <QRegularExpression>

namespace mw::exchange {
namespace {

/// `mustBeLessThan` as "must be less than": readers of these pages need not know the standard.
QString spacedKey(QString key) {
    static const QRegularExpression hump("([a-z])([A-Z])");
    return key.replace(hump, "\\1 \\2").toLower();
}

QString inWords(yaml::Node node, const QStringList& without = {}) {
    if (node.isScalar())
        return node.text().trimmed();
    QStringList parts;
    for (const yaml::Node item : node.items())
        parts << (item.isMap() && item["property"] && item.entries().size() == 2
                      ? item["property"].text() + ": " + inWords(item["value"])
                      : inWords(item));
    for (const auto& [key, value] : node.entries()) {
        const QString text = without.contains(key.text()) || (value.kind() == yaml::Kind::Boolean && !value.isTrue())
                                 ? QString()
                                 : inWords(value);
        const bool speaksForItself =
            QStringList{"logicalTypeOptions", "arguments", "customProperties", "implementation"}.contains(key.text());
        if (!text.isEmpty() && !(key.text() == "id" && text == node["name"].text()))
            parts << (speaksForItself ? text : spacedKey(key.text()) + (value.isTrue() ? QString() : ": " + text));
    }
    if (std::ranges::any_of(parts, [](const QString& part) { return part.contains('\n') || part.contains("--"); }))
        return parts.join('\n');
    return parts.join(node.isMap() || node.item(0).isMap() ? "; " : ", ");
}

/// One row an entry: its name under one of `nameKeys`, and the rest in words.
Section listSection(const QString& heading, yaml::Node list, const QStringList& nameKeys) {
    Section section{heading, {}, {Tr::tr("Name"), Tr::tr("Details")}};
    for (const yaml::Node entry : list.items()) {
        const auto key =
            std::ranges::find_if(nameKeys, [&](const QString& name) { return entry.child(name).isScalar(); });
        section.rows << (key == nameKeys.end() ? QStringList{{}, inWords(entry)}
                                               : QStringList{entry.child(*key).text(), inWords(entry, {*key})});
    }
    return section;
}

std::vector<Section> commonSections(const Asset& asset, const QStringList& elsewhere, std::vector<Section> middle) {
    Section facts{{}, asset.purpose.trimmed(), {Tr::tr("Fact"), Tr::tr("Value")}};
    const QMap<QString, QString> labels{{"id", Tr::tr("Id")},         {"version", Tr::tr("Version")},
                                        {"status", Tr::tr("Status")}, {"domain", Tr::tr("Domain")},
                                        {"tags", Tr::tr("Tags")},     {"description", Tr::tr("Terms")},
                                        {"team", Tr::tr("Team")},     {"customProperties", Tr::tr("Settings")}};
    for (const auto& [key, value] : asset.node.entries()) {
        const QString text = inWords(value, key.text() == "description" ? QStringList("purpose") : QStringList());
        if (!(elsewhere + QStringList{"apiVersion", "kind", "name", "support"}).contains(key.text()) &&
            !text.isEmpty() && text != facts.text)
            facts.rows << QStringList{labels.value(key.text(), key.text()), text};
    }
    middle.insert(middle.begin(), facts);
    middle.push_back(listSection(Tr::tr("Support"), asset.node["support"], {"channel"}));
    std::erase_if(middle, [](const Section& section) { return section.rows.isEmpty() && section.text.isEmpty(); });
    return middle;
}

} // namespace

QStringList linesOf(const QString& text) {
    static const QRegularExpression lineBreak(R"(\r\n|[\n\r])");
    return QString(text).replace('\t', "    ").split(lineBreak);
}

std::vector<Section> sectionsOf(const Contract& contract, const std::vector<const SchemaObject*>& objects) {
    std::vector<Section> sections;
    for (const SchemaObject* object : objects) {
        const QString more = inWords(object->node, {"name", "description", "properties", "quality", "logicalType"});
        Section columns{
            object->name,
            (object->description().trimmed() + "\n\n" + more).trimmed(),
            {Tr::tr("Column"), Tr::tr("Type"), Tr::tr("Required"), Tr::tr("Description"), Tr::tr("Details")}};
        Section rules{
            Tr::tr("Quality rules of %1").arg(object->name), {}, {Tr::tr("On"), Tr::tr("Rule"), Tr::tr("Details")}};
        const auto addRules = [&](const Element& element, const QString& name) {
            for (const QualityRule& rule : element.quality)
                rules.rows << QStringList{name, (rule.name + ' ' + rule.description).trimmed(),
                                          inWords(rule.node, {"name", "description"})};
        };
        for (const Property* property : object->allProperties()) {
            const QString logical = logicalTypeName(property->effectiveType());
            const bool saysMore = !property->physicalType.isEmpty() && property->physicalType != logical;
            columns.rows << QStringList{property->path,
                                        saysMore ? (logical + " (" + property->physicalType + ')').trimmed() : logical,
                                        property->required || property->primaryKey ? Tr::tr("yes") : QString(),
                                        property->description().trimmed(),
                                        inWords(property->node, {"name", "description", "logicalType", "physicalType",
                                                                 "required", "properties", "items", "map", "quality"})};
            addRules(*property, property->path);
        }
        addRules(*object, object->name);
        sections.push_back(columns);
        sections.push_back(rules);
    }
    sections.push_back(listSection(Tr::tr("Service levels"), contract.node["slaProperties"], {"property"}));
    sections.push_back(listSection(Tr::tr("Servers"), contract.node["servers"], {"server"}));
    sections.push_back(listSection(Tr::tr("Access roles"), contract.node["roles"], {"role"}));
    return commonSections(contract, {"schema", "slaProperties", "servers", "roles"}, sections);
}

std::vector<Section> sectionsOf(const Product& product) {
    return commonSections(product, {"inputPorts", "outputPorts"},
                          {listSection(Tr::tr("Inputs"), product.node["inputPorts"], {"name"}),
                           listSection(Tr::tr("Outputs"), product.node["outputPorts"], {"name"})});
}

} // namespace mw::exchange
