#include "model/contract/edits.h"

#include "model/contract/contract.h"

#include <QRegularExpression>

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

void deprecate(yaml::Editor& editor, const QString& element, QDate sunset, const QString& replacedBy) {
    const Version hasKeySince = editor.root()["kind"].text() == "DataProduct" ? Version{1, 1} : Version{3, 2};
    if (element.isEmpty())
        editor.set("/status", "deprecated");
    else if (Version::parse(editor.root()["apiVersion"].text()) >= hasKeySince)
        editor.set(element + "/deprecated", yaml::Value::boolean(true));
    else
        setCustomProperty(editor, element, "deprecated", yaml::Value::boolean(true));
    if (sunset.isValid())
        setCustomProperty(editor, element, "sunset", sunset.toString(Qt::ISODate));
    if (!replacedBy.isEmpty())
        setCustomProperty(editor, element, "replacedBy", replacedBy);
}

QString renamedInSql(const QString& sql, const QString& from, const QString& to) {
    static const QRegularExpression token(R"('(?:[^']|'')*'|--[^\n]*|\{\w+\}|"(?:[^"]|"")*"|[\p{L}\w]+(\()?)");
    static const QRegularExpression plain(R"(^[A-Za-z_]\w*$)");
    const QString quoted = '"' + QString(to).replace('"', "\"\"") + '"';
    QString result = sql;
    qsizetype shift = 0;
    for (const auto& match : token.globalMatch(sql)) {
        const bool isBare = match.captured() == from;
        if (!isBare && match.captured() != '"' + from + '"')
            continue;
        const QString& replacement = isBare && to.contains(plain) ? to : quoted;
        result.replace(match.capturedStart() + shift, match.capturedLength(), replacement);
        shift += replacement.size() - match.capturedLength();
    }
    return result;
}

} // namespace mw
