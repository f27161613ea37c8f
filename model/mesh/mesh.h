#pragma once

#include "model/cache/store.h"
#include "model/code/readers/file.h"
#include "model/contract/edits.h"
#include "model/mesh/mesh_file.h"
#include "model/peers/paths.h"
#include "model/peers/roster.h"
#include "model/tree/data_files.h"

#include <QHash>

namespace mw {

constexpr int maxContracts = 100'000;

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

/// An approval, a waiver or a file of observed lineage, as its tree has it. Snapshots share unchanged ones, and with
/// them whatever was worked out from their bytes.
struct Attachment {
    QString path;
    Reading reading;
    Memo memo;

    const cache::Digest& digest() const;
};
cache::Digest digestOf(const Reading& reading);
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

/// What spares one run the work of earlier ones.
struct MeshCache {
    /// Adds the notes of the layers above. `frame` has the settings and the other repositories, and no files.
    using TakeNotes = std::function<void(const Mesh& frame, const MeshFile& file, cache::NoteTaker& notes)>;
    MeshCache(const QString& root, TakeNotes take) : store(root), takeNotes(std::move(take)) {}

    cache::Store store;
    TakeNotes takeNotes;
};
using MeshCachePtr = std::shared_ptr<const MeshCache>;

/// Which contracts and products a mesh is built of.
struct MeshScope {
    /// These count whatever they hold, and wherever they lie.
    QStringList named;
    /// Without discovery there are only the named files and the settings.
    bool discovers = true;
    /// The name of the other repository whose files these are. Its own list is not followed from here.
    QString repository;
    /// Unless the mesh that this one is like has one.
    MeshCachePtr cache;
};

/// Another repository of a mesh.
struct Peer : peers::Member {
    /// Of its files alone; empty unless its state is `Read`.
    MeshPtr mesh;
    /// Its settings are the company's policy.
    bool isHub = false;
};

/// The other repositories of a mesh, the nearest first.
struct Peers {
    std::vector<Peer> all;
    /// What the lists call the repository that was opened, and whose list that is.
    QString ownName, ownNamedBy;

    const Peer* named(const QString& name) const;
    /// Whether its own settings or a hub's have given a repository this name, so that the name can be relied on.
    bool isOfficial(const QString& name) const;
    /// Whether the two have the same repositories, as of the same fetches.
    bool isAlike(const Peers& other) const;
};

/// The one way from files to a mesh. What `like` has with the same content is shared, not parsed again. Throws when
/// the settings cannot be read or there are too many contracts.
MeshPtr buildMesh(const TreePtr& tree, const Mesh* like = nullptr, const MeshScope& scope = {});

/// An immutable snapshot of a repository, with the other repositories that its settings lead to. Its lists hold its own
/// files unless their names say `all`; whatever looks up a path or an id finds those of the others too. Pointers into
/// it live as long as it does.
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
        std::shared_ptr<const Peers> peers = std::make_shared<Peers>();
        /// As in `MeshScope`.
        QString repository;
    };
    Mesh() : Mesh(Parts()) {}
    /// The results of a snapshot that passes, as one for each key press does, are not kept between runs.
    enum class Life { Passing, Lasting };
    explicit Mesh(Parts parts, MeshCachePtr cache = {}, Life life = Life::Passing);

    /// The mesh of the working tree or folder at `root`.
    static MeshPtr load(const QString& root, const Mesh* like = nullptr);
    /// This snapshot with some files replaced, added or deleted.
    MeshPtr with(const std::vector<FileChange>& changes) const;

    const FileTree& tree() const { return *parts_.tree; }
    const TreePtr& treePtr() const { return parts_.tree; }
    DataFiles dataFiles() const { return parts_.tree->dataFiles(); }
    const Parts& parts() const { return parts_; }
    const Files& files() const { return parts_.files; } ///< by path
    const MeshFile* file(const QString& path) const { return shared(path).get(); }
    std::shared_ptr<const MeshFile> shared(const QString& path) const;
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

    const Peers& peers() const { return *parts_.peers; }
    /// Null for a path of its own.
    const Peer* peerOf(const QString& path) const;
    /// This one, then the mesh of each other repository.
    const std::vector<const Mesh*>& repositories() const { return repositories_; }
    /// The one of them that the path lies in.
    const Mesh& repositoryWith(const QString& path) const;
    /// Its own first.
    const Files& allFiles() const { return allFiles_; }
    const std::vector<const Contract*>& allContracts() const { return allContracts_; }
    const std::vector<const Product*>& allProducts() const { return allProducts_; }
    const code::File* codeFile(const QString& path) const;
    /// How a checker reads a file that is none of the parts.
    Reading read(const QString& path, qint64 most) const;
    /// What that has given so far, by path and size. Empty without a `store`.
    using Reads = std::vector<std::pair<std::pair<QString, qint64>, cache::Digest>>;
    Reads reads() const;
    const MeshCachePtr& cache() const { return cache_; }
    /// Where results are kept between runs; null when this snapshot's are not.
    const cache::Store* store() const { return cache_ && life_ == Life::Lasting ? &cache_->store : nullptr; }
    /// A contract of another repository with an id that this one has too. Nothing is taken to read it, so that no
    /// copy can draw readers away from a change.
    bool isShadowed(const Contract& contract) const;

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
    void index(const MeshFile& file);
    void findPublishers();

    Parts parts_;
    MeshCachePtr cache_;
    Life life_;
    mutable std::mutex readsMutex_;
    mutable std::map<std::pair<QString, qint64>, cache::Digest> reads_;
    std::vector<const Mesh*> repositories_;
    QHash<QString, const Peer*> peersByName_;
    Files allFiles_;
    std::vector<const Contract*> contracts_, allContracts_;
    std::vector<const Product*> products_, allProducts_;
    QHash<QString, std::vector<const Contract*>> versions_;
    QHash<QString, const Product*> productsById_;
    QHash<const Asset*, const Product*> publishers_;
    QStringList domains_;
};

/// The top of the Git working tree around `path`, else the nearest folder with a `meshwright.yaml`, else the canonical
/// folder `fallback` if `path` lies in it, else the folder of `path`.
QString repositoryRootOf(const QString& path, const QString& fallback = {});

} // namespace mw
