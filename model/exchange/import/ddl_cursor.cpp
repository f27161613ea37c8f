#include "model/exchange/import/ddl_cursor.h"

#include "model/base/error.h"
#include "model/base/tr.h"

namespace mw::exchange {

DdlCursor::Script::Script(QString path, QString text, const sql::Dialect& dialect)
    : path(std::move(path)), text(std::move(text)), tokens(sql::wholeTokensOf(this->text, dialect)) {}

DdlCursor DdlCursor::with(const sql::Cursor& stretch) const {
    DdlCursor other = *this;
    static_cast<Cursor&>(other) = stretch;
    return other;
}

void DdlCursor::skip() {
    if (peek().opensBracket())
        bracket();
    else
        take();
}

DdlCursor DdlCursor::bracket() {
    if (!peek().opensBracket())
        fail(Tr::tr("An opening bracket is missing here. Add it."));
    if (!peek().isClosed)
        fail(Tr::tr("This bracket is never closed. Close it."));
    return with(Cursor::bracket());
}

std::vector<DdlCursor> DdlCursor::parts() const {
    std::vector<DdlCursor> all;
    for (const sql::Cursor& item : items())
        all.push_back(with(item));
    return all;
}

std::vector<DdlCursor> DdlCursor::conditions(std::string_view joiner) const {
    std::vector<DdlCursor> all;
    bool isInBetween = false;
    const auto joins = [&](const sql::Cursor& at) {
        const bool isBound = at.peek().is("and") && std::exchange(isInBetween, false);
        isInBetween = isInBetween || at.peek().is("between");
        return at.peek().is(joiner) && !isBound;
    };
    for (sql::Cursor reader = *this; !reader.atEnd(); reader.take())
        all.push_back(with(reader.takeUntil(joins)));
    return all;
}

QString DdlCursor::name() {
    if (!peek().isName())
        fail(Tr::tr("A name is missing here. Add it."));
    return take().text();
}

QStringList DdlCursor::qualifiedName() {
    const QStringList name = takeDottedName();
    if (name.isEmpty() || peek(-1).is("."))
        fail(Tr::tr("A name is missing here. Add it."));
    return name;
}

QStringList DdlCursor::nameList() {
    QStringList names;
    for (DdlCursor entry : bracket().parts())
        names << entry.name();
    return names;
}

QString DdlCursor::text() {
    accept("=");
    QString joined;
    while (peek().isString() || peek().source.startsWith(u'"'))
        joined += take().text();
    return joined;
}

QString DdlCursor::rest() const {
    const sql::Dialect& standard = *sql::Dialect::named("postgres");
    QString written;
    for (const sql::Token& token : *this) {
        written += token.spaceBefore && !written.isEmpty() ? " " : "";
        if (token.kind == sql::Token::Kind::QuotedName)
            written += standard.quoted(token.text());
        else
            written += token.isString() ? standard.literal(token.text()) : token.text();
    }
    return written;
}

void DdlCursor::fail(const QString& message) const {
    const bool isAtEnd = begin() == script_->tokens.data() + script_->tokens.size();
    const qsizetype offset = isAtEnd ? script_->text.size() : begin()->offset;
    throw Error(Tr::tr("%1, %2: %3").arg(script_->path, sql::positionText(script_->text, offset), message));
}

namespace {

void readNestedAttributes(DdlCursor& cursor, Field& field) {
    while (!cursor.atEnd()) {
        if (cursor.acceptAll({"not", "null"}))
            field.required = true;
        else if (cursor.accept("comment"))
            field.description = cursor.text();
        else if (cursor.accept("options"))
            field.description = readDdlOptions(cursor);
        else
            cursor.skip();
    }
}

Field fieldOfNested(const sql::NestedType& type, const DdlCursor& after, const QString& dialect, int depth) {
    Field field{.type = logicalTypeOf(type.family)};
    const bool isStruct = field.type == LogicalType::Object;
    field.physicalType = isStruct ? "struct" : logicalTypeName(field.type);
    if (!type.isClosed || (!isStruct && type.members.size() != (field.type == LogicalType::Map ? 2 : 1)))
        after.fail(Tr::tr("The nested type that ends here is not complete. Correct it."));
    for (const auto& [name, tokens] : type.members) {
        DdlCursor member = after.with(tokens);
        if (isStruct && name.isEmpty())
            member.fail(Tr::tr("A name is missing here. Add it."));
        field.children.push_back(readDdlType(member, dialect, depth + 1));
        readNestedAttributes(member, field.children.back());
        if (isStruct)
            field.children.back().name = name;
    }
    return field;
}

Field readScalarType(DdlCursor& cursor, const QString& dialect) {
    QString spelling = cursor.qualifiedName().last();
    if (spelling.compare("enum", Qt::CaseInsensitive) == 0 && cursor.peek().is("(")) {
        Field field{.type = LogicalType::String, .physicalType = spelling, .allowed = QStringList()};
        for (DdlCursor entry : cursor.bracket().parts())
            *field.allowed << entry.text();
        return field;
    }
    for (;;) {
        if (cursor.peek().is("(")) {
            spelling += '(' + cursor.bracket().rest().replace(", ", ",") + ')';
        } else if (cursor.peek().isAnyOf({"precision", "varying", "unsigned", "local", "zone"}) ||
                   (cursor.peek().isAnyOf({"with", "without"}) && cursor.peek(1).isAnyOf({"time", "local"})) ||
                   (cursor.peek().is("time") && cursor.peek(1).is("zone"))) {
            spelling += ' ' + cursor.take().text();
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
    const std::optional<sql::NestedType> nested = sql::NestedType::take(cursor);
    Field field = nested ? fieldOfNested(*nested, cursor, dialect, depth) : readScalarType(cursor, dialect);
    for (; depth < 24 && (cursor.peek().is("[") || cursor.accept("array")); ++depth) {
        if (cursor.peek().is("["))
            cursor.bracket();
        field = arrayOf(field);
    }
    return field;
}

QString readDdlOptions(DdlCursor& cursor) {
    for (DdlCursor entry : cursor.bracket().parts())
        if (entry.accept("description"))
            return entry.text();
    return {};
}

} // namespace mw::exchange
