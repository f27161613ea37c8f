#pragma once

#include <QSyntaxHighlighter>

namespace mw::ui {

/// Colours YAML line by line, so that it works on text that does not parse.
class YamlHighlighter : public QSyntaxHighlighter {
    Q_OBJECT
public:
    explicit YamlHighlighter(QTextDocument* document);

protected:
    void highlightBlock(const QString& line) override;
};

} // namespace mw::ui
