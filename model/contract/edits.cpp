#include "model/contract/edits.h"

#include "model/contract/contract.h"

#include <QRegularExpression>
#include <map>

namespace mw {
namespace {

std::optional<QString> customEntry(const yaml::Editor& editor, const QString& owner, const QString& name) {
    int index = 0;
    for (const yaml::Node entry : editor.root().at(owner)["customProperties"].items()) {
        if (entry["property"].text() == name)
            return yaml::pointerTo(owner + "/customProperties", index);
        ++index;
    }
    return std::nullopt;
}

} // namespace

void setCustomProperty(yaml::Editor& editor, const QString& owner, const QString& name, const yaml::Value& value) {
    if (const auto entry = customEntry(editor, owner, name))
        editor.set(*entry + "/value", value);
    else
        editor.set(owner + "/customProperties/-", yaml::Value::map({{"property", name}, {"value", value}}));
}

void removeCustomProperty(yaml::Editor& editor, const QString& owner, const QString& name) {
    if (const auto entry = customEntry(editor, owner, name))
        editor.remove(editor.root().at(owner)["customProperties"].size() == 1 ? yaml::parentPointer(*entry) : *entry);
}

void removeItems(yaml::Editor& editor, const QStringList& items) {
    std::map<QString, std::vector<int>> lists;
    for (const QString& item : items)
        lists[yaml::parentPointer(item)].push_back(item.section('/', -1).toInt());
    // From the end of the file backwards, so that each pointer still holds when its turn comes.
    std::multimap<int, QString, std::greater<>> ordered;
    for (const auto& [list, indexes] : lists)
        ordered.emplace(editor.root().at(list).offset(), list);
    for (const auto& [offset, list] : ordered)
        if (editor.root().at(list).size() == std::ssize(lists[list]))
            editor.remove(list);
        else
            editor.removeItems(list, lists[list]);
}

void deprecate(yaml::Editor& editor, const QString& element, const Deprecation& terms) {
    const Version hasKeySince = editor.root()["kind"].text() == "DataProduct" ? Version{1, 1} : Version{3, 2};
    if (element.isEmpty())
        editor.set("/status", "deprecated");
    else if (Version::parse(editor.root()["apiVersion"].text()) >= hasKeySince)
        editor.set(element + "/deprecated", yaml::Value::boolean(true));
    else
        setCustomProperty(editor, element, "deprecated", yaml::Value::boolean(true));
    for (const auto& [name, text] : {std::pair{"sunset", terms.sunset.toString(Qt::ISODate)},
                                     {"replacedBy", terms.replacedBy},
                                     {"deprecationReason", terms.reason}})
        if (!text.isEmpty())
            setCustomProperty(editor, element, name, text);
}

} // namespace mw
