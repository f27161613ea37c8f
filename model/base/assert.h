#pragma once

namespace mw {

[[noreturn]] void assertionFailed(const char* condition, const char* file, int line);

} // namespace mw

/// States what only a fault in the program could make false. It is checked in every build, so keep it cheap. A failure
/// throws std::logic_error, which fails a test, and ends a job or command without taking unsaved work down.
#define MW_ASSERT(condition) ((condition) ? void() : ::mw::assertionFailed(#condition, __FILE__, __LINE__))
