#pragma once

#include "widgets/common/parts.h"
#include "widgets/common/workspace.h"

namespace mw::ui {

/// A strip that walks through the demo, one place a step. It deletes itself when it ends.
class Tour : public QWidget {
    Q_OBJECT
public:
    explicit Tour(Workspace& workspace);

private:
    void showStep(int index);

    Workspace& workspace_;
    Banner* banner_;
};

} // namespace mw::ui
