#include "widgets/common/accessible_parts.h"

#include <QAccessibleWidget>
#include <QPointer>
#include <QWidget>

namespace mw::ui {
namespace {

/// Stands for whatever part has its index at the moment.
class AccessiblePart : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessiblePart(QWidget* widget, int index) : widget_(widget), index_(index) {}

    bool isValid() const override { return widget_ && index_ < parts()->partCount(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return parent()->window(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(widget_); }
    QAccessibleInterface* childAt(int, int) const override { return nullptr; }
    QAccessibleInterface* child(int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface*) const override { return -1; }
    QString text(QAccessible::Text kind) const override { return kind == QAccessible::Name ? part().name : QString(); }
    void setText(QAccessible::Text, const QString&) override {}
    QRect rect() const override { return part().box.translated(widget_->mapToGlobal(QPoint())); }
    QAccessible::Role role() const override { return part().role; }
    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = state.selectable = true;
        state.selected = isValid() && parts()->currentPart() == index_;
        state.focused = state.selected && widget_->hasFocus();
        state.offscreen = !widget_->rect().intersects(part().box);
        return state;
    }
    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }
    QStringList actionNames() const override { return {pressAction()}; }
    QStringList keyBindingsForAction(const QString&) const override { return {}; }
    void doAction(const QString& name) override {
        if (name == pressAction() && isValid())
            parts()->pressPart(index_);
    }

private:
    DrawnParts* parts() const { return dynamic_cast<DrawnParts*>(widget_.data()); }
    DrawnParts::Part part() const { return isValid() ? parts()->partAt(index_) : DrawnParts::Part(); }

    QPointer<QWidget> widget_;
    int index_;
};

class AccessibleDrawing : public QAccessibleWidget {
public:
    explicit AccessibleDrawing(QWidget* widget) : QAccessibleWidget(widget, QAccessible::Grouping) {}
    ~AccessibleDrawing() override {
        for (const auto& [index, id] : children_)
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return parts() != nullptr ? parts()->partCount() : 0; }
    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!children_.contains(index))
            children_[index] = QAccessible::registerAccessibleInterface(new AccessiblePart(widget(), index));
        return QAccessible::accessibleInterface(children_[index]);
    }
    int indexOfChild(const QAccessibleInterface* part) const override {
        for (const auto& [index, id] : children_)
            if (QAccessible::accessibleInterface(id) == part)
                return index;
        return -1;
    }
    QAccessibleInterface* focusChild() const override {
        return parts() != nullptr && widget()->hasFocus() ? child(parts()->currentPart()) : nullptr;
    }

private:
    /// Null once the widget is being destroyed.
    const DrawnParts* parts() const { return dynamic_cast<const DrawnParts*>(object()); }

    mutable std::map<int, QAccessible::Id> children_;
};

QAccessibleInterface* drawingFor(const QString&, QObject* object) {
    return dynamic_cast<DrawnParts*>(object) != nullptr ? new AccessibleDrawing(static_cast<QWidget*>(object))
                                                        : nullptr;
}

} // namespace

DrawnParts::DrawnParts() {
    QAccessible::installFactory(drawingFor);
}

void DrawnParts::announceCurrentPart(QWidget* widget) const {
    if (!QAccessible::isActive() || !widget->hasFocus() || currentPart() < 0)
        return;
    QAccessibleEvent focus(widget, QAccessible::Focus);
    focus.setChild(currentPart());
    QAccessible::updateAccessibility(&focus);
}

} // namespace mw::ui
