#pragma once

#include "model/base/cancel.h"
#include "model/base/json.h"
#include "model/base/phrase.h"
#include "model/sql/dialect.h"

#include <QHash>

/// The one reader of dbt's `manifest.json`, for observed lineage and for import.
namespace mw::lineage {

/// Null when there is no such member.
const Json& dbtMember(const Json& json, const char* key);
/// A text, number or boolean as text; empty for anything else.
QString dbtText(const Json& json);
QString dbtText(const Json& json, const char* key);

/// The same for a model's file and for the manifest's copy of it.
QByteArray dbtSourceDigest(QString source);

struct DbtNode {
    enum class Kind { Source, Model, Seed, Snapshot, Exposure, SemanticModel, Metric, Test, Other };
    QString id;
    Kind kind = Kind::Other;
    /// Database, schema and table, as far as it has them.
    QStringList relation;
    QString sql;             ///< compiled; empty until `dbt compile` has run
    QByteArray sourceDigest; ///< see `dbtSourceDigest`; empty when the manifest has no source
    bool isEphemeral = false;
    QStringList parentIds;
    /// The positions of those of its parents that were kept.
    std::vector<int> parents;

    bool isTable() const {
        return kind == Kind::Source || kind == Kind::Model || kind == Kind::Seed || kind == Kind::Snapshot;
    }
};

struct NotAManifest : Error {
    NotAManifest() : Error(reason().text()) {}
    static Phrase reason();
    /// Set when the text is not even JSON: all of it that comes before the mistake.
    std::optional<QString> beforeMistake;
};

class DbtProject {
public:
    /// Is given each node with all that the manifest says of it, and the manifest's `metadata` as far as it has been
    /// read. Returns whether to keep the node.
    using Take = std::function<bool(const DbtNode& node, const Json& details, const Json& metadata)>;

    /// A manifest may be hundreds of megabytes, so each node's details are let go once `take` has seen them.
    /// Throws NotAManifest or Cancelled.
    DbtProject(const QByteArray& bytes, const Take& take, Cancel cancel);

    const Json& metadata() const { return metadata_; }
    /// In the order of the file.
    const std::vector<DbtNode>& nodes() const { return nodes_; }
    std::optional<int> find(const QString& id) const;
    /// Null when its adapter is not one that is known here.
    const sql::Dialect* dialect() const { return sql::Dialect::named(dbtText(metadata_, "adapter_type")); }

    std::vector<int> parentsFirst() const;
    /// The node that `reader`'s SQL means by a table's name; nothing when it is none that `reader` depends on.
    std::optional<int> tableNamed(const QStringList& name, int reader) const;

private:
    void link();

    Cancel cancel_;
    Json metadata_;
    std::vector<DbtNode> nodes_;
    QHash<QString, int> positions_;
};

} // namespace mw::lineage
