#include "widgets/review/diff_view.h"

#include "model/git/lines.h"
#include "widgets/common/parts.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>

namespace mw::ui {
DiffView::DiffView(Style style) {
    QBoxLayout* layout = row();
    layout->setSpacing(1);
    for (const QString& name :
         style == Style::Unified ? QStringList{tr("Text diff")} : QStringList{tr("Before"), tr("After")}) {
        auto* pane = new QPlainTextEdit;
        pane->setProperty("role", "code");
        pane->setAccessibleName(name);
        pane->setReadOnly(true);
        pane->setLineWrapMode(QPlainTextEdit::NoWrap);
        pane->setFont(Theme::monospace());
        pane->setPlaceholderText(tr("The text is the same."));
        for (QPlainTextEdit* other : panes_) {
            connect(pane->verticalScrollBar(), &QScrollBar::valueChanged, other->verticalScrollBar(),
                    &QScrollBar::setValue);
            connect(other->verticalScrollBar(), &QScrollBar::valueChanged, pane->verticalScrollBar(),
                    &QScrollBar::setValue);
        }
        panes_ << pane;
        layout->addWidget(pane);
    }
    setLayout(layout);
    connect(&theme(), &Theme::changed, this, &DiffView::fill);
}

void DiffView::compare(const QByteArray& before, const QByteArray& after) {
    showDiff(git::unifiedDiff(before, after, 6));
}

void DiffView::showDiff(const QString& diff) {
    if (std::exchange(diff_, diff) != diff)
        fill();
}

void DiffView::fill() {
    const auto columns = git::diffColumns(diff_, panes_.size());
    for (qsizetype side = 0; side < panes_.size(); ++side) {
        panes_[side]->clear();
        QTextCursor cursor(panes_[side]->document());
        QTextCharFormat muted;
        muted.setForeground(theme().colors().muted);
        cursor.beginEditBlock();
        for (const git::DiffLine& line : columns[side]) {
            QTextBlockFormat block;
            if (line.sign != ' ')
                block.setBackground(theme().tint(line.sign == '+'   ? Tone::Good
                                                 : line.sign == '-' ? Tone::Bad
                                                                    : Tone::Neutral));
            cursor.atStart() ? cursor.setBlockFormat(block) : cursor.insertBlock(block);
            cursor.insertText((line.number > 0 ? QString::number(line.number) : QString()).rightJustified(5) + ' ' +
                                  (line.sign == '@' ? ' ' : line.sign) + ' ',
                              muted);
            cursor.insertText(line.text, QTextCharFormat());
        }
        cursor.endEditBlock();
        panes_[side]->moveCursor(QTextCursor::Start);
    }
}

} // namespace mw::ui
