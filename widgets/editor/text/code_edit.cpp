#include "widgets/editor/text/code_edit.h"

#include "model/authoring/completion.h"
#include "widgets/common/parts.h"
#include "widgets/editor/text/highlighter.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QPainter>
#include <QRegularExpression>
#include <QStandardItemModel>
#include <QTextBlock>
#include <QToolTip>

namespace mw::ui {

CodeEdit::CodeEdit()
    : gutter_(new QWidget(this)), choices_(new QStandardItemModel(this)), completer_(new QCompleter(choices_, this)) {
    setProperty("role", "code");
    setFont(Theme::monospace());
    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    setAccessibleDescription(tr("Ctrl+Space completes. Escape and then Tab leaves the text."));
    new YamlHighlighter(document());
    gutter_->installEventFilter(this);
    typingPause_.setSingleShot(true);
    typingPause_.setInterval(30);
    typingPause_.callOnTimeout(this, [this] { complete(false); });
    completer_->setWidget(this);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->setCompletionRole(Qt::UserRole);
    completer_->popup()->setObjectName("completions");
    completer_->popup()->setStyleSheet("border: 1px solid palette(mid)");
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& text) {
        QTextCursor cursor = textCursor();
        cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, typedLength_);
        cursor.insertText(text);
        complete(false);
    });
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEdit::fitGutter);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
}

QString CodeEdit::exactText() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void CodeEdit::setProblems(const std::vector<Finding>& problems) {
    problems_.clear();
    QList<QTextEdit::ExtraSelection> marks;
    for (const Finding& problem : problems) {
        problems_.emplace(problem.place.line, problem);
        const QTextBlock line = document()->findBlockByNumber(problem.place.line - 1);
        if (!line.isValid() || marks.size() >= 200)
            continue;
        QTextEdit::ExtraSelection& mark = marks.emplace_back(QTextEdit::ExtraSelection{QTextCursor(line), {}});
        mark.cursor.setPosition(line.position() +
                                std::clamp(problem.place.column - 1, 0, std::max(line.length() - 2, 0)));
        mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(theme().color(toneOf(problem.severity)));
    }
    setExtraSelections(marks);
    gutter_->update();
}

void CodeEdit::goTo(int line, int column) {
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(column - 1, 0, block.length() - 1));
    setTextCursor(cursor);
    centerCursor();
    setFocus();
}

void CodeEdit::fitGutter() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 100))) + 32;
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(0, 0, width, height());
}

void CodeEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitGutter();
}

void CodeEdit::paintGutter() {
    QPainter painter(gutter_);
    painter.fillRect(gutter_->rect(), theme().colors().window);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRect line = blockBoundingGeometry(block).translated(contentOffset()).toRect();
        if (line.top() > height())
            break;
        const int number = block.blockNumber() + 1;
        painter.setPen(block == textCursor().block() ? theme().colors().text : theme().colors().muted);
        painter.drawText(0, line.top(), gutter_->width() - 8, fontMetrics().height(), Qt::AlignRight,
                         QString::number(number));
        if (const auto problem = problems_.lower_bound(number); problem != problems_.end() && problem->first == number)
            toneIcon(toneOf(problem->second.severity)).paint(&painter, 4, line.top(), 14, fontMetrics().height());
    }
}

bool CodeEdit::explainAt(const QHelpEvent& event) {
    QStringList messages;
    for (auto [problem, end] = problems_.equal_range(cursorForPosition(event.pos()).blockNumber() + 1); problem != end;
         ++problem)
        messages << problem->second.message();
    QToolTip::showText(event.globalPos(), plainToolTip(messages.join('\n')), this);
    return true;
}

bool CodeEdit::viewportEvent(QEvent* event) {
    return event->type() == QEvent::ToolTip ? explainAt(*static_cast<QHelpEvent*>(event))
                                            : QPlainTextEdit::viewportEvent(event);
}

bool CodeEdit::eventFilter(QObject* watched, QEvent* event) {
    if (watched == gutter_ && event->type() == QEvent::Paint)
        paintGutter();
    if (watched == gutter_ && event->type() == QEvent::ToolTip)
        return explainAt(*static_cast<QHelpEvent*>(event));
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEdit::breakLine() {
    static const QRegularExpression lead(R"(^ *(- +(?=[\w$]+:))?)");
    static const QRegularExpression opener(R"(:( +[|>][+-]?)? *$)");
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    insertPlainText('\n' + QString(lead.match(before).capturedLength() + (before.contains(opener) ? 2 : 0), ' '));
}

void CodeEdit::shiftLines(bool right) {
    QTextCursor cursor = textCursor();
    if (right && !cursor.hasSelection())
        return insertPlainText("  ");
    const QTextBlock past = document()->findBlock(std::max(cursor.selectionEnd() - 1, cursor.selectionStart())).next();
    cursor.beginEditBlock();
    for (QTextBlock block = document()->findBlock(cursor.selectionStart()); block != past; block = block.next()) {
        QTextCursor start(block);
        if (!right)
            start.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                               block.text().startsWith("  ")  ? 2
                               : block.text().startsWith(' ') ? 1
                                                              : 0);
        start.insertText(right ? "  " : "");
    }
    cursor.endEditBlock();
}

void CodeEdit::complete(bool asked) {
    const QTextCursor cursor = textCursor();
    const Completions found = completionsAt(exactText().split('\n'), cursor.blockNumber(), cursor.positionInBlock());
    const bool afterKey = cursor.block().text().endsWith(": ");
    if (found.choices.empty() || (!asked && (!cursor.atBlockEnd() || (found.typed.isEmpty() && !afterKey))))
        return completer_->popup()->hide();
    typedLength_ = int(found.typed.size());
    choices_->clear();
    for (const Completion& choice : found.choices) {
        auto* item =
            new QStandardItem(choice.help.isEmpty() ? choice.text : choice.text.trimmed() + "   –   " + choice.help);
        item->setData(choice.text, Qt::UserRole);
        choices_->appendRow(item);
    }
    QRect place = cursorRect().translated(viewportMargins().left(), 2);
    place.setWidth(std::min(completer_->popup()->sizeHintForColumn(0) + 24, 560));
    completer_->complete(place);
    completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void CodeEdit::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isReturn = key == Qt::Key_Return || key == Qt::Key_Enter;
    // A choice must be made for what has been typed by now.
    if (typingPause_.isActive() && (isReturn || key == Qt::Key_Tab) && completer_->popup()->isVisible())
        complete(false);
    typingPause_.stop();
    if (completer_->popup()->isVisible() && (isReturn || key == Qt::Key_Tab || key == Qt::Key_Escape))
        return event->ignore();
    setTabChangesFocus(key == Qt::Key_Escape);
    if (isReturn) {
        breakLine();
    } else if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        shiftLines(key == Qt::Key_Tab);
    } else if (key == Qt::Key_Space && event->modifiers().testFlag(Qt::ControlModifier)) {
        complete(true);
    } else {
        QPlainTextEdit::keyPressEvent(event);
        if (completer_->popup()->isVisible() || (!event->text().isEmpty() && event->text().front().isLetter()))
            typingPause_.start();
    }
}

} // namespace mw::ui
