#pragma once

#include "tests/support/scratch.h"

namespace mw::test {

struct ProgramCost {
    double seconds = 1e9, cpuSeconds = 1e9, megabytes = 0;
    QByteArray output;
    int exit = -1;
};

/// Keeps the least time and the most memory. Memory is that of the largest process, children included.
void measureProgram(const Scratch& folder, const QStringList& command, ProgramCost& cost);

} // namespace mw::test
