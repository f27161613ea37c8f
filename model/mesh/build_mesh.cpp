#include "model/base/assert.h"
#include "model/base/log.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/git/lines.h"
#include "model/git/repository.h"
#include "model/mesh/attachments.h"
#include "model/mesh/code_files.h"
#include "model/mesh/discovery.h"
#include "model/mesh/learning.h"
#include "model/mesh/other_repositories.h"

namespace mw {
namespace {

class MeshBuilder {
public:
    MeshBuilder(const TreePtr& tree, const Mesh* like, const MeshScope& scope)
        : tree_(*tree), like_(like), scope_(scope), parts_{.tree = tree, .repository = scope.repository},
          cache_(like && like->cache() ? like->cache() : scope.cache) {
        if (like_ == nullptr)
            return;
        if (scope.repository.isEmpty())
            differences_ = tree_.differencesFrom(like_->tree());
        for (const Unread& unread : like_->unread())
            wasUnread_.insert(unread.path);
    }

    MeshPtr build() {
        readSettings();
        if (scope_.discovers && scope_.repository.isEmpty()) {
            parts_.records = recordsIn(tree_, reuse());
            parts_.peers = peersOf(tree_, parts_.settings, reuse());
        }
        if (scope_.discovers) {
            discover();
            parts_.lineage = lineageSourcesIn(tree_, parts_.settings, reuse());
            parts_.code = codeFilesIn(tree_, parts_.settings, parts_.files, reuse());
        }
        addNamedFiles();
        Cancel::current().check();
        if (store() != nullptr && scope_.repository.isEmpty())
            store()->save();
        return std::make_shared<const Mesh>(std::move(parts_), cache_,
                                            store() ? Mesh::Life::Lasting : Mesh::Life::Passing);
    }

private:
    /// A file on its way into the mesh.
    struct Candidate {
        QString path;
        std::shared_ptr<const MeshFile> known; ///< what `like` has there
        bool isAsKnown = false;
        Reading reading;
    };

    /// Edits on top of a snapshot are soon followed by others, and are not worth keeping.
    const cache::Store* store() const { return cache_ && scope_.discovers && !differences_ ? &cache_->store : nullptr; }
    Reuse reuse() const { return {like_, differences_, scope_.repository, cache_, store()}; }
    QString inMesh(const QString& path) const { return pathInMesh(scope_.repository, path); }
    bool isUnchanged(const QString& path) const { return differences_ && !differences_->contains(path); }

    /// Git may store other line ends than a checkout has, so those of a stored file make no difference.
    QByteArray comparableTo(const QByteArray& known, const QString& path, const QByteArray& bytes) const {
        return tree_.contentId(path).isEmpty() ? bytes : git::withLineEndsOf(bytes, known);
    }

    void readSettings() {
        if (isUnchanged(settingsFileName)) {
            parts_.settings = like_->settings();
            parts_.misnamedSettings = like_->misnamedSettings();
            return;
        }
        const QString path = tree_.throughLinks(settingsFileName);
        const Reading reading = leadsOutside(path) ? tree_.readWithUntracked(path, yaml::maxBytes + 1)
                                                   : tree_.read(path, yaml::maxBytes + 1);
        if (!reading.isRead() && !reading.isAbsent())
            throw Error(Tr::tr("The settings in %1 cannot be read. %2").arg(settingsFileName, reading.problem));
        const yaml::Document known = like_ != nullptr ? like_->settings() : yaml::Document();
        if (reading.isRead())
            parts_.settings = known.reparse(comparableTo(known.bytes(), path, reading.bytes));
        else
            findMisnamedSettings();
    }

    void findMisnamedSettings() {
        for (const char* name : {"meshwright.yml", "Meshwright.yaml", "Meshwright.yml", "MESHWRIGHT.YAML",
                                 "meshwright.YAML", "meshwright.yaml.txt", ".meshwright.yaml", ".meshwright.yml"})
            if (!tree_.read(name, 0).isAbsent())
                parts_.misnamedSettings = name;
    }

    void discover() {
        if (store() != nullptr)
            learner_.emplace(*cache_, parts_);
        const PathPatterns exclusions = exclusionsOf(parts_.settings);
        const QStringList paths = isUnchanged(settingsFileName) ? keepAllBut(*differences_) : listAll(exclusions);
        std::vector<Candidate> candidates(size_t(paths.size()));
        parallelFor(candidates.size(), [&](size_t i) { candidates[i] = candidateAt(paths[qsizetype(i)], exclusions); });
        std::erase_if(candidates, [](const Candidate& candidate) { return candidate.path.isEmpty(); });
        prepare(candidates);

        const size_t kept = parts_.files.size();
        parts_.files.resize(kept + candidates.size());
        parallelFor(candidates.size(), [&](size_t i) {
            read(candidates[i]);
            parts_.files[kept + i] = fileFor(candidates[i]);
            if (candidates[i].reading.isRead())
                candidates[i].reading = {};
        });
        for (const Candidate& candidate : candidates)
            if (!candidate.reading.isRead() && !candidate.reading.isAbsent())
                parts_.unread.push_back({inMesh(candidate.path), candidate.reading.problem, contentIdOf(candidate)});
        std::ranges::sort(parts_.unread, {}, &Unread::path);
        qCDebug(logTree) << "built a mesh: looked at" << candidates.size() << "files, kept" << kept;
    }

