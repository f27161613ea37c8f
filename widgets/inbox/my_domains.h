#pragma once

#include "widgets/common/parts.h"
#include "widgets/common/workspace.h"

#include <QPushButton>

namespace mw::ui {

/// Asks which domains are mine, with the suggested ones first.
void chooseMyDomains(Workspace& workspace, QWidget* parent);

/// The same question above the places, until it is answered.
class DomainQuestion : public Banner {
    Q_OBJECT
public:
    explicit DomainQuestion(Workspace& workspace);

private:
    void refresh();
    void present(const QMap<QString, QString>& suggested);

    Workspace& workspace_;
    Job job_;
};

/// My domains in the top bar. Its menu changes them, or the role that this clone acts in.
class MyDomainsButton : public QPushButton {
    Q_OBJECT
public:
    explicit MyDomainsButton(Workspace& workspace);

private:
    void refresh();

    Workspace& workspace_;
};

} // namespace mw::ui
