#include "model/quality/sql/stored_type.h"

#include <QRegularExpression>

namespace mw::quality {
namespace {

/// Spark adds NOT NULL and a comment to a field.
sql::Cursor withoutRemarks(sql::Cursor member) {
    for (int remarks = 0; remarks < 2; ++remarks)
        if (const sql::Token& word = member.peek(member.size() - 2); word.is("not") || word.is("comment"))
            member.dropLast(2);
    return member;
}

StoredType storedTypeOf(const sql::Cursor& tokens) {
    using Family = StoredType::Family;
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression text(R"(^(enum\s*\(|(citext|name|bpchar)$))", anyCase);
    static const QRegularExpression integer(R"(^u?(tiny|small|big|huge)?int(eger)?$)", anyCase);
    static const QRegularExpression timestamp(R"(^timestamp_(s|ms|ns)$)", anyCase);

    StoredType type{.spelling = sql::spellingOf(tokens)};
    if (const auto nested = sql::NestedType::of(tokens)) {
        type.family = nested->family;
        for (const auto& [name, member] : nested->members) {
            if (type.family == Family::Struct)
                type.fieldNames << name;
            type.children.push_back(storedTypeOf(withoutRemarks(member)));
        }
    } else if (type.spelling.contains(text)) {
        type.family = Family::Text;
    } else if (type.spelling.contains(integer)) {
        type.family = Family::Integer;
    } else if (type.spelling.contains(timestamp)) {
        type.family = Family::Timestamp;
    } else {
        const PhysicalType scalar = PhysicalType::parse(type.spelling);
        type.family = scalar.family;
        type.withTimeZone = scalar.withTimeZone;
    }
    if (type.family == Family::Array || type.family == Family::Map)
        type.children.resize(type.family == Family::Array ? 1 : 2);
    return type;
}

} // namespace

StoredType StoredType::parse(const QString& spelling) {
    const sql::Tokens tokens = sql::typeTokens(spelling);
    return storedTypeOf(sql::Cursor(tokens));
}

StoredType StoredType::cellText() {
    return {.spelling = "VARCHAR", .family = Family::Text, .untyped = true};
}

LogicalType StoredType::logicalType() const {
    return logicalTypeOf(family);
}

} // namespace mw::quality
