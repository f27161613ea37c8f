#pragma once

#include "widgets/common/workspace.h"

#include <QWidget>

class QBoxLayout;

namespace mw::ui {

/// Beside the graph: what it can tell, or the subscriptions that owners are asked for.
class InsightsPanel : public QWidget {
    Q_OBJECT
public:
    enum class Topic { Findings, Subscriptions };
    InsightsPanel(Workspace& workspace, Topic topic);
    /// The contract whose subscriptions are listed after the open requests.
    void setContract(const QString& file);

signals:
    void nodeChosen(const QString& key);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fill();
    void addFindings();
    void addVersions(const Mesh& mesh);
    void addSubscriptions(const MeshPtr& mesh);
    /// Pointers belong to one snapshot, and could name something else in newer text.
    void editIfCurrent(const MeshPtr& seen, const QString& file, const QString& label, const yaml::Edit& edit);

    Workspace& workspace_;
    Topic topic_;
    QString contract_;
    QBoxLayout* body_;
};

} // namespace mw::ui
