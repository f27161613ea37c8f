#include "model/exchange/import/ddl_cursor.h"

#include "model/base/error.h"
#include "model/base/tr.h"

namespace mw::exchange {
namespace {

std::vector<qsizetype> lineStartsOf(const QString& text) {
    std::vector<qsizetype> starts{0};
    for (qsizetype at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        starts.push_back(at + 1);
    return starts;
}

/// Takes `${a}`, `$(a)`, `{{ a }}`, `&a` or `:a`, as deployment tools write their variables.
bool skipVariable(sql::Cursor& cursor) {
    const bool hasSign = cursor.peek().isAnyOf({"$", "&", ":"}) && !cursor.peek(1).spaceBefore &&
                         (cursor.peek(1).isName() || cursor.peek(1).opensBracket());
    if (!hasSign && !cursor.peek().is("{"))
        return false;
    if (hasSign)
        cursor.take();
    cursor.skip();
    return true;
}

} // namespace

DdlCursor::Script::Script(QString path, QString text, const sql::Dialect& dialect)
    : path(std::move(path)), text(std::move(text)), tokens(sql::wholeTokensOf(this->text, dialect)),
      lineStarts(lineStartsOf(this->text)) {}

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

/// Nothing, and takes nothing, unless the name has a variable.
QStringList DdlCursor::takeNameWithVariables() {
    sql::Cursor reader = *this;
    QStringList parts;
    bool hasVariable = false;
    do {
        const sql::Token* first = reader.begin();
        while (!reader.atEnd() && (reader.begin() == first || !reader.peek().spaceBefore)) {
            if (skipVariable(reader))
                hasVariable = true;
            else if (reader.peek().isName() || reader.peek().kind == sql::Token::Kind::Number)
                reader.take();
            else
                break;
        }
        const sql::Cursor part(first, reader.begin());
        parts << (part.size() == 1 ? part.peek().text() : sql::spellingOf(part));
    } while (reader.accept("."));
    if (!hasVariable || parts.contains(QString()))
        return {};
    at_ = reader.begin();
    return parts;
}

QStringList DdlCursor::qualifiedName() {
    if (const QStringList name = takeNameWithVariables(); !name.isEmpty())
        return name;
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

QString standardSpelling(const sql::Token& token) {
    const sql::Dialect& standard = *sql::Dialect::named("postgres");
    if (token.kind == sql::Token::Kind::QuotedName)
        return standard.quoted(token.text());
    return token.isString() ? standard.literal(token.text()) : token.text();
}

QString DdlCursor::rest() const {
    QString written;
    for (const sql::Token& token : *this)
        written += (token.spaceBefore && !written.isEmpty() ? " " : "") + standardSpelling(token);
    return written;
}

QString DdlCursor::start() const {
    constexpr qsizetype most = 6;
    QString words;
    // What stands in quotes may be long, or secret.
    for (const sql::Token& token : sql::Cursor(begin(), begin() + std::min(size(), most)))
        words += (token.spaceBefore ? " " : "") + (token.isString() ? QString("…") : token.source.toString());
    return words.trimmed() + (size() > most ? " …" : "");
}

qsizetype DdlCursor::offset() const {
    return begin() == script_->tokens.data() + script_->tokens.size() ? script_->text.size() : begin()->offset;
}

SourceLine DdlCursor::line() const {
    const std::vector<qsizetype>& starts = script_->lineStarts;
    return {script_->path, int(std::ranges::upper_bound(starts, offset()) - starts.begin())};
}

QString DdlCursor::located(const QString& message) const {
    const int number = line().line;
    const qsizetype column = offset() - script_->lineStarts[size_t(number) - 1] + 1;
    return Tr::tr("%1, line %2, column %3: %4")
        .arg(script_->path, QString::number(number), QString::number(column), message);
}

void DdlCursor::fail(const QString& message) const {
    throw Error(located(message));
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

/// A word that means something else in one dialect is given the name that means the same in all.
QString unambiguousType(const QString& spelling, const QString& dialect) {
    static const QHash<QString, QString> meanings{{"postgres float", "double precision"},
                                                  {"sqlserver float", "double precision"},
                                                  {"snowflake float", "double precision"},
                                                  {"snowflake float4", "double precision"},
                                                  {"snowflake real", "double precision"},
                                                  {"mysql real", "double precision"},
                                                  {"sqlserver timestamp", "rowversion"},
                                                  {"mysql serial", "bigserial"},
                                                  {"bigquery int", "int64"},
                                                  {"bigquery integer", "int64"},
                                                  {"bigquery smallint", "int64"},
                                                  {"bigquery tinyint", "int64"}};
    return meanings.value(dialect + ' ' + spelling.toLower(), spelling);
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
    spelling = unambiguousType(spelling, dialect);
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
