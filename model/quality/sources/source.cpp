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

Row aggregate(Source& source, const QString& prefix, const QStringList& measures, const QString& from) {
    Row results;
    for (qsizetype start = 0; start < measures.size(); start += source.dialect().maxMeasures) {
        QStringList named;
        for (const QString& measure : measures.mid(start, source.dialect().maxMeasures))
            named << measure + " AS m" + QString::number(named.size());
        std::ranges::move(source.query(prefix + "SELECT " + named.join(", ") + " FROM " + from).at(0),
                          std::back_inserter(results));
    }
    return results;
}

} // namespace mw::quality
