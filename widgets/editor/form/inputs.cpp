#include "widgets/editor/form/inputs.h"

#include "model/authoring/field_changes.h"
#include "model/authoring/field_edits.h"
#include "model/authoring/rules.h"
#include "model/contract/reader.h"
#include "widgets/common/parts.h"
#include "widgets/common/pickers.h"

#include <QAbstractItemView>
#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QFileInfo>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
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
    connect(&form.binding().file(), &Buffer::draftsDue, this, &TypedEditor::flush);
    connect(&form.binding().file(), &Buffer::draftsWanted, this, [this](std::vector<yaml::Edit>& drafts) {
        if (pending_ && !form_.isGone())
            drafts.emplace_back([this](yaml::Editor& editor) { apply(editor, text()); });
    });
    connect(&form.binding().file(), &Buffer::refusalsWanted, this, [this](QStringList& refusals) {
        if (wasRefused() && !form_.isGone() && text() != loaded_ && !text().isEmpty())
            refusals << tr("“%1” is no value for “%2”. %3").arg(text().left(60), field_.label.text(), refusal());
    });
}

void TypedEditor::typed() {
    pending_ = true;
    emit form_.binding().file().drafted();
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

void TypedEditor::apply(yaml::Editor& editor, const QString& text) const {
    const bool isAmount = &form_.shape() == &standard::slaShape() && qstrcmp(field_.key, "value") == 0;
    writeField(editor, form_.pointer(), field_, typedValue(isAmount ? withDecimalPoint(text) : text, field_, value()));
}

void TypedEditor::write(const QString& text) {
    commit([&](yaml::Editor& editor) { apply(editor, text); }, true);
}

void TypedEditor::load() {
    // The box keeps what was typed, such as a trailing comma, for as long as the document says the same.
    const QString current = fieldText(value(), field_);
    if (isTyping() || current == loaded_)
        return;
    forgetRefusal();
    setText(loaded_ = current);
}

LineEditor::LineEditor(ShapeForm& form, const standard::Field& field, QWidget* extra)
    : TypedEditor(form, field), line_(new QLineEdit) {
    line_->setMaxLength(1 << 24);
    if (field.type == standard::Type::Code)
        line_->setFont(Theme::monospace());
    if (field.type == standard::Type::Texts || field.type == standard::Type::Values)
        line_->setPlaceholderText(tr("Separate with commas"));
    leaveUndoToDocument(line_);
    if (form.options().bare)
        line_->setFixedWidth(field.type == standard::Type::Scalar ? 100 : 300);
    QWidget* input = line_;
    if (extra != nullptr)
        (input = new QWidget)->setLayout(row({line_, extra}));
    setInput(input, line_);
    connect(line_, &QLineEdit::textEdited, this, &LineEditor::typed);
    connect(line_, &QLineEdit::editingFinished, this, &LineEditor::flush);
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
    commitBy([&] { form_.binding().rename(form_.pointer(), text.trimmed()); });
}

PathEditor::PathEditor(ShapeForm& form, const standard::Field& field)
    : LineEditor(form, field, button(tr("Browse…"), [this] { attempt(this, [this] { browse(); }); })) {}

void PathEditor::browse() {
    const QString& root = form_.binding().workspace().root();
    const QString folder = QFileInfo(root + '/' + form_.binding().file().path()).path();
    if (const QString path = chooseFileWithin(this, root, folder); !path.isEmpty())
        commitValue(path);
}

DurationEditor::DurationEditor(ShapeForm& form, const standard::Field& field)
    : TypedEditor(form, field), input_(new DurationInput(field.label.text())) {
    leaveUndoToDocument(input_->amount());
    setInput(input_, input_->amount());
    connect(input_, &DurationInput::edited, this, &DurationEditor::typed);
}

QString DurationEditor::text() const {
    return input_->text();
}

void DurationEditor::setText(const QString& text) {
    input_->setText(text);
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
    if (form.options().bare)
        box->setMinimumContentsLength(field.choices.empty() ? 20 : 8);
    if (box->isEditable()) {
        if (form.options().bare)
            box->lineEdit()->setPlaceholderText(field.choices.empty() ? tr("a date column")
                                                : &form.shape() == &standard::ruleShape()
                                                    ? field.choices.front().label.text()
                                                    : QString());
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
        if (choice.editions.has(edition) && !choice.isAlias)
            box_->addItem(choice.label.isEmpty() ? choice.value : choice.label.text(), choice.value);
    setText(current);
}

QString ChoiceEditor::text() const {
    const int current = box_->currentIndex();
    const int known = box_->itemText(current) == box_->currentText()
                          ? current
                          : box_->findText(box_->currentText(), Qt::MatchFixedString);
    return known >= 0 ? box_->itemData(known).toString() : box_->currentText();
}

void ChoiceEditor::setText(const QString& text) {
    if (box_->findData(text) < 0 && !box_->isEditable() && !text.isEmpty()) {
        const QString words = spokenValue(text, &field_);
        if (const int sameWords = box_->findText(words); sameWords >= 0)
            box_->setItemData(sameWords, text);
        else
            box_->addItem(words, text);
    }
    box_->setCurrentIndex(box_->findData(text));
    if (box_->isEditable()) {
        box_->setEditText(box_->currentIndex() < 0 ? text : box_->itemText(box_->currentIndex()));
        box_->lineEdit()->setCursorPosition(0);
    }
}

void ChoiceEditor::apply(yaml::Editor& editor, const QString& text) const {
    write_ ? write_(editor, text) : TypedEditor::apply(editor, text);
}

void ChoiceEditor::write(const QString& text) {
    if (!commit([&](yaml::Editor& editor) { apply(editor, text); }))
        setText(value().text());
}

LimitEditor::LimitEditor(ShapeForm& form, const standard::Field& field)
    : TypedEditor(form, field), comparison_(new NarrowComboBox), low_(new QLineEdit), high_(new QLineEdit) {
    for (int i = 0; i <= int(Comparison::NotBetween); ++i) {
        const QString words =
            standard::pickField(form.shape().possible(), comparisonKey(Comparison(i)), {}, form.binding().edition())
                ->label.text();
        comparison_->addItem(form.options().bare ? words.toLower() : words);
    }
    if (form.options().bare)
        comparison_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    comparison_->setAccessibleName(tr("Comparison"));
    comparison_->setObjectName("comparison");
    high_->setAccessibleName(tr("Upper limit"));
    auto* holder = new QWidget;
    QBoxLayout* parts = row();
    parts->addWidget(comparison_, 3);
    for (QLineEdit* line : {low_, high_}) {
        parts->addWidget(line, 2);
        if (form.options().bare)
            line->setFixedWidth(72);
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

void LimitEditor::apply(yaml::Editor& editor, const QString&) const {
    static const standard::Field number{"limit", standard::Type::Number};
    const auto read = [](const QLineEdit* line) {
        return typedValue(line->text().trimmed().isEmpty() ? "?" : line->text(), number, {});
    };
    const auto comparison = Comparison(comparison_->currentIndex());
    setLimit(editor, form_.pointer(), comparison,
             comparison < Comparison::Between ? read(low_) : yaml::Value::list({read(low_), read(high_)}));
}

} // namespace mw::ui
