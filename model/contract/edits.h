#pragma once

#include "model/contract/contract.h"
#include "model/yaml/editor.h"

#include <QDate>

/// Edits that know the standard. Pointers name the contract (""), an object, a property or a port.
namespace mw {

void setCustomProperty(yaml::Editor& editor, const QString& owner, const QString& name, const yaml::Value& value);
void removeCustomProperty(yaml::Editor& editor, const QString& owner, const QString& name);

/// Removes list items, in any order, and a list with its last one. An item inside another that goes is fine.
void removeItems(yaml::Editor& editor, const QStringList& items);

/// Marks an element as deprecated in the way that the file's version of the standard allows.
void deprecate(yaml::Editor& editor, const QString& element, const Deprecation& terms);

/// New text for one file of the repository; no bytes delete it.
struct FileChange {
    QString path;
    std::optional<QByteArray> bytes;
};

} // namespace mw
