#pragma once

#include "model/exchange/import/draft.h"

#include <QTreeWidget>

namespace mw::ui {

/// What a source would give, as a list of columns in which each suggestion can be ticked or unticked.
class DraftForm : public QTreeWidget {
    Q_OBJECT
public:
    DraftForm();
    void present(const exchange::Draft& draft);
    /// With what the user has ticked.
    exchange::Draft draft() const;

private:
    enum Column { Name, Type, Required, Key, Personal, Allowed };

    exchange::Draft draft_;
};

} // namespace mw::ui
