#pragma once
#if __has_include("widgets/exchange/commands.h")
#include "widgets/exchange/commands.h"
#else
#include "widgets/common/workspace.h"
#include <QWidget>
namespace mw::ui {
inline QList<QAction*> exchangeActions(Workspace&, const std::function<QString()>&, QWidget*) {
    return {};
}
} // namespace mw::ui
#endif
