#pragma once

#include "model/base/once.h"
#include "model/yaml/document.h"
#include "model/yaml/encoding.h"

/// The inside of a Document. Only this folder and its tests include it.
namespace mw::yaml {

enum class Style : quint8 { Plain, SingleQuoted, DoubleQuoted, Literal, Folded, Block, Flow, FlowPair, Alias };

/// One node as written. Nodes lie in document order, each followed by its descendants; a map's children alternate
/// between key and value. Offsets are bytes of `Tree::text`.
struct Span {
    int start = 0;      ///< with anchor and tag
    int content = 0;    ///< without them
    int end = 0;        ///< before any trailing comment
    int indicator = -1; ///< the `:` or `-` in front
    int parent = -1;
    int ordinal = 0; ///< among its parent's children
    int extent = 1;  ///< itself and its descendants
    int count = 0;   ///< children, or bytes of a scalar's value
    int value = 0;   ///< where a scalar's value starts, or the node that an alias names
    Kind kind = Kind::Null;
    Style style = Style::Plain;
    bool pooled : 1 = false; ///< the value is in `Tree::pool`, as it differs from what is written
    bool merges : 1 = false; ///< a map with a `<<` key

    bool operator==(const Span&) const = default;
    bool isCollection() const { return style != Style::Alias && (kind == Kind::List || kind == Kind::Map); }
    bool isBlockScalar() const { return style == Style::Literal || style == Style::Folded; }
};

struct Tree {
    QByteArray bytes;
    QByteArray text;
    Encoding encoding;
    std::string pool;
    std::vector<Span> spans;
    std::vector<int> lineStarts;
    std::optional<Problem> error;
    std::vector<Problem> warnings;
    bool hasAnchors = false;
    bool hasExplicitKeys = false; ///< written with `?`
    /// Of a deferred document, fills in all of the above. It has no error and no warnings.
    std::shared_ptr<const Once> parsing;
    std::function<QByteArray()> source;

    /// What whoever starts from a Document or a Node goes through.
    const Tree& parsed() const {
        if (parsing)
            parsing->run();
        return *this;
    }
    const Span& operator[](int index) const { return spans[size_t(index)]; }
    int size() const { return int(text.size()); }
    /// A line break past the end, so that scans stop there.
    char byte(int offset) const { return offset >= 0 && offset < size() ? text[offset] : '\n'; }
    int bodyStart() const { return text.startsWith("\xEF\xBB\xBF") ? 3 : 0; }
    std::string_view valueOf(int index) const;
    int resolve(int index) const { return (*this)[index].style == Style::Alias ? (*this)[index].value : index; }
    int next(int index) const { return index + (*this)[index].extent; }
    std::vector<int> children(int index) const;
    /// The value of a key written in this very map, or -1.
    int ownValue(int map, std::string_view key) const;
    /// Where an entry's key, or an item's dash, begins.
    int entryStart(int keyOrItem) const;

    void indexLines();
    Position positionOf(int offset) const;
    int lineStart(int offset) const;
    /// The line's break, or its carriage return.
    int lineEnd(int offset) const;
    int nextLine(int offset) const;
    int columnOf(int offset) const { return offset - lineStart(offset); }
    int skipSpaces(int offset) const;
    /// Skips spaces, line breaks and comments.
    int skipFiller(int offset) const;
    QByteArray slice(int from, int to) const { return text.mid(from, to - from); }
};

inline bool isWhite(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

/// Fills in the spans, or the error, of a tree that has its text. `depth` is how deep that text is nested already.
void parseInto(Tree& tree, int depth = 0);
/// Its two ways, which give the same where the first gives true. See `reportCommonForms`.
bool parseCommonForms(Tree& tree, int depth);
void parseAnyForm(Tree& tree, int depth);

/// Fills in a tree that has its text by parsing only the entries that differ from `previous`.
/// Returns false when that would not be certain to give what `parseInto` gives.
bool graftInto(Tree& tree, const Tree& previous);

/// A parser's complaint at `offset`, restated with its likely cause and cure.
Problem explainSyntaxError(const Tree& tree, int offset, const std::string& complaint);
Problem unclosedQuote(const Tree& tree, int offset);
Problem strayComma(const Tree& tree, int offset);
/// A `|` or `>` text about whose end readers disagree.
Problem unclearBlock(const Tree& tree, int offset);
/// These two are valid YAML, which no contract needs: a key that is empty or runs over lines, and one that is no
/// scalar.
Problem unreadKey(const Tree& tree, int offset);
Problem collectionAsKey(const Tree& tree, int offset);
/// What rules out parsing at all: binary content or Git's conflict markers.
std::optional<Problem> findObstacle(const Tree& tree);

} // namespace mw::yaml
