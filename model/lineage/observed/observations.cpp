#include "model/lineage/observed/observations.h"

namespace mw::lineage {

QString Dataset::kindLabel() const {
    if (kind && kind != code::Kind::DbtExposure)
        return code::kindLabel(*kind);
    return consumerType.isEmpty() ? Tr::tr("observed, no contract") : consumerType;
}

QString Observations::keyOf(const Flow& flow) const {
    const QChar end = flow.certainty == Flow::Certainty::RowsOnly ? u'\t' : u'\n';
    const QString key = datasets[flow.from].name() + u'\n' + flow.fromColumn + u'\n' + flow.member + u'\n' +
                        datasets[flow.to].name() + u'\n' + flow.toColumn + end;
    return key.toLower();
}

} // namespace mw::lineage
