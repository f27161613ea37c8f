#pragma once

#include "model/quality/results/result.h"

#include <QScrollArea>

class QBoxLayout;

namespace mw::ui {

class Workspace;

/// Where each object's data came from, how it was read, and how it has drifted from the contract.
class DataView : public QScrollArea {
    Q_OBJECT
public:
    explicit DataView(Workspace& workspace);
    void showRun(const quality::RunResult& run);

private:
    QLayout* driftLine(const QString& file, const QString& object, const quality::Drift& drift);

    Workspace& workspace_;
    QBoxLayout* cards_;
};

} // namespace mw::ui
