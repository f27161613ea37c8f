#pragma once

#include <QStringList>

#include <vector>

namespace mw::yaml {

/// What a node is under YAML 1.2: `no`, `y` and dates are Text.
enum class Kind : quint8 { Null, Boolean, Number, Text, List, Map };

/// Content with no place in a file: what an edit writes. Maps keep their order and numbers their spelling.
struct Value {
    Kind kind = Kind::Null;
    QString text;             ///< of a scalar
    std::vector<Value> items; ///< of a list, or the values of a map
    QStringList keys;         ///< of a map, one an item
    int origin = -1;          ///< the byte of the file that this was read from

    Value() = default;
    Value(QString content) : kind(Kind::Text), text(std::move(content)) {}
    Value(const char* content) : Value(QString::fromUtf8(content)) {}

    static Value boolean(bool truth);
    static Value number(double amount);
    /// The number, boolean or null that `spelling` is when written without quotes; otherwise text.
    static Value plain(const QString& spelling);
    static Value list(std::vector<Value> items = {});
    static Value texts(const QStringList& texts);
    static Value map(std::initializer_list<std::pair<QString, Value>> entries = {});

    const Value* find(const QString& key) const;
    Value* find(const QString& key);
    /// Sets the key in place, or adds it at the end. A null becomes a map.
    Value& set(const QString& key, Value value);
    /// Like `set`, but leaves out a null, an empty text and an empty collection.
    Value& setIfAny(const QString& key, Value value);
    /// A null becomes a list.
    Value& append(Value value);
    void remove(const QString& key);

    bool isCollection() const { return kind == Kind::List || kind == Kind::Map; }
    bool isEmpty() const { return kind == Kind::Null || (text.isEmpty() && items.empty()); }
    /// Same content: the order of keys and the spelling of booleans and nulls do not count.
    bool operator==(const Value& other) const;
};

/// The kind of a scalar written without quotes.
Kind plainKind(std::string_view spelling);

/// A new YAML file in block style. Existing files are never written this way; see Editor.
QByteArray toYaml(const Value& value);
QByteArray toJson(const Value& value);

} // namespace mw::yaml
