#pragma once

#include "model/contract/contract.h"

namespace mw::exchange {

struct DatasetName {
    QString space, name;
    /// Whether the contract says all that the name is made of.
    bool isComplete = true;
};

/// As OpenLineage's naming conventions have it, so that catalogs join it with what they already know. It comes from the
/// first server that tells it, else from the contract's id.
DatasetName datasetNameOf(const Contract& contract, const SchemaObject& object);

} // namespace mw::exchange
