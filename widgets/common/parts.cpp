#include "widgets/common/parts.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "widgets/common/accessible.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeView>

#include <QAccessible>
#include <QApplication>
#include <QLineEdit>
#include <array>

namespace mw::ui {
namespace {

QBoxLayout* boxOf(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets) {
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(Theme::gap);
    for (QWidget* widget : widgets)
        widget != nullptr ? layout->addWidget(widget) : layout->addStretch();
    return layout;
}

void prepareBox(QMessageBox& box, const QString& text, Tone tone) {
    box.setWindowTitle("Meshwright");
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    box.setIconPixmap(toneIcon(tone).pixmap(32));
}

/// Shows the question with these buttons and Cancel, and gives the index of the one that was clicked, or -1.
int askWith(QWidget* parent, const QString& text, const QList<QPushButton*>& buttons, QPushButton* onEnter) {
    QMessageBox box(parent);
    prepareBox(box, text.trimmed(), onEnter != nullptr ? Tone::Accent : Tone::Warning);
    for (QPushButton* each : buttons)
        box.addButton(each, QMessageBox::AcceptRole);
    QPushButton* cancel = box.addButton(Tr::tr("Cancel"), QMessageBox::RejectRole);
    box.setEscapeButton(cancel);
    box.setDefaultButton(onEnter != nullptr ? onEnter : cancel);
    box.exec();
    return int(buttons.indexOf(box.clickedButton()));
}

constexpr int badgeIcon = 13;

} // namespace

QLabel* label(const QString& text, TextStyle style) {
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    made->setProperty("textStyle", std::array{"body", "muted", "heading", "title"}[size_t(style)]);
    return made;
}

QLabel* paragraph(const QString& text, TextStyle style) {
    QLabel* made = label(text, style);
    made->setWordWrap(true);
    made->setMinimumWidth(1);
    return made;
}

QPushButton* button(const QString& text, const std::function<void()>& clicked, ButtonStyle style,
                    const QString& iconName) {
    auto* made = new QPushButton(QString(text).replace('&', "&&"));
    made->setProperty("buttonStyle", std::array{"normal", "primary", "flat"}[size_t(style)]);
    made->setAutoDefault(false);
    if (!iconName.isEmpty() && style != ButtonStyle::Primary)
        made->setIcon(icon(iconName, style == ButtonStyle::Flat ? Tone::Accent : Tone::Neutral));
    if (style == ButtonStyle::Flat)
        made->setCursor(Qt::PointingHandCursor);
    if (clicked)
        QObject::connect(made, &QPushButton::clicked, made, clicked);
    return made;
}

QPushButton* iconButton(const QString& iconName, const QString& name, const std::function<void()>& clicked) {
    QPushButton* made = button({}, clicked, ButtonStyle::Normal, iconName);
    made->setProperty("buttonStyle", "icon");
    made->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    made->setToolTip(plainToolTip(name));
    made->setAccessibleName(name);
    return made;
}

QAction* newAction(QObject* owner, const QString& name, const QString& text, const std::function<void()>& run,
                   const QKeySequence& shortcut) {
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    QObject::connect(action, &QAction::triggered, owner, run);
    return action;
}

QBoxLayout* row(std::initializer_list<QWidget*> widgets) {
    return boxOf(QBoxLayout::LeftToRight, widgets);
}

QBoxLayout* column(std::initializer_list<QWidget*> widgets) {
    return boxOf(QBoxLayout::TopToBottom, widgets);
}

QFrame* card(QLayout* content) {
    auto* frame = new QFrame;
    frame->setProperty("role", "card");
    content->setContentsMargins(12, 12, 12, 12);
    frame->setLayout(content);
    return frame;
}

void clearLayout(QLayout* layout) {
    // Otherwise the focus would run through whatever is left, and a scroll area after it.
    if (QWidget* holder = layout->parentWidget(); holder != nullptr && QApplication::focusWidget() != nullptr)
        for (int i = 0; i < layout->count(); ++i)
            if (const QWidget* child = layout->itemAt(i)->widget();
                child != nullptr && child->isAncestorOf(QApplication::focusWidget()))
                holder->setFocus();
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout() != nullptr) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

void styleList(QTreeView* view, const QString& accessibleName) {
    view->setAccessibleName(accessibleName);
    view->setFrameShape(QFrame::NoFrame);
    view->setUniformRowHeights(true);
    view->setRootIsDecorated(false);
    view->setIndentation(16);

    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->header()->setSectionsMovable(false);
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text
                          : "<p style='white-space:" + QString(text.size() < 60 ? "pre" : "pre-wrap") + "'>" +
                                text.toHtmlEscaped() + "</p>";
}

Tone toneOf(Severity severity) {
    return severity == Severity::Error ? Tone::Bad : severity == Severity::Warning ? Tone::Warning : Tone::Accent;
}

QString assetIcon(const Asset& asset) {
    if (asset.format != Format::Odps && asset.format != Format::DataProductSpecification)
        return "contract";
    return productIcon(static_cast<const Product&>(asset).type);
}

QString productIcon(const QString& productType) {
    const QString type = productType.toLower();
    return type == "dashboard" || type == "report" ? type : type.contains("model") ? "model" : "product";
}

void growToFit(QDialog& dialog) {
    dialog.layout()->activate();
    dialog.resize(dialog.width(), std::max(dialog.height(), dialog.heightForWidth(dialog.width())));
}

QPushButton* finishDialog(QDialog& dialog, QLayout* content, const QString& confirmText,
                          const std::function<void()>& confirm) {
    auto* trouble = new Banner;
    QPushButton* confirming = button(
        confirmText,
        [&dialog, trouble, confirm] {
            try {
                confirm();
                dialog.accept();
            } catch (const Error& error) {
                trouble->set(error.message(), Tone::Bad);
                for (const QLineEdit* line : dialog.findChildren<QLineEdit*>())
                    QObject::connect(line, &QLineEdit::textEdited, trouble, &QWidget::hide, Qt::UniqueConnection);
                growToFit(dialog);
            }
        },
        ButtonStyle::Primary);
    confirming->setObjectName("confirm");
    QBoxLayout* all = column();
    all->setContentsMargins(Theme::margin, Theme::margin, Theme::margin, Theme::margin);
    all->setSpacing(12);
    all->addLayout(content, 1);
    all->addWidget(trouble);
    all->addLayout(row({nullptr, button(Tr::tr("Cancel"), [&dialog] { dialog.reject(); }), confirming}));
    dialog.setLayout(all);
    confirming->setDefault(true);
    return confirming;
}

bool attempt(QWidget* parent, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        QMessageBox box(parent);
        prepareBox(box, error.message().section("\n\n", 0, 0), Tone::Bad);
        box.setDetailedText(error.message().section("\n\n", 1));
        box.setDefaultButton(box.addButton(Tr::tr("Close"), QMessageBox::RejectRole));
        box.exec();
        return false;
    }
}

