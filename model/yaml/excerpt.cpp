#include "model/yaml/excerpt.h"

namespace mw::yaml {
namespace {

bool isPlain(const Span& span) {
    return span.start == span.content && !span.merges && span.style != Style::Alias && span.style != Style::FlowPair;
}

int childAt(const Tree& tree, int node, const QString& step) {
    if (tree[node].kind == Kind::Map)
        return tree.ownValue(node, step.toStdString());
    bool isIndex = false;
    int index = step.toInt(&isIndex);
    if (tree[node].kind != Kind::List || !isIndex || index < 0 || index >= tree[node].count)
        return -1;
    int child = node + 1;
    while (index-- > 0)
        child = tree.next(child);
    return child;
}

} // namespace

int Excerpt::plainNodeAt(const Tree& tree, const QString& pointer) {
    if (tree.spans.empty() || tree.hasExplicitKeys || pointer.isEmpty())
        return -1;
    int node = 0;
    for (const QString& step : pointerSteps(pointer))
        if (node = isPlain(tree[node]) ? childAt(tree, node, step) : -1; node < 0)
            return -1;
    const auto first = tree.spans.begin() + node;
    return std::all_of(first, first + tree[node].extent, isPlain) ? node : -1;
}

Excerpt::Excerpt(const Tree& tree, int node) : start_(tree[node].start) {
    std::vector<int> path;
    for (int inner = node; inner > 0; inner = tree[inner].parent)
        path.insert(path.begin(), inner);
    lead_ = QByteArray(tree.columnOf(tree[0].start), ' ');
    for (const int inner : path) {
        const int outer = tree[inner].parent;
        const bool isMap = tree[outer].kind == Kind::Map;
        lead_ += tree.slice(tree[outer].start, tree.entryStart(outer + 1));
        if (outer == 0 && isMap)
            addTopValues(tree);
        lead_ += tree.slice(tree.entryStart(isMap ? inner - 1 : inner), tree[inner].start);
        pointer_ = isMap ? pointerTo(pointer_, Node(&tree, inner - 1).text()) : pointerTo(pointer_, 0);
        if (tree[outer].style == Style::Flow)
            trail_.prepend(isMap ? '}' : ']');
    }
    const int end = isInFlow(tree, node) ? tree[node].end : endWithComments(tree, node);
    body_ = tree.slice(start_, end);
    const qsizetype near = std::max(tree.text.indexOf('\n', start_), tree.text.lastIndexOf('\n', start_));
    trail_ += tree.byte(int(near) - 1) == '\r' ? "\r\n" : "\n";
}

void Excerpt::addTopValues(const Tree& tree) {
    const int first = tree.entryStart(1);
    const QByteArray separator = tree[0].style == Style::Block ? '\n' + QByteArray(tree.columnOf(first), ' ')
                                                               : ',' + tree.slice(tree[0].start + 1, first);
    for (int key = 1; key < tree.next(0); key = tree.next(tree.next(key))) {
        const Span& value = tree[tree.next(key)];
        if (isPlain(value) && !value.isCollection() && !value.isBlockScalar() && value.end > value.start)
            lead_ += tree.slice(tree[key].start, value.end) + separator;
    }
}

std::optional<Splice> Excerpt::spliceFor(const QByteArray& edited) const {
    const qsizetype size = edited.size() - lead_.size() - trail_.size();
    if (size < 0 || !edited.startsWith(lead_) || !edited.endsWith(trail_))
        return std::nullopt;
    return Splice{start_, start_ + int(body_.size()), edited.mid(lead_.size(), size)};
}

} // namespace mw::yaml
