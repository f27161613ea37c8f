#pragma once

#include "model/quality/run.h"
#include "tests/support/scratch.h"

namespace mw::test {

/// A repository with one contract, `c.yaml`, and data for it.
class DataLab : public Scratch {
public:
    /// Writes the contract: `body` is what follows its fundamentals.
    void contract(const QByteArray& body, const QString& file = "c.yaml") const;
    /// The same for one object `t` with these flow-style properties, whose data is at `dataPath`.
    void table(const QByteArray& properties, const QByteArray& dataPath = "t.csv", const QByteArray& more = {}) const;
    /// Runs SQL in the real DuckDB, here, and returns its output. Throws when it fails.
    QString duckDb(const QString& sql) const;

    quality::RunResult run(const quality::RunOptions& options = {});
    const Mesh& mesh() const { return *mesh_; }
    /// Reads the repository again.
    const Contract& load();

private:
    MeshPtr mesh_;
};

/// `id status value` of each check that did not pass, and the run's problem.
QStringList faultsOf(const quality::RunResult& result);
/// Throws when there is none.
const quality::CheckResult& checkOf(const quality::RunResult& result, const QString& id);

} // namespace mw::test
