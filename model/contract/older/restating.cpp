#include "model/contract/older/restating.h"

#include "model/base/tr.h"
#include "model/contract/types.h"

#include <algorithm>
#include <cmath>

namespace mw::older {

using yaml::Node;
using yaml::Value;

Restating::Restating(Node source) : Restating(source, {}) {}

Restating::Restating(Node source, const std::vector<Node>& defaults) {
    result_.origin = source ? (source.key() ? source.key() : source).offset() : -1;
    for (const auto& [key, value] : source.entries())
        entries_.emplace_back(key.text(), value);
    for (const Node map : defaults)
        for (const auto& [key, value] : map.entries())
            if (std::ranges::count(entries_, key.text(), &std::pair<QString, Node>::first) == 0)
                entries_.emplace_back(key.text(), value);
}

Node Restating::take(const QString& key) {
    taken_ << key;
    const auto found = std::ranges::find(entries_, key, &std::pair<QString, Node>::first);
    return found == entries_.end() ? Node() : found->second;
}

void Restating::copy(const QString& from, const QString& to) {
    set(to.isEmpty() ? from : to, take(from).value());
}

void Restating::copyText(const QString& from, const QString& to) {
    const Node node = take(from);
    node.isScalar() ? set(to.isEmpty() ? from : to, textOf(node)) : addCustom(from, node.value());
}

void Restating::add(const QString& listKey, Value item) {
    if (Value* list = result_.find(listKey))
        list->append(std::move(item));
    else
        result_.set(listKey, Value::list({std::move(item)}));
}

void Restating::addCustom(const QString& name, const Value& value) {
    if (!value.isEmpty())
        custom_.append(Value::map({{"property", name}, {"value", value}}));
}

Value Restating::finish() {
    for (const auto& [key, value] : entries_)
        if (!taken_.contains(key))
            addCustom(key, value.value());
    set("customProperties", custom_);
    return result_;
}

Value textOf(Node node) {
    Value text = node.isScalar() ? Value(node.text()) : Value();
    text.origin = node ? node.offset() : -1;
    return text;
}

Value textOr(Node node, const QString& key, const QString& fallback, QStringList& notes) {
    if (!node.text().isEmpty())
        return textOf(node);
    notes << Tr::tr("The file has no %1; “%2” was filled in.").arg(key, fallback);
    return fallback;
}

Value logicalTypeFor(const QString& typeName) {
    const PhysicalType physical = PhysicalType::parse(typeName);
    const LogicalType type = logicalTypeOf(physical.family);
    if (type == LogicalType::Map || physical.family == PhysicalType::Family::Json)
        return "object";
    return type == LogicalType::Unknown ? Value() : Value(logicalTypeName(type));
}

Value slaEntry(const QString& property, Node value, const QString& element) {
    Value entry = Value::map({{"property", property}, {"value", value.isScalar() ? value.value() : Value()}});
    entry.origin = value.offset();
    if (const auto seconds = durationSeconds(value.text())) {
        for (const auto& [unit, length] :
             {std::pair{"y", 31'536'000.0}, {"d", 86400.0}, {"h", 3600.0}, {"min", 60.0}, {"s", 1.0}}) {
            if (std::fmod(*seconds, length) == 0 || length == 1) {
                entry.set("value", Value::number(*seconds / length)).set("unit", unit);
                break;
            }
        }
    } else if (const Value percent = Value::plain(value.text().remove('%').trimmed());
               value.text().endsWith('%') && percent.kind == yaml::Kind::Number) {
        entry.set("value", percent).set("unit", "percent");
    }
    return entry.setIfAny("element", element);
}

} // namespace mw::older
