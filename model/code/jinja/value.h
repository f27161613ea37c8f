#pragma once

#include <QStringList>

#include <memory>
#include <optional>
#include <vector>

/// Jinja templates, read without running them: what cannot be known becomes a hole, and every branch is taken.
namespace mw::jinja {

struct Value;
using Values = std::vector<Value>;

struct Value {
    enum class Kind : quint8 { Unknown, None, Number, Text, Table, List, Dict };
    Kind kind = Kind::Unknown;
    /// It is what a run gives by default, and another run may give another.
    bool varies = false;
    /// Of Unknown, the words that it was made from. Of Table, its name in SQL.
    QString text;
    /// Of Unknown, the dotted name that stands for it, which may be a macro's.
    QString path;
    double number = 0;
    /// Of a Dict, keys and values in turn.
    std::shared_ptr<const Values> items;
    qsizetype weight = 1;
    int depth = 0;

    static Value none() { return {Kind::None}; }
    static Value ofNumber(double number, bool varies = false) {
        return {.kind = Kind::Number, .varies = varies, .number = number};
    }
    static Value ofText(const QString& text, bool varies = false);
    static Value ofTable(const QString& name) { return {.kind = Kind::Table, .text = name}; }
    /// One that is too large or too deep is unknown.
    static Value ofItems(Kind kind, Values items);
    static Value unknownFrom(const Values& inputs);

    bool isKnown() const;
    /// Nothing when it may go either way.
    std::optional<bool> truth() const;
    /// What it puts into SQL.
    QString output() const;
    /// The items of a list, or the keys of a dict.
    Values elements() const;
    /// An entry of a dict or list; Unknown when there is none.
    Value at(const Value& key) const;
    Value at(const char* key) const { return at(ofText(key)); }
    bool isSameAs(const Value& other) const;
    /// The texts and tables in it, at any depth.
    void collect(Values& leaves) const;
};

struct Arguments {
    Values positional;
    std::vector<std::pair<QString, Value>> named;

    /// By position, else by name; null when it is not given.
    const Value* find(size_t position, const QString& name = {}) const;
    Values all() const;
};

/// A filter or a method that needs nothing but its operands; nothing for any other.
std::optional<Value> applyPure(const QString& name, const Value& subject, const Arguments& arguments);
/// `operation` is a symbol or a word, such as `~` or `in`.
Value combine(const Value& left, QStringView operation, const Value& right);

} // namespace mw::jinja
