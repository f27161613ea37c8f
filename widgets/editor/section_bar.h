#pragma once

#include "model/authoring/sections.h"
#include "widgets/editor/form/binding.h"

#include <QFrame>

class QMenu;
class QPushButton;
class QTabBar;

namespace mw::ui {

/// The sections of a file as tabs. The rare ones wait in a menu until they are used.
class SectionBar : public QFrame {
    Q_OBJECT
public:
    explicit SectionBar(Binding& binding);

    /// Returns whether the sections themselves are other ones now.
    bool refresh();
    const Section& current() const;
    void choose(const QString& id);
    void chooseFor(const QString& pointer);

signals:
    void chosen();

private:
    void rebuild();
    bool isHidden(const Section& section) const;

    Binding& binding_;
    std::vector<Section> sections_;
    std::optional<standard::Edition> edition_;
    const policy::CompanyForms* company_ = nullptr;
    QTabBar* tabs_;
    QPushButton* more_;
};

} // namespace mw::ui
