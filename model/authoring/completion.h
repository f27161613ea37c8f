#pragma once

#include <QStringList>

namespace mw {

struct Completion {
    QString text; ///< a value, or a key with its colon
    QString help;
};

struct Completions {
    QString typed; ///< the start of the word at the cursor, which a completion replaces
    std::vector<Completion> choices;
};

/// The keys or values that the standard allows at a place in block YAML. It goes by indentation alone, because text
/// that is being typed seldom parses. `line` and `column` count from 0.
Completions completionsAt(const QStringList& lines, int line, int column);

} // namespace mw
