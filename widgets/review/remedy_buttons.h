#pragma once

#include "model/review/review.h"
#include "widgets/common/workspace.h"

class QPushButton;

namespace mw::ui {

/// One contract's review, with the snapshots that it points into.
struct HeldReview {
    MeshPtr base, head;
    review::ContractReview contract;
};

/// What changes the contract: the assistant for a breaking change, or a higher version.
QList<QPushButton*> editRemedies(Workspace& workspace, const HeldReview& held, QWidget* parent);
/// Those that leave it as it is: tell the owners, record an approval, record a waiver.
QList<QPushButton*> consentRemedies(Workspace& workspace, const HeldReview& held, QWidget* parent);
/// Asks for a reason and a day, and records a waiver of these.
QPushButton* waiveButton(Workspace& workspace, const QString& subject, const std::vector<review::Covered>& covered,
                         QWidget* parent);
/// What puts a blind spot right, as far as the window can.
QList<QPushButton*> cureButtons(Workspace& workspace, const review::Review& review, const review::BlindSpot& spot,
                                QWidget* parent);
/// The next steps in a contract's life, such as Activate, Deprecate or Retire.
QList<QPushButton*> lifecycleButtons(Workspace& workspace, const Contract& contract, QWidget* parent);

} // namespace mw::ui
