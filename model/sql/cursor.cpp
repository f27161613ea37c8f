#include "model/sql/cursor.h"

#include <algorithm>

namespace mw::sql {

const Token Cursor::none;

bool Cursor::accept(std::string_view word) {
    if (!peek().is(word))
        return false;
    ++at_;
    return true;
}

bool Cursor::acceptAll(std::initializer_list<std::string_view> words) {
    qsizetype count = 0;
    if (!std::ranges::all_of(words, [&](std::string_view word) { return peek(count++).is(word); }))
        return false;
    at_ += count;
    return true;
}

bool Cursor::acceptAny(std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [this](std::string_view word) { return accept(word); });
}

void Cursor::skip() {
    if (peek().kind == Token::Kind::Symbol && peek().opensBracket())
        bracket();
    else
        take();
}

Cursor Cursor::bracket() {
    if (!peek().opensBracket())
        return {};
    const Token& opening = take();
    const Cursor inside(at_, at_ + std::min<qsizetype>(opening.inside, size()));
    at_ = inside.end_;
    if (opening.isClosed)
        take();
    return inside;
}

bool Cursor::isAtAngledType() const {
    return peek(1).is("<") && peek().isAnyOf({"struct", "array", "map", "list", "range", "row"}) && peek(2).isName() &&
           peek(3).kind != Token::Kind::End;
}

bool Cursor::skipAngles() {
    int depth = 0;
    do {
        depth += peek().is("<") ? 1 : 0;
        depth -= peek().is(">") ? 1 : 0;
        skip();
    } while (depth > 0 && !atEnd());
    return depth <= 0;
}

std::vector<Cursor> Cursor::items() const {
    std::vector<Cursor> parts;
    Cursor reader = *this;
    const Token* start = at_;
    while (!reader.atEnd()) {
        if (reader.peek().is(","))
            parts.emplace_back(std::exchange(start, reader.at_ + 1), reader.at_);
        const bool isAngled = reader.isAtAngledType();
        reader.skip();
        if (isAngled)
            reader.skipAngles();
    }
    if (start < end_)
        parts.emplace_back(start, end_);
    return parts;
}

QStringList Cursor::takeDottedName() {
    const auto isPart = [](const Token& token) { return token.isName() || token.kind == Token::Kind::Hole; };
    QStringList parts;
    while (isPart(peek())) {
        const Token& token = take();
        // BigQuery puts a whole path into one pair of quotes, and lets a project's name hold hyphens.
        parts << (token.source.startsWith(u'`') ? token.text().split(u'.') : QStringList(token.text()));
        if (token.kind == Token::Kind::Hole && peek().is("(") && !peek().spaceBefore)
            skip();
        while (!peek().spaceBefore && token.kind != Token::Kind::QuotedName &&
               (peek().is("-") || (peek(-1).kind != Token::Kind::Word && !peek(-1).is(")") && isPart(peek())) ||
                (peek(-1).is("-") && peek().kind == Token::Kind::Number)))
            parts.last() += take().source;
        if (!accept("."))
            break;
        // SQL Server leaves the usual schema out.
        if (accept("."))
            parts << hole;
    }
    return parts;
}

QStringList Cursor::takeNameList() {
    QStringList names;
    for (const Cursor& item : bracket().items())
        names << item.peek().text();
    return names;
}

} // namespace mw::sql
