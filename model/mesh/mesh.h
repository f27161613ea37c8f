#pragma once

#include "model/base/cancel.h"
#include "model/contract/contract.h"
#include "model/contract/edits.h"

#include <QHash>

#include <map>
#include <mutex>
#include <typeindex>

namespace mw {

constexpr int maxContracts = 100'000;
constexpr auto settingsFileName = "meshwright.yaml";

/// Results worked out from an immutable owner, once each and from any thread.
class Memo {
public:
    /// The T that `make` gave on the first call for this T.
    template <class T, class Make>
    const T& get(const Make& make) const {
        Slot& slot = slotFor(typeid(T));
        const std::scoped_lock lock(slot.mutex);
        if (!slot.value)
            slot.value = std::make_shared<const T>(make());
        return *static_cast<const T*>(slot.value.get());
    }

private:
    struct Slot {
        std::mutex mutex;
        std::shared_ptr<const void> value;
    };
    Slot& slotFor(std::type_index type) const {
        const std::scoped_lock lock(mutex_);
        return slots_[type];
    }
    mutable std::mutex mutex_;
    mutable std::map<std::type_index, Slot> slots_;
};

/// A contract, a product, or a file that is meant as one and cannot be read. Snapshots share unchanged files.
struct MeshFile {
    QString path;
    yaml::Document document; ///< as written, whatever the format
    std::optional<Contract> contract;
    std::optional<Product> product;
    Memo memo;

    static std::shared_ptr<const MeshFile> read(const QString& path, const yaml::Document& document);
    const Asset* asset() const;
};

class Mesh;
using MeshPtr = std::shared_ptr<const Mesh>;

/// An immutable snapshot of a repository. Pointers into it live as long as it does.
class Mesh {
public:
    using Files = std::vector<std::shared_ptr<const MeshFile>>;
    Mesh(QString root, Files files, yaml::Document settings);

    /// Finds the files under `root` by content. Files whose bytes equal those in `previous` are not parsed again.
    static MeshPtr load(const QString& root, const Mesh* previous = nullptr, const Cancel& cancel = {});
    /// This snapshot with some files replaced, added or deleted. Files that are no part of a mesh are ignored.
    MeshPtr with(const std::vector<FileChange>& changes) const;

    const QString& root() const { return root_; }
    const Files& files() const { return files_; } ///< by path
    const MeshFile* file(const QString& path) const;
    const std::vector<const Contract*>& contracts() const { return contracts_; }
    const std::vector<const Product*>& products() const { return products_; }
    /// `meshwright.yaml`; it has no root when the repository has none.
    const yaml::Document& settings() const { return settings_; }

    /// Oldest first.
    std::vector<const Contract*> versionsOf(const QString& id) const { return versions_.value(id); }
    /// What a port follows: the newest of that major version, else the newest there is.
    const Contract* contractFor(const QString& id, const QString& version = {}) const;
    const Product* product(const QString& id) const { return productsById_.value(id); }
    /// The product with an output port for this contract.
    const Product* publisherOf(const Contract& contract) const;
    /// Its own, else its product's; empty when unassigned.
    QString domainOf(const Asset& asset) const;
    /// Sorted, without the unassigned.
    const QStringList& domains() const { return domains_; }

    Memo memo;

private:
    QString root_;
    Files files_;
    yaml::Document settings_;
    std::vector<const Contract*> contracts_;
    std::vector<const Product*> products_;
    QHash<QString, std::vector<const Contract*>> versions_;
    QHash<QString, const Product*> productsById_;
    QHash<const Asset*, const Product*> publishers_;
    QStringList domains_;
};

/// The top of the Git working tree around `path`, else the nearest folder with a `meshwright.yaml`, else the folder.
QString repositoryRootOf(const QString& path);

} // namespace mw
