#pragma once

#include "model/compat/diff.h"
#include "model/exchange/import.h"
#include "model/policy/settings.h"

namespace mw::exchange {

/// A contract with its source's news merged in, and what that would mean for its consumers. Nothing is written.
struct Update {
    QByteArray bytes;
    compat::Level level = compat::Level::None;
    Bump bump = Bump::None;
    /// The level and the words of each change, the worst first.
    std::vector<std::pair<compat::Level, QString>> changes;
    QStringList notes;
};

/// The source decides which columns there are and their types. Comments, descriptions, rules and everything else that
/// people wrote stay; the source only adds to them. Throws when the contract is not ODCS 3.
Update updateFromSource(const Contract& contract, Draft draft, const policy::Settings& settings = {});

} // namespace mw::exchange
