#pragma once

#include "widgets/editor/form/shape_form.h"

class QBoxLayout;
class QPushButton;

namespace mw::ui {

class ItemCard;

/// A list of maps: one card an item, which opens into its form, and a button that adds one.
class ListEditor : public Pane {
    Q_OBJECT
public:
    /// `pointer` is asked anew each time, as the form around the list may have turned to another map.
    ListEditor(Binding& binding, std::function<QString()> pointer, const standard::Shape& shape, bool compact);

    void refresh() override;
    void reveal(const QString& pointer) override;
    /// Forgets which cards were open.
    void reset();

private:
    QPushButton* makeAdder();
    void showMore();
    void add(const yaml::Value& item);

    Binding& binding_;
    std::function<QString()> pointer_;
    const standard::Shape& shape_;
    bool compact_;
    int limit_;
    std::vector<ItemCard*> cards_;
    QBoxLayout* list_;
    QPushButton* more_;
};

} // namespace mw::ui
