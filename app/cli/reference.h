#pragma once

#include "app/cli/command.h"

namespace mw::cli {

/// `reference man|bash|zsh|fish`, which writes the man page or a shell's completion from the commands themselves.
Command referenceCommand(const std::vector<Command>& commands);

} // namespace mw::cli
