#include "model/sql/tracing/clauses.h"
#include "model/sql/types.h"

namespace mw::sql {
namespace {

/// Goes through the tokens knowing only whether a value is due. A word where none is due is never a column.
class ExpressionReader {
public:
    ExpressionReader(Context& context, const Cursor& tokens, const Position& position)
        : context_(context), tokens_(tokens), position_(position), level_(context) {}

    Expression read() {
        context_.spend(tokens_.size());
        while (!tokens_.atEnd())
            isValueDue_ ? readValue() : readAfterValue();
        if (values_ != 1 || hasOperator_) {
            result_.name.clear();
            result_.isComputed = true;
        }
        return std::move(result_);
    }

private:
    const Token& peek(int ahead = 0) const { return tokens_.peek(ahead); }
    bool dialectHas(Dialect::Trait trait) const { return context_.dialect.has(trait); }

    void addValue(const Origins& origins = {}, bool isComputed = true) {
        context_.spend(origins.size());
        result_.origins.add(origins);
        result_.isComputed = result_.isComputed || isComputed;
        isValueDue_ = false;
        ++values_;
    }

    void addOperator() {
        tokens_.take();
        hasOperator_ = isValueDue_ = true;
    }

    void readValue() {
        const Token& token = peek();
        if (token.kind == Token::Kind::Symbol)
            return readSymbol();
        if (token.kind == Token::Kind::Hole)
            return readHole();
        if (token.kind == Token::Kind::Word && !peek(1).is(".") && readKeyword())
            return;
        if (token.isName())
            return readName();
        if (!token.isClosed)
            context_.doubt({tokens_.begin(), tokens_.begin() + 1});
        else if (token.isString() && token.source.startsWith(u'$'))
            context_.noteMention(tokens_);
        tokens_.take();
        addValue();
    }

    void readSymbol() {
        if (peek().opensBracket())
            return readBracket();
        if (tokens_.accept("*"))
            return addWholeRow(position_.scope.star());
        if (!peek().isAnyOf({"@", ":", "$", "?", "%", "&"}))
            return addOperator();
        // A parameter or variable, such as `@@name` or `%(name)s`.
        tokens_.take();
        while (!tokens_.atEnd() && !peek().spaceBefore &&
               (peek().kind != Token::Kind::Symbol || peek().isAnyOf({"@", "(", "{", "."})))
            tokens_.skip();
        addValue();
    }

    void addWholeRow(const Relation& row) {
        context_.noteStar(row, peek(-1).offset);
        context_.use(row.wholeRow(), -1, position_.decidesRows);
        addValue(row.wholeRow());
    }

    void readBracket() {
        const Token& opening = peek();
        const Cursor inside = tokens_.bracket();
        if (!opening.isClosed)
            context_.statement.doubts.push_back(opening.offset);
        if (startsQuery(inside))
            return addValue(subquery(inside));
        if (opening.is("{"))
            return addValue(readEntries(inside));
        if (opening.is("[") && readComprehension(inside))
            return;
        const Expression inner = readExpression(context_, inside, position_);
        result_.name = inner.name;
        addValue(inner.origins, inner.isComputed || opening.is("["));
    }

    Origins subquery(const Cursor& query) {
        const Origins origins = readQuery(context_, query, position_.scope).wholeRow();
        context_.use(origins, -1, position_.decidesRows);
        return origins;
    }

    /// `{key: value}`
    Origins readEntries(const Cursor& entries) {
        Origins origins;
        for (Cursor entry : entries.items()) {
            if (entry.peek(1).is(":") && !entry.peek(2).is(":"))
                entry = {entry.begin() + 2, entry.end()};
            origins.add(readExpression(context_, entry, position_).origins);
        }
        return origins;
    }

    /// `[f(x) for x in list]`
    bool readComprehension(const Cursor& inside) {
        Cursor rest = inside;
        rest.takeUntil([](const Cursor& at) { return at.peek().is("for") && at.peek(2).is("in"); });
        if (rest.atEnd())
            return false;
        const Scope scope{.outer = &position_.scope, .variables = {rest.peek(1).text()}};
        addValue(readExpression(context_, inside, {scope, position_.aliases, position_.decidesRows}).origins);
        return true;
    }

    void readHole() {
        const Token& token = tokens_.take();
        result_.hasHole = true;
        Cursor madeFrom = !peek().spaceBefore && peek().is("(") ? tokens_.bracket() : Cursor();
        if (peek(1).isName() && tokens_.accept(".")) {
            tokens_.take();
            madeFrom = {&token + 1, tokens_.begin()};
        }
        Origins origins = suspectsIn({&token, &token + 1});
        origins.add(suspectsIn(madeFrom));
        addValue(origins);
    }

