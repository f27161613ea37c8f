#include "tests/bench/program_cost.h"

#include <QElapsedTimer>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace mw::test {

void measureProgram(const Scratch& folder, const QStringList& command, ProgramCost& cost) {
    QByteArrayList words;
    std::vector<char*> arguments;
    for (const QString& word : command)
        words << word.toUtf8();
    for (QByteArray& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    const QByteArray directory = folder.path().toUtf8();
    QElapsedTimer clock;
    clock.start();
    const pid_t child = fork();
    if (child == 0) {
        if (chdir(directory) == 0 && dup2(open("output", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO) >= 0)
            execvp(arguments[0], arguments.data());
        _exit(127);
    }
    rusage usage{};
    int status = 0;
    wait4(child, &status, 0, &usage);
    cost.exit = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    cost.seconds = std::min(cost.seconds, double(clock.nsecsElapsed()) / 1e9);
    cost.cpuSeconds = std::min(cost.cpuSeconds, double(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                                                    double(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6);
    cost.megabytes = std::max(cost.megabytes, double(usage.ru_maxrss) / 1024);
    cost.output = folder.read("output").trimmed();
}

} // namespace mw::test
