#include "model/code/jinja/expression.h"

#include "model/sql/script.h"

namespace mw::jinja {
namespace {

using Kind = Value::Kind;

/// Works out the value while it parses.
class Evaluator {
public:
    Evaluator(QStringView source, Host& host) : rest_(source.trimmed()), host_(host) { host.spend(source.size()); }

    bool hasReadAll() const { return rest_.isEmpty(); }

    Value expression() {
        constexpr int deepest = 40;
        if (++depth_ > deepest)
            throw sql::TooComplex();
        Value value = binary(0);
        if (const void* place = rest_.data(); accept(u"if")) {
            const std::optional<bool> holds = binary(0).truth();
            const Value otherwise = accept(u"else") ? expression() : Value::ofText({});
            if (!(holds ? *holds : otherwise.isSameAs(Value::ofText({})) || host_.takesFirstWay(place)))
                value = otherwise;
            value.varies = value.varies || !holds;
        }
        --depth_;
        host_.spend(value.weight);
        return value;
    }

    Arguments arguments() {
        Arguments all;
        do {
            if (rest_.isEmpty() || rest_.startsWith(u')'))
                break;
            while (accept(u"*"))
                ;
            const QStringView before = rest_;
            if (const QString name = takeName(); !name.isEmpty() && !rest_.startsWith(u"==") && accept(u"=")) {
                all.named.emplace_back(name, expression());
            } else {
                rest_ = before;
                all.positional.push_back(expression());
            }
        } while (accept(u","));
        return all;
    }

private:
    static bool isNamePart(QChar c) { return c.isLetterOrNumber() || c == u'_'; }
    void advance(qsizetype length) { rest_ = rest_.mid(length).trimmed(); }

    bool accept(QStringView token) {
        const bool goesOn = isNamePart(token.back()) && rest_.size() > token.size() && isNamePart(rest_[token.size()]);
        if (!rest_.startsWith(token) || goesOn)
            return false;
        advance(token.size());
        return true;
    }

    QString takeName() {
        const qsizetype length = std::ranges::find_if_not(rest_, isNamePart) - rest_.begin();
        QString name = rest_.left(length).toString();
        advance(length);
        return name;
    }

    static Value negated(const Value& value) {
        return value.truth() ? Value::ofNumber(*value.truth() ? 0 : 1) : Value();
    }

    Value binary(size_t level) {
        static const std::vector<std::vector<QStringView>> levels{
            {u"or"},
            {u"and"},
            {u"==", u"!=", u"<=", u">=", u"<", u">", u"in", u"not"},
            {u"+", u"-", u"~"},
            {u"**", u"//", u"*", u"/", u"%"}};
        constexpr size_t comparisons = 2;
        if (level == levels.size())
            return postfixed(primary());
        int negations = 0;
        while (level == comparisons && accept(u"not"))
            ++negations;
        Value left = binary(level + 1);
        for (;;) {
            const auto operation =
                std::ranges::find_if(levels[level], [this](QStringView each) { return accept(each); });
            if (operation == levels[level].end())
                return negations % 2 == 1 ? negated(left) : left;
            const bool isNotIn = *operation == u"not" && accept(u"in");
            const Value right = binary(level + 1);
            left = isNotIn ? negated(combine(left, u"in", right)) : combine(left, *operation, right);
            host_.spend(left.weight + right.weight);
        }
    }

    Value primary() {
        variable_.clear();
        if (rest_.startsWith(u'\'') || rest_.startsWith(u'"'))
            return string();
        if (accept(u"("))
            return items(Kind::List, u")");
        if (accept(u"["))
            return items(Kind::List, u"]");
        if (accept(u"{"))
            return items(Kind::Dict, u"}");
        const double sign = accept(u"-") ? -1 : 1;
        QString name = takeName();
        if (name.isEmpty())
            return {};
        if (name.front().isDigit())
            return Value::ofNumber(sign * (accept(u".") ? QString(name + u'.' + takeName()) : name).toDouble());
        if (const QString lower = name.toLower(); lower == "true" || lower == "false" || lower == "none")
            return lower == "none" ? Value::none() : Value::ofNumber(lower == "true" ? 1 : 0);
        variable_ = name;
        return host_.lookUp(name);
    }

