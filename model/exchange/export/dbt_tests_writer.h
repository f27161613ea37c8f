#pragma once

#include "model/exchange/export/sql_target.h"

/// A contract's promises as dbt's generic tests, for new and for existing YAML.
namespace mw::exchange {

struct WrittenDbtTest {
    QString name;
    yaml::Value arguments, config;

    /// As dbt 1.10 writes it; with `isFlat`, with its arguments right under its name, as earlier versions do.
    yaml::Value entry(bool isFlat = false) const;
};

/// Without `not_null` for a required column, which can also be a constraint.
std::vector<WrittenDbtTest> dbtTestsOf(const Entity& entity, const Field& field, const SqlTarget& target,
                                       Losses& losses);

/// dbt renders every text as a template.
QString withoutJinja(QString text);
bool holdsJinja(const QString& text);
QString dbtModelName(const QString& table);

} // namespace mw::exchange
