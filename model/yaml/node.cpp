#include "model/yaml/tree.h"

#include <unordered_set>

namespace mw::yaml {
namespace {

/// The maps that a `<<` key brings in, strongest first.
std::vector<Node> mergedMaps(const Tree& tree, int map) {
    const int value = tree[map].merges ? tree.ownValue(map, "<<") : -1;
    const Node merged = value < 0 ? Node() : Node(&tree, tree.resolve(value));
    return merged.isMap() ? std::vector{merged} : merged.items();
}

} // namespace

inline const Tree& Node::tree() const {
    return tree_->parsed();
}

Kind Node::kind() const {
    return tree_ != nullptr ? tree()[index_].kind : Kind::Null;
}

std::string_view Node::utf8() const {
    return isScalar() ? tree().valueOf(index_) : std::string_view();
}

QString Node::text() const {
    const std::string_view bytes = utf8();
    // fromUtf8 would drop a leading zero-width no-break space as a byte order mark.
    if (bytes.starts_with("\xEF\xBB\xBF"))
        return QString::fromUtf8(' ' + QByteArray(bytes.data(), qsizetype(bytes.size()))).mid(1);
    return bytes.empty() ? QString() : QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
}

std::optional<double> Node::number() const {
    if (plainKind(utf8()) != Kind::Number)
        return std::nullopt;
    const QString spelling = text();
    bool valid = false;
    const double amount = spelling.startsWith("0x")   ? double(spelling.toLongLong(&valid, 16))
                          : spelling.startsWith("0o") ? double(spelling.mid(2).toLongLong(&valid, 8))
                                                      : spelling.toDouble(&valid);
    return valid ? std::optional(amount) : std::nullopt;
}

bool Node::isTrue() const {
    const std::string_view word = utf8();
    return word == "true" || word == "True" || word == "TRUE";
}

QStringList Node::texts() const {
    QStringList all;
    for (const Node node : isScalar() ? std::vector{*this} : items())
        if (node.isScalar())
            all << node.text();
    return all;
}

Node Node::operator[](std::string_view key) const {
    if (!isMap())
        return {};
    if (const int value = tree().ownValue(index_, key); value >= 0)
        return {tree_, tree().resolve(value)};
    if (tree()[index_].merges)
        for (const Node map : mergedMaps(tree(), index_))
            if (const Node value = map[key])
                return value;
    return {};
}

Node Node::child(const QString& key) const {
    return (*this)[key.toStdString()];
}

int Node::size() const {
    return isList() ? tree()[index_].count : 0;
}

Node Node::item(int index) const {
    if (index < 0 || index >= size())
        return {};
    int child = index_ + 1;
    while (index-- > 0)
        child = tree().next(child);
    return {tree_, tree().resolve(child)};
}

std::vector<Node> Node::items() const {
    std::vector<Node> all;
    all.reserve(size_t(size()));
    for (int child = index_ + 1, left = size(); left > 0; --left, child = tree().next(child))
        all.emplace_back(tree_, tree().resolve(child));
    return all;
}

std::vector<std::pair<Node, Node>> Node::entries() const {
    std::vector<std::pair<Node, Node>> all;
    if (!isMap())
        return all;
    const Tree& tree = tree_->parsed();
    all.reserve(size_t(tree[index_].count / 2));
    for (int key = index_ + 1; key < tree.next(index_); key = tree.next(tree.next(key)))
        if (!tree[index_].merges || tree.valueOf(key) != "<<")
            all.emplace_back(Node(tree_, tree.resolve(key)), Node(tree_, tree.resolve(tree.next(key))));
    if (!tree[index_].merges)
        return all;
    std::unordered_set<std::string_view> seen;
    for (const auto& entry : all)
        seen.insert(entry.first.utf8());
    for (const Node map : mergedMaps(tree, index_))
        for (const auto& entry : map.entries())
            if (seen.insert(entry.first.utf8()).second)
                all.push_back(entry);
    return all;
}

Node Node::at(const QString& pointer) const {
    Node node = *this;
    for (const QString& step : pointerSteps(pointer)) {
        bool isIndex = false;
        const int index = step.toInt(&isIndex);
        node = node.isList() && isIndex ? node.item(index) : node.child(step);
    }
    return node;
}

Node Node::parent() const {
    return tree_ != nullptr && index_ > 0 ? Node(tree_, tree()[index_].parent) : Node();
}

int Node::index() const {
    return tree_ != nullptr ? tree()[index_].ordinal / (parent().isMap() ? 2 : 1) : -1;
}

Node Node::key() const {
    if (!parent().isMap())
        return {};
    int key = index_ - tree()[index_].ordinal % 2;
    while (tree()[key].parent != tree()[index_].parent)
        key = tree()[key].parent;
    return {tree_, tree().resolve(key)};
}

QString Node::pointer() const {
    const Node outer = parent();
    if (!outer)
        return {};
    return outer.isMap() ? pointerTo(outer.pointer(), key().text()) : pointerTo(outer.pointer(), index());
}

Position Node::position() const {
    return tree_ != nullptr ? tree().positionOf(offset()) : Position();
}

Position Node::endPosition() const {
    return tree_ != nullptr ? tree().positionOf(std::max(offset(), endOffset())) : Position();
}

QByteArrayView Node::written() const {
    return tree_ != nullptr ? QByteArrayView(tree().text).sliced(offset(), std::max(endOffset() - offset(), 0))
                            : QByteArrayView();
}

int Node::offset() const {
    return tree_ != nullptr ? tree()[index_].start : 0;
}

int Node::endOffset() const {
    return tree_ != nullptr ? tree()[index_].end : 0;
}

Value Node::value() const {
    Value content;
    content.kind = kind();
    content.text = text();
    content.origin = tree_ != nullptr ? offset() : -1;
    for (const Node node : items())
        content.items.push_back(node.value());
    for (const auto& [name, node] : entries()) {
        if (!tree().warnings.empty() && tree()[index_].count < 2000 && name.isScalar() && (*this)[name.utf8()] != node)
            continue;
        content.keys << name.text();
        content.items.push_back(node.value());
    }
    return content;
}

} // namespace mw::yaml
