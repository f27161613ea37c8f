#include "model/authoring/sections.h"

#include "model/base/tr.h"

namespace mw {

std::vector<Section> sectionsOf(standard::Edition edition) {
    std::vector<Section> sections{
        {"fundamentals",
         Tr::tr("Fundamentals"),
         Tr::tr("What it is called, who it belongs to, and how far along it is."),
         "contract",
         {"name", "id", "domain", "status", "version", "type", "tags", "tenant", "dataProduct", "deprecated",
          "apiVersion", "contractCreatedTs", "productCreatedTs"}},
        {"terms",
         Tr::tr("Purpose and terms"),
         Tr::tr("What a consumer needs to know before relying on it."),
         "file",
         {"description", "context", "synonyms"}}};
    const bool isContract = standard::odcs.has(edition);
    if (isContract) {
        sections.push_back({"schema", Tr::tr("Schema"), {}, "table", {"schema"}, Section::Kind::Schema});
        sections.push_back({"rules",
                            Tr::tr("Quality rules"),
                            Tr::tr("What must be true of the data, beyond what the schema says."),
                            "quality",
                            {},
                            Section::Kind::Rules});
        sections.push_back({"slas", Tr::tr("Service levels"), {}, "clock", {"slaProperties", "slaDefaultElement"}});
        sections.push_back({"servers", Tr::tr("Servers"), {}, "server", {"servers"}});
    } else {
        sections.push_back({"inputs", Tr::tr("Inputs"), {}, "import", {"inputPorts"}});
        sections.push_back({"outputs", Tr::tr("Outputs"), {}, "export", {"outputPorts"}});
        sections.push_back({"management", Tr::tr("Management ports"), {}, "settings", {"managementPorts"}});
    }
    sections.push_back({"team", Tr::tr("Team"), Tr::tr("Who answers for it."), "user", {"team"}});
    sections.push_back({"support", Tr::tr("Support"), {}, "info", {"support"}});
    if (isContract) {
        sections.push_back({"roles", Tr::tr("Access roles"), {}, "key", {"roles"}});
        sections.push_back({"price", Tr::tr("Pricing"), Tr::tr("What consumers are charged."), "tag", {"price"}});
        sections.push_back({"change",
                            Tr::tr("Change policy"),
                            Tr::tr("What you promise about future changes."),
                            "review",
                            {"compatibility", "noticePeriod", "sunset", "replacedBy"}});
        sections.push_back({"events",
                            Tr::tr("Event guarantees"),
                            Tr::tr("For streams: what consumers can count on as events arrive."),
                            "play",
                            {"ordering", "delivery", "maxLateness"}});
    }
    sections.push_back({"definitions", Tr::tr("Definitions"), {}, "link", {"authoritativeDefinitions"}});
    sections.push_back({"custom", Tr::tr("Custom properties"), {}, "more", {"customProperties"}});
    return sections;
}

int sectionAt(const std::vector<Section>& sections, yaml::Node root, const QString& pointer) {
    const QStringList steps = yaml::pointerSteps(pointer);
    const QString key = steps.value(0);
    const QString setting = key == "customProperties" && steps.size() > 1
                                ? root.child(key).item(steps[1].toInt())["property"].text()
                                : QString();
    for (const QString& wanted : {setting, key})
        for (size_t i = 0; i < sections.size(); ++i)
            if (sections[i].keys.contains(wanted) || (wanted == "quality" && sections[i].kind == Section::Kind::Rules))
                return int(i);
    return 0;
}

} // namespace mw
