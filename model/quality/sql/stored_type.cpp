#include "model/quality/sql/stored_type.h"

#include <QRegularExpression>

namespace mw::quality {
namespace {

void addStructField(StoredType& type, const QString& declaration) {
    static const QRegularExpression form(R"re(^\s*(?:"((?:[^"]|"")*)"|`((?:[^`]|``)*)`|([^\s:]+))\s*:?\s*(.*)$)re",
                                         QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression extras(R"(\s+(not null|comment\s+'[^']*')\s*$)",
                                           QRegularExpression::CaseInsensitiveOption);
    const auto match = form.match(declaration);
    if (!match.hasMatch())
        return;
    type.fieldNames << match.captured(1).replace("\"\"", "\"") + match.captured(2).replace("``", "`") +
                           match.captured(3);
    type.children.push_back(StoredType::parse(match.captured(4).remove(extras).remove(extras)));
}

} // namespace

StoredType StoredType::parse(const QString& spelling) {
    constexpr auto options = QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption;
    static const QRegularExpression list(R"(^(.+)\[\d*\]$)", options);
    static const QRegularExpression nested(R"(^(struct|row|record|array|list|map)\s*[(<](.*)[)>]$)", options);
    static const QRegularExpression text(R"(^(enum\s*\(|(citext|name|bpchar)$))", options);
    static const QRegularExpression integer(R"(^u?(tiny|small|big|huge)?int(eger)?$)", options);
    static const QRegularExpression timestamp(R"(^timestamp_(s|ms|ns)$)", options);

    StoredType type{.spelling = spelling.trimmed()};
    if (const auto items = list.match(type.spelling); items.hasMatch()) {
        type.family = Family::Array;
        type.children.push_back(parse(items.captured(1)));
    } else if (const auto match = nested.match(type.spelling); match.hasMatch()) {
        const QString name = match.captured(1).toLower();
        type.family = name == "map" ? Family::Map : name == "array" || name == "list" ? Family::Array : Family::Struct;
        for (const QString& argument : splitTypeArguments(match.captured(2))) {
            if (type.family == Family::Struct)
                addStructField(type, argument);
            else
                type.children.push_back(parse(argument));
        }
        if (type.family == Family::Map)
            type.children.resize(2);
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
        type.children.resize(type.family == Family::Array ? 1 : type.family == Family::Map ? 2 : 0);
    }
    return type;
}

StoredType StoredType::cellText() {
    return {.spelling = "VARCHAR", .family = Family::Text, .untyped = true};
}

LogicalType StoredType::logicalType() const {
    if (family == Family::Decimal)
        return LogicalType::Number;
    return PhysicalType{.family = family}.logicalType();
}

} // namespace mw::quality
