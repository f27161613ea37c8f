#pragma once

#include "model/sql/tokens.h"

namespace mw::sql {

/// A stretch of tokens, read from the front. Nothing here fails: past the end there is a token of the kind End.
class Cursor {
public:
    Cursor() = default;
    Cursor(const Token* first, const Token* end) : first_(first), at_(first), end_(end) {}
    explicit Cursor(const Tokens& tokens) : Cursor(tokens.data(), tokens.data() + tokens.size()) {}

    bool atEnd() const { return at_ >= end_; }
    qsizetype size() const { return end_ - at_; }
    const Token* begin() const { return at_; }
    const Token* end() const { return end_; }
    /// A negative number looks back, as far as the start of this stretch.
    const Token& peek(qsizetype ahead = 0) const { return ahead < size() && ahead >= first_ - at_ ? at_[ahead] : none; }
    const Token& last() const { return atEnd() ? none : end_[-1]; }
    /// Whether two symbols stand here with nothing between them, as in `::`.
    bool isAt(std::string_view first, std::string_view second) const {
        return peek().is(first) && peek(1).is(second) && !peek(1).spaceBefore;
    }

    const Token& take() { return atEnd() ? none : *at_++; }
    bool accept(std::string_view word);
    /// Takes the words if they are all there, in this order.
    bool acceptAll(std::initializer_list<std::string_view> words);
    bool acceptAny(std::initializer_list<std::string_view> words);
    void dropLast(qsizetype count = 1) { end_ -= std::min(count, size()); }
    /// Takes one token, or a whole bracket.
    void skip();
    /// Takes a bracket and gives what is in it; nothing when none stands here.
    Cursor bracket();
    /// Takes all up to where `stops`, which is asked outside brackets, says so.
    template <class Stops>
    Cursor takeUntil(const Stops& stops) {
        const Token* start = at_;
        while (!atEnd() && !stops(std::as_const(*this)))
            skip();
        return {start, at_};
    }
    /// The rest, cut at the commas that no bracket holds, nor the angles of a type.
    std::vector<Cursor> items() const;
    /// Takes `<...>` after a word such as `struct`, and says whether it is closed.
    bool skipAngles();
    bool isAtAngledType() const;
    /// Takes `a.b.c`, and gives its parts. Those that are not known are `hole`.
    QStringList takeDottedName();
    /// The first token of each item of a bracket, as text.
    QStringList takeNameList();

protected:
    static const Token none;
    const Token* first_ = nullptr;
    const Token* at_ = nullptr;
    const Token* end_ = nullptr;
};

} // namespace mw::sql
