#pragma once

#include "model/code/text.h"

namespace mw::code {

/// As much of Python as it takes to find strings and the calls around them.
struct PythonToken {
    enum class Kind : quint8 { Name, String, Symbol, LineEnd };
    Kind kind = Kind::Symbol;
    qsizetype offset = 0;
    /// Of a string, what is between its quotes, as written.
    QStringView text;
    bool isRaw = false;

    bool is(QStringView word) const { return kind != Kind::String && text == word; }
    bool isString() const { return kind == Kind::String; }
};

/// Line ends inside brackets are left out, and there is one at the end. They point into the text.
std::vector<PythonToken> pythonTokensOf(QStringView source);

} // namespace mw::code
