#include "widgets/editor/text/yaml_pane.h"

#include "model/authoring/plain_text.h"
#include "model/git/lines.h"
#include "model/yaml/difference.h"
#include "widgets/common/accessible.h"
#include "widgets/common/parts.h"
#include "widgets/editor/text/code_edit.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QTextBlock>

namespace mw::ui {

YamlPane::YamlPane(Binding& binding)
    : binding_(binding), code_(new CodeEdit), query_(new QLineEdit), matches_(label({}, TextStyle::Muted)),
      findBar_(makeFindBar()) {
    code_->setObjectName("yamlText");
    code_->setAccessibleName(tr("YAML text"));
    leaveUndoToDocument(code_);
    setLayout(column({findBar_, code_}));
    layout()->setSpacing(0);
    passFocusOn(this, code_);
    findBar_->hide();
    connect(code_->document(), &QTextDocument::contentsChange, this, &YamlPane::textTyped);
    connect(code_, &QPlainTextEdit::cursorPositionChanged, this,
            [this] { binding_.enterLine(code_->textCursor().blockNumber() + 1); });
    const auto mark = [this] { code_->setProblems(binding_.problems()); };
    connect(&binding, &Binding::problemsChanged, this, mark);
    connect(&binding.file(), &Buffer::aboutToReload, this, [this] { isReloading_ = true; });
    refresh();
    mark();
}

QWidget* YamlPane::makeFindBar() {
    auto* bar = new QWidget;
    const auto close = [this, bar] {
        bar->hide();
        code_->setFocus();
    };
    query_->setObjectName("findText");
    query_->setPlaceholderText(tr("Find"));
    query_->setAccessibleName(tr("Find"));
    bar->setLayout(
        row({query_, matches_, iconButton("up", tr("Previous match"), [this] { find(true); }),
             iconButton("down", tr("Next match"), [this] { find(false); }), iconButton("close", tr("Close"), close)}));
    bar->layout()->setContentsMargins(Theme::gap, 6, Theme::gap, 6);
    connect(query_, &QLineEdit::textChanged, this, [this] { find(false, true); });
    connect(query_, &QLineEdit::returnPressed, this, [this] { find(false); });
    new QShortcut(Qt::Key_Escape, bar, this, close, Qt::WidgetWithChildrenShortcut);
    new QShortcut(QKeySequence::FindNext, this, this, [this] { find(false); }, Qt::WidgetWithChildrenShortcut);
    new QShortcut(QKeySequence::FindPrevious, this, this, [this] { find(true); }, Qt::WidgetWithChildrenShortcut);
    return bar;
}

void YamlPane::startFinding() {
    findBar_->show();
    if (code_->textCursor().hasSelection())
        query_->setText(code_->textCursor().selectedText());
    query_->selectAll();
    query_->setFocus();
}

void YamlPane::find(bool backward, bool fromSelectionStart) {
    const QString query = query_->text();
    QTextCursor cursor = code_->textCursor();
    const qsizetype from = backward             ? cursor.selectionStart() - 1
                           : fromSelectionStart ? cursor.selectionStart()
                                                : cursor.selectionEnd();
    const auto search = [&](qsizetype start) {
        return backward ? shown_.lastIndexOf(query, start, Qt::CaseInsensitive)
                        : shown_.indexOf(query, start, Qt::CaseInsensitive);
    };
    const qsizetype at = search(from) >= 0 ? search(from) : search(backward ? -1 : 0);
    matches_->setText(query.isEmpty() ? QString() : tr("Matches: %1").arg(shown_.count(query, Qt::CaseInsensitive)));
    if (at < 0 || query.isEmpty())
        return;
    cursor.setPosition(int(at));
    cursor.setPosition(int(at + query.size()), QTextCursor::KeepAnchor);
    code_->setTextCursor(cursor);
}

void YamlPane::textTyped() {
    if (loading_)
        return;
    // Highlighting reports changes too, without changing the text.
    const QString now = code_->exactText();
    if (now == shown_)
        return;
    bytes_ = withShownChange(bytes_, shown_, now);
    shown_ = now;
    binding_.file().change(tr("Typing"), bytes_, "text");
}

void YamlPane::refresh() {
    const QByteArray bytes = binding_.file().content().value_or(QByteArray());
    if (bytes == bytes_)
        return;
    const QScopedValueRollback notTyped(loading_, true);
    const QString now = shownText(bytes_ = bytes);
    if (shown_.isEmpty()) {
        code_->setPlainText(now);
    } else {
        const auto [prefix, suffix] = yaml::commonEnds(shown_, now);
        const int line = code_->textCursor().blockNumber();
        const int column = code_->textCursor().positionInBlock();
        QTextCursor cursor(code_->document());
        cursor.setPosition(int(prefix));
        cursor.setPosition(int(shown_.size() - suffix), QTextCursor::KeepAnchor);
        cursor.insertText(now.mid(prefix, now.size() - prefix - suffix));
        // The user's own change draws the cursor to itself, and someone else's leaves it on its line.
        const int sameLine =
            std::exchange(isReloading_, false) ? int(git::lineAfter(shown_.toUtf8(), now.toUtf8(), line)) : -1;
        if (const QTextBlock same = code_->document()->findBlockByNumber(sameLine); same.isValid())
            cursor.setPosition(same.position() + std::min(column, same.length() - 1));
        code_->setTextCursor(cursor);
    }
    shown_ = now;
}

void YamlPane::reveal(const QString& pointer) {
    const Place place = placeOf({}, binding_.root().at(pointer));
    goTo(place.line, place.column);
}

void YamlPane::goTo(int line, int column) {
    code_->goTo(line, column);
}

QString YamlPane::pointerAtCursor() const {
    const yaml::Document& document = binding_.file().document();
    qsizetype at = 0;
    for (int line = code_->textCursor().blockNumber(); line > 0; --line)
        at = document.text().indexOf('\n', at) + 1;
    return document.nodeAt(int(at) + code_->textCursor().positionInBlock()).pointer();
}

} // namespace mw::ui
