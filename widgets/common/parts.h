#pragma once

#include "model/contract/contract.h"
#include "model/contract/finding.h"
#include "widgets/common/theme.h"

#include <QFrame>
#include <QKeySequence>

#include <functional>

class QBoxLayout;
class QDialog;
class QAction;
class QLabel;
class QPushButton;
class QScrollArea;
class QTreeView;

/// The small pieces that every view is made of. All of them show text as plain text.
namespace mw::ui {

enum class TextStyle { Body, Muted, Heading, Title };
QLabel* label(const QString& text, TextStyle style = TextStyle::Body);
/// A label that wraps.
QLabel* paragraph(const QString& text, TextStyle style = TextStyle::Body);

enum class ButtonStyle { Normal, Primary, Flat };
QPushButton* button(const QString& text, const std::function<void()>& clicked, ButtonStyle style = ButtonStyle::Normal,
                    const QString& iconName = {});
/// A button with an icon only; `name` is its tooltip and accessible name.
QPushButton* iconButton(const QString& iconName, const QString& name, const std::function<void()>& clicked);

/// A command that menus, Ctrl+K and tests can find by `name`.
QAction* newAction(QObject* owner, const QString& name, const QString& text, const std::function<void()>& run,
                   const QKeySequence& shortcut = {});

/// A row or column with the theme's spacing. A null entry stretches.
QBoxLayout* row(std::initializer_list<QWidget*> widgets = {});
QBoxLayout* column(std::initializer_list<QWidget*> widgets = {});
/// A raised, bordered surface around a layout.
QFrame* card(QLayout* content);
/// Deletes everything in a layout, safely from within one of its widgets' signals.
void clearLayout(QLayout* layout);
/// The look of every list and table: whole rows, no frame, even heights.
void styleList(QTreeView* view, const QString& accessibleName);

/// Text for `setToolTip` that is never taken for HTML.
QString plainToolTip(const QString& text);
Tone toneOf(Severity severity);
/// The name of the icon for a contract, or for a product of its kind.
QString assetIcon(const Asset& asset);
QString productIcon(const QString& productType);

/// Runs `work`; an Error is shown in a message box. Returns whether it succeeded.
bool attempt(QWidget* parent, const std::function<void()>& work);
/// Asks with one button an answer, plus Cancel. Returns the answer's index, or -1.
int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers);
/// Asks before something is thrown away. Enter cancels.
bool confirmLoss(QWidget* parent, const QString& question, const QString& detail, const QString& verb);

/// Makes room for wrapped text that has just appeared.
void growToFit(QDialog& dialog);
/// Lays a dialog out as `content` above a confirming button and Cancel. The dialog is accepted once `confirm` has run
/// without an Error; an Error is shown and the dialog stays. Returns the confirming button.
QPushButton* finishDialog(QDialog& dialog, QLayout* content, const QString& confirmText,
                          const std::function<void()>& confirm);

/// For a dialog that discards work or acts for others: only its button confirms, and Enter elsewhere does not.
void requireDeliberateClick(QPushButton* confirming);

/// The nearest one; null when there is none.
QScrollArea* scrollAreaAround(const QWidget* widget);

/// A short word on a tinted pill.
class Badge : public QWidget {
    Q_OBJECT
public:
    explicit Badge(const QString& text = {}, Tone tone = Tone::Neutral);
    void set(const QString& text, Tone tone);
    QString text() const { return text_; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString text_;
    Tone tone_ = Tone::Neutral;
};

/// A tinted strip with an icon, a message and actions.
class Banner : public QFrame {
    Q_OBJECT
public:
    Banner();
    /// Replaces the message, drops the actions and shows the banner. What follows a blank line waits behind "Details".
    void set(const QString& text, Tone tone);
    QPushButton* addButton(const QString& text, const std::function<void()>& clicked);
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* text_;
    QLabel* details_;
    QBoxLayout* actions_;
    Tone tone_ = Tone::Neutral;
};

/// What an empty view is for, and the next action.
class EmptyState : public QWidget {
    Q_OBJECT
public:
    EmptyState(const QString& iconName, const QString& title, const QString& text);
    void set(const QString& title, const QString& text);
    QPushButton* addButton(const QString& text, const std::function<void()>& clicked);
    void addBelow(QWidget* widget);

private:
    QLabel* title_;
    QLabel* text_;
    QBoxLayout* actions_;
};

} // namespace mw::ui
