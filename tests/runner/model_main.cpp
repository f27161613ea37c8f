#include "tests/runner/runner.h"
#include "tests/support/scratch.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    mw::test::isolateEnvironment();
    const QCoreApplication application(argc, argv);
    return mw::test::runTests(argc, argv);
}
