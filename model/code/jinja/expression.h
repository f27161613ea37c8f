#pragma once

#include "model/code/jinja/value.h"

namespace mw::jinja {

/// What an expression stands in.
class Host {
public:
    virtual ~Host() = default;
    /// Unknown, with the name as its path, when there is no such variable.
    virtual Value lookUp(const QString& name) = 0;
    /// Gives a variable that is there a new value.
    virtual void update(const QString& name, const Value& value) = 0;
    /// `path` is empty when not even the name of what is called is known.
    virtual Value call(const QString& path, const Arguments& arguments) = 0;
    /// Which of two ways to take this time, at a place where either may be right.
    virtual bool takesFirstWay(const void* place) = 0;
    /// Counts work, and throws when there has been too much.
    virtual void spend(qsizetype work) = 0;
};

/// What cannot be parsed is unknown, and made from all its words. Throws sql::TooComplex.
Value evaluate(QStringView source, Host& host);
/// The same for `a, b=c`.
Arguments evaluateArguments(QStringView source, Host& host);

} // namespace mw::jinja
