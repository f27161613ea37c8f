#include "model/yaml/writer.h"

#include <QRegularExpression>

#include <algorithm>

namespace mw::yaml {
namespace {

bool needsEscape(QChar c) {
    const char16_t code = c.unicode();
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029 || code == 0xFEFF ||
           code >= 0xFFFE;
}

/// Whether readers of both YAML 1.1 and 1.2 take the bare text for that text.
bool readsAsText(const QString& text, bool inFlow) {
    static const QRegularExpression typedIn11(
        R"(^(?:y|n|yes|no|on|off|true|false|null|=|<<|[-+]?(?:0[box][\da-f_]+|[\d_]*\.?[\d_]+\.?(?:e[-+]?\d+)?|\d[\d_]*(?::[0-5]?\d)+(?:\.[\d_]*)?|\.inf|\.nan)|\d{4}-\d\d?-\d\d?(?:[T ]\s*\d.*)?)$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression syntax(R"(^[-?:,\[\]{}#&*!|>'"%@` ]|^\.\.\.|: | #|[: ]$)");
    static const QRegularExpression flowSyntax(R"([,\[\]{}:?])");
    return plainKind(text.toStdString()) == Kind::Text && std::ranges::none_of(text, needsEscape) &&
           !text.contains(syntax) && !(text.size() < 64 && text.contains(typedIn11)) &&
           !(inFlow && text.contains(flowSyntax));
}

QByteArray doubleQuoted(const QString& text) {
    QString quoted = "\"";
    for (const QChar c : text) {
        if (c == '"' || c == '\\')
            quoted += QString('\\') + c;
        else if (c == '\n' || c == '\t')
            quoted += c == '\n' ? "\\n" : "\\t";
        else if (needsEscape(c))
            quoted += "\\u" + QString::number(c.unicode(), 16).rightJustified(4, '0');
        else
            quoted += c;
    }
    return quoted.toUtf8() + '"';
}

QByteArray jsonNumber(const QString& spelling) {
    static const QRegularExpression legal(R"(^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$)");
    if (spelling.contains(legal))
        return spelling.toUtf8();
    const auto amount = Document::parse(spelling.toUtf8()).root().number();
    return amount ? Value::number(*amount).text.toUtf8() : doubleQuoted(spelling);
}

QByteArray newLine(int column) {
    return '\n' + QByteArray(column, ' ');
}

QByteArray folded(const QString& line, int column, int width) {
    QByteArray lines;
    qsizetype from = 0;
    qsizetype lastGap = -1;
    for (qsizetype i = 1; i < line.size(); ++i) {
        if (line[i] == ' ' && line[i - 1] != ' ' && i + 1 < line.size() && line[i + 1] != ' ')
            lastGap = i;
        if (column + i - from >= width && lastGap > from) {
            lines += newLine(column) + line.mid(from, lastGap - from).toUtf8();
            from = lastGap + 1;
        }
    }
    return lines + newLine(column) + line.mid(from).toUtf8();
}

bool isShortWordList(const Value& value) {
    return value.kind == Kind::List && value.items.size() <= 8 &&
           std::ranges::all_of(value.items, [](const Value& item) {
               return !item.isCollection() && item.text.size() <= 16 && !item.text.contains(' ');
           });
}

} // namespace

std::optional<QByteArray> blockScalar(const QString& text, Style style, int column, int width) {
    const bool endsInBreak = text.endsWith('\n');
    const QStringList lines = text.chopped(endsInBreak ? 1 : 0).split('\n');
    const auto isAwkward = [](const QString& line) {
        return std::ranges::any_of(line, needsEscape) || (!line.isEmpty() && line.trimmed().isEmpty());
    };
    if (lines.first().isEmpty() || lines.last().isEmpty() || text.startsWith(' ') ||
        std::ranges::any_of(lines, isAwkward))
        return std::nullopt;
    const bool folds = style == Style::Folded && !text.contains("\n ");
    QByteArray written = QByteArray(folds ? ">" : "|") + (endsInBreak ? "" : "-");
    bool first = true;
    for (const QString& line : lines) {
        if (line.isEmpty())
            written += '\n';
        else if (folds)
            written += (first ? "" : "\n") + folded(line, column, width);
        else
            written += newLine(column) + line.toUtf8();
        first = false;
    }
    return written;
}

QByteArray Writer::key(const QString& name, bool inFlow) const {
    return json || !readsAsText(name, inFlow) ? doubleQuoted(name) : name.toUtf8();
}

QByteArray Writer::inlined(const Value& value, bool inFlow) const {
    if (value.kind == Kind::Null)
        return "null";
    if (value.kind == Kind::Boolean)
        return value.text.toLower().toUtf8();
    if (value.kind == Kind::Number)
        return json ? jsonNumber(value.text) : value.text.toUtf8();
    if (value.kind == Kind::Text) {
        if (json || cautious || quotes == Style::DoubleQuoted || std::ranges::any_of(value.text, needsEscape))
            return doubleQuoted(value.text);
        if (quotes == Style::Plain && readsAsText(value.text, inFlow))
            return value.text.toUtf8();
        if (quotes == Style::Plain && !value.text.contains('\\') && !value.text.contains('"'))
            return doubleQuoted(value.text);
        return ('\'' + value.text).toUtf8().mid(1).replace('\'', "''").prepend('\'') + '\'';
    }
    const bool isMap = value.kind == Kind::Map;
    QByteArrayList parts;
    for (size_t i = 0; i < value.items.size(); ++i)
        parts << (isMap ? key(value.keys[qsizetype(i)], true) + ": " : QByteArray()) + inlined(value.items[i], true);
    const QByteArray pad = paddedBraces && !parts.isEmpty() ? " " : "";
    return isMap ? '{' + pad + parts.join(", ") + pad + '}' : '[' + parts.join(", ") + ']';
}

QByteArray Writer::spread(const Value& value, const QByteArray& indent, const QByteArray& step) const {
    if (value.items.empty())
        return inlined(value, true);
    const bool isMap = value.kind == Kind::Map;
    QByteArrayList lines;
    for (size_t i = 0; i < value.items.size(); ++i)
        lines << indent + step + (isMap ? key(value.keys[qsizetype(i)], true) + ": " : QByteArray()) +
                     spread(value.items[i], indent + step, step);
    return (isMap ? "{\n" : "[\n") + lines.join(",\n") + '\n' + indent + (isMap ? '}' : ']');
}

QByteArray Writer::afterKey(const Value& value, int column) const {
    if (!value.items.empty() && !cautious && !isShortWordList(value)) {
        const int inner = column + (value.kind == Kind::Map ? mapIndent : listIndent);
        return newLine(inner) + entries(value, inner);
    }
    if (value.text.contains('\n') && !cautious)
        if (const auto block = blockScalar(value.text, Style::Literal, column + mapIndent))
            return ' ' + *block;
    return ' ' + inlined(value, false);
}

QByteArray Writer::afterDash(const Value& value, int column) const {
    return value.kind == Kind::Map && !value.items.empty() && !cautious ? ' ' + entries(value, column + 2)
           : value.isCollection()                                       ? ' ' + inlined(value, false)
                                                                        : afterKey(value, column);
}

QByteArray Writer::entries(const Value& value, int column) const {
    QByteArrayList lines;
    for (size_t i = 0; i < value.items.size(); ++i)
        lines << (value.kind == Kind::Map
                      ? key(value.keys[qsizetype(i)], false) + ':' + afterKey(value.items[i], column)
                      : '-' + afterDash(value.items[i], column));
    return lines.join(newLine(column));
}

QByteArray toYaml(const Value& value) {
    return (value.items.empty() ? Writer().inlined(value, false) : Writer().entries(value, 0)) + '\n';
}

QByteArray toJson(const Value& value) {
    return Writer{.json = true}.spread(value, "", "  ") + '\n';
}

} // namespace mw::yaml
