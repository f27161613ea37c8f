#pragma once
// Stand-ins for the views that are still being written; each gives way as soon as its header exists.
#include "widgets/common/workspace.h"
#include <QWidget>
#if __has_include("widgets/catalog/catalog_page.h")
#include "widgets/catalog/catalog_page.h"
#else
namespace mw::ui {
class CatalogPage : public QWidget {
public:
    explicit CatalogPage(Workspace&) {}
    void select(const QString&, const QString&) {}
};
} // namespace mw::ui
#endif
#if __has_include("widgets/editor/editor_page.h")
#include "widgets/editor/editor_page.h"
#else
namespace mw::ui {
class EditorPage : public QWidget {
public:
    explicit EditorPage(Workspace&) {}
    void select(const QString&, const QString&) {}
    void reveal(const Place&) {}
    void reopen(const QStringList&, const QString&) {}
    QStringList paths() const { return {}; }
    QString currentPath() const { return {}; }
    QList<QAction*> fileCommands() const { return {}; }
    QList<QAction*> editCommands() const { return {}; }
};
} // namespace mw::ui
#endif
#if __has_include("widgets/lineage/lineage_page.h")
#include "widgets/lineage/lineage_page.h"
#else
namespace mw::ui {
class LineagePage : public QWidget {
public:
    explicit LineagePage(Workspace&) {}
    void select(const QString&, const QString&) {}
};
} // namespace mw::ui
#endif
#if __has_include("widgets/quality/quality_page.h")
#include "widgets/quality/quality_page.h"
#else
namespace mw::ui {
class QualityPage : public QWidget {
public:
    explicit QualityPage(Workspace&) {}
    void select(const QString&, const QString&) {}
};
} // namespace mw::ui
#endif
#if __has_include("widgets/review/review_page.h")
#include "widgets/review/review_page.h"
#else
namespace mw::ui {
class ReviewPage : public QWidget {
public:
    explicit ReviewPage(Workspace&) {}
    void select(const QString&, const QString&) {}
};
} // namespace mw::ui
#endif
#if __has_include("widgets/git/branch_bar.h")
#include "widgets/git/branch_bar.h"
#else
namespace mw::ui {
class BranchBar : public QWidget {
public:
    explicit BranchBar(Workspace&) {}
    void select(const QString&, const QString&) {}
    QList<QAction*> commands() { return {}; }
};
} // namespace mw::ui
#endif
#if __has_include("widgets/git/clone_dialog.h")
#include "widgets/git/clone_dialog.h"
#else
namespace mw::ui {
inline QString cloneRepository(QWidget*) {
    return {};
}
} // namespace mw::ui
#endif
#if __has_include("widgets/review/policy_dialog.h")
#include "widgets/review/policy_dialog.h"
#else
namespace mw::ui {
inline void editPolicy(Workspace&, QWidget*) {}
} // namespace mw::ui
#endif
#if __has_include("widgets/exchange/commands.h")
#include "widgets/exchange/commands.h"
#else
namespace mw::ui {
inline QList<QAction*> exchangeActions(Workspace&, const std::function<QString()>&, QWidget*) {
    return {};
}
} // namespace mw::ui
#endif
#if __has_include("widgets/lineage/subscribe_dialog.h")
#include "widgets/lineage/subscribe_dialog.h"
#else
namespace mw::ui {
inline void subscribe(Workspace&, const QString&, QWidget*) {}
} // namespace mw::ui
#endif
#if __has_include("widgets/quality/try_rule.h")
#include "widgets/quality/try_rule.h"
#else
namespace mw::ui {
inline void tryRule(Workspace&, const QString&, const QString&, QWidget*) {}
} // namespace mw::ui
#endif
#if __has_include("widgets/review/live_impact_panel.h")
#include "widgets/review/live_impact_panel.h"
#else
namespace mw::ui {
class LiveImpactPanel : public QWidget {
public:
    explicit LiveImpactPanel(Workspace&) {}
    void setFile(const QString&) {}
    void undoRequested() {}
};
} // namespace mw::ui
#endif
// 1798194024
