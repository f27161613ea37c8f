#pragma once

#include "model/exchange/export.h"
#include "model/exchange/import.h"
#include "tests/model/quality/quality_check.h"

namespace mw::test {

/// A lab whose `c.yaml` comes from an import, or goes to an export.
class ExchangeLab : public DataLab {
public:
    /// Imports the text, saved under this name, into `c.yaml`. The result must pass the lint.
    const Contract& import(const QString& format, const QString& name, const QByteArray& text,
                           const QString& dialect = {});
    QByteArray exported(const QString& format, const QString& dialect = {}, const QStringList& objects = {});
    /// One line a property of `c.yaml`: its path, types, and what it demands. It must pass the official schema.
    QStringList outline();
    /// Debian's Python, which has the validators.
    Output python(const QString& code) const;

    /// Those of the last import or export.
    QString notes;
};

bool hasPythonModule(const QString& name);
/// Complaints of the official ODCS schema about a file; none where the schema or a validator is not at hand.
QString officialSchemaErrors(const QByteArray& contract);

/// A schema with what formats find hard: nesting, decimals, a composite key, enums, keywords and odd names.
extern const char* const awkwardSchema;

} // namespace mw::test
