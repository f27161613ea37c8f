#include "model/base/phrase.h"

#include "model/base/secrets.h"

#include "model/base/archive.h"
#include <algorithm>

namespace mw {
namespace {

struct Placeholder {
    const Phrase::Argument* argument = nullptr;
    qsizetype length = 0;
};

/// The placeholder that `text` starts with, if it has an argument.
Placeholder placeholderAt(QStringView text, const QList<Phrase::Argument>& arguments) {
    if (text.size() > 1 && text[0] == '%') {
        const int number = text[1].digitValue();
        if (number >= 1 && number <= arguments.size())
            return {&arguments[number - 1], 2};
    } else if (text[0] == '{') {
        const qsizetype close = text.indexOf('}');
        for (const Phrase::Argument& argument : arguments)
            if (close > 0 && argument.name && text.sliced(1, close - 1) == QLatin1String(argument.name))
                return {&argument, close + 1};
    }
    return {};
}

bool sameArgument(const Phrase::Argument& a, const Phrase::Argument& b) {
    return a.value == b.value && a.isHint == b.isHint && qstrcmp(a.name, b.name) == 0;
}

} // namespace

Phrase Tr::phrase(const char* pattern) {
    return Phrase::marked(pattern);
}

Phrase Phrase::marked(const char* pattern) {
    Phrase result = untranslated(pattern);
    result.translates_ = true;
    return result;
}

Phrase Phrase::untranslated(const char* pattern) {
    Phrase result;
    result.pattern_ = pattern;
    return result;
}

Phrase Phrase::literal(const QString& text) {
    return text.isEmpty() ? Phrase() : untranslated("%1").arg(text);
}

Phrase Phrase::named(const char* name, Argument argument) && {
    argument.name = name;
    return std::move(*this).arg(std::move(argument));
}

Phrase Phrase::then(Argument sentence) const {
    const auto* nested = std::get_if<Phrase>(&sentence.value);
    if (nested && nested->isEmpty())
        return *this;
    return untranslated("%1 %2").arg(*this, std::move(sentence));
}

Phrase Phrase::standingFor(Argument identity) const {
    return untranslated("%1").arg(hint(*this), std::move(identity));
}

QString Phrase::text() const {
    QString pattern = translates_ ? Tr::tr(pattern_) : QString::fromUtf8(pattern_);
    if (arguments_.isEmpty())
        return pattern;
    // In one pass, so that a placeholder inside an argument stays as it is.
    QString words;
    for (QStringView rest = pattern; !rest.isEmpty();) {
        if (const Placeholder found = placeholderAt(rest, arguments_); found.argument) {
            words += found.argument->text();
            rest = rest.sliced(found.length);
        } else {
            words += rest.front();
            rest = rest.sliced(1);
        }
    }
    return words;
}

QString Phrase::identity() const {
    QString identity;
    appendIdentity(identity);
    return identity;
}

void Phrase::appendIdentity(QString& identity) const {
    // Punctuation does not count, so a hint that comes or goes leaves the identity as it is.
    if (translates_)
        identity += QLatin1String(pattern_);
    for (const Argument& argument : arguments_) {
        if (argument.isHint)
            continue;
        if (const auto* nested = std::get_if<Phrase>(&argument.value)) {
            nested->appendIdentity(identity);
        } else {
            identity += argument.text();
            identity += QChar::Null;
        }
    }
}

bool Phrase::operator==(const Phrase& other) const {
    return translates_ == other.translates_ && qstrcmp(pattern_, other.pattern_) == 0 &&
           std::ranges::equal(arguments_, other.arguments_, sameArgument);
}

void transfer(Packer& packer, Phrase& phrase) {
    packer.literal(phrase.pattern_);
    packer.number(phrase.translates_ ? 1 : 0);
    packer.number(quint64(phrase.arguments_.size()));
    for (Phrase::Argument argument : std::as_const(phrase.arguments_)) {
        packer.literal(argument.name);
        transfer(packer, argument.isHint);
        packer.number(argument.value.index());
        std::visit([&](auto& value) { transfer(packer, value); }, argument.value);
    }
}

void transfer(Unpacker& unpacker, Phrase& phrase) {
    static const std::array<Phrase::Argument, 4> blanks{QString(), qint64(), double(), Phrase()};
    static_assert(std::variant_size_v<decltype(Phrase::Argument::value)> == std::tuple_size_v<decltype(blanks)>);
    qsizetype count = 0;
    unpacker.literal(phrase.pattern_);
    transferAll(unpacker, phrase.translates_, count);
    phrase.arguments_ = QList<Phrase::Argument>(count, blanks.front());
    for (Phrase::Argument& argument : phrase.arguments_) {
        size_t kind = 0;
        unpacker.literal(argument.name);
        transferAll(unpacker, argument.isHint, kind);
        argument.value = blanks.at(kind).value;
        std::visit([&](auto& value) { transfer(unpacker, value); }, argument.value);
    }
}

QString Phrase::Argument::text() const {
    if (const auto* words = std::get_if<QString>(&value))
        return masked(*words);
    if (const auto* count = std::get_if<qint64>(&value))
        return QString::number(*count);
    if (const auto* amount = std::get_if<double>(&value))
        return QString::number(*amount);
    return std::get<Phrase>(value).text();
}

Phrase::Argument hint(Phrase::Argument argument) {
    argument.isHint = true;
    return argument;
}

} // namespace mw
