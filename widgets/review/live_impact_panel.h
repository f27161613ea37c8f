#pragma once

#include "widgets/common/theme.h"
#include "widgets/review/remedy_buttons.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace mw::ui {

class ImpactTable;

/// While a contract is edited: how bad the change is against the Git base, who it reaches, and the ways out.
class LiveImpactPanel : public QWidget {
    Q_OBJECT
public:
    explicit LiveImpactPanel(Workspace& workspace, QWidget* parent = nullptr);
    void setFile(const QString& path);
    /// It judges while its parent is visible, shut or not.
    void refresh();
    /// Such as "Breaking. 3 consumers in 2 domains. Needs 2.0.0"; empty until the first answer is in.
    QString headline() const { return headline_; }
    QSize sizeHint() const override { return {300, 500}; }

signals:
    void undoRequested();
    void judged(mw::ui::Tone tone, const QString& headline);

private:
    void finishJudging(const FileImpact& quick);
    void present(const FileImpact& impact);
    void presentIncomplete(const review::Review& review);
    void presentHeadline(const FileImpact& impact);
    void presentChange(const FileImpact& impact);
    void presentUnchanged(const FileImpact& impact, const Asset& asset);
    void begin(Tone tone, const QStringList& headline, const QString& detail);
    void addConsumers(const QString& heading, std::vector<lineage::Consumer> consumers,
                      const explore::Question& question);

    Workspace& workspace_;
    QString path_, headline_;
    /// Above and below the table, which stays as its user has set it.
    QBoxLayout *body_, *tail_;
    ImpactTable* table_;
    bool hasConsumers_ = false;
    Job job_;
};

} // namespace mw::ui