    QByteArray contentIdOf(const Candidate& unread) const {
        return unread.reading.bytes.isEmpty() ? tree_.contentId(unread.path) : git::blobId(unread.reading.bytes);
    }

    QStringList listAll(const PathPatterns& exclusions) {
        for (const Unread& gap : tree_.gaps())
            if (!exclusions.cover(gap.path + "any.yaml"))
                parts_.unread.push_back({inMesh(gap.path), gap.problem, gap.contentId});
        QStringList paths = tree_.pathsUnder({});
        for (const QString& path : scope_.repository.isEmpty() ? paths : QStringList())
            if (isForeign(path) && !exclusions.cover(path))
                parts_.unread.push_back({path, Tr::tr("Its folder's name ends in a colon, which stands for another "
                                                      "repository. Rename the folder.")});
        return paths;
    }

    /// Takes over what `like` has, and gives the paths that are left to read.
    QStringList keepAllBut(const QStringList& changed) {
        MW_ASSERT(like_ != nullptr);
        const QSet<QString> dropped(changed.begin(), changed.end());
        parts_.files = like_->files();
        parts_.unread = like_->unread();
        std::erase_if(parts_.files, [&](const auto& file) { return dropped.contains(file->path); });
        std::erase_if(parts_.unread, [&](const Unread& unread) { return dropped.contains(unread.path); });
        return changed;
    }

    /// One without a path is none.
    Candidate candidateAt(const QString& path, const PathPatterns& exclusions) const {
        if (path == settingsFileName || !mayHoldContract(path) || exclusions.cover(path) || tree_.linkTarget(path) ||
            repositoryOfPath(inMesh(path)) != scope_.repository)
            return {};
        Candidate candidate{path, like_ != nullptr ? like_->shared(inMesh(path)) : nullptr};
        const QByteArray id = tree_.contentId(path);
        const bool wasRead = candidate.known && !wasUnread_.contains(inMesh(path));
        candidate.isAsKnown = wasRead && !id.isEmpty() && candidate.known->isBlob(id);
        return candidate;
    }

    void prepare(const std::vector<Candidate>& candidates) const {
        QStringList wanted;
        for (const Candidate& candidate : candidates)
            if (!candidate.isAsKnown)
                wanted << candidate.path;
        tree_.prepare(wanted);
        if (candidates.size() > size_t(maxContracts))
            refuseTooMany(candidates);
    }

    /// Before any is parsed.
    void refuseTooMany(const std::vector<Candidate>& candidates) const {
        std::atomic_int found = 0;
        parallelFor(candidates.size(), [&](size_t i) {
            if ((candidates[i].isAsKnown || readCandidate(tree_, candidates[i].path).isRead()) &&
                ++found > maxContracts)
                throw Error(
                    Tr::tr(
                        "%1 holds more than 100,000 contracts. Open a part of it, or list folders under “exclude” in meshwright.yaml.")
                        .arg(tree_.dataFiles().home()));
        });
    }

    void read(Candidate& candidate) const {
        if (candidate.isAsKnown)
            return;
        candidate.reading = readCandidate(tree_, candidate.path);
        if (!candidate.known || !candidate.reading.isRead())
            return;
        const MeshFile& known = *candidate.known;
        if (!known.document.isParsed() && known.digest() == cache::Digest::ofBytes(candidate.reading.bytes)) {
            candidate.isAsKnown = true;
            return;
        }
        candidate.reading.bytes = comparableTo(known.document.bytes(), candidate.path, candidate.reading.bytes);
        candidate.isAsKnown = candidate.reading.bytes == known.document.bytes();
    }

    /// Null when the file is no part of a mesh.
    std::shared_ptr<const MeshFile> fileFor(const Candidate& candidate) const {
        const Reading& reading = candidate.reading;
        if (candidate.isAsKnown)
            return candidate.known;
        if (reading.isAbsent())
            return nullptr;
        const QString path = inMesh(candidate.path);
        if (learner_ && !candidate.known && reading.isRead())
            return learner_->fileOf(path, reading.bytes);
        const yaml::Document document =
            candidate.known ? candidate.known->document.reparse(reading.bytes) : yaml::Document::parse(reading.bytes);
        // One that the disk refuses may be a consumer, so it is listed as a broken file.
        return reading.state == Reading::State::Refused ? MeshFile::read(path, document) : meshFileOf(path, document);
    }

    void addNamedFiles() {
        QSet<QString> present{settingsFileName};
        for (const auto& file : scope_.named.isEmpty() ? Mesh::Files() : parts_.files)
            if (file)
                present.insert(file->path);
        for (const QString& path : scope_.named) {
            if (present.contains(path))
                continue;
            present.insert(path);
            const Content bytes = tree_.readWithUntracked(path, yaml::maxBytes + 1).content();
            if (!bytes)
                throw Error(Tr::tr("There is no file or folder %1. Check the path.").arg(path));
            parts_.files.push_back(MeshFile::read(path, yaml::Document::parse(*bytes)));
        }
    }

    const FileTree& tree_;
    const Mesh* like_;
    const MeshScope& scope_;
    Mesh::Parts parts_;
    const MeshCachePtr cache_;
    std::optional<FileLearner> learner_;
    /// The paths at which the tree can differ from that of `like`, where that is known.
    std::optional<QStringList> differences_;
    QSet<QString> wasUnread_;
};

} // namespace

MeshPtr buildMesh(const TreePtr& tree, const Mesh* like, const MeshScope& scope) {
    return MeshBuilder(tree, like, scope).build();
}

} // namespace mw