    Value string() {
        QString text;
        while (rest_.startsWith(u'\'') || rest_.startsWith(u'"')) {
            qsizetype end = 1;
            for (; end < rest_.size() && rest_[end] != rest_.front(); ++end) {
                const bool isEscape = rest_[end] == u'\\' && end + 1 < rest_.size();
                end += isEscape ? 1 : 0;
                text += isEscape && (rest_[end] == u'n' || rest_[end] == u't') ? u' ' : rest_[end];
            }
            advance(end + 1);
        }
        return Value::ofText(text);
    }

    Value items(Kind kind, QStringView closing) {
        Values all;
        bool hasComma = false;
        while (!accept(closing) && (all.empty() || hasComma) && !rest_.isEmpty()) {
            all.push_back(expression());
            if (kind == Kind::Dict)
                all.push_back(accept(u":") ? expression() : Value());
            hasComma = accept(u",");
        }
        variable_.clear();
        return closing == u")" && all.size() == 1 && !hasComma ? all.front() : Value::ofItems(kind, std::move(all));
    }

    Arguments bracketedArguments() {
        Arguments all = accept(u"(") ? arguments() : Arguments();
        accept(u")");
        return all;
    }

    Value postfixed(Value value) {
        for (QString variable = variable_;; variable.clear()) {
            host_.spend(value.weight);
            if (rest_.startsWith(u'(')) {
                value = host_.call(value.path, bracketedArguments());
            } else if (accept(u".")) {
                value = member(value, variable);
            } else if (accept(u"[")) {
                value = subscript(value);
            } else if (accept(u"|")) {
                const QString filter = takeName();
                value = apply(filter, value, rest_.startsWith(u'(') ? bracketedArguments() : Arguments());
            } else if (accept(u"is")) {
                value = test(value);
            } else {
                return value;
            }
        }
    }

    Value subscript(const Value& value) {
        const Value key = expression();
        const bool isSlice = rest_.startsWith(u':');
        while (accept(u":"))
            expression();
        accept(u"]");
        // A slice is taken for all that it is cut from.
        return isSlice ? value : value.at(key);
    }

    Value apply(const QString& name, const Value& subject, Arguments arguments) {
        if (std::optional<Value> result = applyPure(name, subject, arguments))
            return std::move(*result);
        arguments.positional.push_back(subject);
        return host_.call({}, arguments);
    }

    Value member(const Value& value, const QString& variable) {
        const QString name = takeName();
        if (!value.path.isEmpty())
            return {.path = value.path + u'.' + name};
        if (!rest_.startsWith(u'('))
            return value.at(Value::ofText(name));
        const Arguments given = bracketedArguments();
        if ((name != "append" && name != "extend") || variable.isEmpty() || given.positional.empty())
            return apply(name, value, given);
        const Value added = name == "append" ? Value::ofItems(Kind::List, given.positional) : given.positional.front();
        host_.update(variable, combine(value, u"+", added));
        return Value::ofText({});
    }

    Value test(const Value& value) {
        const bool isNegated = accept(u"not");
        const QString name = takeName();
        if (rest_.startsWith(u'('))
            bracketedArguments();
        const std::pair<const char*, bool> answers[] = {{"none", value.kind == Kind::None},
                                                        {"string", value.kind == Kind::Text},
                                                        {"mapping", value.kind == Kind::Dict},
                                                        {"defined", true}};
        for (const auto& [known, holds] : answers)
            if (name == QLatin1String(known) && value.kind != Kind::Unknown)
                return Value::ofNumber(holds != isNegated ? 1 : 0, value.varies);
        return {};
    }

    QStringView rest_;
    Host& host_;
    /// The name that the last primary was, if it was one.
    QString variable_;
    int depth_ = 0;
};

} // namespace

Value evaluate(QStringView source, Host& host) {
    Evaluator evaluator(source, host);
    Value value = evaluator.expression();
    return evaluator.hasReadAll() ? value : Value::unknownFrom({Value::ofText(source.toString())});
}

Arguments evaluateArguments(QStringView source, Host& host) {
    return Evaluator(source, host).arguments();
}

} // namespace mw::jinja
