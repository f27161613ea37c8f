#pragma once

#include "model/code/readers/python_tokens.h"
#include "model/code/text.h"

#include <QHash>

namespace mw::code {

/// The texts that Python code puts together. Of variables it follows only those set to a string or a list of them.
class PythonStrings {
public:
    explicit PythonStrings(const Text& source) : source_(source), tokens_(pythonTokensOf(source.string())) {}

    using Type = PythonToken::Kind;
    /// In tokens.
    static constexpr size_t longestCall = 5000;

    size_t tokenCount() const { return tokens_.size(); }
    const PythonToken& token(size_t at) const { return tokens_[std::min(at, tokens_.size() - 1)]; }
    int lineOf(size_t at) const { return source_.lineAt(token(at).offset); }
    size_t afterBracket(size_t at) const;
    bool isConstant(size_t at) const;
    bool startsText(size_t at) const { return token(at).isString() || (isConstant(at) && token(at + 1).is(u"+")); }

    /// Strings and other values, side by side or joined by `+`. `isTable` when it is known to name one.
    Text takeText(size_t& at, bool isTable = false);
    /// A hole when it is not known. Throws sql::TooComplex once all the copies are too long.
    Text valueOf(const QString& expression, bool isTable = false);
    /// Gives the value that it replaces, if nothing has used that.
    QString remember(const QString& name, const Text& value);
    /// `name = [...]` stands here.
    void rememberList(size_t at);

private:
    struct Constant {
        Text value;
        bool isUsed = false;
    };
    Text contentOf(const PythonToken& string);
    void noteCopy(const QString& text);

    const Text& source_;
    const std::vector<PythonToken> tokens_;
    QHash<QString, Constant> constants_;
    QHash<QString, QString> lists_; ///< the words of each
    qsizetype roomForCopies_ = 16'000'000;
};

} // namespace mw::code
