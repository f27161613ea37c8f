#include "model/base/phrase.h"
#include "model/yaml/common_forms.h"
#include "model/yaml/parser_input.h"
#include "model/yaml/scalars.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <istream>

namespace mw::yaml {
namespace {

struct Refusal {
    Problem problem;
};

Problem tooManyNodes(const Tree& tree, int offset) {
    return {"yaml/limit",
            Tr::phrase("The file holds more than 1,000,000 values, counting what its aliases repeat. Split it."),
            tree.positionOf(offset)};
}

/// Turns events, which tell only where a node starts, into spans. A cursor follows the text to find the rest.
class SpanBuilder : public YAML::EventHandler {
public:
    SpanBuilder(Tree& tree, int depth) : tree_(tree), base_(tree.bodyStart()), cursor_(base_), depth_(depth) {}
    int cursor() const { return cursor_; }

    void OnDocumentStart(const YAML::Mark&) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        Span span = begin(mark, anchor != 0);
        // An empty value is marked at whatever follows it, which may be a key that is spelled like null.
        const int length = tree_.byte(span.content) == '~' ? 1 : 4;

        const bool spelled = span.content + length <= tree_.size() &&
                             plainKind({tree_.text.constData() + span.content, size_t(length)}) == Kind::Null &&
                             (isKey(span) || endsValue(span, span.content + length));
        if (spelled) {
            span.end = span.content + length;
            span.value = span.content;
            span.count = length;
            span.kind = isKey(span) ? Kind::Text : Kind::Null;
        } else {
            makeEmpty(span, anchor != 0);
        }
        addLeaf(span, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        Span span = begin(mark, false);
        if (anchor >= anchors_.size() || anchors_[anchor].index < 0)
            throw Refusal{
                {"yaml/alias-cycle",
                 Tr::phrase("This alias refers to the value that contains it, without end. Write the value out."),
                 tree_.positionOf(span.start)}};
        const Measured target = anchors_[anchor];
        span.style = Style::Alias;
        span.kind = tree_[target.index].kind;
        span.value = target.index;
        span.end = tokenEnd(span.start);
        checkKeyIsScalar(span);
        checkDepth(target.height, span.start);
        tree_.spans.push_back(span);
        finish({int(tree_.spans.size()) - 1, target.nodes, target.height, target.bytes}, 0);
        count(target.nodes, target.bytes, span.start);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& reported) override {
        Span span = begin(mark, true);
        const char first = tree_.byte(span.content);
        span.style = first == '"'    ? Style::DoubleQuoted
                     : first == '\'' ? Style::SingleQuoted
                     : first == '|'  ? Style::Literal
                     : first == '>'  ? Style::Folded
                                     : Style::Plain;
        std::string value;
        if (reported.empty() && (span.style == Style::Plain || tag == "?"))
            makeEmpty(span, true);
        else if (span.style == Style::Plain)
            value = readPlain(span, reported);
        else if (span.isBlockScalar())
            value = readBlock(span, reported);
        else
            value = readQuoted(span);
        const bool typed = tag == "?" || tag.ends_with(":int") || tag.ends_with(":float") || tag.ends_with(":bool") ||
                           tag.ends_with(":null");
        span.kind = typed ? plainKind(value) : Kind::Text;
        span.value = span.content + (span.style == Style::Plain ? 0 : 1);
        span.count = int(value.size());
        if (span.value + span.count > tree_.size() ||
            std::string_view(tree_.text.constData() + span.value, value.size()) != value) {
            span.pooled = true;
            span.value = int(tree_.pool.size());
            tree_.pool += value;
        }
        addLeaf(span, anchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        openCollection(Kind::List, mark, anchor != 0 || tag != "?", anchor, style);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        openCollection(Kind::Map, mark, anchor != 0 || tag != "?", anchor, style);
    }
    void OnSequenceEnd() override { closeCollection(); }
    void OnMapEnd() override { closeCollection(); }

private:
    /// A node with what it amounts to once aliases are expanded.
    struct Measured {
        int index = -1;
        qint64 nodes = 1;
        int height = 0;
        qint64 bytes = 0;
    };
    struct Open {
        Measured measured;
        YAML::anchor_t anchor;
        bool keyIsExplicit = false;
    };

    Span& parent() { return tree_.spans[size_t(open_.back().measured.index)]; }

    bool isKey(const Span& span) const {
        return span.parent >= 0 && tree_[span.parent].kind == Kind::Map && span.ordinal % 2 == 0;
    }

    /// Whether a plain value cannot go on at `at`.
    bool endsValue(const Span& span, int at) const {
        const int next = tree_.skipSpaces(at);
        const bool isInBrackets = span.parent >= 0 && tree_[span.parent].style != Style::Block;
        return std::string_view(isInBrackets ? "\r\n,]}" : "\r\n").find(tree_.byte(next)) != std::string_view::npos ||
               (tree_.byte(next) == '#' && next > at);
    }

    int tokenEnd(int at) const {
        if (tree_.byte(at) == '!' && tree_.byte(at + 1) == '<')
            at = std::max(at, int(tree_.text.indexOf('>', at)));
        while (!isWhite(tree_.byte(at)) && std::string_view(",[]{}").find(tree_.byte(at)) == std::string_view::npos)
            ++at;
        return at;
    }

    /// The end of the anchor and tag at `at`; a node has at most one of each.
    int propertiesEnd(int at) const {
        int end = at;
        for (char seen = 0; (tree_.byte(at) == '&' || tree_.byte(at) == '!') && tree_.byte(at) != seen;) {
            const char first = std::exchange(seen, tree_.byte(at));
            end = tokenEnd(at);
            at = tree_.skipFiller(end);
            if (first != 0)
                break;
        }
        return end;
    }

    Span begin(const YAML::Mark& mark, bool mayHaveProperties) {
        Span span;
        if (!open_.empty()) {
            span.parent = open_.back().measured.index;
            span.ordinal = parent().count++;
            const char expected = parent().kind == Kind::Map       ? (span.ordinal % 2 == 1 ? ':' : '?')
                                  : parent().style == Style::Block ? '-'
                                                                   : ',';
            const int at = tree_.skipFiller(cursor_);
            if (expected != ',' && tree_.byte(at) == expected && (expected != '?' || isWhite(tree_.byte(at + 1)))) {
                span.indicator = at;
                cursor_ = at + 1;
            }
            if (parent().kind == Kind::Map && parent().style == Style::Block)
                checkColon(span, expected);
        }
        span.start = span.content = span.end = std::clamp(base_ + mark.pos, cursor_, tree_.size());
        if (const int end = mayHaveProperties ? propertiesEnd(span.start) : span.start; end > span.start)
            span.content = tree_.skipFiller(end);
        return span;
    }

    /// yaml-cpp takes a stray word on the last line for a key without a value.
    void checkColon(const Span& span, char expected) {
        if (expected == '?')
            open_.back().keyIsExplicit = span.indicator >= 0;
        else if (span.indicator < 0 && !open_.back().keyIsExplicit)
            throw Refusal{explainSyntaxError(tree_, cursor_, "no colon")};
        tree_.hasExplicitKeys = tree_.hasExplicitKeys || open_.back().keyIsExplicit;
    }

    void makeEmpty(Span& span, bool keepProperties) const {
        if (keepProperties && span.content > span.start)
            span.end = propertiesEnd(span.start);
        else
            span.start = span.end = cursor_;
        span.content = span.end;
        span.style = Style::Plain;
    }

    /// Plain and block scalars differ from what is written only in white space. Puts the written bytes into the
    /// value, and gives the offset after them.
    int followWritten(int at, std::string& value) const {
        for (char& c : value) {
            if (isWhite(c))
                continue;
            while (at < tree_.size() && isWhite(tree_.byte(at)))
                ++at;
            c = tree_.byte(at++);
        }
        return std::min(at, tree_.size());
    }

    std::string readPlain(Span& span, std::string value) const {
        span.end = followWritten(span.content, value);
        return value;
    }

    std::string readBlock(Span& span, const std::string& reported) const {
        const auto visibleBytes = [](const std::string& text) {
            return std::ranges::count_if(text, std::not_fn(isWhite));
        };
        const int outerColumn = span.parent < 0 ? -1 : tree_.columnOf(tree_[span.parent].content);
        std::string value = blockValue(tree_, span.content, outerColumn);
        if (span.parent >= 0 && visibleBytes(value) != visibleBytes(reported))
            throw Refusal{unclearBlock(tree_, span.content)};
        span.end = visibleBytes(value) == 0 ? tokenEnd(span.content)
                                            : tree_.lineEnd(followWritten(tree_.nextLine(span.content), value));
        return value;
    }

    std::string readQuoted(Span& span) {
        span.end = quotedEnd(span.content);
        std::optional<std::string> value = quotedValue(tree_, span.content, span.end);
        if (!value)
            throw Refusal{explainSyntaxError(tree_, span.content, "escape")};
        return std::move(*value);
    }

    int quotedEnd(int opening) {
        const char quote = tree_.byte(opening);
        for (int at = opening + 1; at < tree_.size(); ++at) {
            const char c = tree_.byte(at);
            if ((quote == '"' && c == '\\') || (quote == '\'' && c == quote && tree_.byte(at + 1) == quote))
                ++at;
            else if (c == quote)
                return at + 1;
            else if (c == '\n' && startsOuterEntry(at + 1))
                break;
        }
        throw Refusal{unclosedQuote(tree_, opening)};
    }

    /// Whether the line is a `key:` that is not indented enough to continue the value being read.
    bool startsOuterEntry(int line) {
        if (open_.empty() || parent().style != Style::Block)
            return false;
        int at = tree_.skipSpaces(line);
        if (at - line > tree_.columnOf(parent().content))
            return false;
        if (tree_.byte(at) == '-')
            at = tree_.skipSpaces(at + 1);
        while (std::isalnum(uchar(tree_.byte(at))) != 0 || tree_.byte(at) == '_')
            ++at;
        return tree_.byte(at) == ':' && isWhite(tree_.byte(at + 1));
    }

    void checkKeyIsScalar(const Span& span) const {
        if (isKey(span) && (span.kind == Kind::List || span.kind == Kind::Map))
            throw Refusal{collectionAsKey(tree_, span.start)};
    }

    void checkDepth(int height, int offset) const {
        if (depth_ + int(open_.size()) + height > maxDepth)
            throw Refusal{{"yaml/limit", Tr::phrase("Values are nested more than 100 levels deep here. Flatten them."),
                           tree_.positionOf(offset)}};
    }

    void count(qint64 nodes, qint64 bytes, int offset) {
        if ((nodes_ += nodes) > maxNodes)
            throw Refusal{tooManyNodes(tree_, offset)};
        if ((bytes_ += bytes) > maxBytes)
            throw Refusal{{"yaml/limit", Tr::phrase("Aliases repeat more than 32 MB of text. Use fewer of them."),
                           tree_.positionOf(offset)}};
    }

    void addLeaf(const Span& span, YAML::anchor_t anchor) {
        if (span.content == span.end && isKey(span))
            throw Refusal{unreadKey(tree_, tree_.skipFiller(span.end))};
        if (span.start == span.end && span.parent >= 0 && parent().kind == Kind::List && parent().style == Style::Flow)
            throw Refusal{strayComma(tree_, tree_.skipFiller(span.end))};
        tree_.spans.push_back(span);
        const int index = int(tree_.spans.size()) - 1;
        finish({index, 1, 0, span.count}, anchor);
        count(1, 0, span.start);
        if (span.parent >= 0 && span.style == Style::Plain && span.ordinal % 2 == 0 && tree_.valueOf(index) == "<<")
            parent().merges = parent().kind == Kind::Map;
    }

    void finish(const Measured& node, YAML::anchor_t anchor) {
        cursor_ = std::max(cursor_, tree_[node.index].end);
        if (anchor != 0) {
            tree_.hasAnchors = true;
            anchors_.resize(std::max(anchors_.size(), anchor + 1));
            anchors_[anchor] = node;
        }
        if (open_.empty())
            return;
        Measured& outer = open_.back().measured;
        outer.nodes += node.nodes;
        outer.bytes += node.bytes;
        outer.height = std::max(outer.height, node.height + 1);
    }

    void openCollection(Kind kind, const YAML::Mark& mark, bool hasProperties, YAML::anchor_t anchor,
                        YAML::EmitterStyle::value style) {
        Span span = begin(mark, hasProperties);
        span.kind = kind;
        const bool bracketed = tree_.byte(span.content) == (kind == Kind::Map ? '{' : '[');
        span.style = style == YAML::EmitterStyle::Block ? Style::Block : bracketed ? Style::Flow : Style::FlowPair;
        checkKeyIsScalar(span);
        checkDepth(1, span.start);
        count(1, 0, span.start);
        cursor_ = span.content + (span.style == Style::Flow ? 1 : 0);
        open_.push_back({{int(tree_.spans.size()), 1, 1}, anchor});
        tree_.spans.push_back(span);
    }

    void closeCollection() {
        const Open closed = open_.back();
        Span& span = parent();
        span.extent = int(tree_.spans.size()) - closed.measured.index;
        if (span.style == Style::Flow) {
            do
                cursor_ = std::min(tree_.skipFiller(cursor_) + 1, tree_.size());
            while (cursor_ < tree_.size() && tree_.byte(cursor_ - 1) == ',');
        }
        span.end = cursor_;
        if (span.kind == Kind::Map)
            checkKeys(closed.measured.index);
        open_.pop_back();
        finish(closed.measured, closed.anchor);
    }

    void checkKeys(int map) {
        keys_.clear();
        for (int key = map + 1; key < tree_.next(map); key = tree_.next(tree_.next(key)))
            keys_.emplace_back(tree_.valueOf(key), key);
        std::ranges::sort(keys_);
        for (size_t i = 1; i < keys_.size() && tree_.warnings.size() < 100; ++i) {
            const auto [name, key] = keys_[i];
            if (name != keys_[i - 1].first || name.empty())
                continue;
            tree_.warnings.push_back(
                {"yaml/duplicate-key",
                 Tr::phrase("“%1” is also written on line %2, and only one of the two can count. Remove the other.")
                     .arg(QString::fromUtf8(name.data(), qsizetype(name.size())),
                          hint(tree_.positionOf(tree_[keys_[i - 1].second].start).line)),
                 tree_.positionOf(tree_[key].start)});
        }
    }

    Tree& tree_;
    int base_;
    int cursor_;
    int depth_;
    qint64 nodes_ = 0;
    qint64 bytes_ = 0;
    std::vector<Open> open_;
    std::vector<Measured> anchors_;
    std::vector<std::pair<std::string_view, int>> keys_;
};

/// yaml-cpp stops after one value and ignores whatever follows it.
void checkRest(Tree& tree, int at) {
    bool separated = false;
    // An empty document ends before its own directives.
    while (tree.spans.size() == 1 && tree[0].start == tree[0].end && tree.byte(tree.skipFiller(at)) == '%')
        at = tree.nextLine(tree.skipFiller(at));
    for (at = tree.skipFiller(at); at < tree.size(); at = tree.skipFiller(at + 3)) {
        const QByteArray marker = tree.slice(at, at + 3);
        if (tree.columnOf(at) != 0 || (marker != "---" && marker != "..."))
            break;
        separated = true;
    }
    if (at >= tree.size())
        return;
    if (!separated)
        throw Refusal{explainSyntaxError(tree, at, "text after the end")};
    tree.warnings.push_back({"yaml/multiple-documents",
                             Tr::phrase("A second document starts here and is not read. Move it to a file of its own."),
                             tree.positionOf(at)});
}

} // namespace

bool parseCommonForms(Tree& tree, int depth) {
    bool isRead = false;
    try {
        SpanBuilder builder(tree, depth);
        isRead = reportCommonForms(tree, builder);
    } catch (const Refusal&) {
        isRead = false; // The whole parser then says what is wrong.
    }
    if (!isRead) {
        tree.spans.clear();
        tree.pool.clear();
        tree.warnings.clear();
    }
    return isRead;
}

void parseAnyForm(Tree& tree, int depth) {
    const QByteArray fed = disguisedText(tree);
    MeteredInput input(tree, fed);
    try {
        std::istream stream(&input);
        YAML::Parser parser(stream);
        SpanBuilder builder(tree, depth);
        parser.HandleNextDocument(builder);
        checkRest(tree, builder.cursor());
    } catch (const Refusal& refusal) {
        tree.error = refusal.problem;
    } catch (const YAML::Exception& exception) {
        tree.error = explainSyntaxError(tree, tree.bodyStart() + exception.mark.pos, exception.msg);
    }
    if (input.overran())
        tree.error = tooManyNodes(tree, input.offset());
    if (tree.error) {
        tree.spans.clear();
        tree.warnings.clear();
    }
}

void parseInto(Tree& tree, int depth) {
    tree.error = findObstacle(tree);
    if (!tree.error && !parseCommonForms(tree, depth))
        parseAnyForm(tree, depth);
    tree.spans.shrink_to_fit();
}

} // namespace mw::yaml
