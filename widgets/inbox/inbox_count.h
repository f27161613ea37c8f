#pragma once

#include "widgets/common/workspace.h"

#include <QLabel>

namespace mw::ui {

/// How many items wait, on the corner of the rail's button. While the timer is on, it also tells the desktop of
/// those that arrive.
class InboxCount : public QLabel {
    Q_OBJECT
public:
    InboxCount(Workspace& workspace, QWidget& button);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void place();
    void tellOf(const std::vector<requests::Item>& items);

    Workspace& workspace_;
};

} // namespace mw::ui
