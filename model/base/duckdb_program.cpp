#include "model/base/duckdb_program.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QHash>
#include <QProcess>
#include <QStandardPaths>
#include <QVersionNumber>

#include <mutex>

namespace mw {
namespace {

QVersionNumber duckDbVersion(const QString& program) {
    static std::mutex mutex;
    static QHash<QString, QVersionNumber> known;
    const std::scoped_lock lock(mutex);
    // Only a usable version is remembered, so that installing DuckDB needs no restart.
    if (known.value(program) >= QVersionNumber(1, 2))
        return known.value(program);
    QProcess process;
    process.start(program, {"-version"});
    process.waitForFinished(20'000);
    return known[program] = QVersionNumber::fromString(QString::fromUtf8(process.readAllStandardOutput()).mid(1));
}

} // namespace

QString duckDbProgram() {
    const QString cure = Tr::tr("Install DuckDB 1.2 or later (duckdb.org, or “conda install -c conda-forge "
                                "duckdb-cli”) and put it on PATH, or name the program in MESHWRIGHT_DUCKDB.");
    QString program = qEnvironmentVariable("MESHWRIGHT_DUCKDB");
    if (program.isEmpty())
        program = QStandardPaths::findExecutable("duckdb", {QCoreApplication::applicationDirPath()});
    if (program.isEmpty())
        program = QStandardPaths::findExecutable("duckdb");
    if (program.isEmpty())
        throw Error(Tr::tr("DuckDB, which reads data files, was not found. %1").arg(cure));
    const QVersionNumber version = duckDbVersion(program);
    if (version.isNull())
        throw Error(Tr::tr("%1 does not run as DuckDB. %2").arg(program, cure));
    if (version < QVersionNumber(1, 2))
        throw Error(Tr::tr("%1 is DuckDB %2, which is too old. %3").arg(program, version.toString(), cure));
    return program;
}

QString duckDbProblem() {
    try {
        duckDbProgram();
        return {};
    } catch (const Error& error) {
        return error.message();
    }
}

} // namespace mw