int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers) {
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons << button(answer, {}, buttons.isEmpty() ? ButtonStyle::Primary : ButtonStyle::Normal);
    return askWith(parent, question + "\n\n" + detail, buttons, buttons.first());
}

bool confirmLoss(QWidget* parent, const QString& question, const QString& detail, const QString& verb) {
    return askWith(parent, question + "\n\n" + detail, {button(verb, {})}, nullptr) == 0;
}

void requireDeliberateClick(QPushButton* confirming) {
    confirming->setDefault(false);
}

QScrollArea* scrollAreaAround(const QWidget* widget) {
    for (QWidget* outer = widget->parentWidget(); outer != nullptr; outer = outer->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(outer))
            return area;
    return nullptr;
}

Badge::Badge(const QString& text, Tone tone) {
    setAccessibleRole(this, QAccessible::StaticText);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    set(text, tone);
}

void Badge::set(const QString& text, Tone tone) {
    text_ = text;
    tone_ = tone;
    setAccessibleName(text);
    updateGeometry();
    update();
}

QSize Badge::sizeHint() const {
    const int iconWidth = tone_ >= Tone::Good ? badgeIcon + 4 : 0;
    return text_.isEmpty() ? QSize(0, 0)
                           : QSize(fontMetrics().horizontalAdvance(text_) + 18 + iconWidth, fontMetrics().height() + 6);
}

