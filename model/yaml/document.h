#pragma once

#include "model/base/phrase.h"
#include "model/yaml/value.h"

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

namespace mw::yaml {

constexpr qint64 maxBytes = qint64(32) << 20;
constexpr int maxDepth = 100;
constexpr qint64 maxNodes = 1'000'000;

/// Both count from 1; the column counts characters.
struct Position {
    int line = 1;
    int column = 1;
};

/// Something wrong with the text as YAML.
struct Problem {
    QString rule; ///< a `yaml/` rule id
    Phrase phrase;
    Position position;

    QString message() const { return phrase.text(); }
};

struct Tree;

/// A light handle on a node, valid while its Document lives. Aliases and `<<` merges are followed.
/// A lookup that finds nothing gives an absent node, on which every call is safe and gives nothing.
class Node {
public:
    Node() = default;
    Node(const Tree* tree, int index) : tree_(tree), index_(index) {}

    explicit operator bool() const { return tree_ != nullptr; }
    bool operator==(const Node&) const = default;
    Kind kind() const;
    bool isMap() const { return kind() == Kind::Map; }
    bool isList() const { return kind() == Kind::List; }
    /// A boolean, number or text.
    bool isScalar() const { return kind() != Kind::Null && !isMap() && !isList(); }

    /// A scalar as written, without quotes; empty for anything else.
    QString text() const;
    std::string_view utf8() const;
    /// A number, or text that spells one.
    std::optional<double> number() const;
    /// `true`, also when quoted.
    bool isTrue() const;
    /// The scalars of a list, or a lone scalar.
    QStringList texts() const;

    Node operator[](std::string_view key) const;
    Node child(const QString& key) const;
    /// The number of list items.
    int size() const;
    Node item(int index) const;
    std::vector<Node> items() const;
    /// Key and value of each map entry, in order.
    std::vector<std::pair<Node, Node>> entries() const;
    /// The node at a JSON Pointer below this one.
    Node at(const QString& pointer) const;

    Node parent() const;
    /// Its place among the items or entries of its parent.
    int index() const;
    /// The key whose value this is.
    Node key() const;
    /// The JSON Pointer of the place where this node is written.
    QString pointer() const;
    Position position() const;
    /// Just past its last character.
    Position endPosition() const;
    /// The bytes of the document's text that this node covers.
    int offset() const;
    int endOffset() const;
    /// Those bytes.
    QByteArrayView written() const;
    Value value() const;
    /// Its place among all nodes of its document, for `Document::nodeNumbered`; -1 when it is absent.
    int serial() const { return tree_ != nullptr ? index_ : -1; }

private:
    const Tree& tree() const;

    const Tree* tree_ = nullptr;
    int index_ = 0;
};

/// A file's bytes and the tree that they spell. Immutable, cheap to copy and safe to share between threads.
class Document {
public:
    Document();
    explicit Document(std::shared_ptr<const Tree> tree) : tree_(std::move(tree)) {}
    /// Reads YAML or JSON. Never throws: text that cannot be read has an `error` and no root.
    static Document parse(const QByteArray& bytes);
    /// What `parse` gives for `bytes`, quicker where they differ little from this document's.
    Document reparse(const QByteArray& bytes) const;
    /// A read-only view of `content` whose positions are its origins in `source`.
    static Document derive(const Value& content, const Document& source);
    /// What `make` gives for the bytes of `source`, once the text or a node's content is first asked for. That must
    /// have a root, and no warnings.
    static Document deferred(std::function<QByteArray()> source, std::function<Document(const QByteArray&)> make);
    /// False for a deferred one that nothing has looked into yet.
    bool isParsed() const;

    const QByteArray& bytes() const;
    /// The bytes as UTF-8; offsets count in this.
    const QByteArray& text() const;
    /// The same two, for which a deferred document is not parsed.
    QByteArray copyOfBytes() const;
    QByteArray copyOfText() const;
    /// The bytes for `text` in this document's encoding.
    QByteArray encode(const QByteArray& text) const;
    Node root() const;
    const std::optional<Problem>& error() const;
    /// What reads but is probably not meant, such as a key written twice.
    const std::vector<Problem>& warnings() const;
    Position positionOf(int offset) const;
    /// The innermost value around a byte.
    Node nodeAt(int offset) const;
    Node nodeNumbered(int serial) const { return serial < 0 ? Node() : Node(tree_.get(), serial); }
    const Tree& tree() const;

private:
    std::shared_ptr<const Tree> tree_;
};

/// The JSON Pointer of a child.
QString pointerTo(const QString& parent, const QString& key);
QString pointerTo(const QString& parent, int index);
/// Throws when the text is no JSON Pointer.
QStringList pointerSteps(const QString& pointer);
QString parentPointer(const QString& pointer);
/// Whether `pointer` is `outer` or lies below it.
inline bool isWithin(const QString& pointer, const QString& outer) {
    return pointer.startsWith(outer) && (pointer.size() == outer.size() || pointer[outer.size()] == '/');
}

} // namespace mw::yaml
