#include "widgets/editor/problems_panel.h"

#include "model/report/findings.h"
#include "widgets/common/parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace mw::ui {

ProblemsPanel::ProblemsPanel(Binding& binding)
    : binding_(binding), title_(button({}, [this] { binding_.workspace().panels().problems->toggle(); })),
      list_(new QTreeWidget) {
    title_->setObjectName("problemsTitle");
    title_->setProperty("role", "disclosure");
    title_->setCheckable(true);
    connect(binding.workspace().panels().problems, &QAction::toggled, this, &ProblemsPanel::refresh);
    fix_ = button(
        {},
        [this] {
            // The list may lag a moment behind the text, and a fix made for other text must not be applied.
            if (const Finding* problem = current();
                problem != nullptr && problem->fix && binding_.workspace().isSettled())
                binding_.tryEdit(this, problem->fix->label.text(), problem->fix->edit());
        },
        ButtonStyle::Flat, "edit");
    fix_->setObjectName("quickFix");
    fix_->setShortcut(Qt::CTRL | Qt::Key_Period);
    list_->setObjectName("problems");
    styleList(list_, tr("Problems"));
    list_->setHeaderHidden(true);
    list_->setColumnCount(3);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* header = new QFrame;
    header->setProperty("role", "bottomBar");
    header->setLayout(row({title_, nullptr, fix_}));
    header->layout()->setContentsMargins(6, 1, 6, 0);
    setLayout(column({header, list_}));
    layout()->setSpacing(0);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&binding, &Binding::problemsChanged, this, &ProblemsPanel::refresh);
    connect(&theme(), &Theme::changed, this, &ProblemsPanel::refresh);
    connect(list_, &QTreeWidget::currentItemChanged, this, &ProblemsPanel::showFix);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
        connect(list_, signal, this, [this](const QTreeWidgetItem*, int column) {
            if (const Finding* problem = current(); problem != nullptr && problem->fix && column == 1)
                fix_->click();
            else if (problem != nullptr)
                binding_.workspace().navigator().showPlace(problem->place);
        });
    connect(&binding, &Binding::lineEntered, this, [this](int line) {
        cursorLine_ = line;
        followCursor();
    });
    refresh();
}

const Finding* ProblemsPanel::current() const {
    const auto index = size_t(list_->currentIndex().row());
    return index < binding_.problems().size() ? &binding_.problems()[index] : nullptr;
}

void ProblemsPanel::followCursor() {
    const auto isHere = [this](const Finding& problem) { return problem.place.line == cursorLine_ && problem.fix; };
    const auto found = std::ranges::find_if(binding_.problems(), isHere);
    if (found != binding_.problems().end() && (current() == nullptr || !isHere(*current())))
        list_->setCurrentItem(list_->topLevelItem(int(found - binding_.problems().begin())));
}

void ProblemsPanel::showFix() {
    const Finding* problem = current();
    fix_->setVisible(problem != nullptr && problem->fix && title_->isChecked());
    if (!fix_->isHidden()) {
        fix_->setText(fontMetrics().elidedText(problem->fix->label.text(), Qt::ElideRight, 320).replace('&', "&&"));
        fix_->setShortcut(Qt::CTRL | Qt::Key_Period);
    }
}

void ProblemsPanel::refresh() {
    constexpr size_t mostListed = 200;
    const std::vector<Finding>& problems = binding_.problems();
    title_->setChecked(binding_.workspace().panels().problems->isChecked());
    const bool checked = binding_.workspace().isLoaded();
    title_->setText(!checked           ? tr("Checking…")
                    : problems.empty() ? tr("No mistakes in this file")
                                       : report::findingTally(problems));
    title_->setIcon(toneIcon(!checked || problems.empty() ? Tone::Neutral : toneOf(problems.front().severity)));
    const int row = list_->currentIndex().row();
    list_->clear();
    for (size_t i = 0; i < std::min(problems.size(), mostListed); ++i) {
        const Finding& problem = problems[i];
        auto* item = new QTreeWidgetItem(list_, {problem.message().simplified(), problem.fix ? tr("Fix it") : QString(),
                                                 tr("Line %1").arg(problem.place.line)});
        item->setIcon(0, toneIcon(toneOf(problem.severity)));
        item->setToolTip(0, plainToolTip(problem.message() + '\n' + problem.rule));
        item->setForeground(1, theme().colors().accent);
        item->setForeground(2, theme().colors().muted);
    }
    list_->setCurrentItem(list_->topLevelItem(std::max(std::min(row, list_->topLevelItemCount() - 1), 0)));
    list_->setVisible(!problems.empty() && title_->isChecked());
    list_->setFixedHeight(std::min(list_->topLevelItemCount(), 3) * std::max(list_->sizeHintForRow(0), 0) + 2);
    followCursor();
    showFix();
}

} // namespace mw::ui
