#pragma once

#include "model/exchange/import/readers.h"
#include "model/lineage/observed/dbt_project.h"

/// A manifest and a `schema.yml` describe models in nearly the same words.
namespace mw::exchange {

using lineage::dbtMember;
using lineage::dbtText;

/// The scalars of a list.
QStringList dbtTexts(const Json& json);
/// The model in `ref('orders')`, `source('shop', 'orders')` or `shop.orders`.
QString dbtReferredModel(const QString& reference);
bool isDbtDisabled(const Json& config);
/// A column, or by a dotted name a field in one.
Field* dbtField(Entity& entity, const QString& name);

/// Columns, types, descriptions and constraints of a model, seed or source table.
Entity readDbtModel(const Json& model, const QString& dialect, LeftOut& leftOut);

struct DbtTest {
    QString name, column;
    Json arguments, config;
};
void applyDbtTest(Entity& entity, const DbtTest& test, LeftOut& leftOut);

Draft importDbtManifest(const QString& path, const Cancel& cancel);

} // namespace mw::exchange
