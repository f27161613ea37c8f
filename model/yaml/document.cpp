#include "model/yaml/document.h"

#include "model/base/assert.h"
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/yaml/tree.h"

namespace mw::yaml {
namespace {

Document readDocument(const QByteArray& bytes, const Tree* previous) {
    auto tree = std::make_shared<Tree>();
    tree->bytes = tree->text = bytes;
    if (bytes.size() > maxBytes) {
        tree->error = {"yaml/limit", Tr::phrase("The file is larger than the limit of 32 MB. Split it."), {}};
        return Document(tree);
    }
    tree->encoding = Encoding::of(bytes);
    tree->text = tree->encoding.decode(bytes);
    tree->indexLines();
    if (previous == nullptr || !graftInto(*tree, *previous))
        parseInto(*tree);
    if (!tree->encoding.charset.unicode)
        tree->warnings.push_back(
            {"yaml/encoding",
             Tr::phrase("The file is not UTF-8 and was read as Windows-1252, which other tools will "
                        "not do. Save it as UTF-8."),
             {}});
    return Document(tree);
}

void addDerived(Tree& tree, const Value& value, int parent, int origin) {
    const size_t index = tree.spans.size();
    Span span;
    span.start = span.content = span.end = value.origin >= 0 ? value.origin : origin;
    span.kind = value.kind;
    span.parent = parent;
    span.ordinal = parent >= 0 ? tree.spans[size_t(parent)].count++ : 0;
    if (!value.isCollection()) {
        span.pooled = true;
        span.value = int(tree.pool.size());
        tree.pool += value.text.toStdString();
        span.count = int(tree.pool.size()) - span.value;
    }
    tree.spans.push_back(span);
    for (size_t i = 0; i < value.items.size(); ++i) {
        const Value& item = value.items[i];
        if (value.kind == Kind::Map)
            addDerived(tree, value.keys[qsizetype(i)], int(index), item.origin >= 0 ? item.origin : span.start);
        addDerived(tree, item, int(index), span.start);
    }
    tree.spans[index].extent = int(tree.spans.size() - index);
}

} // namespace

Document::Document() {
    static const auto empty = std::make_shared<const Tree>();
    tree_ = empty;
}

Document Document::parse(const QByteArray& bytes) {
    return readDocument(bytes, nullptr);
}

Document Document::reparse(const QByteArray& bytes) const {
    return bytes == tree().bytes && !tree().lineStarts.empty() ? *this : readDocument(bytes, &tree());
}

Document Document::derive(const Value& content, const Document& source) {
    auto tree = std::make_shared<Tree>();
    tree->bytes = source.bytes();
    tree->text = source.text();
    tree->lineStarts = source.tree().lineStarts;
    addDerived(*tree, content, -1, 0);
    return Document(tree);
}

Document Document::deferred(std::function<QByteArray()> source, std::function<Document(const QByteArray&)> make) {
    const auto tree = std::make_shared<Tree>();
    tree->source = std::move(source);
    tree->parsing = std::make_shared<const Once>([&empty = *tree, make = std::move(make)] {
        const Document made = make(empty.source());
        const Tree& full = made.tree();
        MW_ASSERT(!full.spans.empty() && full.warnings.empty());
        empty.bytes = full.bytes;
        empty.text = full.text;
        empty.encoding = full.encoding;
        empty.pool = full.pool;
        empty.spans = full.spans;
        empty.lineStarts = full.lineStarts;
        empty.hasAnchors = full.hasAnchors;
        empty.hasExplicitKeys = full.hasExplicitKeys;
    });
    return Document(tree);
}

bool Document::isParsed() const {
    return !tree_->parsing || tree_->parsing->isDone();
}

const Tree& Document::tree() const {
    return tree_->parsed();
}

const QByteArray& Document::bytes() const {
    return tree().bytes;
}

const QByteArray& Document::text() const {
    return tree().text;
}

QByteArray Document::copyOfBytes() const {
    return isParsed() ? tree_->bytes : tree_->source();
}

QByteArray Document::copyOfText() const {
    if (isParsed())
        return tree_->text;
    const QByteArray bytes = tree_->source();
    return Encoding::of(bytes).decode(bytes);
}

QByteArray Document::encode(const QByteArray& text) const {
    return tree().encoding.encode(text);
}

Node Document::root() const {
    return tree_->parsing || !tree_->spans.empty() ? Node(tree_.get(), 0) : Node();
}

const std::optional<Problem>& Document::error() const {
    return tree_->error;
}

const std::vector<Problem>& Document::warnings() const {
    return tree_->warnings;
}

Position Document::positionOf(int offset) const {
    return tree().positionOf(offset);
}

Node Document::nodeAt(int offset) const {
    const Tree& tree = tree_->parsed();
    if (tree.spans.empty())
        return {};
    int node = 0;
    for (int child = 1; child < tree.next(node);) {
        const int value = tree[node].kind == Kind::Map ? tree.next(child) : child;
        if (tree.entryStart(child) <= offset && offset <= tree[value].end)
            child = (node = value) + 1;
        else
            child = tree.next(value);
    }
    return {&tree, tree.resolve(node)};
}

QString pointerTo(const QString& parent, const QString& key) {
    return parent + '/' + QString(key).replace('~', "~0").replace('/', "~1");
}

QString pointerTo(const QString& parent, int index) {
    return parent + '/' + QString::number(index);
}

QStringList pointerSteps(const QString& pointer) {
    if (!pointer.isEmpty() && !pointer.startsWith('/'))
        throw Error(Tr::tr("“%1” is not a JSON Pointer. Start it with a slash, as in /schema/0/name.").arg(pointer));
    QStringList steps = pointer.split('/').mid(1);
    for (QString& step : steps)
        step.replace("~1", "/").replace("~0", "~");
    return steps;
}

QString parentPointer(const QString& pointer) {
    return pointer.left(std::max<qsizetype>(pointer.lastIndexOf('/'), 0));
}

} // namespace mw::yaml
