#pragma once

#include "widgets/common/workspace.h"

#include <QPushButton>

namespace mw::ui {

/// Leads to the requests by which a contract was changed. It hides while there is none.
class LandedRequests : public QPushButton {
    Q_OBJECT
public:
    explicit LandedRequests(Workspace& workspace);
    void showFor(const QString& file);

private:
    Workspace& workspace_;
    Job job_;
};

} // namespace mw::ui
