#pragma once

#include "model/yaml/editor.h"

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
};
Place placeOf(const QString& file, yaml::Node node);

/// An edit to the finding's file that cures it.
struct Fix {
    QString label;
    yaml::Edit edit;
};

struct Finding {
    QString rule;
    Severity severity = Severity::Error;
    Place place;
    QString message;
    std::optional<Fix> fix;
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
