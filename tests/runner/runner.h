#pragma once

namespace mw::test {

/// Runs the Catch2 tests that the arguments select, and ends with a line "N passed, N failed, N skipped".
int runTests(int argc, char** argv);

} // namespace mw::test
