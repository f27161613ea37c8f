#include "widgets/editor/text/highlighter.h"

#include "widgets/common/theme.h"

#include <QRegularExpression>

namespace mw::ui {

YamlHighlighter::YamlHighlighter(QTextDocument* document) : QSyntaxHighlighter(document) {
    connect(&theme(), &Theme::changed, this, &QSyntaxHighlighter::rehighlight);
}

// A block's state is the column of the key whose `|` or `>` text is being read, or -1.
void YamlHighlighter::highlightBlock(const QString& line) {
    static const QRegularExpression token(
        R"((?<=^|\s)(#.*)|((?:"[^"]*"|[\w$<][\w$<. /-]*?)(?=:(?:\s|$)))|("(?:[^"\\]|\\.)*"?|'[^']*'?)|((?:true|false|null|-?\d+(?:\.\d+)?|[&*][\w-]+)(?=\s*(?:$|[,\]}#])))|([|>][+\-\d]*(?=\s*(?:$|#)))|([-:,\[\]{}])|\S(?:[^,\]} ]| (?!#))*)");
    const qsizetype indent = std::ranges::find_if(line, [](QChar c) { return c != ' '; }) - line.begin();
    const bool inText = previousBlockState() >= 0 && (indent == line.size() || indent > previousBlockState());
    setCurrentBlockState(inText ? previousBlockState() : -1);
    if (inText)
        return;
    const Colors& colors = theme().colors();
    const QColor quoted = QColor::fromHsl(185, 170, theme().isDark() ? 150 : 70);
    const QColor literal = QColor::fromHsl(300, 120, theme().isDark() ? 185 : 105);
    const QColor inks[] = {colors.muted, colors.accent, quoted, literal, colors.muted, colors.muted};
    qsizetype keyColumn = indent;
    for (const auto& match : token.globalMatch(line.left(2000))) {
        const int kind = match.lastCapturedIndex();
        if (kind > 0)
            setFormat(int(match.capturedStart()), int(match.capturedLength()), inks[kind - 1]);
        if (kind == 2)
            keyColumn = match.capturedStart();
        if (kind == 5)
            setCurrentBlockState(int(keyColumn));
    }
}

} // namespace mw::ui
