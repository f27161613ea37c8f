#include "model/base/cancel.h"
#include "model/base/error.h"
#include "model/base/parallel.h"
#include "model/yaml/editor.h"
#include "model/yaml/excerpt.h"
#include "model/yaml/fingerprint.h"

#include <map>

// The steps of Editor that change many places with one parse. Each first leaves out the places that are tied to others
// by anchors, and takes those one at a time, as it does all of them when the result does not read back as intended.
namespace mw::yaml {
namespace {

/// Up to this many are as quickly edited one at a time.
constexpr qsizetype fewPlaces = 3;

/// Splices that overlap are removals, and take out all that either covers.
std::optional<Document> withSplices(const Document& document, std::vector<Splice> splices, size_t expected) {
    std::ranges::stable_sort(splices, {}, &Splice::from);
    QByteArray text;
    int copied = 0;
    for (const Splice& splice : splices) {
        text += document.tree().slice(copied, std::max(copied, splice.from)) + splice.text;
        copied = std::max(copied, splice.to);
    }
    const Document result = document.reparse(document.encode(text + document.text().mid(copied)));
    return result.root() && printOf(result.tree(), 0) == expected ? std::optional(result) : std::nullopt;
}

struct EditedExcerpt {
    int node = -1;
    std::optional<Splice> splice;
    size_t print = 0;
};

EditedExcerpt editExcerpt(const Tree& tree, const QString& pointer,
                          const std::function<void(Editor&, const QString&)>& edit) {
    const int node = Excerpt::plainNodeAt(tree, pointer);
    if (node < 0)
        return {};
    const Excerpt excerpt(tree, node);
    try {
        Editor editor(Document::parse(excerpt.text()));
        edit(editor, excerpt.pointer());
        const int edited = Excerpt::plainNodeAt(editor.document().tree(), excerpt.pointer());
        if (edited < 0)
            return {};
        return {node, excerpt.spliceFor(editor.bytes()), printOf(editor.document().tree(), edited)};
    } catch (const Error&) {
        return {}; // On the whole text it is told with the right line.
    }
}

/// The indexes of the pointers, the deepest first. Those of one depth never lie inside each other.
std::map<qsizetype, std::vector<qsizetype>, std::greater<>> byDepth(const QStringList& pointers) {
    std::map<qsizetype, std::vector<qsizetype>, std::greater<>> rounds;
    for (qsizetype i = 0; i < pointers.size(); ++i)
        rounds[pointers[i].count('/')].push_back(i);
    return rounds;
}

/// The item's text, when it can be cut out whatever becomes of its neighbours.
std::optional<Splice> cutOf(const Tree& tree, int item) {
    const Span& list = tree[tree[item].parent];
    const bool carriesLastComma = list.style == Style::Flow && tree[item].ordinal == list.count - 1;
    if (list.kind != Kind::List || carriesLastComma)
        return std::nullopt;
    const Splice cut = removing(tree, item).front();
    return cut.text.isEmpty() ? std::optional(cut) : std::nullopt;
}

} // namespace

void Editor::editEach(const QStringList& pointers, const EditOfOne& edit) {
    atomically([&] {
        for (const auto& [depth, indexes] : byDepth(pointers))
            for (const qsizetype i : editTogether(pointers, indexes, edit)) {
                Cancel::current().check();
                edit(*this, pointers[i], i);
            }
    });
}

std::vector<qsizetype> Editor::editTogether(const QStringList& pointers, const std::vector<qsizetype>& indexes,
                                            const EditOfOne& edit) {
    if (std::ssize(indexes) <= fewPlaces)
        return indexes;
    const Tree& tree = document_.tree();
    std::vector<EditedExcerpt> excerpts(indexes.size());
    parallelFor(indexes.size(), [&](size_t i) {
        excerpts[i] = editExcerpt(tree, pointers[indexes[i]],
                                  [&](Editor& editor, const QString& pointer) { edit(editor, pointer, indexes[i]); });
    });
    std::vector<qsizetype> left;
    std::vector<Splice> splices;
    Substitutes prints;
    for (size_t i = 0; i < indexes.size(); ++i)
        if (excerpts[i].splice && prints.emplace(excerpts[i].node, excerpts[i].print).second)
            splices.push_back(*excerpts[i].splice);
        else
            left.push_back(indexes[i]);
    const std::optional<Document> result = withSplices(document_, splices, printOf(tree, 0, prints));
    document_ = result.value_or(document_);
    return result ? left : indexes;
}

void Editor::setTexts(const Texts& texts) {
    atomically([&] {
        for (const auto& [pointer, text] : setTogether(texts)) {
            Cancel::current().check();
            set(pointer, text);
        }
    });
}

Editor::Texts Editor::setTogether(const Texts& texts) {
    if (std::ssize(texts) <= fewPlaces)
        return texts;
    const Tree& tree = document_.tree();
    Texts left;
    std::vector<Splice> splices;
    Substitutes prints;
    for (const auto& [pointer, text] : texts) {
        const int node = Excerpt::plainNodeAt(tree, pointer);
        const Node old = root().at(pointer);
        if (node < 0 || !old.isScalar() || old.text() == text) {
            left.emplace(pointer, text);
            continue;
        }
        splices.push_back(withLineEndsOf(tree, replacing(tree, node, text).front()));
        prints.emplace(node, printOf(Value(text)));
    }
    const std::optional<Document> result = withSplices(document_, splices, printOf(tree, 0, prints));
    document_ = result.value_or(document_);
    return result ? left : texts;
}

void Editor::removeItems(const QString& listPointer, std::vector<int> indexes) {
    std::ranges::sort(indexes);
    indexes.erase(std::ranges::unique(indexes).begin(), indexes.end());
    atomically([&] {
        const std::vector<int> left = cutTogether(listPointer, indexes);
        for (auto index = left.rbegin(); index != left.rend(); ++index) {
            Cancel::current().check();
            remove(pointerTo(listPointer, *index));
        }
    });
}

std::vector<int> Editor::cutTogether(const QString& listPointer, const std::vector<int>& indexes) {
    if (std::ssize(indexes) <= fewPlaces)
        return indexes;
    const Tree& tree = document_.tree();
    const int itemCount = root().at(listPointer).size();
    std::vector<int> left;
    std::vector<Splice> cuts;
    Substitutes gone;
    for (const int index : indexes) {
        const int item = Excerpt::plainNodeAt(tree, pointerTo(listPointer, index));
        const bool isLastOne = std::ssize(gone) + 1 == itemCount;
        if (const auto cut = item < 0 || isLastOne ? std::nullopt : cutOf(tree, item)) {
            cuts.push_back(*cut);
            gone.emplace(item, std::nullopt);
        } else {
            left.push_back(index - int(gone.size()));
        }
    }
    const std::optional<Document> result = withSplices(document_, cuts, printOf(tree, 0, gone));
    document_ = result.value_or(document_);
    return result ? left : indexes;
}

void Editor::insertItems(const QString& listPointer, int index, const std::vector<Value>& values) {
    atomically([&] {
        for (size_t i = 0; i < values.size(); ++i) {
            Cancel::current().check();
            // The first one has given the list a text of its own, and the others a neighbour to take after.
            if (i == 1 && insertTogether(listPointer, index + 1, std::span(values).subspan(1)))
                return;
            insert(listPointer, index + int(i), values[i]);
        }
    });
}

bool Editor::insertTogether(const QString& listPointer, int index, std::span<const Value> values) {
    const int list = detach(listPointer);
    const Tree& tree = document_.tree();
    index = std::min(index, tree[list].count);
    std::vector<Splice> splices;
    Prints prints;
    for (const Value& value : values) {
        splices.push_back(withLineEndsOf(tree, inserting(tree, list, index, {}, value).front()));
        prints.push_back(printOf(value));
    }
    const size_t expected = printAfter(
        tree, list, [&](Prints& children) { children.insert(children.begin() + index, prints.begin(), prints.end()); });
    const std::optional<Document> result = withSplices(document_, splices, expected);
    document_ = result.value_or(document_);
    return result.has_value();
}

} // namespace mw::yaml
