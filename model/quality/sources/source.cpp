#include "model/quality/sources/source.h"

#include "model/base/tr.h"
#include "model/quality/results/errors.h"

namespace mw::quality {
namespace {

[[noreturn]] void keepRowsOnServer() {
    throw Unsupported(Tr::tr("Rows stay on their server. Export them to a file and quarantine that."));
}

} // namespace

QString Source::rejectedBy(const ValueQuery&, const std::function<bool(const QString&)>&) {
    keepRowsOnServer();
}

QString Source::exportRows(const QString&, ExportFormat) {
    keepRowsOnServer();
}

} // namespace mw::quality
