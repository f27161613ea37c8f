#pragma once

#include "model/contract/contract.h"

namespace mw::exchange {

struct Converted {
    QByteArray bytes;
    /// What was lost or had to be filled in.
    QStringList notes;
};

/// The minor version that `wanted`, such as `v3.2.0`, names. When it is empty: 1, unless the contract is 3.2 already.
/// Throws for any other version.
int minorToConvertTo(const Contract& contract, QString wanted);

/// A contract as ODCS 3.`minor` (1 or 2). ODCS 3 is edited in place; DCS and ODCS 2 are written anew. All keep
/// their comments. Throws when the document is no contract, or is newer than that.
Converted convertContract(const yaml::Document& document, int minor = 1);

} // namespace mw::exchange
