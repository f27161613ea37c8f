#pragma once

#include "model/quality/plan/dataset.h"
#include "model/quality/sources/servers.h"

#include <QSet>

namespace mw::quality {

/// One contract's data on one server, for the length of one piece of work. The mesh and contract must outlive it.
class Session {
public:
    /// Throws when there is no such server, or it cannot be used.
    Session(const Mesh& mesh, const Contract& contract, const RunOptions& options);
    /// Spends from the budget of the work that it is part of.
    Session(const Mesh& mesh, const Contract& contract, RunOptions options, Budget budget);

    const Mesh& mesh() const { return mesh_; }
    const Contract& contract() const { return contract_; }
    const RunOptions& options() const { return options_; }
    const Budget& budget() const { return budget_; }
    Source& source() { return *source_; }

    /// The rows under test. Columns are read in their standard spelling until they have been surveyed.
    Dataset& dataset(const SchemaObject& object);
    /// The same, surveyed.
    Dataset& surveyed(const SchemaObject& object);
    /// All rows of an object that the checks refer to, surveyed.
    Dataset& referenced(const Contract& contract, const SchemaObject& object);
    /// Throws when the contract has no such object.
    const SchemaObject& object(const QString& name) const;

    /// Local files that other sessions read on behalf of this one.
    QStringList otherPaths;

private:
    Dataset& open(const Contract& contract, const SchemaObject& object, const QString& where);
    Dataset& survey(Dataset& dataset) const;

    const Mesh& mesh_;
    const Contract& contract_;
    RunOptions options_;
    Budget budget_;
    std::unique_ptr<Source> source_;
    QString where_;
    QSet<QString> names_;
    std::map<std::pair<const SchemaObject*, QString>, Dataset> datasets_;
};

/// `WITH ...` and a line break.
QString withClause(const QStringList& definitions);

} // namespace mw::quality
