#pragma once

#include "widgets/common/parts.h"
#include "widgets/common/workspace.h"

namespace mw::ui {

/// Tells of the files that have unsaved edits and no tab, as after one action on many files.
class OtherEdits : public Banner {
    Q_OBJECT
public:
    explicit OtherEdits(Workspace& workspace);
    /// `shown` are the files that have a tab.
    void refresh(const QStringList& shown);

private:
    void discard();

    Workspace& workspace_;
    QStringList paths_;
};

} // namespace mw::ui
