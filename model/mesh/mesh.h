#pragma once

#include "model/base/memo.h"
#include "model/code/readers/file.h"
#include "model/contract/contract.h"
#include "model/contract/edits.h"
#include "model/tree/data_files.h"

#include <QHash>

namespace mw {

constexpr int maxContracts = 100'000;
constexpr auto settingsFileName = "meshwright.yaml";
constexpr auto approvalsFolder = ".meshwright/approvals/";
constexpr auto waiversFolder = ".meshwright/waivers/";
bool isRecordPath(const QString& path);

/// Versions that may replace each other: one major, or one minor below 1.0.0.
using Line = std::pair<int, int>;
Line lineOf(const Version& version);
inline Line lineOf(const Contract& contract) {
    return lineOf(contract.version);
}
/// Neither a draft nor retired.
bool isInForce(const Asset& asset);

/// A contract, a product, or a file that is meant as one and cannot be read. Snapshots share unchanged files.
struct MeshFile {
    QString repository;
    QString path;
    yaml::Document document; ///< as written, whatever the format
    std::optional<Contract> contract;
    std::optional<Product> product;
    Memo memo;

    static std::shared_ptr<const MeshFile> read(const QString& path, const yaml::Document& document,
                                                const QString& repository = {});
    FileId id() const { return {repository, path}; }
    const Asset* asset() const;
    /// Whether what it promises and what it reads can be told.
    bool isUnderstood() const { return product || (contract && !contract->isHomeGrown()); }
};

/// An approval, a waiver or a file of observed lineage, as its tree has it. Snapshots share unchanged ones, and with
/// them whatever was worked out from their bytes.
struct Attachment {
    FileId id;
    Reading reading;
    Memo memo;
};
using AttachmentPtr = std::shared_ptr<const Attachment>;

/// One entry under `lineage` in the settings, and the files that it names.
struct LineageSource {
    enum class Kind { Dbt, OpenLineage };
    Kind kind = Kind::Dbt;
    yaml::Node entry;
    std::vector<AttachmentPtr> files;
    /// The `catalog.json` files beside dbt manifests.
    std::vector<AttachmentPtr> catalogs;
};
QString catalogPathOf(const QString& manifest);

class Mesh;
using MeshPtr = std::shared_ptr<const Mesh>;

/// Which contracts and products a mesh is built of.
struct MeshScope {
    /// These count whatever they hold, and wherever they lie.
    QStringList named;
    /// Without discovery there are only the named files and the settings.
    bool discovers = true;
};

/// The one way from files to a mesh. What `like` has with the same content is shared, not parsed again. Throws when
/// the settings cannot be read or there are too many contracts.
MeshPtr buildMesh(const TreePtr& tree, const Mesh* like = nullptr, const MeshScope& scope = {});

/// An immutable snapshot of a repository. Pointers into it live as long as it does.
class Mesh {
public:
    using Files = std::vector<std::shared_ptr<const MeshFile>>;
    struct Parts {
        TreePtr tree; ///< by default one without files
        Files files;
        yaml::Document settings;
        std::vector<AttachmentPtr> records;
        std::vector<LineageSource> lineage;
        std::vector<Unread> unread;
        QString misnamedSettings;
        code::Files code;
    };
    Mesh() : Mesh(Parts()) {}
    explicit Mesh(Parts parts);

    /// The mesh of the working tree or folder at `root`.
    static MeshPtr load(const QString& root, const Mesh* like = nullptr);
    /// This snapshot with some files replaced, added or deleted.
    MeshPtr with(const std::vector<FileChange>& changes) const;

    const FileTree& tree() const { return *parts_.tree; }
    const TreePtr& treePtr() const { return parts_.tree; }
    DataFiles dataFiles() const { return parts_.tree->dataFiles(); }
    const Files& files() const { return parts_.files; } ///< by repository and path
    /// In the repository of this mesh's tree.
    const MeshFile* file(const QString& path) const { return shared({tree().repository(), path}).get(); }
    const MeshFile* fileWithId(const FileId& id) const { return shared(id).get(); }
    std::shared_ptr<const MeshFile> shared(const FileId& id) const;
    const std::vector<const Contract*>& contracts() const { return contracts_; }
    const std::vector<const Product*>& products() const { return products_; }
    /// `meshwright.yaml`; it has no root when the repository has none.
    const yaml::Document& settings() const { return parts_.settings; }
    /// A file such as `meshwright.yml` that seems meant as the missing settings; else empty.
    const QString& misnamedSettings() const { return parts_.misnamedSettings; }
    /// Approvals and waivers.
    const std::vector<AttachmentPtr>& records() const { return parts_.records; }
    const std::vector<LineageSource>& lineageSources() const { return parts_.lineage; }
    /// The files that are searched for code which reads contracts.
    const code::Files& code() const { return parts_.code; }
    /// The files and folders that may hold contracts or products, and could not be read.
    const std::vector<Unread>& unread() const { return parts_.unread; }

    /// Oldest first.
    std::vector<const Contract*> versionsOf(const QString& id) const { return versions_.value(id); }
    /// The newest of that version's line, else of the next line above it. Without a version, the newest there is.
    const Contract* contractFor(const QString& id, const QString& version = {}) const;
    /// The newest of each line, in the order in which a reader that names no version follows them: those in force,
    /// oldest first, then drafts, then the retired. So a version that is added beside takes no reader along.
    std::vector<const Contract*> linesOf(const QString& id) const;
    /// The version that a port names; without one, the first of `linesOf` that has its fields.
    const Contract* followedBy(const InputPort& port) const;
    const Product* product(const QString& id) const { return productsById_.value(id); }
    /// The product with an output port for this contract.
    const Product* publisherOf(const Contract& contract) const;
    /// Its own, else its product's; empty when unassigned.
    QString domainOf(const Asset& asset) const;
    /// Sorted, without the unassigned.
    const QStringList& domains() const { return domains_; }

    Memo memo;

private:
    Parts parts_;
    std::vector<const Contract*> contracts_;
    std::vector<const Product*> products_;
    QHash<QString, std::vector<const Contract*>> versions_;
    QHash<QString, const Product*> productsById_;
    QHash<const Asset*, const Product*> publishers_;
    QStringList domains_;
};

/// The top of the Git working tree around `path`, else the nearest folder with a `meshwright.yaml`, else the canonical
/// folder `fallback` if `path` lies in it, else the folder of `path`.
QString repositoryRootOf(const QString& path, const QString& fallback = {});

} // namespace mw
