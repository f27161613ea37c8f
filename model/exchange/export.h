#pragma once

#include "model/exchange/export/job.h"

namespace mw::exchange {

struct ExportRequest {
    const Mesh& mesh;
    const Contract& contract;
    QString dialect; ///< by default the format's first
    /// Only these schema objects; all when empty.
    QStringList objects;
};

struct Exporter {
    /// Whether it tells of other contracts than those that this one refers to.
    enum class Reads { Contract, Mesh };
    QString key, label, extension;
    QByteArray (*write)(ExportJob&);
    QStringList dialects;
    Reads reads = Reads::Contract;
};
const std::vector<Exporter>& exporters();
/// Also under a usual other name. Throws when there is none.
const Exporter& exporterNamed(const QString& key);

struct Exported {
    QByteArray bytes;
    /// Everything in the contract that the result does not express, and every name that had to change.
    QStringList losses;
};
Exported exportContract(const Exporter& exporter, const ExportRequest& request);

} // namespace mw::exchange
