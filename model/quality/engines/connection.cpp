#include "model/quality/engines/connection.h"

#include "model/base/tr.h"
#include "model/quality/results/errors.h"

namespace mw::quality {

void Budget::check() const {
    if (cancel.requested())
        throw Stopped(Tr::tr("The run was cancelled."));
    if (deadline.hasExpired())
        throw Stopped(Tr::tr("The run was stopped at its time limit of %1. Raise the limit, or check fewer rows.")
                          .arg(durationText(double(timeLimit.count()))));
}

} // namespace mw::quality
