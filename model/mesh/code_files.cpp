#include "model/mesh/code_files.h"

#include "model/base/parallel.h"
#include "model/git/repository.h"
#include "model/mesh/defined_by.h"
#include "model/mesh/discovery.h"

namespace mw {
namespace {

/// The patterns of `lineage.code` take the place of the usual choice; those with `!` leave files out of either.
class CodeChoice {
public:
    CodeChoice(const yaml::Document& settings, const NamedDefinitions& named)
        : exclusions_(exclusionsOf(settings)), named_(named) {
        const yaml::Node setting = settings.root()["lineage"]["code"];
        QStringList wanted, leftOut;
        for (const QString& line : setting.texts())
            if (line.startsWith('!'))
                leftOut << line.mid(1);
            else
                wanted << line;
        leftOut_ = PathPatterns(leftOut);
        if (!wanted.isEmpty() || (setting.isList() && leftOut.isEmpty()))
            wanted_.emplace(wanted);
    }

    /// Nothing for a file that is of no use.
    std::optional<code::File::Use> useOf(const QString& path) const {
        if (path == settingsFileName || path.startsWith(u".meshwright/"))
            return std::nullopt;
        const code::File::Use use{.isSearched = code::mayBeCode(path) && admits(path),
                                  .mayDefine = (code::isNamedAsSchema(path) && admits(path)) ||
                                               (named_.cover(path) && code::mayDefine(path))};
        return use.isSearched || use.mayDefine ? std::optional(use) : std::nullopt;
    }

private:
    bool admits(const QString& path) const {
        return (wanted_ ? wanted_->cover(path) : code::isSearchedByDefault(path)) && !leftOut_.cover(path) &&
               !exclusions_.cover(path);
    }

    PathPatterns exclusions_;
    const NamedDefinitions& named_;
    PathPatterns leftOut_{{}};
    std::optional<PathPatterns> wanted_;
};

struct WantedFile {
    QString path; ///< in the mesh
    code::File::Use use;
};

code::FilePtr sharedCodeFile(const Mesh* like, const WantedFile& wanted) {
    if (like == nullptr)
        return nullptr;
    const auto found = std::ranges::lower_bound(like->code(), wanted.path, {}, &code::File::path);
    return found != like->code().end() && (*found)->path == wanted.path && (*found)->use == wanted.use ? *found
                                                                                                       : nullptr;
}

/// Null when it is not there.
code::FilePtr readCode(const FileTree& tree, const WantedFile& wanted, const code::FilePtr& known,
                       const cache::Store* store) {
    const auto& [path, use] = wanted;
    const QString stored = pathInRepository(path);
    const Reading reading = tree.linkTarget(stored) ? Reading() : tree.read(stored, code::sizeLimitOf(path) + 1);
    if (reading.isAbsent())
        return nullptr;
    if (!reading.isRead())
        return code::unreadableCodeFile(path, {}, reading.problem, use);
    const QByteArray id =
        git::blobId(reading.bytes.contains('\r') ? QByteArray(reading.bytes).replace("\r\n", "\n") : reading.bytes);
    return known && known->id == id ? known : code::readCodeFile(path, id, reading.bytes, use, store);
}

} // namespace

code::Files codeFilesIn(const FileTree& tree, const yaml::Document& settings, const Mesh::Files& contracts,
                        const Reuse& reuse) {
    // Only its own repository holds a contract against its code.
    const NamedDefinitions named(reuse.repository.isEmpty() ? contracts : Mesh::Files());
    const bool knowsDifferences = reuse.differences && !reuse.differences->contains(settingsFileName) &&
                                  named == NamedDefinitions(reuse.like->files());
    const QStringList paths = knowsDifferences ? *reuse.differences : tree.pathsUnder({});
    code::Files files = knowsDifferences ? reuse.like->code() : code::Files();
    const QSet<QString> changed = knowsDifferences ? QSet(paths.begin(), paths.end()) : QSet<QString>();
    std::erase_if(files, [&](const code::FilePtr& file) { return changed.contains(file->path); });

    QSet<QString> noCode;
    for (const auto& file : contracts)
        if (file && (!knowsDifferences || changed.contains(file->path)))
            noCode.insert(file->path);
    const CodeChoice choice(settings, named);
    std::vector<WantedFile> toRead;
    QStringList pathsToRead;
    for (const QString& path : paths) {
        const QString inMesh = pathInMesh(reuse.repository, path);
        const bool isLeftOut = noCode.contains(inMesh) || repositoryOfPath(inMesh) != reuse.repository;
        const auto use = isLeftOut ? std::nullopt : choice.useOf(path);
        if (!use)
            continue;
        const code::FilePtr known = sharedCodeFile(reuse.like, {inMesh, *use});
        if (known && !known->id.isEmpty() && known->id == tree.contentId(path)) {
            files.push_back(known);
        } else {
            toRead.push_back({inMesh, *use});
            pathsToRead << path;
        }
    }
    tree.prepare(pathsToRead);
    const size_t kept = files.size();
    files.resize(kept + toRead.size());
    parallelFor(toRead.size(), [&](size_t i) {
        files[kept + i] = readCode(tree, toRead[i], sharedCodeFile(reuse.like, toRead[i]), reuse.store);
    });
    std::erase(files, nullptr);
    if (!std::ranges::is_sorted(files, {}, &code::File::path))
        std::ranges::sort(files, {}, &code::File::path);
    return files;
}

QStringList differingCode(const Mesh& one, const Mesh& other) {
    QStringList paths;
    for (const auto& [side, opposite] : {std::pair(&one, &other), std::pair(&other, &one)})
        for (const code::FilePtr& file : side->code())
            if (const code::File* twin = code::findFile(opposite->code(), file->path);
                file->role != code::File::Role::None && (!twin || twin->id != file->id))
                paths << file->path;
    paths.removeDuplicates();
    return paths;
}

} // namespace mw
