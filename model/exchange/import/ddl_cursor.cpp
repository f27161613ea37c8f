#include "model/exchange/import/ddl_cursor.h"

#include "model/base/error.h"
#include "model/base/tr.h"

namespace mw::exchange {

const DdlCursor::Token& DdlCursor::peek(size_t ahead) const {
    static const Token none;
    return at_ + ahead < end_ ? script_->tokens[at_ + ahead] : none;
}

const DdlCursor::Token& DdlCursor::take() {
    const Token& token = peek();
    at_ = std::min(at_ + 1, end_);
    return token;
}

bool DdlCursor::accept(std::initializer_list<const char*> words) {
    size_t count = 0;
    if (!std::ranges::all_of(words, [&](const char* word) { return peek(count++).is(word); }))
        return false;
    at_ += count;
    return true;
}

void DdlCursor::skip() {
    if (peek().isAnyOf({"(", "["}))
        bracket();
    else
        take();
}

DdlCursor DdlCursor::bracket() {
    if (!peek().isAnyOf({"(", "["}))
        fail(Tr::tr("An opening bracket is missing here. Add it."));
    int depth = 0;
    for (size_t i = at_; i < end_; ++i) {
        depth += script_->tokens[i].isAnyOf({"(", "["}) ? 1 : script_->tokens[i].isAnyOf({")", "]"}) ? -1 : 0;
        if (depth == 0)
            return {*script_, std::exchange(at_, i + 1) + 1, i};
    }
    fail(Tr::tr("This bracket is never closed. Close it."));
}

std::vector<DdlCursor> DdlCursor::split(const char* separator) const {
    std::vector<DdlCursor> parts;
    DdlCursor reader = *this;
    size_t start = at_;
    int angles = 0;
    bool inBetween = false;
    while (!reader.atEnd()) {
        if (reader.peek().isAnyOf({"struct", "array", "map", "list"}) && reader.peek(1).is("<"))
            ++angles;
        else if (reader.peek().is(">") && angles > 0)
            --angles;
        // The AND of a BETWEEN joins no conditions.
        const bool isBound = reader.peek().is("and") && std::exchange(inBetween, false);
        inBetween = inBetween || reader.peek().is("between");
        if (reader.peek().is(separator) && angles == 0 && !isBound)
            parts.emplace_back(*script_, std::exchange(start, reader.at_ + 1), reader.at_);
        reader.skip();
    }
    if (start < end_)
        parts.emplace_back(*script_, start, end_);
    return parts;
}

QString DdlCursor::name() {
    if (!peek().isName())
        fail(Tr::tr("A name is missing here. Add it."));
    return take().text;
}

QStringList DdlCursor::qualifiedName() {
    QStringList parts;
    do {
        const bool isBackquoted = peek().source.startsWith('`');
        parts << name();
        // BigQuery puts the whole path into one pair of quotes, and lets a project's name hold hyphens.
        if (isBackquoted && parts.size() == 1 && !peek().is("."))
            return parts.first().split('.');
        while (peek().is("-") && !peek().spaceBefore && !peek(1).spaceBefore) {
            parts.last() += take().text;
            parts.last() += take().text;
        }
    } while (accept("."));
    return parts;
}

QStringList DdlCursor::nameList() {
    QStringList names;
    for (DdlCursor entry : bracket().split(","))
        names << entry.name();
    return names;
}

QString DdlCursor::text() {
    accept("=");
    QString joined;
    while (peek().kind == Token::Kind::String || peek().source.startsWith('"'))
        joined += take().text;
    return joined;
}

QString DdlCursor::rest() const {
    QString sql;
    for (size_t i = 0; at_ + i < end_; ++i) {
        const Token& token = peek(i);
        sql += token.spaceBefore && i > 0 ? " " : "";
        if (token.kind == Token::Kind::QuotedName)
            sql += '"' + QString(token.text).replace('"', "\"\"") + '"';
        else
            sql += token.kind == Token::Kind::String ? '\'' + QString(token.text).replace('\'', "''") + '\''
                                                     : token.source;
    }
    return sql;
}

void DdlCursor::fail(const QString& message) const {
    const qsizetype offset = at_ < script_->tokens.size() ? script_->tokens[at_].offset : script_->text.size();
    throw Error(Tr::tr("%1, %2: %3").arg(script_->path, quality::positionText(script_->text, offset), message));
}

namespace {

Field readStructField(DdlCursor& cursor, const QString& dialect, int depth) {
    const QString name = cursor.name();
    cursor.accept(":");
    Field field = readDdlType(cursor, dialect, depth);
    field.name = name;
    return field;
}

void readNestedAttributes(DdlCursor& cursor, Field& field) {
    while (!cursor.atEnd() && !cursor.peek().isAnyOf({",", ">"})) {
        if (cursor.accept({"not", "null"}))
            field.required = true;
        else if (cursor.accept("comment"))
            field.description = cursor.text();
        else if (cursor.accept("options"))
            field.description = readDdlOptions(cursor);
        else
            cursor.skip();
    }
}

Field readNestedType(DdlCursor& cursor, const QString& dialect, int depth) {
    const bool isArray = cursor.peek().isAnyOf({"array", "list"});
    const bool isMap = cursor.take().is("map");
    const bool isAngled = cursor.accept("<");
    DdlCursor bracketed = isAngled ? cursor : cursor.bracket();
    DdlCursor& inside = isAngled ? cursor : bracketed;
    Field field{.type = isArray ? LogicalType::Array
                        : isMap ? LogicalType::Map
                                : LogicalType::Object,
                .physicalType = isArray ? "array"
                                : isMap ? "map"
                                        : "struct"};
    while (!inside.atEnd() && !inside.peek().is(">")) {
        field.children.push_back(isArray || isMap ? readDdlType(inside, dialect, depth + 1)
                                                  : readStructField(inside, dialect, depth + 1));
        readNestedAttributes(inside, field.children.back());
        inside.accept(",");
    }
    if ((isAngled && !cursor.accept(">")) || ((isArray || isMap) && field.children.size() != (isMap ? 2 : 1)))
        cursor.fail(Tr::tr("The nested type that ends here is not complete. Correct it."));
    return field;
}

Field readScalarType(DdlCursor& cursor, const QString& dialect) {
    QString spelling = cursor.qualifiedName().last();
    if (spelling.compare("enum", Qt::CaseInsensitive) == 0 && cursor.peek().is("(")) {
        Field field{.type = LogicalType::String, .physicalType = spelling, .allowed = QStringList()};
        for (DdlCursor entry : cursor.bracket().split(","))
            *field.allowed << entry.text();
        return field;
    }
    for (;;) {
        if (cursor.peek().is("(")) {
            spelling += '(' + cursor.bracket().rest().replace(", ", ",") + ')';
        } else if (cursor.peek().isAnyOf({"precision", "varying", "unsigned", "local", "zone"}) ||
                   (cursor.peek().isAnyOf({"with", "without"}) && cursor.peek(1).isAnyOf({"time", "local"})) ||
                   (cursor.peek().is("time") && cursor.peek(1).is("zone"))) {
            spelling += ' ' + cursor.take().text;
        } else {
            break;
        }
    }
    const QString lower = spelling.toLower();
    if (lower == "float" && QStringList{"postgres", "snowflake", "sqlserver"}.contains(dialect))
        spelling = "double precision"; // That is what it is there; elsewhere the word means half as many bits.
    Field field = scalarField(spelling);
    const PhysicalType physical = PhysicalType::parse(spelling);
    if (dialect == "mysql" && lower == "tinyint(1)")
        field.type = LogicalType::Boolean;
    if (dialect == "snowflake" && physical.family == PhysicalType::Family::Decimal && physical.scale.value_or(0) == 0)
        field.type = LogicalType::Integer;
    if (physical.family == PhysicalType::Family::Text && physical.length)
        field.limits.maxLength = *physical.length;
    field.required = lower.endsWith("serial");
    return field;
}

} // namespace

Field readDdlType(DdlCursor& cursor, const QString& dialect, int depth) {
    if (depth > 24)
        cursor.fail(Tr::tr("Types nest deeper than 24 levels here. Flatten them."));
    if (!cursor.peek().isName())
        cursor.fail(Tr::tr("A type is missing here. Add it."));
    const bool isNested = cursor.peek().isAnyOf({"array", "list", "map", "struct", "row", "object"}) &&
                          cursor.peek(1).isAnyOf({"<", "("});
    Field field = isNested ? readNestedType(cursor, dialect, depth) : readScalarType(cursor, dialect);
    for (; depth < 24 && (cursor.peek().is("[") || cursor.accept("array")); ++depth) {
        if (cursor.peek().is("["))
            cursor.bracket();
        field = arrayOf(field);
    }
    return field;
}

QString readDdlOptions(DdlCursor& cursor) {
    for (DdlCursor entry : cursor.bracket().split(","))
        if (entry.accept("description"))
            return entry.text();
    return {};
}

} // namespace mw::exchange
