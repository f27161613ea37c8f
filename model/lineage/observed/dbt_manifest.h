#pragma once

#include "model/base/cancel.h"
#include "model/lineage/observed/observations.h"

/// A dbt manifest as units of code whose SQL is compiled.
namespace mw::lineage {

struct ManifestNode {
    QString id;
    code::Unit unit;
    QList<QStringList> parents; ///< their handles
    QStringList columns;        ///< those that are described
    QString exposureType;
    bool isEphemeral = false;
    /// From the folder of the project; empty for a node of an installed package.
    QString file;
    /// Of the text that it was compiled from; empty when the manifest does not tell.
    QByteArray sourceDigest;
};

struct Manifest {
    std::vector<ManifestNode> nodes;
    std::vector<Finding> findings;
};

/// Only Cancelled is thrown: what is wrong with the text is a finding at its position.
Manifest readDbtManifest(const QByteArray& bytes, const QString& file, const Cancel& cancel = Cancel::current());
/// The columns in a `catalog.json`, by the id of the node; nothing of a broken one, which only costs detail.
QHash<QString, QStringList> readDbtCatalog(const QByteArray& bytes);

} // namespace mw::lineage
