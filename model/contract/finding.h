#pragma once

#include "model/contract/fix.h"

#include <QSet>

#include <span>

namespace mw {

enum class Severity { Info, Warning, Error };
/// `info`, `warning` or `error`, in every language.
QString severityKey(Severity severity);

/// Where something is written. `file` is relative to the repository; line 0 means the whole file.
struct Place {
    QString file;
    int line = 0;
    int column = 0;
    QString pointer;
    /// Just past the last character; 0 where only the start is known.
    int endLine = 0;
    int endColumn = 0;
    /// What it is part of, by names and not by positions, such as `/schema/orders/properties/total`. Empty for the
    /// file's top level.
    QString subject;

    bool operator==(const Place&) const = default;
};
Place placeOf(const QString& file, yaml::Node node);
/// Such as `models/orders.sql:12`.
QString placeText(const Place& place);
/// Every subject that a place below `root` can have.
QSet<QString> subjectsIn(yaml::Node root);

/// Something wrong in a user's file, as plain data that is the same in every language.
struct Finding {
    QString rule;
    Severity severity = Severity::Error;
    Place place;
    Phrase phrase;
    std::optional<Fix> fix;
    /// The code that it is about as well.
    std::optional<Place> inCode;

    /// In the current language.
    QString message() const { return phrase.text(); }
    bool operator==(const Finding&) const = default;
};

/// One row of `meshwright rules`. The id is permanent; `purpose` is marked with QT_TRANSLATE_NOOP("mw::Tr", ...).
struct Rule {
    const char* id;
    Severity severity;
    const char* purpose;
};
/// That of the rule with this id; Error when there is none.
Severity usualSeverity(std::span<const Rule> rules, const QString& id);

} // namespace mw
