#include "model/exchange/comments.h"

#include <QHash>

#include <map>

namespace mw::exchange {
namespace {

struct Comment {
    qsizetype lineStart = 0;
    QByteArray text;
};

qsizetype lineStartAt(const QByteArray& text, qsizetype offset) {
    return offset <= 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/// The end of each scalar by its start. A block scalar counts from its second line, as its first can have a comment.
void findScalars(yaml::Node node, std::map<qsizetype, qsizetype>& ends) {
    if (node.isScalar()) {
        const QByteArray written = node.written().toByteArray();
        const bool isBlock = written.startsWith('|') || written.startsWith('>');
        ends[node.offset() + (isBlock ? written.indexOf('\n') + 1 : 0)] = node.endOffset();
    }
    for (const yaml::Node item : node.items())
        findScalars(item, ends);
    for (const auto& [key, value] : node.entries()) {
        findScalars(key, ends);
        findScalars(value, ends);
    }
}

std::vector<Comment> commentsOf(const yaml::Document& document) {
    std::map<qsizetype, qsizetype> scalars;
    findScalars(document.root(), scalars);
    const QByteArray& text = document.text();
    std::vector<Comment> comments;
    for (qsizetype at = text.indexOf('#'); at >= 0; at = text.indexOf('#', at + 1)) {
        if (const auto after = scalars.upper_bound(at); after != scalars.begin() && at < std::prev(after)->second)
            continue;
        const qsizetype lineEnd = text.indexOf('\n', at);
        const qsizetype end = lineEnd < 0 ? text.size() : lineEnd;
        comments.push_back({lineStartAt(text, at), text.mid(at, end - at).trimmed()});
        at = end;
    }
    return comments;
}

/// Of several values that start at one place, the outermost.
void findOrigins(const yaml::Value& value, const QString& pointer, std::map<qsizetype, QString>& pointers) {
    if (value.origin >= 0 && !pointer.isEmpty())
        pointers.try_emplace(value.origin, pointer);
    for (int i = 0; i < int(value.items.size()); ++i)
        findOrigins(value.items[size_t(i)],
                    value.kind == yaml::Kind::Map ? yaml::pointerTo(pointer, value.keys[i])
                                                  : yaml::pointerTo(pointer, i),
                    pointers);
}

/// The line of the entry at the pointer, else of the nearest one around it.
qsizetype lineStartOf(const yaml::Document& document, QString pointer) {
    while (!pointer.isEmpty() && !document.root().at(pointer))
        pointer = yaml::parentPointer(pointer);
    const yaml::Node node = document.root().at(pointer);
    return lineStartAt(document.text(), (node.key() ? node.key() : node).offset());
}

QByteArray withLinesAt(const yaml::Document& document, const std::multimap<qsizetype, QByteArray>& lines) {
    const QByteArray& text = document.text();
    const QByteArray lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    QByteArray joined;
    qsizetype done = 0;
    for (const auto& [start, line] : lines) {
        const qsizetype at = std::max<qsizetype>(start, text.startsWith("\xEF\xBB\xBF") ? 3 : 0);
        qsizetype indent = 0;
        while (at + indent < text.size() && text[at + indent] == ' ')
            ++indent;
        joined += text.mid(done, at - done) + QByteArray(indent, ' ') + line + lineEnd;
        done = at;
    }
    return document.encode(joined + text.mid(done));
}

} // namespace

QByteArray withCommentsOf(const yaml::Document& source, const yaml::Value& content, const yaml::Document& result) {
    QHash<QByteArray, int> present;
    for (const Comment& comment : commentsOf(result))
        ++present[comment.text];
    std::map<qsizetype, QString> pointers;
    findOrigins(content, {}, pointers);
    std::multimap<qsizetype, QByteArray> placed;
    std::multimap<qsizetype, QByteArray> atTop;
    for (const Comment& comment : commentsOf(source)) {
        if (present[comment.text]-- > 0)
            continue;
        const auto next = pointers.lower_bound(comment.lineStart);
        const bool isHeading = comment.lineStart < lineStartAt(source.text(), source.root().offset());
        placed.emplace(isHeading || next == pointers.end() ? 0 : lineStartOf(result, next->second), comment.text);
        atTop.emplace(0, comment.text);
    }
    if (placed.empty())
        return result.bytes();
    const QByteArray bytes = withLinesAt(result, placed);
    // A line may start within a text of several lines.
    return yaml::Document::parse(bytes).root().value() == result.root().value() ? bytes : withLinesAt(result, atTop);
}

} // namespace mw::exchange
