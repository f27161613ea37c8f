#pragma once

#include <QAccessible>

class QWidget;

namespace mw::ui {

/// A widget that draws things which a screen reader should find one by one, such as cards or cells.
class DrawnParts {
public:
    struct Part {
        QString name;
        QRect box; ///< in the widget
        QAccessible::Role role = QAccessible::Button;
    };
    virtual int partCount() const = 0;
    virtual Part partAt(int index) const = 0;
    /// The one that the keyboard is on; -1 for none.
    virtual int currentPart() const = 0;
    /// As Enter on it does.
    virtual void pressPart(int index) = 0;

protected:
    DrawnParts();
    ~DrawnParts() = default;
    /// Has the current part of `widget`, which is this object, read out.
    void announceCurrentPart(QWidget* widget) const;
};

} // namespace mw::ui
