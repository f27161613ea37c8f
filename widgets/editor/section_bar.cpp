#include "widgets/editor/section_bar.h"

#include "widgets/common/parts.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>

#include <ranges>

namespace mw::ui {

SectionBar::SectionBar(Binding& binding)
    : binding_(binding), tabs_(new QTabBar), more_(button(tr("More") + "    ", {}, ButtonStyle::Flat)) {
    setProperty("role", "topBar");
    tabs_->setObjectName("sections");
    tabs_->setAccessibleName(tr("Sections"));
    tabs_->setExpanding(false);
    more_->setObjectName("moreSections");
    more_->setMenu(new QMenu(more_));
    setLayout(row({tabs_, more_, nullptr}));
    layout()->setContentsMargins(6, 0, Theme::gap, 0);
    connect(tabs_, &QTabBar::currentChanged, this, &SectionBar::chosen);
    connect(more_->menu(), &QMenu::aboutToShow, this, [this] {
        more_->menu()->clear();
        for (int i = 0; const Section& section : sections_)
            if (!tabs_->isTabVisible(i++) && !isHidden(section))
                more_->menu()->addAction(icon(section.icon), section.title, [this, id = section.id] { choose(id); });
    });
}

bool SectionBar::isHidden(const Section& section) const {
    return !section.keys.isEmpty() && std::ranges::all_of(section.keys, [&](const QString& key) {
        return binding_.company().stanceOn(binding_.edition(), {}, key) == policy::CompanyForms::Stance::Hidden;
    });
}

void SectionBar::rebuild() {
    const QString id = sections_.empty() ? (binding_.file().saved() ? "schema" : "basics") : current().id;
    edition_ = binding_.edition();
    company_ = &binding_.company();
    sections_ = sectionsOf(*edition_, *company_);
    while (tabs_->count() > 0)
        tabs_->removeTab(0);
    for (const Section& section : sections_)
        tabs_->addTab(section.title);
    choose(id);
}

bool SectionBar::refresh() {
    const QSignalBlocker notChosen(tabs_);
    const bool isOther = binding_.edition() != edition_ || &binding_.company() != company_;
    if (isOther)
        rebuild();
    std::vector<std::optional<Severity>> worst(sections_.size());
    for (const Finding& problem : binding_.problems() | std::views::take(200))
        if (auto& known = worst[size_t(sectionAt(sections_, binding_.root(), problem.place.pointer))];
            !known && problem.severity != Severity::Info)
            known = problem.severity;
    for (int i = 0; i < tabs_->count(); ++i) {
        const Section& section = sections_[size_t(i)];
        const std::optional<Severity>& trouble = worst[size_t(i)];
        const bool folds =
            (section.isRare || isHidden(section)) && !trouble && !section.isFilledIn(binding_.root(), sections_);
        if (const bool shows = !folds || i == tabs_->currentIndex(); shows != tabs_->isTabVisible(i))
            tabs_->setTabVisible(i, shows);
        tabs_->setTabIcon(i, trouble ? toneIcon(toneOf(*trouble)) : icon(section.icon));
    }
    return isOther;
}

const Section& SectionBar::current() const {
    return sections_.at(size_t(tabs_->currentIndex()));
}

void SectionBar::choose(const QString& id) {
    const auto found = std::ranges::find(sections_, id, &Section::id);
    const int index = found == sections_.end() ? 0 : int(found - sections_.begin());
    tabs_->setTabVisible(index, true);
    tabs_->setCurrentIndex(index);
}

void SectionBar::chooseFor(const QString& pointer) {
    if (current().kind != Section::Kind::Rules || !pointer.contains("/quality/"))
        choose(sections_[size_t(sectionAt(sections_, binding_.root(), pointer))].id);
}

} // namespace mw::ui