    Origins suspectsIn(const Cursor& tokens) {
        Origins all;
        for (const Token& token : tokens)
            for (const QString& name : namesIn(token)) {
                context_.spend(position_.scope.width());
                const Origins found = position_.scope.suspectsFor(name);
                context_.use(found, token.offset, position_.decidesRows);
                all.add(found);
            }
        return all;
    }

    bool readKeyword() {
        const Token& word = peek();
        const Token& next = peek(1);
        if (word.is("exists") && next.is("(")) {
            tokens_.take();
            const Cursor query = tokens_.bracket();
            addValue(startsQuery(query) ? existence(query) : readArguments(context_, word, query, position_));
        } else if (word.has(Role::Prefix) || startsPhrase()) {
            addOperator();
        } else if ((word.has(Role::Constant) && !next.is("(")) || (word.has(Role::LiteralType) && next.isString())) {
            tokens_.take();
            addValue();
        } else if (tokens_.acceptAll({"current", "row"}) || acceptsSequence()) {
            addValue();
        } else if (tokens_.isAtAngledType()) {
            tokens_.take();
            tokens_.skipAngles();
        } else {
            return false;
        }
        return true;
    }

    /// Words that are keywords only by what follows them.
    bool startsPhrase() const {
        const Token& word = peek();
        const Token& next = peek(1);
        const bool isValue = next.kind != Token::Kind::End && next.kind != Token::Kind::Symbol &&
                             !next.has(Role::Infix) && !next.isAnyOf({"as", "is", "end", "asc", "desc"});
        if (word.is("interval"))
            return isValue || next.isAnyOf({"(", "-", "@", ":"});
        if (word.isAnyOf({"array", "map"}))
            return next.isAnyOf({"[", "{"});
        return next.is("by") || (word.is("grouping") && next.is("sets")) ||
               (isValue && word.isAnyOf({"max", "min", "key", "binary", "table", "model", "running", "final"}));
    }

    bool acceptsSequence() {
        if (!tokens_.acceptAll({"next", "value", "for"}))
            return false;
        tokens_.takeDottedName();
        return true;
    }

    /// What the rows are does not matter, only that there are some.
    Origins existence(const Cursor& query) {
        readQuery(context_, query, position_.scope);
        return {};
    }

    void readName() {
        const Token& first = peek();
        QStringList parts = takePath();
        if (tokens_.acceptAll({".", "*"})) {
            const Source* source = position_.scope.sourceNamed(parts);
            return source ? addWholeRow(*source->relation) : addColumn(first, parts);
        }
        if (peek().is("(") && !(peek(1).is("+") && peek(2).is(")")))
            return readCall(first, parts);
        const QString name = parts.last();
        const qsizetype named = parts.size();
        takeMembers(parts);
        addColumn(first, parts);
        result_.name = parts.size() == named ? name : parts.last();
    }

    QStringList takePath() {
        QStringList parts;
        do {
            const Token& token = tokens_.take();
            const bool isPath = token.source.startsWith(u'`') && dialectHas(Dialect::DatePartsLast);
            parts << (isPath ? token.text().split(u'.') : QStringList(token.text()));
        } while (peek(1).isName() && tokens_.accept("."));
        return parts;
    }

    bool isAtVariantPath() const {
        return dialectHas(Dialect::VariantPaths) && peek().is(":") && (peek(1).isName() || peek(1).is("["));
    }

    /// `:a.b` and `[0].c`, as far as they hold no expression.
    void takeMembers(QStringList& parts) {
        for (;;) {
            const bool isIndex = peek().is("[") && peek(2).is("]") && !peek(1).isName();
            if (isIndex && peek(1).isString())
                parts << peek(1).text();
            if (isIndex) {
                tokens_.skip();
            } else if (isAtVariantPath() || (peek().is(".") && peek(1).isName() && !peek(2).is("("))) {
                tokens_.take();
                if (peek().isName())
                    parts << tokens_.take().text();
            } else {
                return;
            }
        }
    }

    void addColumn(const Token& first, const QStringList& parts) {
        context_.spend(position_.scope.width());
        if (parts.last().contains(hole))
            return addValue(suspectsIn({&first, tokens_.begin()}));
        const Meaning meaning = position_.scope.resolve(parts, position_.aliases, context_.dialect);
        if (!meaning.isFound)
            noteUnresolved(first, parts);
        context_.use(meaning.origins, meaning.isComputed ? -1 : first.offset, position_.decidesRows);
        addValue(meaning.origins, meaning.isComputed);
    }

