#pragma once

#include "widgets/editor/form/shape_form.h"

#include <QFrame>

class QBoxLayout;

namespace mw::ui {

class SentenceRow;

/// One item of a list, wherever that moves: a line that sums it up or lets it be filled in, and below it its form.
class ItemCard : public QFrame {
    Q_OBJECT
public:
    ItemCard(Binding& binding, const QString& pointer, const standard::Shape& shape, bool compact);

    /// Nothing once the item is gone.
    const std::optional<QString>& pointer() const { return place_.in(binding_.file().document()); }
    void refresh();
    void reveal(const QString& target);
    /// Hands in what is half typed.
    void leave();

protected:
    void resizeEvent(QResizeEvent*) override { showTitle(); }

private:
    void setOpen(bool open);
    void showTitle();
    void showSentence(const QString& item);
    void showProblem(const QString& item);
    void moveBy(int step);
    void remove();

    Binding& binding_;
    Bookmark place_;
    const standard::Shape& shape_;
    bool compact_;
    QString summary_;
    QPushButton* title_;
    QLabel* warning_;
    QBoxLayout* header_;
    QBoxLayout* body_;
    SentenceRow* sentence_ = nullptr;
    ShapeForm* form_ = nullptr;
};

} // namespace mw::ui
