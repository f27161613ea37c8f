#pragma once

namespace mw {

/// From now on, a write past the system's limit on the size of files fails, and does not end the program.
void outliveFileSizeLimit();

} // namespace mw
