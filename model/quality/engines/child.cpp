#include "model/quality/engines/child.h"

#include "model/base/tr.h"
#include "model/quality/results/errors.h"

namespace mw::quality {
namespace {

/// libpq would take a password, or a file of them, from these and offer it to whichever host a contract names.
QProcessEnvironment withoutDatabaseSecrets() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys())
        if (name.startsWith("PG") && name != "PGSSLROOTCERT" && name != "PGSSLMODE")
            environment.remove(name);
    environment.insert("PGPASSFILE", QCoreApplication::applicationFilePath() + "/none");
    return environment;
}

/// When its input closes, it first cancels what it began on a server.
Launch dataHelperLaunch() {
    return {.program = QCoreApplication::applicationDirPath() + "/meshwright-data",
            .environment = withoutDatabaseSecrets(),
            .output = Launch::Output::WithoutErrors,
            .ending = Launch::Ending::CloseInput};
}

} // namespace

Child::Child(const Launch& launch, QString name, Budget budget)
    : process_(launch), name_(std::move(name)), budget_(std::move(budget)) {
    if (!process_.startProblem().isEmpty())
        throw Stopped(Tr::tr("Cannot start %1: %2. Install it again.").arg(launch.program, process_.startProblem()));
}

QByteArray Child::readLine() {
    if (std::optional<QByteArray> line =
            process_.readLine({budget_.cancel, budget_.deadline, [this] { watchMemory(); }}))
        return std::move(*line);
    budget_.check();
    throw Stopped(Tr::tr("%1 ended before it had answered: it was killed, or it crashed. Run again; if it "
                         "recurs, lower the memory limit.")
                      .arg(name_));
}

/// An engine's own memory setting is no hard cap.
void Child::watchMemory() {
    if (process_.privateMegabytes() <= budget_.memoryLimitMb)
        return;
    process_.stop();
    throw Stopped(Tr::tr("%1 was stopped at the memory limit of %2 MB. Raise the limit, or check fewer rows.")
                      .arg(name_, QString::number(budget_.memoryLimitMb)));
}

DataHelper::DataHelper(const Budget& budget) : child_(dataHelperLaunch(), "meshwright-data", budget) {}

Json DataHelper::ask(const Json& request) {
    child_.write(QByteArray::fromStdString(request.dump()) + '\n');
    Json answer;
    // Drivers may print lines of their own.
    while (!answer.is_object())
        answer = Json::parse(child_.readLine().toStdString(), nullptr, false);
    if (answer.value("fatal", false))
        throw Stopped(answer["error"].get<QString>());
    if (answer.contains("error"))
        throw Error(answer["error"].get<QString>());
    return answer;
}

Row rowOf(const Json& values) {
    Row row;
    for (const Json& value : values) {
        if (value.is_null())
            row.emplace_back();
        else
            row.emplace_back(value.is_string() ? value.get<QString>() : QString::fromStdString(value.dump()));
    }
    return row;
}

} // namespace mw::quality
