#pragma once

#include "widgets/common/workspace.h"

#include <QWidget>

namespace mw::ui {

/// The first few contracts of my domains, each of which opens in the editor.
class MyContracts : public QWidget {
    Q_OBJECT
public:
    explicit MyContracts(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Workspace& workspace_;
};

} // namespace mw::ui
