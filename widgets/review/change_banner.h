#pragma once

#include "widgets/common/parts.h"
#include "widgets/common/workspace.h"

namespace mw::ui {

/// The verdict on the working change in one line, for views that are about something else. Without a change it takes no
/// room.
class ChangeBanner : public QObject {
    Q_OBJECT
public:
    /// It is kept up to date while `page` is visible.
    ChangeBanner(Workspace& workspace, QWidget* page);
    Banner* widget() const { return banner_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void present(const ReviewSheet& sheet);

    Workspace& workspace_;
    QWidget* page_;
    Banner* banner_;
    Job job_;
};

} // namespace mw::ui
