#pragma once

#include "model/review/publish.h"

namespace mw::report {

/// The review's JSON, with what Publish did.
QByteArray publicationJson(const review::Publication& done);

/// What was raised, tagged and sent along, or the difference that stopped it, as lines for a terminal.
QStringList publicationSteps(const review::Publication& done);

} // namespace mw::report
