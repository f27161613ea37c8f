#pragma once

#include "model/base/cancel.h"
#include "model/contract/finding.h"
#include "model/mesh/mesh.h"

/// Lineage that other tools have recorded.
namespace mw::lineage {

enum class Origin : quint8 { Dbt, OpenLineage };

/// One way to reach a dataset: an OpenLineage namespace (empty for dbt) and a qualified name or path.
struct Address {
    QString space, name;
    bool operator==(const Address&) const = default;
};

/// A table, file or topic; or something that only consumes, such as a dbt exposure.
struct Dataset {
    std::vector<Address> addresses; ///< its own first, then its symlinks
    QString consumerType;           ///< of what only consumes
    /// Made from others by a model or job, which breaks with them.
    bool isBuilt = false;
    QString domain, owner, contact;
    QString codeFile; ///< as its tool names it, from the folder of its project
};

/// Data moving between datasets, which are indexes into `Observations::datasets`. An empty column is the whole table.
struct Flow {
    int from = 0, to = 0;
    QString fromColumn, toColumn;
    QString note; ///< the transformation, or why only the table is known
};

struct Observations {
    Origin origin = Origin::Dbt;
    QString file;
    std::vector<Dataset> datasets;
    std::vector<Flow> flows;
    std::vector<Finding> findings;
};
using ObservationsPtr = std::shared_ptr<const Observations>;

/// Only Cancelled is thrown: what is wrong with the text is a finding at its position.
Observations readDbtManifest(const QByteArray& bytes, const QString& file, const Cancel& cancel = Cancel::current());
Observations readOpenLineage(const QByteArray& bytes, const QString& file);

/// What one file of a source tells.
ObservationsPtr observationsIn(const Attachment& file, const LineageSource& source);
/// The files that `meshwright.yaml` names under `lineage`. A file is read again only when it has changed.
std::vector<ObservationsPtr> observationsOf(const Mesh& mesh);

} // namespace mw::lineage
