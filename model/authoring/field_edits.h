#pragma once

#include "model/contract/standard/standard.h"
#include "model/yaml/editor.h"

/// Reading and writing one form field. `owner` is the map that the field belongs to, or its pointer.
namespace mw {

/// The value under the field's key, or in the custom property that stands for it.
yaml::Node fieldValue(yaml::Node owner, const standard::Field& field, standard::Edition edition);

/// Writes a field where the standard's order puts it. A null value removes it, and any map that this leaves empty.
void writeField(yaml::Editor& editor, const QString& owner, const standard::Field& field, const yaml::Value& value);
/// The same by key, also for keys that the standard does not have.
void writeKey(yaml::Editor& editor, const QString& owner, const QString& key, const yaml::Value& value);
/// Adds to the list at `list`, which is created in its place if need be. `index` -1 is the end.
void addItem(yaml::Editor& editor, const QString& list, const yaml::Value& item, int index = -1);
void addItems(yaml::Editor& editor, const QString& list, const std::vector<yaml::Value>& items, int index = -1);

/// A value as it is shown in a text box. Lists are separated by commas.
QString fieldText(yaml::Node value, const standard::Field& field);
/// A number that is typed with a decimal comma gets a point; any other text stays.
QString withDecimalPoint(const QString& text);
/// What was typed, as the field's kind of value; null when nothing was. Throws when it is no such value.
yaml::Value typedValue(const QString& text, const standard::Field& field, yaml::Node previous);

/// The fields that a form shows for a map: each key once, and none that the file's edition lacks unless it is written.
std::vector<const standard::Field*> visibleFields(const standard::Shape& shape, yaml::Node map,
                                                  standard::Edition edition);
/// What a new item of this shape starts as.
yaml::Value starterItem(const standard::Shape& shape, standard::Edition edition);
/// One line that stands for a list item, such as a quality rule read as a sentence.
QString itemSummary(const standard::Shape& shape, yaml::Node item);

} // namespace mw
