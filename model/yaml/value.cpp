#include "model/yaml/value.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace mw::yaml {
namespace {

bool takeDigits(std::string_view& text) {
    const size_t length = std::min(text.find_first_not_of("0123456789"), text.size());
    text.remove_prefix(length);
    return length > 0;
}

bool takeOneOf(std::string_view& text, std::string_view choices) {
    const bool found = !text.empty() && choices.find(text.front()) != std::string_view::npos;
    text.remove_prefix(found ? 1 : 0);
    return found;
}

bool spellsNumber(std::string_view text) {
    if (text.size() > 2 && (text.starts_with("0x") || text.starts_with("0o")))
        return text.find_first_not_of(text[1] == 'x' ? "0123456789abcdefABCDEF" : "01234567", 2) ==
               std::string_view::npos;
    if (text == ".nan" || text == ".NaN" || text == ".NAN")
        return true;
    takeOneOf(text, "+-");
    if (text == ".inf" || text == ".Inf" || text == ".INF")
        return true;
    const bool whole = takeDigits(text);
    const bool fraction = takeOneOf(text, ".") && takeDigits(text);
    if (!whole && !fraction)
        return false;
    if (!takeOneOf(text, "eE"))
        return text.empty();
    takeOneOf(text, "+-");
    return takeDigits(text) && text.empty();
}

} // namespace

Kind plainKind(std::string_view word) {
    if (word.empty() || word == "~" || word == "null" || word == "Null" || word == "NULL")
        return Kind::Null;
    if (word == "true" || word == "false" || word == "True" || word == "False" || word == "TRUE" || word == "FALSE")
        return Kind::Boolean;
    return word.front() <= '9' && spellsNumber(word) ? Kind::Number : Kind::Text;
}

Value Value::boolean(bool truth) {
    return plain(truth ? "true" : "false");
}

Value Value::number(double amount) {
    const bool whole = std::abs(amount) < 1e18 && amount == std::floor(amount);
    return plain(QString::number(amount, whole || std::abs(std::log10(std::abs(amount))) < 12 ? 'f' : 'e',
                                 QLocale::FloatingPointShortest));
}

Value Value::plain(const QString& spelling) {
    Value value(spelling);
    value.kind = plainKind(spelling.toStdString());
    return value.kind == Kind::Null ? Value() : value;
}

Value Value::list(std::vector<Value> items) {
    Value value;
    value.kind = Kind::List;
    value.items = std::move(items);
    return value;
}

Value Value::texts(const QStringList& texts) {
    return list({texts.begin(), texts.end()});
}

Value Value::map(std::initializer_list<std::pair<QString, Value>> entries) {
    Value value;
    value.kind = Kind::Map;
    for (const auto& [key, item] : entries)
        value.set(key, item);
    return value;
}

const Value* Value::find(const QString& key) const {
    const qsizetype at = keys.indexOf(key);
    return at < 0 ? nullptr : &items[size_t(at)];
}

Value* Value::find(const QString& key) {
    return const_cast<Value*>(std::as_const(*this).find(key));
}

Value& Value::set(const QString& key, Value value) {
    if (kind != Kind::Map)
        *this = map();
    if (Value* existing = find(key)) {
        *existing = std::move(value);
    } else {
        keys << key;
        items.push_back(std::move(value));
    }
    return *this;
}

Value& Value::setIfAny(const QString& key, Value value) {
    return value.isEmpty() ? *this : set(key, std::move(value));
}

Value& Value::append(Value value) {
    if (kind != Kind::List)
        *this = list();
    items.push_back(std::move(value));
    return *this;
}

void Value::remove(const QString& key) {
    if (const qsizetype at = keys.indexOf(key); at >= 0) {
        keys.removeAt(at);
        items.erase(items.begin() + at);
    }
}

bool Value::operator==(const Value& other) const {
    if (kind != other.kind || items.size() != other.items.size())
        return false;
    if (kind == Kind::List || (kind == Kind::Map && keys == other.keys))
        return items == other.items;
    if (kind == Kind::Map)
        return std::ranges::all_of(
            keys, [&](const QString& key) { return other.find(key) && *other.find(key) == *find(key); });
    return kind == Kind::Null ||
           text.compare(other.text, kind == Kind::Boolean ? Qt::CaseInsensitive : Qt::CaseSensitive) == 0;
}

} // namespace mw::yaml
