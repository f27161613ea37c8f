#include "model/yaml/fingerprint.h"

#include <QHashFunctions>

namespace mw::yaml {
namespace {

size_t printOfScalar(Kind kind, std::string_view text, bool isKey) {
    if (!isKey && (kind == Kind::Null || kind == Kind::Boolean))
        text = kind == Kind::Null ? "" : text.size() == 4 ? "true" : "false";
    return qHashMulti(isKey ? 0 : size_t(kind) + 1, std::hash<std::string_view>()(text));
}

} // namespace

size_t printOfKey(const QString& key) {
    return printOfScalar(Kind::Text, key.toStdString(), true);
}

size_t printOf(const Value& value) {
    if (!value.isCollection())
        return printOfScalar(value.kind, value.text.toStdString(), false);
    auto print = size_t(value.kind);
    for (size_t i = 0; i < value.items.size(); ++i) {
        if (value.kind == Kind::Map)
            print = qHashMulti(print, printOfKey(value.keys[qsizetype(i)]));
        print = qHashMulti(print, printOf(value.items[i]));
    }
    return print;
}

size_t printOf(const Tree& tree, int node, const Substitutes& substitutes) {
    const Span& span = tree[node];
    if (span.style == Style::Alias)
        return qHash(tree.slice(span.start, span.end));
    if (!span.isCollection())
        return printOfScalar(span.kind, tree.valueOf(node),
                             node > 0 && tree[span.parent].kind == Kind::Map && span.ordinal % 2 == 0);
    auto print = size_t(span.kind);
    for (int child = node + 1; child < tree.next(node); child = tree.next(child)) {
        const auto substitute = substitutes.find(child);
        if (substitute == substitutes.end())
            print = qHashMulti(print, printOf(tree, child, substitutes));
        else if (substitute->second)
            print = qHashMulti(print, *substitute->second);
    }
    return print;
}

size_t printAfter(const Tree& tree, int collection, const std::function<void(Prints&)>& change) {
    Prints children;
    for (const int child : tree.children(collection))
        children.push_back(printOf(tree, child));
    change(children);
    auto print = size_t(tree[collection].kind);
    for (const size_t child : children)
        print = qHashMulti(print, child);
    return collection == 0 ? print : printOf(tree, 0, {{collection, print}});
}

} // namespace mw::yaml
