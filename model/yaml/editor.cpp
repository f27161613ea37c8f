#include "model/yaml/editor.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/yaml/fingerprint.h"
#include "model/yaml/splices.h"

#include <algorithm>

namespace mw::yaml {
namespace {

Document spliced(const Document& document, const Proposals& proposals, size_t expected) {
    const QByteArray& text = document.text();
    for (const Splice& splice : proposals) {
        if (splice.from > splice.to || splice.from < 0)
            continue;
        const QByteArray inserted = withLineEndsOf(document.tree(), splice).text;
        const Document result =
            document.reparse(document.encode(text.left(splice.from) + inserted + text.mid(splice.to)));
        if (result.error() && result.error()->rule == "yaml/limit")
            throw Error(result.error()->message());
        if (result.root() && printOf(result.tree(), 0) == expected)
            return result;
    }
    throw Error(
        Tr::tr("This change cannot be made without disturbing the text around line %1. Make it in the YAML view.")
            .arg(document.positionOf(proposals.front().from).line));
}

/// A `|` or `>` text that ends the file without a line break would gain one from whatever is put after it. Marking it
/// as having none keeps its value.
Document withClosedEnd(const Document& document) {
    const Tree& tree = document.tree();
    const Span& last = tree.spans.back();
    if (!last.isBlockScalar() || last.end < tree.size() || tree.slice(last.content, last.content + 3).contains('-'))
        return document;
    const int mark = last.content + 1;
    return spliced(document, {{mark, mark + (tree.byte(mark) == '+' ? 1 : 0), "-"}}, printOf(tree, 0));
}

std::optional<int> indexIn(Node list, const QString& step) {
    bool isIndex = false;
    const int index = step.toInt(&isIndex);
    return step == "-"                                     ? list.size()
           : isIndex && index >= 0 && index <= list.size() ? std::optional(index)
                                                           : std::nullopt;
}

Value wrapped(const QString& step, const Value& value) {
    return step == "-" || step == "0" ? Value::list({value}) : Value::map({{step, value}});
}

/// The written child for a pointer step, or -1.
int writtenChild(const Tree& tree, int node, const QString& step) {
    if (tree[node].kind == Kind::Map)
        return tree.ownValue(node, step.toStdString());
    return tree.children(node).at(size_t(step.toInt()));
}

} // namespace

Editor::Editor(Document document) : document_(std::move(document)) {
    if (const auto& error = document_.error())
        throw Error(
            Tr::tr("Line %1 must be mended first. %2").arg(QString::number(error->position.line), error->message()));
}

void Editor::atomically(const std::function<void()>& steps) {
    const Document before = document_;
    try {
        steps();
    } catch (...) {
        document_ = before;
        throw;
    }
}

int Editor::detach(const QString& pointer) {
    if (pointer.isEmpty())
        return 0;
    const QString outer = parentPointer(pointer);
    const QString step = pointerSteps(pointer).last();
    int parent = detach(outer);
    if (const Style style = document_.tree()[parent].style; style == Style::Alias || style == Style::FlowPair) {
        replace(parent, root().at(outer).value());
        parent = detach(outer);
    }
    if (const int child = writtenChild(document_.tree(), parent, step); child >= 0)
        return child;
    addEntry(outer, document_.tree()[parent].count / 2, step, root().at(pointer).value());
    return detach(pointer);
}

void Editor::release(const QString& pointer, const QString& upTo) {
    const int node = detach(pointer);
    for (int i = document_.tree().next(detach(upTo)) - 1;
         document_.tree().hasAnchors && i >= document_.tree().next(node); --i) {
        const Tree& tree = document_.tree();
        if (tree[i].style == Style::Alias && tree[i].value >= node && tree[i].value < tree.next(node))
            replace(i, Node(&tree, tree[i].value).value());
    }
}

void Editor::replace(int node, const Value& value) {
    const Tree& tree = document_.tree();
    const size_t expected = node == 0 ? printOf(value) : printAfter(tree, tree[node].parent, [&](Prints& children) {
        children[size_t(tree[node].ordinal)] = printOf(value);
    });
    document_ = spliced(document_, replacing(tree, node, value), expected);
}

void Editor::addEntry(const QString& pointer, int index, const std::optional<QString>& key, const Value& value) {
    const int node = detach(pointer);
    if (const Span& written = document_.tree()[node];
        written.end == document_.tree().size() && index >= written.count / (key ? 2 : 1))
        document_ = withClosedEnd(document_);
    const Tree& tree = document_.tree();
    const Span& span = tree[node];
    if (span.style == Style::Alias || span.style == Style::FlowPair) {
        replace(node, root().at(pointer).value());
        addEntry(pointer, index, key, value);
    } else if (span.count == 0 && (node == 0 || isInFlow(tree, node) || key || value.isCollection())) {
        replace(node, key ? Value::map({{*key, value}}) : Value::list({value}));
    } else {
        index = std::clamp(index, 0, key ? span.count / 2 : span.count);
        const size_t expected = printAfter(tree, node, [&](Prints& children) {
            const auto at = children.insert(children.begin() + (key ? 2 * index : index), printOf(value));
            if (key)
                children.insert(at, printOfKey(*key));
        });
        document_ = spliced(document_, inserting(tree, node, index, key.value_or(QString()), value), expected);
    }
}

void Editor::mergeList(const QString& pointer, const Value& value) {
    const std::vector<Value> old = root().at(pointer).value().items;
    size_t had = old.size();
    size_t wanted = value.items.size();
    size_t index = size_t(std::ranges::mismatch(old, value.items).in1 - old.begin());
    for (; had > index && wanted > index && old[had - 1] == value.items[wanted - 1]; --had)
        --wanted;
    for (; index < std::min(had, wanted); ++index)
        set(pointerTo(pointer, int(index)), value.items[index]);
    for (; index < wanted; ++index)
        insert(pointer, int(index), value.items[index]);
    for (; had > wanted; --had)
        remove(pointerTo(pointer, int(had) - 1));
}

void Editor::mergeMap(const QString& pointer, const Value& value) {
    const QStringList old = root().at(pointer).value().keys;
    for (qsizetype i = 0; i < value.keys.size(); ++i)
        set(pointerTo(pointer, value.keys[i]), value.items[size_t(i)]);
    for (const QString& key : old)
        if (!value.keys.contains(key))
            remove(pointerTo(pointer, key));
}

void Editor::set(const QString& pointer, const Value& value) {
    atomically([&] {
        const Node existing = root().at(pointer);
        const QString outer = parentPointer(pointer);
        if (existing && existing.kind() == value.kind && existing.value() == value)
            return;
        if (existing && existing.kind() == value.kind && value.isCollection()) {
            value.kind == Kind::List ? mergeList(pointer, value) : mergeMap(pointer, value);
        } else if (existing) {
            if (!existing.isScalar() && existing.kind() != Kind::Null)
                release(pointer);
            replace(detach(pointer), value);
        } else if (pointer.isEmpty()) {
            const int end = int(document_.text().size());
            document_ =
                spliced(document_, {{end, end, toYaml(value)}, {end, end, '\n' + toYaml(value)}}, printOf(value));
        } else if (const Node parent = root().at(outer); parent.kind() == Kind::Null) {
            set(outer, wrapped(pointerSteps(pointer).last(), value));
        } else if (parent.isMap()) {
            addEntry(outer, int(maxNodes), pointerSteps(pointer).last(), value);
        } else if (const auto index = indexIn(parent, pointerSteps(pointer).last()); index && parent.isList()) {
            addEntry(outer, *index, std::nullopt, value);
        } else {
            throw Error(
                parent.isList()
                    ? Tr::tr("There is no %1. Use a number from 0 to %2, or - to add at the end.")
                          .arg(pointer, QString::number(parent.size()))
                    : Tr::tr("%1 is a single value, so nothing can be put inside it. Set it as a whole.").arg(outer));
        }
    });
}

void Editor::remove(const QString& pointer) {
    if (pointer.isEmpty())
        throw Error(Tr::tr("The whole document cannot be removed. Name a key or an item."));
    if (!root().at(pointer))
        return;
    atomically([&] {
        release(pointer);
        const int node = detach(pointer);
        const Tree& tree = document_.tree();
        const Span& span = tree[node];
        const bool inMap = tree[span.parent].kind == Kind::Map;
        const bool merges = tree[span.parent].merges;
        const size_t expected = printAfter(tree, span.parent, [&](Prints& children) {
            children.erase(children.begin() + span.ordinal - (inMap ? 1 : 0), children.begin() + span.ordinal + 1);
        });
        document_ = spliced(document_, removing(tree, node), expected);
        if (!inMap || !root().at(pointer))
            return;
        // The key was written twice, or a merge supplies it too; then the map has to be written out without it.
        if (merges) {
            const QString outer = parentPointer(pointer);
            const int merge = document_.tree().ownValue(detach(outer), "<<");
            Value merged = Value::map();
            const Node source(&document_.tree(), document_.tree().resolve(merge));
            for (const Node map : source.isMap() ? std::vector{source} : source.items())
                for (const auto& [key, value] : map.entries())
                    if (merged.find(key.text()) == nullptr && pointerTo(outer, key.text()) != pointer)
                        merged.set(key.text(), value.value());
            replace(merge, merged);
        }
        remove(pointer);
    });
}

void Editor::insert(const QString& listPointer, int index, const Value& value) {
    const Node list = root().at(listPointer);
    if (list.isMap())
        throw Error(Tr::tr("%1 is not a list. Make it one in the YAML view.").arg(listPointer));
    atomically(
        [&] { list.isList() ? addEntry(listPointer, index, std::nullopt, value) : set(listPointer + "/-", value); });
}

void Editor::insertKey(const QString& mapPointer, int index, const QString& key, const Value& value) {
    const Node map = root().at(mapPointer);
    atomically([&] {
        map.isMap() && !map.child(key) ? addEntry(mapPointer, index, key, value)
                                       : set(pointerTo(mapPointer, key), value);
    });
}

void Editor::move(const QString& listPointer, int from, int to) {
    const Node list = root().at(listPointer);
    if (from == to || !list.item(from) || !list.item(to))
        return;
    atomically([&] {
        detach(pointerTo(listPointer, from));
        // An alias must come after its anchor, so those that the move would put in front of it are written out.
        for (int i = from < to ? from : to; i < (from < to ? from + 1 : from) && document_.tree().hasAnchors; ++i)
            release(pointerTo(listPointer, i), pointerTo(listPointer, std::max(from, to)));
        if (root().at(listPointer).item(std::max(from, to)).endOffset() == document_.tree().size())
            document_ = withClosedEnd(document_);
        const Tree& tree = document_.tree();
        const int node = detach(listPointer);
        const size_t expected = printAfter(tree, node, [&](Prints& children) {
            const size_t print = children[size_t(from)];
            children.erase(children.begin() + from);
            children.insert(children.begin() + to, print);
        });
        document_ = spliced(document_, moving(tree, node, from, to), expected);
    });
}

void Editor::renameKey(const QString& pointer, const QString& key) {
    const Node map = root().at(parentPointer(pointer));
    if (pointer.isEmpty() || !map.isMap() || !root().at(pointer) || pointerSteps(pointer).last() == key)
        return;
    if (map.child(key))
        throw Error(Tr::tr("“%1” is there already. Remove one of the two.").arg(key));
    atomically([&] {
        const int value = detach(pointer);
        const Tree& tree = document_.tree();
        const auto ordinal = size_t(tree[value].ordinal - 1);
        const size_t expected =
            printAfter(tree, tree[value].parent, [&](Prints& children) { children[ordinal] = printOfKey(key); });
        document_ = spliced(document_, renaming(tree, tree.children(tree[value].parent)[ordinal], key), expected);
        remove(pointer);
    });
}

} // namespace mw::yaml
