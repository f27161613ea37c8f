#pragma once

#include "model/base/cancel.h"
#include "model/cache/digest.h"
#include "model/cache/folder.h"

#include <atomic>

namespace mw::cache {

/// The kinds of result. Each is asked for in one pass over a mesh, and has files of its own.
enum class Book { Files, Code, Lineage, Findings };

/// Results from earlier runs in one repository, each under a digest of all that it was worked out from. So an entry is
/// never out of date, only unused, and of two processes that write at once either may win. Any thread may use it.
class Store {
public:
    explicit Store(const QString& root);
    ~Store();

    std::optional<Slice> findBytes(Book book, const Digest& key) const;
    /// Throws Cancelled within cancelled work, whose result may be partial.
    void putBytes(Book book, const Digest& key, const QByteArray& bytes) const;
    /// Writes what is new, and drops most of what this run has not asked for.
    void save() const;

    template <class T>
    std::optional<T> find(Book book, const Digest& key) const {
        const std::optional<Slice> found = findBytes(book, key);
        return found ? std::optional(unpack<T>(restored(found->view))) : std::nullopt;
    }
    template <class T>
    void put(Book book, const Digest& key, const T& value) const {
        putBytes(book, key, shrunk(pack(value)));
    }

private:
    class Page;
    Page& pageFor(Book book, const Digest& key) const;

    Folder folder_;
    std::vector<std::unique_ptr<Page>> pages_;
    mutable std::atomic<qint64> writtenSinceTrim_;
};

/// What the store has under `key()` if that still `holds`, else what `make` gives. There may be no store.
template <class Key, class Make, class Holds>
auto recall(const Store* store, Book book, const Key& key, const Make& make, const Holds& holds) {
    using Result = decltype(make());
    if (store == nullptr)
        return make();
    const Digest digest = key();
    if (std::optional<Result> known = store->find<Result>(book, digest); known && holds(*known))
        return std::move(*known);
    Result made = make();
    store->put(book, digest, made);
    return made;
}

template <class Key, class Make>
auto recall(const Store* store, Book book, const Key& key, const Make& make) {
    return recall(store, book, key, make, [](const auto&) { return true; });
}

} // namespace mw::cache
