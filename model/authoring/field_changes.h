#pragma once

#include "model/compat/diff.h"
#include "model/contract/standard/standard.h"

/// Differences between two texts of a contract or product, in the words of its forms.
namespace mw {

/// One field, or one whole list item, that differs.
struct FieldChange {
    QString field; ///< such as "orders › total › Type"
    /// Empty for what is not there.
    QString before, after;
    /// Its pointer in each text. Where it is not there, that of the map or list that would hold it.
    QString from, to;
    bool wasThere = true, isThere = true;
};

std::vector<FieldChange> fieldChanges(yaml::Node before, yaml::Node after);
/// `current`, with this one change between `before` and `after` taken back.
QByteArray withFieldRestored(const FieldChange& change, const yaml::Document& before, const yaml::Document& after,
                             const QByteArray& current);

/// A path of keys and item names, as a conflict has it.
struct SpokenField {
    QString words;
    const standard::Field* field = nullptr; ///< null where the standard has none
};
SpokenField spokenField(const QStringList& path);
/// A value as its form shows it.
QString spokenValue(const yaml::Value& value, const standard::Field* field);
/// The change's message, with types and durations in the same words.
QString spokenChange(const compat::Change& change);

} // namespace mw
