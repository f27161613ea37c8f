#include "tests/runner/runner.h"

#include "model/project/job.h"

#define CATCH_CONFIG_RUNNER
#include "model/base/language.h"
#include "tests/support/check.h"

#include <iostream>

namespace mw::test {
namespace {

#if __has_include(<catch2/catch_test_macros.hpp>)
using Listener = Catch::EventListenerBase;
#else
using Listener = Catch::TestEventListenerBase;
#endif

int passed = 0;
int failed = 0;
int skipped = 0;

struct Tally : Listener {
    using Listener::Listener;
    void testCaseEnded(const Catch::TestCaseStats& stats) override {
        const QString reason = takeSkipReason();
        if (stats.totals.assertions.failed > 0) {
            ++failed;
        } else if (reason.isEmpty()) {
            ++passed;
        } else {
            ++skipped;
            std::cout << "skipped: " << reason.toStdString() << '\n';
        }
        Listener::testCaseEnded(stats);
    }
};

} // namespace

CATCH_REGISTER_LISTENER(Tally)

int runTests(int argc, char** argv) {
    installLanguage("en");
    const int status = Catch::Session().run(argc, argv);
    backgroundWorkEndsWithin(std::chrono::seconds(30));
    std::cout << passed << " passed, " << failed << " failed, " << skipped << " skipped\n";
    return status == 0 ? 0 : 1;
}

} // namespace mw::test
