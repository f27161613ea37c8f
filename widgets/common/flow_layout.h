#pragma once

#include <QLayout>

namespace mw::ui {

/// Sets widgets side by side like words, and goes on below when the line is full.
class FlowLayout : public QLayout {
public:
    FlowLayout();
    ~FlowLayout() override { qDeleteAll(items_); }

    void addItem(QLayoutItem* item) override { items_ << item; }
    int count() const override { return int(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return items_.value(index) ? items_.takeAt(index) : nullptr; }
    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize minimumSize() const override;
    QSize sizeHint() const override { return minimumSize(); }
    void setGeometry(const QRect& area) override;

private:
    /// Where each item goes within this width, margins included.
    QList<QRect> places(int width) const;

    QList<QLayoutItem*> items_;
};

} // namespace mw::ui
