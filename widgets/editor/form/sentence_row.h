#pragma once

#include "model/authoring/sentences.h"
#include "widgets/editor/form/shape_form.h"

class QComboBox;

namespace mw::ui {

/// A rule or service level as a sentence with inputs for its blanks.
class SentenceRow : public Pane {
    Q_OBJECT
public:
    SentenceRow(Binding& binding, const QString& pointer, const standard::Shape& shape,
                std::vector<SentencePart> parts);

    void refresh() override;
    /// Focuses the first blank.
    void reveal(const QString& pointer) override;
    const std::vector<SentencePart>& parts() const { return parts_; }
    /// Those of the item's keys that it shows.
    QStringList keys() const;

private:
    QWidget* widgetFor(const SentencePart& part, const QString& pointer, const standard::Shape& shape);
    QComboBox* comparisonBox(const SentencePart& part);
    void showComparison(yaml::Node rule);
    void writeComparison();

    Binding& binding_;
    Bookmark place_;
    std::vector<SentencePart> parts_;
    std::vector<ShapeForm*> blanks_;
    std::map<SentencePart::Kind, QComboBox*> comparison_;
};

} // namespace mw::ui
