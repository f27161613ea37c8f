#pragma once

#include "model/report/scene.h"
#include "widgets/common/workspace.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace mw::ui {

class ConsumerList;

/// The complete list of what a contract or column reaches, with what-ifs and CSV export.
class ImpactPanel : public QWidget {
    Q_OBJECT
public:
    explicit ImpactPanel(Workspace& workspace);

    /// With no key, shows the working change if the scene has one.
    void setSubject(const report::ScenePtr& scene, const QString& key, const QString& field);
    void showLink(const report::ScenePtr& scene, const lineage::Link& link);
    /// Exactly what the list shows.
    QByteArray csv() const;

signals:
    void consumerChosen(const QString& key);
    void consumerOpened(const QString& key, const QString& field);

private:
    void offerCode(const lineage::Consumer& consumer);
    void query();
    void present(std::vector<lineage::Consumer> consumers, const QString& summary);
    void setHeading(const QString& title, const QString& about, const Place& place, bool withQuestion);

    Workspace& workspace_;
    report::ScenePtr scene_;
    QString key_, field_;
    Place place_;
    QLabel *title_, *about_, *summary_, *why_;
    QPushButton *open_, *subscribe_, *export_;
    QComboBox* question_;
    QLineEdit* type_;
    QDoubleSpinBox* hours_;
    ConsumerList* list_;
    QPushButton* code_ = nullptr;
    /// Whose code that button shows.
    lineage::Consumer coded_;
    Job job_;
};

} // namespace mw::ui