void Badge::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().tint(tone_));
    painter.drawRoundedRect(rect(), height() / 2.0, height() / 2.0);
    const bool hasIcon = tone_ >= Tone::Good;
    if (hasIcon)
        toneIcon(tone_).paint(&painter, 8, 0, badgeIcon, height());
    painter.setPen(theme().color(tone_));
    painter.drawText(rect().adjusted(hasIcon ? badgeIcon + 4 : 0, 0, 0, 0), Qt::AlignCenter, text_);
}

Banner::Banner() : text_(paragraph({})), details_(paragraph({}, TextStyle::Muted)), actions_(row()) {
    setAccessibleRole(this, QAccessible::AlertMessage);
    QBoxLayout* layout = row();
    layout->setContentsMargins(38, Theme::gap, Theme::gap, Theme::gap);
    layout->addLayout(column({text_, details_}), 1);
    layout->addLayout(actions_);
    for (QLabel* each : {text_, details_})
        each->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setLayout(layout);
    hide();
}

void Banner::set(const QString& text, Tone tone) {
    text_->setText(text.section("\n\n", 0, 0));
    details_->setText(text.section("\n\n", 1));
    details_->hide();
    announceChange(this, text_->text());
    tone_ = tone;
    clearLayout(actions_);
    if (!details_->text().isEmpty())
        addButton(tr("Details"), [this] {
            details_->setHidden(!details_->isHidden());
            if (auto* dialog = qobject_cast<QDialog*>(window()))
                growToFit(*dialog);
        })->setObjectName("showDetails");
    // Without a parent yet, showing would open a window of its own.
    if (parentWidget() != nullptr)
        show();
    else
        setAttribute(Qt::WA_WState_ExplicitShowHide, false);
    update();
}

QPushButton* Banner::addButton(const QString& text, const std::function<void()>& clicked) {
    QPushButton* made = button(text, clicked);
    actions_->addWidget(made);
    return made;
}

QString Banner::text() const {
    return text_->text();
}

void Banner::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().tint(tone_));
    painter.drawRoundedRect(rect(), Theme::radius, Theme::radius);
    toneIcon(tone_).paint(&painter, 11, 0, 18, height());
}

EmptyState::EmptyState(const QString& iconName, const QString& title, const QString& text)
    : title_(paragraph(title, TextStyle::Heading)), text_(paragraph(text, TextStyle::Muted)),
      actions_(row({nullptr, nullptr})) {
    auto* picture = new QLabel;
    const auto draw = [picture, iconName] { picture->setPixmap(icon(iconName).pixmap(36)); };
    connect(&theme(), &Theme::changed, picture, draw);
    draw();
    QBoxLayout* middle = column({nullptr, picture, title_, text_});
    for (QLabel* each : {picture, title_, text_})
        each->setAlignment(Qt::AlignCenter);
    middle->addSpacing(4);
    middle->addLayout(actions_);
    middle->addStretch();
    auto* holder = new QWidget;
    holder->setLayout(middle);
    holder->setMaximumWidth(520);
    QBoxLayout* outer = row();
    outer->setContentsMargins(Theme::margin, Theme::margin, Theme::margin, Theme::margin);
    outer->addStretch();
    outer->addWidget(holder, 1);
    outer->addStretch();
    setLayout(outer);
}

void EmptyState::set(const QString& title, const QString& text) {
    title_->setText(title);
    text_->setText(text);
}

void EmptyState::addBelow(QWidget* widget) {
    auto* middle = static_cast<QBoxLayout*>(title_->parentWidget()->layout());
    middle->insertSpacing(middle->count() - 1, Theme::margin);
    middle->insertWidget(middle->count() - 1, widget);
}

QPushButton* EmptyState::addButton(const QString& text, const std::function<void()>& clicked) {
    QPushButton* made = button(text, clicked, actions_->count() == 2 ? ButtonStyle::Primary : ButtonStyle::Normal);
    actions_->insertWidget(actions_->count() - 1, made);
    return made;
}

} // namespace mw::ui
