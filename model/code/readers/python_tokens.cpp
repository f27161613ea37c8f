#include "model/code/readers/python_tokens.h"

namespace mw::code {
namespace {

class PythonScanner {
public:
    explicit PythonScanner(QStringView source) : source_(source) {}

    std::vector<PythonToken> run() {
        while (at_ < source_.size()) {
            const QChar c = source_[at_];
            if (c == u'#')
                at_ = lineEnd();
            else if (c == u'\\')
                at_ += 2;
            else if (c == u'\n' && depth_ <= 0)
                add(Type::LineEnd, 1);
            else if (c.isSpace())
                ++at_;
            else if (isQuote(at_))
                readString(false);
            else if (c.isLetterOrNumber() || c == u'_')
                readName();
            else
                readSymbol(c);
        }
        tokens_.push_back({Type::LineEnd, source_.size()});
        return std::move(tokens_);
    }

private:
    using Type = PythonToken::Kind;

    bool isQuote(qsizetype at) const { return at < source_.size() && (source_[at] == u'\'' || source_[at] == u'"'); }
    qsizetype lineEnd() const {
        const qsizetype end = source_.indexOf(u'\n', at_);
        return end < 0 ? source_.size() : end;
    }

    void add(Type kind, qsizetype length) {
        tokens_.push_back({kind, at_, source_.sliced(at_, length)});
        at_ += length;
    }

    void readSymbol(QChar c) {
        depth_ += QStringView(u"([{").contains(c) ? 1 : 0;
        depth_ -= QStringView(u")]}").contains(c) && depth_ > 0 ? 1 : 0;
        add(Type::Symbol, 1);
    }

    void readName() {
        qsizetype end = at_;
        while (end < source_.size() && (source_[end].isLetterOrNumber() || source_[end] == u'_'))
            ++end;
        const QStringView name = source_.sliced(at_, end - at_);
        const bool isPrefix = name.size() <= 2 && isQuote(end) &&
                              std::ranges::all_of(name, [](QChar c) { return QStringView(u"rRfFbBuU").contains(c); });
        if (!isPrefix)
            return add(Type::Name, name.size());
        at_ = end;
        readString(name.contains(u'r', Qt::CaseInsensitive));
    }

    /// One with a single quote that is never closed ends with its line.
    void readString(bool isRaw) {
        const QString triple(3, source_[at_]);
        const QStringView quote = source_.sliced(at_, source_.sliced(at_).startsWith(triple) ? 3 : 1);
        at_ += quote.size();
        qsizetype end = at_;
        while (end < source_.size() && !source_.sliced(end).startsWith(quote) &&
               (quote.size() == 3 || source_[end] != u'\n'))
            end += source_[end] == u'\\' ? 2 : 1;
        add(Type::String, std::min(end, source_.size()) - at_);
        tokens_.back().isRaw = isRaw;
        at_ += source_.mid(at_).startsWith(quote) ? quote.size() : 0;
    }

    QStringView source_;
    qsizetype at_ = 0;
    int depth_ = 0;
    std::vector<PythonToken> tokens_;
};

} // namespace

std::vector<PythonToken> pythonTokensOf(QStringView source) {
    return PythonScanner(source).run();
}

} // namespace mw::code
