#pragma once

#include "widgets/common/parts.h"
#include "widgets/common/workspace.h"

namespace mw::ui {

/// A strip that walks through the demo, from a change that would break others to one that is published. Each step sets
/// up what it needs, wherever the user has strayed. It deletes itself when it ends.
class Tour : public QWidget {
    Q_OBJECT
public:
    explicit Tour(Workspace& workspace);

private:
    enum class Step { Attention, Delete, Impact, Sources, Quality, Announce, Published };
    static QString textOf(Step step);
    void showStep(Step step);
    void showText(const QString& text);
    void setScene();
    void goOn();
    void bringColumnBack();
    /// Whether the base branch has the deprecation, from an earlier tour.
    bool isAnnounced();
    void deprecateColumn();
    /// Whether it is published now.
    bool publish();

    Workspace& workspace_;
    Banner* banner_;
    Step step_ = Step::Attention;
    /// The orders as they were when the user was invited to delete a column.
    Content beforeDeletion_;
};

} // namespace mw::ui
