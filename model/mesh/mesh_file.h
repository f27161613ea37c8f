#pragma once

#include "model/base/memo.h"
#include "model/cache/digest.h"
#include "model/cache/notes.h"
#include "model/contract/contract.h"

namespace mw {

/// A contract, a product, or a file that is meant as one and cannot be read. Snapshots share unchanged files.
struct MeshFile {
    QString path; ///< see `pathInMesh`
    /// As written, whatever the format. That of a file from the cache is deferred, so work on every file of a mesh
    /// keeps to the typed members and the notes.
    yaml::Document document;
    std::optional<Contract> contract;
    std::optional<Product> product;
    Memo memo;
    /// Empty unless it comes from the cache.
    cache::Notes notes;

    static std::shared_ptr<const MeshFile> read(const QString& path, const yaml::Document& document);
    /// Only a contract or product whose YAML has no warnings can come from the cache.
    bool canBeNoted() const { return asset() != nullptr && document.warnings().empty(); }
    void takeNotes(const cache::Digest& ofText, cache::NoteTaker& taker) const;
    static std::shared_ptr<const MeshFile> fromNotes(const QString& path, const cache::Notes& notes);

    const Asset* asset() const;
    /// Whether what it promises and what it reads can be told.
    bool isUnderstood() const { return product || (contract && !contract->isHomeGrown()); }

    /// These two parse nothing.
    cache::Digest digest() const;
    /// Whether Git has its text under this id, with its own line ends or with LF.
    bool isBlob(const QByteArray& id) const;

    /// Its note of this type, else what `make` gives, which must be the same and is made once.
    template <class Note, class Make>
    Note notedOr(const Make& make) const {
        std::optional<Note> note = notes.find<Note>();
        return note ? std::move(*note) : memo.get<Note>(make);
    }
    /// The same, and a note is kept unpacked.
    template <class Note, class Make>
    const Note& recall(const Make& make) const {
        return memo.get<Note>([&] {
            std::optional<Note> note = notes.find<Note>();
            return note ? std::move(*note) : make();
        });
    }
};

} // namespace mw
