#pragma once

#include "model/requests/asking.h"
#include "widgets/common/workspace.h"

namespace mw::ui {

/// Asks for a reason and a day, sends the working change as a request or an amendment, and shows the request's page.
/// `asking` fills in the form.
void askInteractively(Workspace& workspace, QWidget* parent, const requests::Asking& asking = {});

/// The same without a form. Throws what asking throws.
void sendRequest(Workspace& workspace, QWidget* parent, const requests::Asking& asking);

} // namespace mw::ui
