#pragma once

#include "model/exchange/export/job.h"
#include "model/yaml/editor.h"

namespace mw::exchange {

/// What the project says otherwise than the contract, with the places.
using DbtDifferences = QMap<QString, QStringList>;

/// Writes the entity's types and tests into the model, seed or snapshot at `pointer`, in the manner of its file.
void editDbtModel(yaml::Editor& editor, const QString& pointer, const Entity& entity, ExportJob& job,
                  DbtDifferences& kept);

} // namespace mw::exchange
