#pragma once

#include "widgets/common/theme.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace mw::ui {

/// A verdict in one large word on its tint, with what it means below and actions to the right.
class VerdictBox : public QWidget {
    Q_OBJECT
public:
    VerdictBox();
    void set(Tone tone, const QString& word, const QString& detail);
    void addButton(QWidget* action);
    QString word() const;
    QString detail() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Neutral;
    QLabel* word_;
    QLabel* detail_;
    QBoxLayout* line_;
};

} // namespace mw::ui
