#pragma once

#include "model/code/unit.h"
#include "model/contract/finding.h"

/// Lineage that nobody has declared: what other tools have recorded, and what code shows.
namespace mw::lineage {

enum class Origin : quint8 { Dbt, OpenLineage, Code };

/// One way to reach a dataset: an OpenLineage namespace (else empty) and a qualified name or path.
struct Address {
    QString space, name;
    bool operator==(const Address&) const = default;
};

/// A tool records a table's whole name, and people write as much of it as their session needs.
enum class Naming : quint8 { Recorded, Written };

/// A table, file or topic; or something that only consumes, such as a dashboard.
struct Dataset {
    std::vector<Address> addresses; ///< its own first, then its symlinks
    QString consumerType;           ///< of what only consumes
    /// Made from others by a model or job, which breaks with them.
    bool isBuilt = false;
    Naming naming = Naming::Recorded;
    code::Owner owner;
    /// Of what is code.
    std::optional<code::Kind> kind;
    QString title;
    QString codeFile;
    int line = 0;
    QStringList columns; ///< those that its code is seen to give

    const QString& name() const { return addresses.front().name; }
    bool isConsumer() const { return isBuilt || !consumerType.isEmpty(); }
    /// Translated, such as "dbt model".
    QString kindLabel() const;
};

/// Data moving between datasets, which are indexes into `Observations::datasets`. An empty column is the whole table.
struct Flow {
    enum class Certainty : quint8 {
        Sure,
        Possible,
        RowsOnly ///< it needs the table, and none of its columns
    };
    int from = 0, to = 0;
    QString fromColumn, toColumn;
    QString note; ///< the transformation, or why only the table is known
    Certainty certainty = Certainty::Sure;
    QString member; ///< a path within `fromColumn`
    /// Whether the code spells out `fromColumn`, and does not only take it with all others.
    bool isNamed = false;
    /// Of the code file of `to`.
    QList<int> lines;
};

/// What one file of events, one dbt node or one unit of code shows.
struct Observations {
    Origin origin = Origin::Dbt;
    QString file;
    std::vector<Dataset> datasets;
    std::vector<Flow> flows;
    std::vector<Finding> findings;

    /// The same for a flow in every snapshot.
    QString keyOf(const Flow& flow) const;
};
using ObservationsPtr = std::shared_ptr<const Observations>;

/// What is wrong with the text is a finding at its position.
Observations readOpenLineage(const QByteArray& bytes, const QString& file);

} // namespace mw::lineage
