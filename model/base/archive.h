#pragma once

#include <QHash>
#include <QStringList>

#include <bit>
#include <memory>
#include <optional>
#include <vector>

/// Values as compact bytes, for the very program that wrote them. One `transfer` for each type serves both ways.
namespace mw {

class Packer {
public:
    static constexpr bool reads = false;
    void number(quint64 value);
    void bytes(QByteArrayView value);
    void text(const QString& value);
    void literal(const char* value) { bytes(value); }

    QByteArray packed;
};

/// Throws when the bytes end too soon.
class Unpacker {
public:
    static constexpr bool reads = true;
    explicit Unpacker(QByteArrayView packed) : rest_(packed) {}
    void number(quint64& value);
    void bytes(QByteArrayView& value);
    /// Texts repeat from file to file, so recent ones share their storage.
    void text(QString& value);
    /// What it gives lives as long as the program, as a string literal does.
    void literal(const char*& value);
    bool isAtEnd() const { return rest_.isEmpty(); }

private:
    QByteArrayView take(quint64 size);

    QByteArrayView rest_;
};

template <class T>
concept Archive = std::derived_from<T, Packer> || std::derived_from<T, Unpacker>;

template <class... Values>
void transferAll(Archive auto& archive, Values&... values) {
    (transfer(archive, values), ...);
}

/// Gives a struct its `transfer`. It does not compile unless every member is named.
#define MW_ARCHIVED(Type, ...)                                                                                         \
    void transfer(Archive auto& archive, Type& whole) {                                                                \
        auto& [__VA_ARGS__] = whole;                                                                                   \
        transferAll(archive, __VA_ARGS__);                                                                             \
    }

template <Archive A, class T>
    requires std::is_integral_v<T> || std::is_enum_v<T>
void transfer(A& archive, T& value) {
    auto number = A::reads ? 0 : quint64(value);
    archive.number(number);
    if constexpr (A::reads)
        value = T(number);
}

template <Archive A>
void transfer(A& archive, double& value) {
    auto bits = std::bit_cast<quint64>(value);
    archive.number(bits);
    if constexpr (A::reads)
        value = std::bit_cast<double>(bits);
}

void transfer(Archive auto& archive, QString& value) {
    archive.text(value);
}

template <Archive A>
void transfer(A& archive, QByteArray& value) {
    QByteArrayView view = value;
    archive.bytes(view);
    if constexpr (A::reads)
        value = view.toByteArray();
}

template <Archive A>
void transferItems(A& archive, auto& list) {
    auto size = list.size();
    transfer(archive, size);
    if constexpr (A::reads)
        list.resize(size);
    // A list that is packed may be shared with other threads, and must not be detached.
    using Item = std::remove_cvref_t<decltype(list.front())>;
    for (const Item& item : std::as_const(list))
        transfer(archive, const_cast<Item&>(item));
}

template <class T>
void transfer(Archive auto& archive, std::vector<T>& list) {
    transferItems(archive, list);
}

template <class T>
void transfer(Archive auto& archive, QList<T>& list) {
    transferItems(archive, list);
}

template <class First, class Second>
void transfer(Archive auto& archive, std::pair<First, Second>& pair) {
    transferAll(archive, pair.first, pair.second);
}

template <Archive A, class Key, class T>
void transfer(A& archive, QHash<Key, T>& hash) {
    std::vector<std::pair<Key, T>> entries(hash.constKeyValueBegin(), hash.constKeyValueEnd());
    transfer(archive, entries);
    // Made from an empty range, a hash would still allocate.
    if constexpr (A::reads)
        hash = entries.empty() ? QHash<Key, T>() : QHash<Key, T>(entries.begin(), entries.end());
}

template <Archive A, class T>
void transfer(A& archive, std::optional<T>& value) {
    bool isThere = value.has_value();
    transfer(archive, isThere);
    if (isThere)
        transfer(archive, A::reads ? value.emplace() : *value);
}

template <Archive A, class T>
void transfer(A& archive, std::shared_ptr<const T>& pointer) {
    bool isThere = pointer != nullptr;
    transfer(archive, isThere);
    if (isThere && A::reads)
        pointer = std::make_shared<T>();
    if (isThere)
        transfer(archive, const_cast<T&>(*pointer));
}

/// `transfer` goes both ways and so takes nothing const, but a packer only reads.
template <class... Values>
void packInto(std::derived_from<Packer> auto& packer, const Values&... values) {
    transferAll(packer, const_cast<Values&>(values)...);
}

template <class Kind = Packer, class... Values>
QByteArray pack(const Values&... values) {
    Kind packer;
    packInto(packer, values...);
    return std::move(packer.packed);
}

template <class T>
T unpack(QByteArrayView packed) {
    Unpacker unpacker(packed);
    T value{};
    transfer(unpacker, value);
    return value;
}

} // namespace mw
