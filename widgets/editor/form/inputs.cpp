#include "widgets/editor/form/inputs.h"

#include "model/authoring/field_edits.h"
#include "model/authoring/rules.h"
#include "model/contract/reader.h"
#include "widgets/common/parts.h"

#include <QAbstractItemView>
#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QWheelEvent>

namespace mw::ui {
namespace {

/// Narrow in the form, and as wide as its entries when open.
class NarrowComboBox : public QComboBox {
public:
    NarrowComboBox() {
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(6);
        setMaxVisibleItems(16);
        setInsertPolicy(NoInsert);
    }
    std::function<void()> opening;
    void showPopup() override {
        if (opening)
            opening();
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 560));
        QComboBox::showPopup();
    }
};

} // namespace

TypedEditor::TypedEditor(ShapeForm& form, const standard::Field& field) : FieldEditor(form, field) {
    pause_.setSingleShot(true);
    pause_.setInterval(80);
    connect(&pause_, &QTimer::timeout, this, &TypedEditor::flush);
    connect(&form.binding().workspace(), &Workspace::aboutToSave, this, &TypedEditor::flush);
}

void TypedEditor::typed() {
    pending_ = true;
    if (writesWhileTyping())
        pause_.start();
}

void TypedEditor::flush() {
    pause_.stop();
    if (!pending_)
        return;
    pending_ = false;
    const QScopedValueRollback ownChange(writing_, true);
    write(text());
    loaded_ = fieldText(value(), field_);
}

void TypedEditor::leave() {
    flush();
    forgetRefusal();
    loaded_.clear();
    setText({});
}

void TypedEditor::write(const QString& text) {
    commit(
        [&](yaml::Editor& editor) { writeField(editor, form_.pointer(), field_, typedValue(text, field_, value())); },
        true);
}

void TypedEditor::load() {
    // The box keeps what was typed, such as a trailing comma, for as long as the document says the same.
    const QString current = fieldText(value(), field_);
    if (isTyping() || current == loaded_)
        return;
    forgetRefusal();
    setText(loaded_ = current);
}

LineEditor::LineEditor(ShapeForm& form, const standard::Field& field) : TypedEditor(form, field), line_(new QLineEdit) {
    line_->setMaxLength(1 << 24);
    if (field.type == standard::Type::Code)
        line_->setFont(Theme::monospace());
    if (field.type == standard::Type::Texts || field.type == standard::Type::Values)
        line_->setPlaceholderText(tr("Separate with commas"));
    leaveUndoToDocument(line_);
    setInput(line_);
    connect(line_, &QLineEdit::textEdited, this, &LineEditor::typed);
    // Queued, because a rename may ask a question, which it must not do while the focus is changing hands.
    connect(line_, &QLineEdit::editingFinished, this, &LineEditor::flush, Qt::QueuedConnection);
}

QString LineEditor::text() const {
    return line_->text();
}

void LineEditor::setText(const QString& text) {
    line_->setText(text);
    if (!line_->hasFocus())
        line_->setCursorPosition(0);
}

void NameEditor::write(const QString& text) {
    form_.binding().rename(this, form_.pointer(), text.trimmed());
    setText(value().text());
}

ProseEditor::ProseEditor(ShapeForm& form, const standard::Field& field)
    : TypedEditor(form, field), area_(new QPlainTextEdit) {
    area_->setTabChangesFocus(true);
    area_->setUndoRedoEnabled(false);
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area_->document()->setDocumentMargin(2);
    if (field.type != standard::Type::Prose)
        area_->setFont(Theme::monospace());
    const auto fit = [this] {
        area_->setFixedHeight(
            std::clamp(int(area_->document()->size().height()), 2, 12) * area_->fontMetrics().lineSpacing() + 22);
    };
    connect(area_->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, fit);
    fit();
    leaveUndoToDocument(area_);
    setInput(area_);
    connect(area_, &QPlainTextEdit::textChanged, this, &ProseEditor::typed);
}

