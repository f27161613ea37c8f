#pragma once

#include "model/contract/standard/standard.h"
#include "model/yaml/editor.h"

/// Rules and service levels as sentences with blanks to fill in.
namespace mw {

/// Words, or a blank.
struct SentencePart {
    enum class Kind { Words, Field, Argument, LeftColumn, Relation, RightColumn };
    Kind kind = Kind::Words;
    /// The words, or the key of the field or of the rule's argument.
    QString text;
    bool operator==(const SentencePart&) const = default;
};
/// Empty for an item that no sentence can say.
std::vector<SentencePart> sentenceToFillIn(const standard::Shape& shape, yaml::Node item, standard::Edition edition);

/// A complete, valid list item to start from.
struct Preset {
    QString label;
    yaml::Value item;
};
std::vector<Preset> promisePresets();
/// The units that suit the promise of this service level.
std::vector<standard::Choice> unitsFor(yaml::Node sla);
/// Changes what a service level promises. A value and unit that do not suit the new promise give way to its usual ones.
void setPromise(yaml::Editor& editor, const QString& sla, const QString& property);

/// The names in the data of the columns that a rule of this table or column can compare.
QStringList comparableColumns(yaml::Node element);

} // namespace mw
