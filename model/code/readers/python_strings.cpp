#include "model/code/readers/python_strings.h"

#include "model/code/unit.h"
#include "model/sql/script.h"
#include "model/sql/tokens.h"

namespace mw::code {
namespace {

bool expectsTable(QStringView before) {
    const QStringView words = before.right(40).trimmed();
    return words.endsWith(u"from", Qt::CaseInsensitive) || words.endsWith(u"join", Qt::CaseInsensitive);
}

} // namespace

size_t PythonStrings::afterBracket(size_t at) const {
    int depth = 0;
    for (const size_t start = at; at < tokens_.size() && at < start + longestCall;) {
        const PythonToken& each = token(at++);
        depth += each.is(u"(") || each.is(u"[") ? 1 : 0;
        if ((each.is(u")") || each.is(u"]")) && --depth == 0)
            break;
    }
    return at;
}

bool PythonStrings::isConstant(size_t at) const {
    return token(at).kind == Type::Name && constants_.contains(token(at).text.toString());
}

Text PythonStrings::contentOf(const PythonToken& string) {
    static const QRegularExpression special(R"(\\[nt\n\\'"]|\{\{|\}\}|\$?\{([^{}\n]{0,200})\})");
    const bool hasTags = string.text.contains(u"{{ ") || string.text.contains(u"{%");
    return source_.mid(string.offset, string.text.size()).replaced(special, [&](const QRegularExpressionMatch& match) {
        const QString found = match.captured();
        if (found.startsWith(u'\\'))
            return string.isRaw ? found : found[1].isLetter() || found[1] == u'\n' ? QString(u'\n') : found.mid(1);
        if (hasTags || !match.hasCaptured(1))
            return found;
        const bool isWholeTable = expectsTable(string.text.first(match.capturedStart())) &&
                                  !string.text.sliced(match.capturedEnd()).startsWith(u'.');
        return valueOf(match.captured(1).trimmed(), isWholeTable).string();
    });
}

Text PythonStrings::valueOf(const QString& expression, bool isTable) {
    static const QRegularExpression imported(R"(^(?:\w+\.)*([A-Z][A-Z0-9_]*)$)");
    static const QRegularExpression noWord(R"(\W+)");
    if (const auto known = constants_.find(expression); known != constants_.end()) {
        known->isUsed = true;
        noteCopy(known->value.string());
        return known->value;
    }
    if (const QRegularExpressionMatch match = imported.match(expression); isTable && match.hasMatch()) {
        return Text().appendAt(quoted(handleOf(Handle::Constant, {match.captured(1)})), 0);
    }
    QString words;
    for (const QString& name : lists_.isEmpty() ? QStringList() : expression.split(noWord))
        words += lists_.value(name);
    noteCopy(words);
    return Text().appendAt(unknownFrom(words), 0);
}

void PythonStrings::noteCopy(const QString& text) {
    roomForCopies_ -= text.size();
    if (roomForCopies_ < 0)
        throw sql::TooComplex();
}

Text PythonStrings::takeText(size_t& at, bool isTable) {
    Text text;
    for (bool isDue = true; isDue;) {
        if (token(at).isString()) {
            text << contentOf(token(at++));
        } else {
            QString expression = token(at++).text.toString();
            while (token(at).is(u".") || token(at).is(u"(") || token(at).is(u"["))
                for (const size_t end = token(at).is(u".") ? at + 2 : afterBracket(at); at < end; ++at)
                    expression += token(at).text;
            const bool isAlone = isTable && text.isEmpty() && !token(at).is(u"+");
            text << valueOf(expression,
                            isAlone || (expectsTable(text.string()) && !token(at + 1).text.startsWith(u'.')));
        }
        const bool isJoined = token(at).is(u"+") && (token(at + 1).isString() || token(at + 1).kind == Type::Name);
        at += isJoined ? 1 : 0;
        isDue = isJoined || token(at).isString();
    }
    return text;
}

QString PythonStrings::remember(const QString& name, const Text& value) {
    const Constant before = std::exchange(constants_[name], {value});
    return before.isUsed ? QString() : before.value.string();
}

void PythonStrings::rememberList(size_t at) {
    QString words;
    const size_t end = afterBracket(at + 2);
    for (size_t item = at + 3; item + 1 < end; ++item) {
        if (!token(item).isString() && !token(item).is(u","))
            return void(lists_.remove(token(at).text.toString()));
        words += u' ' + token(item).text.toString();
    }
    lists_.insert(token(at).text.toString(), words);
}

} // namespace mw::code
