#pragma once

#include "model/base/tr.h"

#include <QList>

#include <concepts>
#include <variant>

namespace mw {

class Packer;
class Unpacker;

/// Text that is not worded yet: an untranslated pattern and its arguments. It is plain data, the same in every
/// language, cheap to copy and safe to share between threads.
///
///     Tr::phrase("“%1” is also used on line %2.").arg(name, hint(line))
///
/// An argument says which problem this is, unless it is a `hint`, which only helps the reader.
class Phrase {
public:
    struct Argument;

    Phrase() = default;
    /// `pattern` is a string literal that is marked for translation in the context `mw::Tr`.
    static Phrase marked(const char* pattern);
    /// Punctuation around arguments, such as "%1: %2", which no language changes.
    static Phrase untranslated(const char* pattern);
    /// Words from outside: a user's, a parser's, an engine's or an Error's.
    static Phrase literal(const QString& text);

    /// Adds the arguments for the next of `%1` to `%9`: texts, numbers, phrases or hints.
    template <class... Values>
    [[nodiscard]] Phrase arg(Values&&... values) &&;
    /// Adds the argument for `{name}`. `name` is a string literal.
    [[nodiscard]] Phrase named(const char* name, Argument argument) &&;
    /// This, a space and the sentence; only this when the sentence is empty.
    [[nodiscard]] Phrase then(Argument sentence) const;
    /// The same words with another identity, for a problem that is worded in more than one way.
    [[nodiscard]] Phrase standingFor(Argument identity) const;

    bool isEmpty() const { return pattern_ == nullptr; }
    /// The words, in the current language, and without the secrets that an argument holds.
    QString text() const;
    /// Equal for two phrases that differ at most in their hints. Not for showing or storing.
    QString identity() const;
    bool operator==(const Phrase& other) const;

    friend void transfer(Packer& packer, Phrase& phrase);
    friend void transfer(Unpacker& unpacker, Phrase& phrase);

private:
    void appendIdentity(QString& identity) const;

    const char* pattern_ = nullptr;
    QList<Argument> arguments_;
    bool translates_ = false;
};

struct Phrase::Argument {
    Argument(QString text) : value(std::move(text)) {}
    Argument(const char* text) : value(QString::fromUtf8(text)) {}
    Argument(std::integral auto number) : value(qint64(number)) {}
    Argument(double number) : value(number) {}
    Argument(Phrase phrase) : value(std::move(phrase)) {}

    QString text() const;

    std::variant<QString, qint64, double, Phrase> value;
    const char* name = nullptr;
    bool isHint = false;
};

/// An argument that may change while the problem stays: a suggestion, a line number, a list of what exists.
Phrase::Argument hint(Phrase::Argument argument);

template <class... Values>
Phrase Phrase::arg(Values&&... values) && {
    arguments_.reserve(arguments_.size() + qsizetype(sizeof...(values)));
    (arguments_.append(Argument(std::forward<Values>(values))), ...);
    return std::move(*this);
}

} // namespace mw
