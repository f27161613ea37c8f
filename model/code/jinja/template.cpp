#include "model/code/jinja/template.h"

#include "model/sql/script.h"

namespace mw::jinja {
namespace {

bool opensBlock(const Node& node) {
    static const QStringList blocks{"if",   "unless", "for",  "macro",  "snapshot",        "call",
                                    "test", "docs",   "with", "filter", "materialization", "comment"};
    return blocks.contains(node.tag) || (node.tag == "set" && !node.source.contains(u'='));
}

class TemplateParser {
public:
    explicit TemplateParser(const code::Text& text) : text_(text), string_(text.string()), open_(1) {}

    Nodes run() {
        for (qsizetype start = string_.indexOf(u'{'); start >= 0 && start + 1 < string_.size();)
            start = string_.indexOf(u'{', readTagAt(start) ? copied_ : start + 1);
        addText(string_.size(), false);
        while (open_.size() > 1)
            close();
        return std::move(open_.front().body);
    }

private:
    Nodes& current() {
        Node& block = open_.back();
        return block.alternatives.empty() ? block.body : block.alternatives.back().body;
    }

    void addText(qsizetype end, bool trims) {
        while (trims && end > copied_ && string_[end - 1].isSpace())
            --end;
        if (end > copied_)
            current().push_back({.text = text_.mid(copied_, end - copied_)});
    }

    /// Past the closing mark, which does not count in a string or in a dict; -1 when there is none.
    qsizetype endOfTag(qsizetype start, QChar mark) const {
        QChar quote;
        int braces = 0;
        for (qsizetype at = start + 2; at + 1 < string_.size(); ++at) {
            const QChar c = string_[at];
            if (!quote.isNull()) {
                at += c == u'\\' ? 1 : 0;
                quote = c == quote ? QChar() : quote;
            } else if (c == mark && string_[at + 1] == u'}' && (braces <= 0 || mark != u'}')) {
                return at + 2;
            } else if (mark != u'#' && (c == u'\'' || c == u'"')) {
                quote = c;
            } else if (c == u'{' || c == u'}') {
                braces += c == u'{' ? 1 : -1;
            }
        }
        return -1;
    }

    bool readTagAt(qsizetype start) {
        constexpr int mostUnclosed = 20;
        const QChar opening = string_[start + 1];
        if (!QStringView(u"{%#").contains(opening) || unclosed_ > mostUnclosed)
            return false;
        const qsizetype end = endOfTag(start, opening == u'{' ? u'}' : opening);
        if (end < 0) {
            ++unclosed_;
            return false;
        }
        QStringView inside = string_.sliced(start + 2, end - start - 4);
        addText(start, inside.startsWith(u'-'));
        for (copied_ = end; inside.endsWith(u'-') && copied_ < string_.size() && string_[copied_].isSpace();)
            ++copied_;
        inside = inside.mid(inside.startsWith(u'-') || inside.startsWith(u'+') ? 1 : 0);
        inside = inside.chopped(inside.endsWith(u'-') || inside.endsWith(u'+') ? 1 : 0).trimmed();
        if (opening == u'{')
            current().push_back({.kind = Node::Kind::Output, .source = inside.toString(), .line = text_.lineAt(start)});
        else if (opening == u'%')
            addTag(inside, text_.lineAt(start));
        return true;
    }

    void addTag(QStringView inside, int line) {
        constexpr size_t deepest = 60;
        const auto isLetter = [](QChar c) { return c.isLetter() || c == u'_'; };
        const qsizetype length = std::ranges::find_if_not(inside, isLetter) - inside.begin();
        Node node{Node::Kind::Tag, {}, inside.left(length).toString(), inside.mid(length).trimmed().toString(), line};
        if (node.tag == "raw") {
            readRaw();
        } else if (node.tag.startsWith(u"end")) {
            if (open_.size() > 1 && open_.back().tag == node.tag.mid(3))
                close();
        } else if ((node.tag == "else" || node.tag == "elif" || node.tag == "elsif") && open_.size() > 1) {
            open_.back().alternatives.push_back(std::move(node));
        } else {
            (opensBlock(node) ? open_ : current()).push_back(std::move(node));
        }
        if (open_.size() > deepest)
            throw sql::TooComplex();
    }

    void readRaw() {
        static const QRegularExpression closing(R"(\{%-?\s*endraw\s*-?%\})");
        const QRegularExpressionMatch match = closing.match(text_.string(), copied_);
        addText(match.hasMatch() ? match.capturedStart() : string_.size(), false);
        copied_ = match.hasMatch() ? match.capturedEnd() : string_.size();
    }

    void close() {
        Node block = std::move(open_.back());
        open_.pop_back();
        current().push_back(std::move(block));
    }

    const code::Text& text_;
    const QStringView string_;
    Nodes open_;
    qsizetype copied_ = 0;
    int unclosed_ = 0;
};

} // namespace

Nodes parse(const code::Text& text) {
    return TemplateParser(text).run();
}

bool hasTags(const QString& text) {
    return text.contains(u"{{") || text.contains(u"{%") || text.contains(u"{#");
}

void addMacros(const Nodes& nodes, Macros& macros) {
    for (const Node& node : nodes)
        if (node.tag == "macro")
            macros.insert(node.source.section(u'(', 0, 0).trimmed(), &node);
}

} // namespace mw::jinja
