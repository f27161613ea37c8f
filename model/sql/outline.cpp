#include "model/sql/cursor.h"
#include "model/sql/script.h"

#include <QRegularExpression>

namespace mw::sql {

Outline outlineOf(QStringView text, const Dialect& dialect) {
    const Tokens all = tokensOf(text, dialect);
    Outline outline;
    for (Cursor tokens(all); !tokens.atEnd();) {
        const Token& word = tokens.take();
        const bool reads = word.isAnyOf({"from", "join", "using"}) || (word.is(",") && tokens.peek(1).is("."));
        const bool writes =
            word.isAnyOf({"table", "view", "into", "update", "overwrite", "merge", "insert", "synonym", "stream"}) &&
            !tokens.peek().isAnyOf({"table", "into", "overwrite"});
        if (!reads && !writes)
            continue;
        tokens.acceptAll({"if", "not", "exists"});
        if (const QStringList name = Cursor(tokens).takeDottedName(); !name.isEmpty())
            (reads ? outline.reads : outline.writes) << name;
    }
    outline.reads.erase(std::unique(outline.reads.begin(), outline.reads.end()), outline.reads.end());
    return outline;
}

QString withColumnRenamed(const QString& text, const QString& from, const QString& to) {
    static const QRegularExpression plain(R"(^[A-Za-z_]\w*$)");
    const Dialect& standard = *Dialect::named("postgres");
    const Tokens all = tokensOf(text, standard);
    QString result;
    qsizetype copied = 0;
    for (Cursor tokens(all); !tokens.atEnd();) {
        const bool isPlaceholder = tokens.peek(-1).is("{") && tokens.peek(1).is("}");
        const Token& token = tokens.take();
        const bool isBare = token.kind == Token::Kind::Word;
        if (!token.isName() || token.text() != from || isPlaceholder || (isBare && tokens.peek().is("(")))
            continue;
        result += QStringView(text).sliced(copied, token.offset - copied);
        if (token.source.startsWith(u'`'))
            result += Dialect::named("databricks")->quoted(to);
        else
            result += isBare && to.contains(plain) ? to : standard.quoted(to);
        copied = token.offset + token.source.size();
    }
    return result + text.mid(copied);
}

} // namespace mw::sql
