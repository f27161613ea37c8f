#include "model/code/jinja/value.h"

#include "model/code/text.h"
#include "model/sql/tokens.h"

namespace mw::jinja {
namespace {

using Kind = Value::Kind;
constexpr qsizetype heaviestValue = 1 << 20;
constexpr int deepestValue = 40;

Value pairsOf(const Value& dict, const QString& method) {
    Values result;
    for (size_t i = 0; i + 1 < dict.items->size(); i += 2) {
        const Value& key = (*dict.items)[i];
        const Value& value = (*dict.items)[i + 1];
        result.push_back(method == "keys"     ? key
                         : method == "values" ? value
                                              : Value::ofItems(Kind::List, {key, value}));
    }
    return Value::ofItems(Kind::List, std::move(result));
}

std::optional<Value> applyToItems(const QString& name, const Value& subject, const Arguments& arguments) {
    const Value* first = arguments.find(0);
    if (subject.kind == Kind::Dict && (name == "items" || name == "keys" || name == "values"))
        return pairsOf(subject, name);
    if (subject.kind == Kind::Dict && name == "get" && first && first->isKnown()) {
        const Value found = subject.at(*first);
        const Value* fallback = arguments.find(1);
        return found.kind != Kind::Unknown ? found : fallback ? *fallback : Value::none();
    }
    const Values elements = subject.elements();
    if (name == "length" || name == "count")
        return Value::ofNumber(double(elements.size()));
    if (name == "list" || name == "sort" || name == "unique" || name == "reverse")
        return Value::ofItems(Kind::List, elements);
    if ((name == "first" || name == "last") && !elements.empty())
        return name == "first" ? elements.front() : elements.back();
    if (name != "join" || (first && first->weight * std::ssize(elements) > heaviestValue))
        return std::nullopt;
    QStringList texts;
    for (const Value& element : elements)
        texts << element.output();
    return Value::ofText(texts.join(first ? first->output() : QString()));
}

std::optional<Value> applyToText(const QString& name, const Value& subject, const Arguments& arguments) {
    const QString& text = subject.text;
    const Value* first = arguments.find(0);
    const Value* second = arguments.find(1);
    if (name == "lower" || name == "upper")
        return Value::ofText(name == "lower" ? text.toLower() : text.toUpper());
    if (name == "trim" || name == "strip")
        return Value::ofText(text.trimmed());
    if (name == "join" && first && first->kind == Kind::List)
        return applyToItems(name, *first, {{subject}});
    if (name == "replace" && second && first->isKnown() && second->weight * text.size() < heaviestValue)
        return Value::ofText(QString(text).replace(first->output(), second->output()));
    if (name != "split" || !first || !first->isKnown())
        return std::nullopt;
    Values parts;
    for (const QString& part : text.split(first->output()))
        parts.push_back(Value::ofText(part));
    return Value::ofItems(Kind::List, std::move(parts));
}

Value combineKnown(const Value& left, QStringView operation, const Value& right) {
    if (operation == u"==" || operation == u"!=")
        return Value::ofNumber(left.isSameAs(right) == (operation == u"==") ? 1 : 0);
    if (operation == u"in" && right.kind == Kind::Text)
        return Value::ofNumber(right.text.contains(left.output()) ? 1 : 0);
    if (operation == u"in")
        return Value::ofNumber(std::ranges::any_of(right.elements(), std::bind_front(&Value::isSameAs, left)) ? 1 : 0);
    if (left.kind != Kind::Number || right.kind != Kind::Number)
        return Value::unknownFrom({left, right});
    const double a = left.number;
    const double b = right.number;
    const std::pair<QStringView, double> results[] = {{u"+", a + b}, {u"-", a - b},   {u"*", a * b},  {u"<", a < b},
                                                      {u">", a > b}, {u"<=", a <= b}, {u">=", a >= b}};
    const auto* found = std::ranges::find(results, operation, &std::pair<QStringView, double>::first);
    return found == std::end(results) ? Value() : Value::ofNumber(found->second);
}

} // namespace

Value Value::ofText(const QString& text, bool varies) {
    if (text.size() > heaviestValue)
        return {};
    return {.kind = Kind::Text, .varies = varies, .text = text, .weight = 1 + text.size()};
}

Value Value::ofItems(Kind kind, Values items) {
    Value value{kind};
    for (const Value& item : items) {
        value.weight += item.weight;
        value.depth = std::max(value.depth, item.depth + 1);
    }
    if (value.weight > heaviestValue || value.depth > deepestValue)
        return {};
    value.items = std::make_shared<const Values>(std::move(items));
    return value;
}

Value Value::unknownFrom(const Values& inputs) {
    Values leaves;
    for (const Value& input : inputs)
        input.collect(leaves);
    QStringList words;
    for (const Value& leaf : leaves)
        if (leaf.kind != Kind::Table && !leaf.text.isEmpty())
            words << leaf.text;
    words.removeDuplicates();
    const QString text = words.join(u' ').left(heaviestValue);
    return {.text = text, .weight = 1 + text.size()};
}

bool Value::isKnown() const {
    if (items)
        return std::ranges::all_of(*items, &Value::isKnown);
    return kind != Kind::Unknown && !text.contains(sql::hole);
}

std::optional<bool> Value::truth() const {
    if (kind == Kind::Unknown || varies)
        return std::nullopt;
    return items ? !items->empty() : number != 0 || !text.isEmpty();
}

QString Value::output() const {
    if (kind == Kind::Unknown || items)
        return code::unknownFrom(items ? unknownFrom({*this}).text : text);
    return kind == Kind::Number ? QString::number(number, 'g', 15) : text;
}

Values Value::elements() const {
    if (kind == Kind::Dict)
        return pairsOf(*this, "keys").elements();
    return items ? *items : Values();
}

Value Value::at(const Value& key) const {
    Value found;
    const auto size = double(items ? items->size() : 0);
    if (kind == Kind::List && key.kind == Kind::Number && key.number >= -size && key.number < size)
        found = (*items)[size_t(key.number < 0 ? size + key.number : key.number)];
    else if (!key.isKnown() || !items)
        found = unknownFrom({*this});
    for (size_t i = 0; kind == Kind::Dict && i + 1 < items->size(); i += 2)
        if ((*items)[i].isSameAs(key))
            found = (*items)[i + 1];
    found.varies = found.varies || varies;
    return found;
}

bool Value::isSameAs(const Value& other) const {
    if (kind != other.kind || kind == Kind::Unknown || text != other.text || number != other.number)
        return false;
    return !items || std::ranges::equal(*items, *other.items, &Value::isSameAs);
}

void Value::collect(Values& leaves) const {
    if (!items)
        return leaves.push_back(*this);
    for (const Value& item : *items)
        item.collect(leaves);
}

const Value* Arguments::find(size_t position, const QString& name) const {
    if (position < positional.size())
        return &positional[position];
    const auto found = std::ranges::find(named, name, &std::pair<QString, Value>::first);
    return found == named.end() ? nullptr : &found->second;
}

Values Arguments::all() const {
    Values values = positional;
    for (const auto& [name, value] : named)
        values.push_back(value);
    return values;
}

std::optional<Value> applyPure(const QString& name, const Value& subject, const Arguments& arguments) {
    static const QStringList neutral{"string", "safe",   "as_text", "as_bool", "as_number", "as_native",
                                     "int",    "indent", "render",  "include", "quote"};
    std::optional<Value> result;
    if (neutral.contains(name) || (name == "default" && subject.kind != Kind::Unknown))
        return subject;
    if (subject.items)
        result = applyToItems(name, subject, arguments);
    else if (subject.kind == Kind::Text)
        result = applyToText(name, subject, arguments);
    if (result)
        result->varies = result->varies || subject.varies;
    return result;
}

Value combine(const Value& left, QStringView operation, const Value& right) {
    Value result;
    if (operation == u"and" || operation == u"or") {
        const bool decisive = operation == u"or";
        if (left.truth())
            return left.truth() == decisive ? left : right;
        if (right.truth() == decisive && right.kind == Kind::Number)
            return right;
        result = Value::unknownFrom({left, right});
    } else if (operation == u"+" && left.kind == Kind::List && right.kind != Kind::Text) {
        Values items = left.elements();
        std::ranges::copy(right.items ? right.elements() : Values{right}, std::back_inserter(items));
        result = Value::ofItems(Kind::List, std::move(items));
    } else if (operation == u"~" || (operation == u"+" && (left.kind == Kind::Text || right.kind == Kind::Text))) {
        result = Value::ofText(left.output() + right.output());
    } else {
        result = left.isKnown() && right.isKnown() ? combineKnown(left, operation, right)
                                                   : Value::unknownFrom({left, right});
    }
    result.varies = left.varies || right.varies;
    return result;
}

} // namespace mw::jinja