    /// Without any table it is a variable of the script, unless one turns up in what could not be followed.
    void noteUnresolved(const Token& first, const QStringList& parts) {
        context_.suspect({&first, tokens_.begin()});
        if (parts.size() > 1 && !context_.statement.tables.empty() && !position_.scope.sourceNamed(parts.mid(0, 1)))
            context_.statement.doubts.push_back(first.offset);
    }

    void readCall(const Token& first, QStringList parts) {
        const Token& function = peek(-1);
        const Cursor arguments = tokens_.bracket();
        parts.removeLast();
        // `column.method()`
        if (!parts.isEmpty() && !position_.scope.suspectsFor(parts.last()).isEmpty())
            addColumn(first, parts);
        if (startsQuery(arguments) && !function.is("trim"))
            return addValue(subquery(arguments));
        const Cursor cast = Cursor(arguments).takeUntil([](const Cursor& at) { return at.peek().is("as"); });
        if (function.isAnyOf({"cast", "try_cast", "safe_cast"}) && cast.last().isName() && cast.size() <= 3)
            result_.name = cast.size() == 1 || cast.peek(1).is(".") ? cast.last().text() : QString();
        addValue(readArguments(context_, function, arguments, position_));
    }

    void readAfterValue() {
        const Token& token = peek();
        if (tokens_.isAt(":", ":")) {
            tokens_.acceptAll({":", ":"});
            skipType(tokens_);
            result_.isComputed = true;
        } else if (token.opensBracket() || token.kind == Token::Kind::Hole) {
            readValue();
        } else if (isAtVariantPath() || token.is(".")) {
            tokens_.take();
            if (!peek().opensBracket())
                tokens_.take();
            result_.isComputed = true;
        } else if (token.kind == Token::Kind::Symbol) {
            readOperatorSymbol();
        } else if (tokens_.size() == 1 && !token.isAnyOf({"end", "isnull", "notnull", "null"}) &&
                   token.kind != Token::Kind::Number && !(token.isString() && peek(-1).has(Role::LiteralType))) {
            result_.alias = tokens_.take().text();
        } else if (token.isName()) {
            readWordAfterValue();
        } else {
            tokens_.take();
        }
    }

    /// Symbols that touch are one operator, so that the `@` of `<@` starts no variable.
    void readOperatorSymbol() {
        const bool isComma = peek().is(",");
        addOperator();
        while (!isComma && !peek().spaceBefore && peek().isAnyOf({"@", "&", "*"}) &&
               (peek(1).spaceBefore || peek(1).is(">")))
            tokens_.take();
    }

    void readWordAfterValue() {
        if (tokens_.accept("as")) {
            peek().isName() ? skipType(tokens_) : tokens_.skip();
        } else if (tokens_.acceptAny({"collate", "using", "returning"})) {
            tokens_.skip();
        } else if (peek(1).is("(") && tokens_.accept("operator")) {
            tokens_.skip();
            hasOperator_ = isValueDue_ = true;
        } else if (tokens_.accept("is")) {
            readPredicate();
        } else if (tokens_.accept("over")) {
            addValue(peek().is("(") ? readWindow(context_, tokens_.bracket(), position_) : namedWindow());
        } else if (peek().is("not") && peek(1).has(Role::Infix)) {
            tokens_.take();
        } else if (peek().has(Role::Infix)) {
            addOperator();
        } else if (peek(1).isAnyOf({".", "("}) && peek().roles == 0) {
            readName();
        } else {
            readStrayWord();
        }
    }

    void readPredicate() {
        tokens_.accept("not");
        hasOperator_ = true;
        isValueDue_ = tokens_.acceptAll({"distinct", "from"});
        if (!isValueDue_)
            tokens_.take();
    }

    Origins namedWindow() {
        const QString name = tokens_.take().text().toLower();
        for (const Scope* scope = &position_.scope; scope; scope = scope->outer)
            if (scope->windows.contains(name))
                return scope->windows[name];
        return {};
    }

    /// It is a keyword that is not known here, or a column after a comma that is missing.
    void readStrayWord() {
        const Token& word = tokens_.take();
        hasOperator_ = true;
        if (!word.has(Role::Suffix) && !word.has(Role::DatePart))
            result_.origins.add(suspectsIn({&word, &word + 1}));
    }

    Context& context_;
    Cursor tokens_;
    const Position& position_;
    const Context::Level level_;
    Expression result_;
    bool isValueDue_ = true;
    bool hasOperator_ = false;
    int values_ = 0;
};

} // namespace

Expression readExpression(Context& context, Cursor tokens, const Position& position) {
    return ExpressionReader(context, tokens, position).read();
}

} // namespace mw::sql
