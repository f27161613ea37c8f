#pragma once

#include "widgets/editor/form/shape_form.h"

#include <QPointer>

class QBoxLayout;

namespace mw::ui {

/// One field of a form: its label, its input, and below them its help or its problem.
class FieldEditor : public Pane {
    Q_OBJECT
public:
    FieldEditor(ShapeForm& form, const standard::Field& field);

    void refresh() final;
    void reveal(const QString& pointer) override;
    /// Whether it needs the form's whole width.
    virtual bool isWide() const { return false; }
    /// Called before the form turns to another map.
    virtual void leave() { forgetRefusal(); }

protected:
    /// Shows the document's value.
    virtual void load() = 0;
    /// Puts the input under the label; `focus` is the part of it that takes the keyboard.
    void setInput(QWidget* input, QWidget* focus = nullptr);
    /// Instead of the field's label; an empty text shows none.
    void setCaption(const QString& text);
    yaml::Node value() const;
    QString pointer() const { return yaml::pointerTo(form_.pointer(), field_.key); }
    /// Makes the edit; an Error is shown under the field. Returns whether it was made.
    bool commit(const yaml::Edit& change, bool typing = false);
    bool commitValue(const yaml::Value& value);
    bool commitBy(const std::function<void()>& edit);
    bool wasRefused() const { return !refusal_.isEmpty(); }
    const QString& refusal() const { return refusal_; }
    void forgetRefusal();
    /// Whether a problem in a nested value is this field's to show.
    virtual bool showsNestedProblems() const { return true; }

    ShapeForm& form_;
    const standard::Field& field_;

private:
    void showNote();

    QLabel* caption_;
    QLabel* note_;
    QBoxLayout* box_;
    QPointer<QWidget> focus_;
    QString refusal_;
};

/// Whether the field has anything to edit, as constraints have not while there is no type.
bool hasEditor(const ShapeForm& form, const standard::Field& field);
/// The editor that suits the field's type, or its meaning where that calls for a picker.
FieldEditor* makeEditor(ShapeForm& form, const standard::Field& field);

/// Makes Tab go through the page around `changed` in the order of its layout, not of creation.
void followLayoutWithTab(QWidget* changed);

} // namespace mw::ui
