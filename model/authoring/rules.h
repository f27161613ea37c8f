#pragma once

#include "model/authoring/sentences.h"
#include "model/contract/contract.h"
#include "model/contract/standard/standard.h"
#include "model/yaml/editor.h"

/// Quality rules and service levels as an author meets them.
namespace mw {

/// Such as "Fewer than 1 % of “email” are missing". The rule's place tells which column or table it is about.
QString ruleSentence(yaml::Node rule);
/// Such as "The newest data is at most 4 hours old".
QString slaSentence(yaml::Node sla);

/// For the table or column `element`.
std::vector<Preset> rulePresets(yaml::Node element, standard::Edition edition);
/// The keys of `arguments` that the rule's metric uses.
QStringList argumentKeys(yaml::Node rule);
/// Replaces the rule's limit, in its place.
void setLimit(yaml::Editor& editor, const QString& rule, Comparison comparison, const yaml::Value& limit);
/// Changes how a rule is checked: drops the keys of the old type and starts those that the new one needs.
void setRuleType(yaml::Editor& editor, const QString& rule, const QString& type);
/// Changes a server's type and drops the keys that the new one does not have.
void setServerType(yaml::Editor& editor, const QString& server, const QString& type);

} // namespace mw
