#include "model/authoring/sections.h"

#include "model/base/tr.h"
#include "model/contract/contract.h"

namespace mw {

namespace {

std::vector<Section> contractSections() {
    return {{"schema", Tr::tr("Columns"), {}, "table", {"schema"}, Section::Kind::Schema},
            {"rules",
             Tr::tr("Quality rules"),
             Tr::tr("What must be true of the data, beyond what its columns say."),
             "quality",
             {},
             Section::Kind::Rules},
            {"slas", Tr::tr("Promises"), {}, "clock", {"slaProperties", "noticePeriod", "slaDefaultElement"}},
            {"servers", Tr::tr("Location"), {}, "server", {"servers"}}};
}

std::vector<Section> rareSections(bool isContract) {
    std::vector<Section> sections{{"management", Tr::tr("Management ports"), {}, "settings", {"managementPorts"}}};
    if (isContract)
        sections = {{"roles", Tr::tr("Access roles"), {}, "key", {"roles"}},
                    {"price", Tr::tr("Pricing"), Tr::tr("What consumers are charged."), "tag", {"price"}},
                    {"change",
                     Tr::tr("Change policy"),
                     Tr::tr("What you promise about future changes."),
                     "review",
                     {"compatibility", "sunset", "replacedBy", "deprecationReason"}},
                    {"events",
                     Tr::tr("Event guarantees"),
                     Tr::tr("For streams: what consumers can count on as events arrive."),
                     "play",
                     {"ordering", "delivery", "maxLateness"}}};
    sections.push_back({"definitions", Tr::tr("Definitions"), {}, "link", {"authoritativeDefinitions"}});
    sections.push_back({"custom", Tr::tr("Custom properties"), {}, "more", {"customProperties"}});
    for (Section& section : sections)
        section.isRare = true;
    return sections;
}

} // namespace

bool Section::isFilledIn(yaml::Node root, const std::vector<Section>& all) const {
    const auto showsIt = [&](yaml::Node custom) {
        return all[size_t(sectionAt(all, root, custom.pointer()))].id == id;
    };
    const auto isWritten = [&](const QString& key) { return key != "customProperties" && root.child(key); };
    return std::ranges::any_of(keys, isWritten) || std::ranges::any_of(root["customProperties"].items(), showsIt);
}

std::vector<Section> sectionsOf(standard::Edition edition, const policy::CompanyForms& company) {
    using Stance = policy::CompanyForms::Stance;
    const bool isContract = standard::odcs.has(edition);
    std::vector<Section> sections{
        {"basics",
         Tr::tr("Basics"),
         Tr::tr("What it is called, what it is for, and how far along it is."),
         "contract",
         {"name", "domain", "description", "status", "version", "id", "type", "tags", "context", "synonyms", "tenant",
          "dataProduct", "deprecated", "apiVersion", "contractCreatedTs", "productCreatedTs"}}};
    for (const standard::Field* field : company.fieldsAt(edition, {}))
        sections.front().keys.insert(sections.front().keys.indexOf("description"), field->key);
    const std::vector<Section> ports{{"inputs", Tr::tr("Inputs"), {}, "import", {"inputPorts"}},
                                     {"outputs", Tr::tr("Outputs"), {}, "export", {"outputPorts"}}};
    std::ranges::copy(isContract ? contractSections() : ports, std::back_inserter(sections));
    sections.push_back(
        {"team", Tr::tr("Owner"), Tr::tr("Who answers for it, and where to ask."), "user", {"team", "support"}});
    std::ranges::copy(rareSections(isContract), std::back_inserter(sections));
    for (Section& section : sections)
        if (std::ranges::any_of(section.keys, [&](const QString& key) {
                return company.stanceOn(edition, {}, key) == Stance::Required;
            }))
            section.isRare = false;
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
