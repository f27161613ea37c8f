#include "model/cache/store.h"

#include "model/base/log.h"
#include "model/base/parallel.h"

#include <mutex>

namespace mw::cache {
namespace {

struct Shape {
    const char* name;
    /// So that one new entry does not make the whole book be written again.
    size_t pages;
    size_t mostEntries = std::numeric_limits<size_t>::max();
};
constexpr size_t mostPages = 16;
constexpr std::array<Shape, 4> shapes{
    {{"files", mostPages}, {"code", mostPages}, {"lineage", mostPages}, {"findings", 1, 8}}};

constexpr qint64 worthTrimming = qint64(16) << 20;

} // namespace

/// One file of a book. It is read when it is first asked.
class Store::Page {
public:
    Page(const Folder& folder, const Shape& shape, size_t number)
        : folder_(folder), name_(QString("%1-%2").arg(shape.name).arg(number)), most_(shape.mostEntries) {}

    std::optional<Slice> find(const Digest& key) {
        const std::scoped_lock lock(mutex_);
        load();
        const auto found = entries_.find(key);
        if (found == entries_.end())
            return std::nullopt;
        found->lastUse = ++clock_;
        return found->bytes;
    }

    void put(const Digest& key, const QByteArray& bytes) {
        const std::scoped_lock lock(mutex_);
        load();
        entries_.insert(key, {{bytes}, ++clock_});
        isChanged_ = true;
    }

    /// Gives the bytes written.
    qint64 save() {
        const std::scoped_lock lock(mutex_);
        if (!std::exchange(isChanged_, false))
            return 0;
        std::vector<std::pair<Digest, Entry>> newestFirst(entries_.keyValueBegin(), entries_.keyValueEnd());
        std::ranges::sort(newestFirst, std::greater(), [](const auto& entry) { return entry.second.lastUse; });
        const size_t kept = entriesToKeep();
        Packer packer;
        for (size_t i = 0; i < newestFirst.size(); ++i) {
            auto& [key, entry] = newestFirst[i];
            if (i >= kept) {
                entries_.remove(key);
                continue;
            }
            transfer(packer, key);
            packer.bytes(entry.bytes.view);
        }
        folder_.write(name_, packer.packed);
        return packer.packed.size();
    }

private:
    struct Entry {
        Slice bytes;
        /// Below 0 for one that only earlier runs have used.
        qint64 lastUse = 0;
    };

    /// Some that were not used stay, for other branches.
    size_t entriesToKeep() const {
        constexpr size_t fewSpare = 16;
        const auto used = size_t(std::ranges::count_if(entries_, [](const Entry& entry) { return entry.lastUse > 0; }));
        return std::min(most_, used + used / 4 + fewSpare);
    }

    void load() {
        const std::optional<Slice> file = std::exchange(isLoaded_, true) ? std::nullopt : folder_.read(name_);
        if (!file)
            return;
        qint64 age = 0;
        for (Unpacker unpacker(file->view); !unpacker.isAtEnd();) {
            Digest key;
            Entry entry{*file, --age};
            transfer(unpacker, key);
            unpacker.bytes(entry.bytes.view);
            entries_.insert(key, entry);
        }
    }

    const Folder& folder_;
    const QString name_;
    const size_t most_;
    std::mutex mutex_;
    QHash<Digest, Entry> entries_;
    qint64 clock_ = 0;
    bool isLoaded_ = false;
    bool isChanged_ = false;
};

Store::Store(const QString& root) : folder_(root), writtenSinceTrim_(worthTrimming) {
    for (const Shape& shape : shapes)
        for (size_t number = 0; number < mostPages; ++number)
            pages_.push_back(std::make_unique<Page>(folder_, shape, number));
}

Store::~Store() = default;

Store::Page& Store::pageFor(Book book, const Digest& key) const {
    return *pages_[size_t(book) * mostPages + quint8(key.bytes.front()) % shapes.at(size_t(book)).pages];
}

std::optional<Slice> Store::findBytes(Book book, const Digest& key) const {
    return pageFor(book, key).find(key);
}

void Store::putBytes(Book book, const Digest& key, const QByteArray& bytes) const {
    Cancel::current().check();
    pageFor(book, key).put(key, bytes);
}

void Store::save() const {
    std::atomic<qint64> written = 0;
    parallelFor(pages_.size(), [&](size_t i) { written += pages_[i]->save(); });
    if (written == 0)
        return;
    qCDebug(logCache) << "wrote" << written.load() << "bytes";
    if ((writtenSinceTrim_ += written) >= worthTrimming) {
        writtenSinceTrim_ = 0;
        trim();
    }
}

} // namespace mw::cache
