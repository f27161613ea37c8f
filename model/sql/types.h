#pragma once

#include "model/sql/cursor.h"

#include <optional>

namespace mw::sql {

/// What a database's or file format's type name means, whichever dialect spells it.
struct PhysicalType {
    enum class Family {
        Unknown,
        Text,
        Uuid,
        Binary,
        Json,
        Integer,
        Decimal,
        Float,
        Boolean,
        Date,
        Timestamp,
        Time,
        Struct,
        Array,
        Map
    };
    Family family = Family::Unknown;
    QString name;                 ///< in lower case, without arguments
    int bits = 0;                 ///< of an Integer or Float
    bool isUnsigned = false;      ///< of an Integer
    bool withTimeZone = false;    ///< of a Timestamp or Time
    std::optional<int> length;    ///< of Text or Binary; none is unlimited
    std::optional<int> precision; ///< digits of a Decimal, or of a time's fraction of a second
    std::optional<int> scale;     ///< digits after the point of a Decimal

    static PhysicalType parse(const QString& spelling);
};

/// One level of a type that holds others, in any dialect's spelling: `array<a>`, `row(a b)`, `map(a, b)`, `a[]`.
struct NestedType {
    struct Member {
        QString name;  ///< of a struct's field
        Cursor tokens; ///< its type, and what follows, such as NOT NULL
    };
    PhysicalType::Family family = PhysicalType::Family::Array;
    QString name; ///< in lower case
    std::vector<Member> members;
    std::optional<qint64> size; ///< of `a[3]`
    bool isClosed = true;

    /// Takes the form with a word and a bracket, when it stands here.
    static std::optional<NestedType> take(Cursor& tokens);
    /// Nothing unless all the tokens are one such type.
    static std::optional<NestedType> of(Cursor tokens);
};

/// The tokens of a type's spelling.
Tokens typeTokens(QStringView spelling);
/// As it is written in the text that the tokens point into.
QString spellingOf(const Cursor& tokens);
/// Takes a type, as it stands after `::` or in a CAST.
void skipType(Cursor& tokens);

} // namespace mw::sql
