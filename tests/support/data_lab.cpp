#include "tests/support/data_lab.h"

#include "model/base/duckdb_program.h"
#include "model/base/error.h"

namespace mw::test {

void DataLab::contract(const QByteArray& body, const QString& file) const {
    write(file, "apiVersion: v3.1.0\nkind: DataContract\nid: " + file.section('.', 0, 0).toUtf8() +
                    "\nversion: 1.0.0\nstatus: active\n" + body + '\n');
}

void DataLab::table(const QByteArray& properties, const QByteArray& dataPath, const QByteArray& more) const {
    contract("servers:\n  - {server: files, type: local, path: '" + dataPath +
             "'}\nschema:\n  - name: t\n    properties: [" + properties + "]\n" + more);
}

QString DataLab::duckDb(const QString& sql) const {
    const Output output = runProgram(
        duckDbProgram(), {"-csv", "-noheader", "-bail", "-f", write(".script.sql", sql.toUtf8() + ";\n")}, path());
    if (output.exit != 0)
        throw Error(QString::fromUtf8(output.err));
    return QString::fromUtf8(output.out).remove('\r').trimmed();
}

const Contract& DataLab::load() {
    mesh_ = Mesh::load(path());
    const MeshFile* file = mesh_->file("c.yaml");
    if (!file || !file->contract)
        throw Error("c.yaml is no contract: " +
                    (file && file->document.error() ? file->document.error()->message() : QString()));
    return *file->contract;
}

quality::RunResult DataLab::run(const quality::RunOptions& options) {
    const Contract& loaded = load();
    return quality::runChecks(*mesh_, loaded, options);
}

QStringList faultsOf(const quality::RunResult& result) {
    QStringList faults;
    for (const quality::CheckResult& check : result.checks)
        if (check.status != quality::CheckStatus::Passed && check.message != result.problem)
            faults << check.id + ' ' + quality::statusKey(check.status) +
                          (check.value ? ' ' + QString::number(*check.value) : QString());
    if (!result.problem.isEmpty())
        faults << result.problem;
    faults.sort();
    return faults;
}

const quality::CheckResult& checkOf(const quality::RunResult& result, const QString& id) {
    const auto found = std::ranges::find(result.checks, id, &quality::CheckResult::id);
    if (found == result.checks.end())
        throw Error("No check " + id + ". " + result.problem);
    return *found;
}

} // namespace mw::test