QString ProseEditor::text() const {
    return area_->document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

void ProseEditor::setText(const QString& text) {
    const QSignalBlocker notTyped(area_);
    area_->setPlainText(text);
    if (area_->hasFocus())
        area_->moveCursor(QTextCursor::End);
}

TickEditor::TickEditor(ShapeForm& form, const standard::Field& field)
    : FieldEditor(form, field), box_(new QCheckBox(field.label.text())) {
    setCaption({});
    setInput(box_);
    connect(box_, &QCheckBox::clicked, this, [this](bool ticked) { commitValue(yaml::Value::boolean(ticked)); });
}

void TickEditor::load() {
    box_->setChecked(value().isTrue());
}

ChoiceEditor::ChoiceEditor(ShapeForm& form, const standard::Field& field, Choices choices, Write write)
    : TypedEditor(form, field), choices_(std::move(choices)), write_(std::move(write)) {
    auto* box = new NarrowComboBox;
    box_ = box;
    box->setEditable(!field.strictIn.has(form.binding().edition()));
    if (choices_)
        box->opening = [this] { fill(); };
    fill();
    if (box->isEditable()) {
        box->completer()->setCompletionMode(QCompleter::PopupCompletion);
        box->completer()->setFilterMode(Qt::MatchContains);
        leaveUndoToDocument(box);
        connect(box->lineEdit(), &QLineEdit::textEdited, this, &ChoiceEditor::typed);
        connect(box->lineEdit(), &QLineEdit::editingFinished, this, &ChoiceEditor::flush);
    }
    setInput(box);
    connect(box, &QComboBox::activated, this, [this] {
        typed();
        flush();
    });
}

void ChoiceEditor::fill() {
    const QString current = text();
    const standard::Edition edition = form_.binding().edition();
    box_->clear();
    if (!field_.isRequiredIn(edition))
        box_->addItem({}, QString());
    for (const standard::Choice& choice : choices_ ? choices_() : field_.choices)
        if (choice.editions.has(edition))
            box_->addItem(choice.label.isEmpty() ? choice.value : choice.label.text(), choice.value);
    setText(current);
}

QString ChoiceEditor::text() const {
    const int known = box_->findText(box_->currentText());
    return known >= 0 ? box_->itemData(known).toString() : box_->currentText();
}

void ChoiceEditor::setText(const QString& text) {
    if (box_->findData(text) < 0 && !box_->isEditable() && !text.isEmpty())
        box_->addItem(text, text);
    box_->setCurrentIndex(box_->findData(text));
    if (box_->isEditable()) {
        box_->setEditText(box_->currentIndex() < 0 ? text : box_->itemText(box_->currentIndex()));
        box_->lineEdit()->setCursorPosition(0);
    }
}

void ChoiceEditor::write(const QString& text) {
    const bool made = commit([&](yaml::Editor& editor) {
        write_ ? write_(editor, text) : writeField(editor, form_.pointer(), field_, typedValue(text, field_, value()));
    });
    if (!made)
        setText(value().text());
}

LimitEditor::LimitEditor(ShapeForm& form, const standard::Field& field)
    : TypedEditor(form, field), comparison_(new NarrowComboBox), low_(new QLineEdit), high_(new QLineEdit) {
    for (int i = 0; i <= int(Comparison::NotBetween); ++i)
        comparison_->addItem(
            standard::pickField(form.shape().possible(), comparisonKey(Comparison(i)), {}, form.binding().edition())
                ->label.text());
    comparison_->setAccessibleName(tr("Comparison"));
    comparison_->setObjectName("comparison");
    high_->setAccessibleName(tr("Upper limit"));
    auto* holder = new QWidget;
    QBoxLayout* parts = row();
    parts->addWidget(comparison_, 3);
    for (QLineEdit* line : {low_, high_}) {
        parts->addWidget(line, 2);
        leaveUndoToDocument(line);
        connect(line, &QLineEdit::textEdited, this, &LimitEditor::typed);
    }
    holder->setLayout(parts);
    setInput(holder, low_);
    setCaption(tr("Limit"));
    connect(comparison_, &QComboBox::activated, this, [this](int index) {
        high_->setVisible(Comparison(index) >= Comparison::Between);
        if (high_->text().isEmpty())
            high_->setText(QString::number(low_->text().toDouble() + 100));
        typed();
        flush();
    });
}

void LimitEditor::load() {
    if (isTyping() || wasRefused())
        return;
    const std::vector<Threshold> limits = readQualityRule(form_.node()).thresholds;
    const Comparison comparison = limits.empty() ? Comparison::Equal : limits.front().comparison;
    const QStringList numbers = form_.node()[comparisonKey(comparison)].texts();
    comparison_->setCurrentIndex(int(comparison));
    for (const auto& [line, number] : {std::pair{low_, numbers.value(0)}, {high_, numbers.value(1)}})
        if (line->text() != number && (!line->hasFocus() || line->text().toDouble() != number.toDouble()))
            line->setText(number);
    high_->setVisible(comparison >= Comparison::Between);
}

void LimitEditor::write(const QString&) {
    commit(
        [&](yaml::Editor& editor) {
            static const standard::Field number{"limit", standard::Type::Number};
            const auto read = [](const QLineEdit* line) {
                return typedValue(line->text().trimmed().isEmpty() ? "?" : line->text(), number, {});
            };
            const auto comparison = Comparison(comparison_->currentIndex());
            setLimit(editor, form_.pointer(), comparison,
                     comparison < Comparison::Between ? read(low_) : yaml::Value::list({read(low_), read(high_)}));
        },
        true);
}

} // namespace mw::ui
