#pragma once

#include "model/base/json.h"
#include "model/exchange/import/readers.h"

/// A manifest and a `schema.yml` describe models in nearly the same words.
namespace mw::exchange {

/// Null when there is no such member.
const Json& dbtMember(const Json& json, const char* key);
QString dbtText(const Json& json, const char* key);

/// Columns, types, descriptions and constraints of a model, seed or source table.
Entity readDbtModel(const Json& model, const QString& dialect, LeftOut& leftOut);

struct DbtTest {
    QString name, column;
    Json arguments, config;
};
void applyDbtTest(Entity& entity, const DbtTest& test, LeftOut& leftOut);

Draft readDbtManifest(const QString& path, const Cancel& cancel);

} // namespace mw::exchange
