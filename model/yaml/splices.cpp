#include "model/yaml/splices.h"

#include "model/yaml/writer.h"

#include <QRegularExpression>

#include <algorithm>

namespace mw::yaml {
namespace {

/// A map entry or list item as written.
struct Entry {
    int start;
    int value;
    int end;
};

std::vector<Entry> entriesOf(const Tree& tree, int collection) {
    std::vector<Entry> all;
    for (int child = collection + 1; child < tree.next(collection); child = tree.next(all.back().value)) {
        const int value = tree[collection].kind == Kind::Map ? tree.next(child) : child;
        all.push_back({tree.entryStart(child), value, tree[value].end});
    }
    return all;
}

bool startsLine(const Tree& tree, int offset) {
    return tree.skipSpaces(tree.lineStart(offset)) >= offset;
}

bool isBlankLine(const Tree& tree, int line) {
    return line < tree.size() && tree.skipSpaces(line) >= tree.lineEnd(line);
}

/// Where the comment lines directly above an entry, and at its column, begin; else the entry itself.
int withLeadingComments(const Tree& tree, int start) {
    while (startsLine(tree, start) && tree.lineStart(start) > tree.bodyStart()) {
        const int above = tree.skipSpaces(tree.lineStart(tree.lineStart(start) - 1));
        if (tree.byte(above) != '#' || tree.columnOf(above) != tree.columnOf(start))
            break;
        start = above;
    }
    return start;
}

/// The end of an entry's last line, or of the comments below it that are indented as part of it.
int withTrailingComments(const Tree& tree, const Entry& entry) {
    int end = tree.lineEnd(entry.end);
    for (int below = tree.skipSpaces(tree.nextLine(end));
         tree.byte(below) == '#' && below > end && tree.columnOf(below) > tree.columnOf(entry.start);
         below = tree.skipSpaces(tree.nextLine(end)))
        end = tree.lineEnd(below);
    return end;
}

bool isSpacedOut(const Tree& tree, const std::vector<Entry>& entries) {
    return entries.size() > 1 && std::all_of(entries.begin(), entries.end() - 1, [&](const Entry& entry) {
               return isBlankLine(tree, tree.nextLine(withTrailingComments(tree, entry)));
           });
}

/// Writes as the document does near `node`.
Writer writerNear(const Tree& tree, int node) {
    Writer writer;
    writer.json = tree[0].style == Style::Flow && std::ranges::none_of(tree.spans, [](const Span& span) {
                      return span.kind == Kind::Text && span.style != Style::DoubleQuoted;
                  });
    const int count = int(tree.spans.size());
    bool sawMap = false;
    bool sawList = false;
    for (int step = 0; step < count && !(sawMap && sawList); ++step) {
        const Span& span = tree[step <= node ? node - step : step];
        if (span.style != Style::Block || span.parent < 0 || tree[span.parent].kind != Kind::Map ||
            !startsLine(tree, span.content))
            continue;
        const int indent = tree.columnOf(span.content) - tree.columnOf(tree[span.parent].content);
        if (span.kind == Kind::Map && !std::exchange(sawMap, true))
            writer.mapIndent = std::max(indent, 1);
        if (span.kind == Kind::List && !std::exchange(sawList, true))
            writer.listIndent = std::max(indent, 0);
    }
    if (sawMap && !sawList)
        writer.listIndent = writer.mapIndent;
    return writer;
}

/// Takes over the quotes that all text in `node` has, and the spaces inside its braces.
void imitate(Writer& writer, const Tree& tree, int node) {
    std::optional<Style> quotes;
    for (int i = node; i < std::min(tree.next(node), node + 60); ++i) {
        const Span& span = tree[i];
        const bool isKey = span.parent >= 0 && tree[span.parent].kind == Kind::Map && span.ordinal % 2 == 0;
        if (span.kind == Kind::Text && !isKey && span.style <= Style::DoubleQuoted)
            quotes = quotes.value_or(span.style) == span.style ? span.style : Style::Plain;
    }
    writer.quotes = quotes.value_or(Style::Plain);
    writer.paddedBraces = tree[node].style == Style::Flow && tree.byte(tree[node].content + 1) == ' ';
}

bool isDate(std::string_view text) {
    static const QRegularExpression date(R"(^\d{4}-\d\d-\d\d(T[\d:.+Z-]*[\dZ])?\z)");
    return text.size() < 40 && QString::fromUtf8(text.data(), qsizetype(text.size())).contains(date);
}

QByteArray indentOf(const Tree& tree, int offset) {
    return tree.slice(tree.lineStart(offset), tree.skipSpaces(tree.lineStart(offset)));
}

/// A value for a place inside brackets; spread over lines where a JSON file does so.
QByteArray flowValue(const Tree& tree, const Writer& writer, const Value& value, int place) {
    if (!writer.json || tree[0].count == 0 || !startsLine(tree, tree[1].start) || !startsLine(tree, place))
        return writer.inlined(value, true);
    return writer.spread(value, indentOf(tree, place), indentOf(tree, tree[1].start));
}

/// The anchor of a node, and its tag where that still fits, with a space in front.
QByteArray keptProperties(const Tree& tree, const Span& span, const Value& value) {
    QByteArray kept;
    for (const QByteArray& word : tree.slice(span.start, span.content).simplified().split(' '))
        if (word.startsWith('&') || (word.startsWith('!') && span.kind == value.kind))
            kept += ' ' + word;
    return kept;
}

/// The new spelling of a value in block context, from just after its colon or dash.
QByteArray respelled(const Tree& tree, int node, const Value& value, const Writer& writer) {
    const Span& old = tree[node];
    const int column = old.parent < 0 ? 0 : tree.columnOf(tree[old.parent].content);
    if (old.style == Style::Flow && old.count > 0)
        return ' ' + writer.inlined(value, false);
    if (value.kind == Kind::Text && !writer.cautious) {
        if (old.style == Style::Plain && isDate(tree.valueOf(node)) && isDate(value.text.toStdString()))
            return ' ' + value.text.toUtf8();
        if (old.isBlockScalar()) {
            const int body = tree.nextLine(old.content);
            int width = 80;
            for (int line = body; line < old.end; line = tree.nextLine(line))
                width = std::max(width, tree.lineEnd(line) - line);
            const int indent = body < old.end ? tree.skipSpaces(body) - body : 0;
            if (const auto block = blockScalar(value.text, old.style, indent > column ? indent : column + 2, width))
                return ' ' + *block;
        }
    }
    const bool isItem = old.parent >= 0 && tree[old.parent].kind == Kind::List;
    return isItem ? writer.afterDash(value, column) : writer.afterKey(value, column);
}

Splice replacementInBlock(const Tree& tree, int node, const Value& value, const Writer& writer) {
    const Span& old = tree[node];
    const QByteArray properties = keptProperties(tree, old, value);
    QByteArray text = respelled(tree, node, value, writer);
    const int afterIndicator = old.indicator >= 0 ? old.indicator + 1 : old.start;
    const bool wasInline = old.style != Style::Block && !old.isBlockScalar();
    if (wasInline && old.end > old.start && !text.contains('\n'))
        return {old.start, old.end, (properties + text).mid(1)};

    // The comment on the first line stays on the first line.
    int to = old.end;
    QByteArray comment;
    if (wasInline) {
        to = tree.lineEnd(old.end);
        comment = tree.slice(old.end, to);
    } else if (const int header = old.isBlockScalar() ? old.content : afterIndicator; tree.lineEnd(header) < old.end) {
        static const QRegularExpression remark(R"(^(\s*[|>&!]\S*+)*(\s+#.*)$)");
        comment = remark.match(QString::fromUtf8(tree.slice(header, tree.lineEnd(header)))).captured(2).toUtf8();
    }
    text.insert(text.contains('\n') ? text.indexOf('\n') : text.size(), comment);
    return {afterIndicator, to, properties + text};
}

Splice insertionInFlow(const Tree& tree, int collection, int index, const QByteArray& text) {
    const std::vector<Entry> entries = entriesOf(tree, collection);
    if (entries.empty())
        return {tree[collection].content + 1, tree[collection].content + 1, text};
    const Entry& neighbour = entries[size_t(std::min(index, int(entries.size()) - 1))];
    const bool ownLines = startsLine(tree, neighbour.start);
    const bool tight = entries.size() > 1 && entries[1].start == entries[0].end + 1;
    const QByteArray gap = ownLines ? '\n' + indentOf(tree, neighbour.start) : QByteArray(tight ? "" : " ");
    if (index < int(entries.size()))
        return {neighbour.start, neighbour.start, text + ',' + gap};
    const int after = tree.skipSpaces(neighbour.end);
    const bool trailingComma = tree.byte(after) == ',';
    if (ownLines && tree.byte(trailingComma ? tree.skipSpaces(after + 1) : after) == '#') {
        const int end = tree.lineEnd(after);
        return {neighbour.end, end, (trailingComma ? "" : ",") + tree.slice(neighbour.end, end) + gap + text};
    }
    return {neighbour.end, neighbour.end, ',' + gap + text};
}

Proposals removalFromFlow(const Tree& tree, const std::vector<Entry>& entries, size_t index, const Span& collection) {
    const Entry& entry = entries[index];
    if (entries.size() == 1)
        return {{collection.content + 1, collection.end - 1, ""}};
    if (index + 1 == entries.size()) {
        const int previous = entries[index - 1].end;
        const QByteArray between = tree.slice(previous, entry.start);
        const int comma = tree.skipFiller(previous);
        if (!between.contains('#') || !startsLine(tree, entry.start) || startsLine(tree, comma))
            return {{previous, entry.end, ""}};
        const int kept = tree.lineEnd(tree.lineStart(tree.lineStart(entry.start) - 1));
        const QByteArray comment = tree.slice(previous, comma) + tree.slice(comma + 1, kept);
        return {{previous, entry.end, comment}, {previous, entry.end, comment + '\n' + indentOf(tree, entry.start)}};
    }
    int to = tree.skipFiller(entry.end) + 1;
    while (to < tree.size() && isWhite(tree.byte(to)))
        ++to;
    return {{entry.start, to, ""}};
}

/// For a text that is wrapped over lines and keeps its number of words: each word where the old one stood.
std::optional<Splice> rewordedInPlace(const Tree& tree, int node, const Value& value) {
    const Span& old = tree[node];
    const bool isWrapped =
        old.style != Style::Alias && old.style != Style::Literal && old.end > tree.lineEnd(old.content);
    if (old.kind != Kind::Text || value.kind != Kind::Text || !isWrapped)
        return std::nullopt;
    const QByteArrayList oldWords = QByteArrayView(tree.valueOf(node)).toByteArray().simplified().split(' ');
    const QByteArrayList newWords = value.text.toUtf8().simplified().split(' ');
    if (oldWords.size() != newWords.size())
        return std::nullopt;
    const int from = old.isBlockScalar() ? tree.nextLine(old.content) : old.content;
    const QByteArray written = tree.slice(from, old.end);
    QByteArray text;
    qsizetype copied = 0;
    for (qsizetype i = 0; i < oldWords.size(); ++i) {
        const qsizetype at = written.indexOf(oldWords[i], copied);
        if (at < 0)
            return std::nullopt;
        text += written.mid(copied, at - copied) + newWords[i];
        copied = at + oldWords[i].size();
    }
    return Splice{from, old.end, text + written.mid(copied)};
}

} // namespace

Splice withLineEndsOf(const Tree& tree, Splice splice) {
    const qsizetype near = std::max(tree.text.indexOf('\n', splice.from), tree.text.lastIndexOf('\n', splice.from));
    if (near > 0 && tree.text[near - 1] == '\r')
        splice.text.replace("\r\n", "\n").replace("\n", "\r\n");
    return splice;
}

int endWithComments(const Tree& tree, int item) {
    return withTrailingComments(tree, {tree.entryStart(item), item, tree[item].end});
}

bool isInFlow(const Tree& tree, int node) {
    return tree[node].parent >= 0 && tree[tree[node].parent].style != Style::Block;
}

Proposals replacing(const Tree& tree, int node, const Value& value) {
    const Span& old = tree[node];
    Proposals proposals;
    if (const std::optional<Splice> reworded = rewordedInPlace(tree, node, value))
        proposals.push_back(*reworded);
    Writer writer = writerNear(tree, node);
    imitate(writer, tree, node);
    for (const bool cautious : {false, true}) {
        writer.cautious = cautious;
        if (node == 0) {
            const QByteArray text = writer.json ? toJson(value) : toYaml(value);
            proposals.push_back({old.start, old.end, (cautious ? "\n" : "") + text.chopped(1)});
        } else if (isInFlow(tree, node)) {
            const bool isValue = tree[old.parent].kind == Kind::Map;
            const int place = isValue ? tree.entryStart(node - 1) : old.start;
            const QByteArray text = keptProperties(tree, old, value) + ' ' + flowValue(tree, writer, value, place);
            const bool wasEmpty = old.start == old.end;
            proposals.push_back({old.start, old.end,
                                 isValue && old.indicator < 0 ? ':' + text
                                 : wasEmpty                   ? text
                                                              : text.mid(1)});
        } else {
            proposals.push_back(replacementInBlock(tree, node, value, writer));
        }
    }
    return proposals;
}

Proposals inserting(const Tree& tree, int collection, int index, const QString& key, const Value& value) {
    const bool isMap = tree[collection].kind == Kind::Map;
    const std::vector<Entry> entries = entriesOf(tree, collection);
    const Entry neighbour =
        entries.empty() ? Entry{tree[collection].start, collection, 0} : entries[size_t(std::max(index - 1, 0))];
    Writer writer = writerNear(tree, neighbour.value);
    imitate(writer, tree, isMap ? collection : neighbour.value);
    const bool likeFlowItem = !isMap && tree[neighbour.value].style == Style::Flow && tree[neighbour.value].count > 0;
    if (tree[collection].style != Style::Block) {
        const bool oneLine = likeFlowItem && neighbour.end <= tree.lineEnd(neighbour.start);
        const QByteArray text = oneLine ? writer.inlined(value, true) : flowValue(tree, writer, value, neighbour.start);
        return {insertionInFlow(tree, collection, index, isMap ? writer.key(key, true) + ": " + text : text)};
    }

    const int column = tree.columnOf(tree[collection].content);
    const QByteArray lineBreak = (isSpacedOut(tree, entries) ? "\n\n" : "\n") + QByteArray(column, ' ');
    const int dashGap = isMap || startsLine(tree, tree[neighbour.value].start)
                            ? 2
                            : std::max(tree[neighbour.value].start - neighbour.start, 2);
    Proposals proposals;
    for (const bool cautious : {false, true}) {
        writer.cautious = cautious;
        const QByteArray text = isMap ? writer.key(key, false) + ':' + writer.afterKey(value, column)
                                      : '-' + QByteArray(dashGap - 2, ' ') +
                                            (likeFlowItem ? ' ' + writer.inlined(value, false)
                                                          : writer.afterDash(value, column + dashGap - 2));
        const int at = index == 0 ? (isMap ? neighbour.start : withLeadingComments(tree, neighbour.start))
                                  : withTrailingComments(tree, neighbour);
        proposals.push_back({at, at, index == 0 ? text + lineBreak : lineBreak + text});
        // Blank lines after a `|+` scalar are part of it.
        int below = tree.nextLine(at);
        while (isBlankLine(tree, below))
            below = tree.nextLine(below);
        proposals.push_back({below, below, QByteArray(column, ' ') + text + '\n'});
    }
    return proposals;
}

Proposals removing(const Tree& tree, int node) {
    const int parent = tree[node].parent;
    const std::vector<Entry> entries = entriesOf(tree, parent);
    const auto index = size_t(tree[node].ordinal / (tree[parent].kind == Kind::Map ? 2 : 1));
    const Entry& entry = entries[index];
    if (tree[parent].style == Style::Flow)
        return removalFromFlow(tree, entries, index, tree[parent]);
    if (entries.size() == 1) {
        Proposals proposals = replacing(tree, parent, tree[parent].kind == Kind::Map ? Value::map() : Value::list());
        // Comments between the key and its only entry are not part of that entry.
        const int above = tree.lineEnd(tree[parent].indicator + 1);
        if (parent > 0 && above < entry.start && tree.slice(above, entry.start).contains('#'))
            proposals.front().text +=
                tree.slice(above, tree.lineEnd(tree.lineStart(tree.lineStart(entry.start) - 1))).replace('\r', "");
        return proposals;
    }
    if (!startsLine(tree, entry.start)) {
        int to = tree.lineEnd(entry.end);
        while (to < tree.size() && isWhite(tree.byte(to)))
            ++to;
        return {{entry.start, to, ""}};
    }
    const int line = tree.lineStart(entry.start);
    const int below = tree.nextLine(entry.end);
    const int above = line > tree.bodyStart() ? tree.lineStart(line - 1) : line;
    Proposals proposals;
    if (above < line && isBlankLine(tree, above) &&
        (isBlankLine(tree, below) || (index > 0 && isSpacedOut(tree, entries))))
        proposals.push_back({tree.lineEnd(tree.lineStart(above - 1)), tree.lineEnd(entry.end), ""});
    if (index == 0 && isSpacedOut(tree, entries) && isBlankLine(tree, below))
        proposals.push_back({line, tree.nextLine(below), ""});
    if (above < line)
        proposals.push_back({tree.lineEnd(above), tree.lineEnd(entry.end), ""});
    proposals.push_back({line, below, ""});
    // A block scalar above would take in the blank or indented comment lines that follow; a comment at this column ends
    // it.
    proposals.push_back({entry.start, tree.lineEnd(entry.end), "#"});
    return proposals;
}

Proposals moving(const Tree& tree, int list, int from, int to) {
    std::vector<Entry> entries = entriesOf(tree, list);
    entries = {entries.begin() + std::min(from, to), entries.begin() + std::max(from, to) + 1};
    if (tree[list].style == Style::Block)
        for (Entry& entry : entries)
            entry = {withLeadingComments(tree, entry.start), entry.value, withTrailingComments(tree, entry)};
    std::vector<Entry> moved = entries;
    std::ranges::rotate(moved, from < to ? moved.begin() + 1 : moved.end() - 1);
    QByteArray text;
    for (size_t i = 0; i < entries.size(); ++i) {
        text += tree.slice(moved[i].start, moved[i].end);
        if (i + 1 < entries.size())
            text += tree.slice(entries[i].end, std::max(entries[i].end, entries[i + 1].start));
    }
    return {{entries.front().start, entries.back().end, text},
            {entries.front().start, entries.back().end, text + '\n'}};
}

Proposals renaming(const Tree& tree, int key, const QString& name) {
    Writer writer;
    writer.quotes = tree[key].style <= Style::DoubleQuoted ? tree[key].style : Style::Plain;
    return {{tree[key].content, tree[key].end, writer.inlined(name, isInFlow(tree, key))}};
}

} // namespace mw::yaml
