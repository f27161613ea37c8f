#include "model/base/duckdb_program.h"

#include "model/base/process.h"
#include "model/base/tr.h"

#include <QStandardPaths>
#include <QVersionNumber>

namespace mw {
namespace {

QString duckDbCure() {
    return Tr::tr("Install DuckDB 1.2 or later (duckdb.org, or “conda install -c conda-forge "
                  "duckdb-cli”) and put it on PATH, or name the program in MESHWRIGHT_DUCKDB.");
}

QString findDuckDb() {
    QString program = qEnvironmentVariable("MESHWRIGHT_DUCKDB");
    if (program.isEmpty())
        program = QStandardPaths::findExecutable("duckdb", {QCoreApplication::applicationDirPath()});
    if (program.isEmpty())
        program = QStandardPaths::findExecutable("duckdb");
    return program;
}

} // namespace

QString duckDbProgram() {
    QString program = findDuckDb();
    if (program.isEmpty())
        throw Error(duckDbAbsence());
    return program;
}

QString duckDbAbsence() {
    const QString program = findDuckDb();
    if (program.isEmpty())
        return Tr::tr("DuckDB, which reads data files, was not found. %1").arg(duckDbCure());
    return {};
}

QString duckDbProblem(const Cancel& cancel) {
    const QString program = findDuckDb();
    if (program.isEmpty())
        return duckDbAbsence();
    const Process::Result result =
        Process::run({program, {"-version"}}, {}, {cancel, QDeadlineTimer(std::chrono::seconds(20))});
    if (result.outcome == Process::Outcome::Cancelled)
        return {};
    const QVersionNumber version = QVersionNumber::fromString(QString::fromUtf8(result.out).mid(1));
    if (version.isNull())
        return Tr::tr("%1 does not run as DuckDB. %2").arg(program, duckDbCure());
    if (version < QVersionNumber(1, 2))
        return Tr::tr("%1 is DuckDB %2, which is too old. %3").arg(program, version.toString(), duckDbCure());
    return {};
}

QStringList duckDbBatchArguments() {
    return {"-init", QProcess::nullDevice(), "-batch", "-list", "-noheader"};
}

} // namespace mw
