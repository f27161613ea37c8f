#pragma once

#include "model/code/unit.h"

namespace mw {

/// It starts empty again.
void transfer(Archive auto& /*archive*/, Memo& /*memo*/) {}

template <Archive A>
void transfer(A& archive, const sql::Dialect*& dialect) {
    std::optional<QString> key = dialect ? std::optional<QString>(dialect->key) : std::nullopt;
    transfer(archive, key);
    if constexpr (A::reads)
        dialect = key ? &sql::Dialect::namedOrAny(*key) : nullptr;
}

namespace code {
MW_ARCHIVED(Owner, domain, name, contact)
MW_ARCHIVED(WholeRead, table, line, isGuess)
MW_ARCHIVED(Unit, kind, name, line, table, project, isEphemeral, declaredColumns, handles, owner, dialect, mainSql,
            sideSql, guessedSql, wholeReads, memo)
MW_ARCHIVED(Facts, units, problem, problemLine)
} // namespace code

} // namespace mw
