#pragma once

#include "model/exchange/export.h"

namespace mw::exchange {

/// A contract's types and tests in the YAML that a dbt project already has. Nothing is written yet.
struct DbtUpdate {
    struct File {
        QString path;
        QByteArray before, after;
    };
    /// Only those that change.
    std::vector<File> files;
    /// What the project says otherwise and was left, and what dbt's tests cannot say.
    QStringList notes;

    /// A unified diff, with paths from `folder`.
    QString difference(const QString& folder) const;
    /// Throws FileChanged, before it writes any, when a file is no longer as it was read.
    void write() const;
};

/// `target` is a file of properties, or a folder that is searched for those that describe the contract's objects. It
/// only adds and corrects: no column, test or comment is removed. Without a dialect, physical types are written as the
/// contract spells them. Throws when no object is described there.
DbtUpdate updateDbtProperties(const ExportRequest& request, const QString& target);

/// The nearest folder with a `dbt_project.yml` around the contract, else the first in its repository; else empty.
QString dbtProjectNear(const Mesh& mesh, const QString& contractFile);

} // namespace mw::exchange
