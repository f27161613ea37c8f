#pragma once

#include "model/contract/identity.h"
#include "widgets/editor/form/binding.h"

class QGridLayout;
class QLabel;
class QPushButton;

namespace mw::ui {

class FieldEditor;

struct FormOptions {
    /// The keys to show, in this order; empty for all of the shape's.
    QStringList only;
    QStringList except;
    /// One column, with help in tooltips: for a narrow pane.
    bool compact = false;
    /// Only the inputs, as blanks in a sentence.
    bool bare = false;
};

/// The form for one map of the document, made from the standard's table. It keeps to that map wherever it moves.
class ShapeForm : public Pane {
    Q_OBJECT
public:
    ShapeForm(Binding& binding, QString pointer, const standard::Shape& shape, FormOptions options);

    void refresh() override;
    void reveal(const QString& pointer) override;
    /// Shows another map of the same shape.
    void setPointer(const QString& pointer);
    /// Hands in what is half typed, as the form is about to show something else.
    void leave();
    void setExcept(const QStringList& keys) { options_.except = keys; }

    Binding& binding() const { return binding_; }
    /// One at which there is nothing, once the map is gone.
    QString pointer() const { return place_.in(binding_.file().document()).value_or("/-"); }
    bool isGone() const { return !place_.in(binding_.file().document()); }
    yaml::Node node() const { return binding_.root().at(pointer()); }
    /// By the standard or by the company.
    bool isRequired(const standard::Field& field) const;
    const standard::Shape& shape() const { return shape_; }
    const FormOptions& options() const { return options_; }

private:
    std::vector<const standard::Field*> wantedFields() const;
    void layOut(const std::vector<const standard::Field*>& fields);

    Binding& binding_;
    Bookmark place_;
    const standard::Shape& shape_;
    FormOptions options_;
    std::vector<const standard::Field*> shown_;
    std::map<const standard::Field*, FieldEditor*> editors_;
    QGridLayout* grid_;
    QPushButton* more_;
    QLabel* unknown_;
};

} // namespace mw::ui
