#include "widgets/editor/form/field_editor.h"

#include "model/authoring/field_edits.h"
#include "model/base/error.h"
#include "widgets/common/parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QStyle>

namespace mw::ui {
namespace {

void chainTabStops(const QLayout* layout, QWidget*& previous) {
    for (int i = 0; layout != nullptr && i < layout->count(); ++i) {
        QWidget* widget = layout->itemAt(i)->widget();
        if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            QWidget::setTabOrder(previous, widget);
            previous = widget;
        } else {
            chainTabStops(widget != nullptr ? widget->layout() : layout->itemAt(i)->layout(), previous);
        }
    }
}

} // namespace

void followLayoutWithTab(QWidget* changed) {
    QTimer::singleShot(0, changed, [changed] {
        QScrollArea* area = scrollAreaAround(changed);
        // Many forms of one page change together; the first of them does the work for all.
        if (area == nullptr || area->property("chained").toBool())
            return;
        area->setProperty("chained", true);
        QTimer::singleShot(0, area, [area] {
            area->setProperty("chained", false);
            QWidget* previous = area;
            chainTabStops(area->widget()->layout(), previous);
        });
    });
}

FieldEditor::FieldEditor(ShapeForm& form, const standard::Field& field)
    : form_(form), field_(field), caption_(label(field.label.text() + (form.isRequired(field) ? " *" : ""))),
      note_(paragraph({}, TextStyle::Muted)), box_(column({caption_, note_, nullptr})) {
    setParent(&form);
    box_->setSpacing(3);
    caption_->setProperty("textStyle", "caption");
    note_->setProperty("textSize", "small");
    setLayout(box_);
    caption_->setHidden(form.options().bare);
}

void FieldEditor::setInput(QWidget* input, QWidget* focus) {
    // A list's help introduces it; a text box's help follows it.
    box_->insertWidget(qobject_cast<Pane*>(input) != nullptr ? 2 : 1, input);
    focus = focus != nullptr ? focus : input;
    focus_ = focus;
    focus->setObjectName(QString("field:") + field_.key);
    focus->setAccessibleName(field_.label.text());
    focus->setAccessibleDescription(field_.help.text());
    if (form_.options().compact || form_.options().bare)
        for (QWidget* each : {static_cast<QWidget*>(caption_), focus})
            each->setToolTip(qobject_cast<Pane*>(each) != nullptr ? QString() : plainToolTip(field_.help.text()));
}

void FieldEditor::setCaption(const QString& text) {
    caption_->setText(text);
    caption_->setHidden(text.isEmpty() || form_.options().bare);
    // Without a caption, a list's help is the introduction of its page.
    if (text.isEmpty() && field_.type == standard::Type::Maps) {
        note_->setProperty("textSize", {});
        note_->setContentsMargins(0, 0, 0, 12);
    }
}

yaml::Node FieldEditor::value() const {
    return fieldValue(form_.node(), field_, form_.binding().edition());
}

void FieldEditor::refresh() {
    load();
    showNote();
}

void FieldEditor::showNote() {
    const yaml::Node written = value();
    const Finding* problem = written && !form_.options().bare
                                 ? form_.binding().problemAt(written.pointer(), showsNestedProblems())
                                 : nullptr;
    const bool isBad = !refusal_.isEmpty() || (problem != nullptr && problem->severity == Severity::Error);
    const bool helps = !form_.options().compact && !form_.options().bare &&
                       (field_.type != standard::Type::Map || !caption_->isHidden());
    note_->setText(!refusal_.isEmpty()  ? refusal_
                   : problem != nullptr ? problem->message()
                   : helps              ? field_.help.text()
                                        : QString());
    note_->setVisible(!note_->text().isEmpty());
    if (const QString style = isBad ? "problem" : "muted"; note_->property("textStyle") != style) {
        note_->setProperty("textStyle", style);
        note_->style()->polish(note_);
    }
}

bool FieldEditor::commit(const yaml::Edit& change, bool typing) {
    return commitBy([&] {
        form_.binding().edit(tr("Change %1").arg(field_.label.text()), change, typing ? pointer() : QString());
    });
}

bool FieldEditor::commitBy(const std::function<void()>& edit) {
    refusal_.clear();
    try {
        if (form_.isGone())
            throw Error(tr("What this belongs to has been removed."));
        edit();
    } catch (const Error& error) {
        refusal_ = error.message();
    }
    showNote();
    return refusal_.isEmpty();
}

void FieldEditor::forgetRefusal() {
    refusal_.clear();
}

bool FieldEditor::commitValue(const yaml::Value& value) {
    return commit([&](yaml::Editor& editor) { writeField(editor, form_.pointer(), field_, value); });
}

void FieldEditor::reveal(const QString&) {
    if (focus_)
        focus_->setFocus(Qt::TabFocusReason); // which selects what is there
    // Its place is known only once the page has been laid out.
    QTimer::singleShot(20, this, [this] {
        if (QScrollArea* area = scrollAreaAround(this))
            area->ensureWidgetVisible(this);
    });
}

} // namespace mw::ui
