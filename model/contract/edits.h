#pragma once

#include "model/yaml/editor.h"

#include <QDate>

/// Edits that know the standard. Pointers name the contract (""), an object, a property or a port.
namespace mw {

void setCustomProperty(yaml::Editor& editor, const QString& owner, const QString& name, const yaml::Value& value);
void removeCustomProperty(yaml::Editor& editor, const QString& owner, const QString& name);

/// Marks an element as deprecated in the way that the file's version of the standard allows.
void deprecate(yaml::Editor& editor, const QString& element, QDate sunset, const QString& replacedBy = {});

/// Replaces an identifier in SQL, outside text, comments and placeholders.
QString renamedInSql(const QString& sql, const QString& from, const QString& to);

/// New text for one file of the repository; no bytes delete it.
struct FileChange {
    QString path;
    std::optional<QByteArray> bytes;
};

} // namespace mw
