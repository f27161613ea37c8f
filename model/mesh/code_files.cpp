#include "model/mesh/code_files.h"

#include "model/base/parallel.h"
#include "model/git/repository.h"
#include "model/mesh/discovery.h"

namespace mw {
namespace {

/// The patterns of `lineage.code` take the place of the usual choice; those with `!` leave files out of either.
class CodeChoice {
public:
    explicit CodeChoice(const yaml::Document& settings) : exclusions_(exclusionsOf(settings)) {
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

    bool admits(const QString& path) const {
        return code::mayBeCode(path) && path != settingsFileName && !path.startsWith(u".meshwright/") &&
               (wanted_ ? wanted_->cover(path) : code::isSearchedByDefault(path)) && !leftOut_.cover(path) &&
               !exclusions_.cover(path);
    }

private:
    PathPatterns exclusions_;
    PathPatterns leftOut_{{}};
    std::optional<PathPatterns> wanted_;
};

code::FilePtr sharedCodeFile(const Mesh* like, const QString& path) {
    if (like == nullptr)
        return nullptr;
    const auto found = std::ranges::lower_bound(like->code(), path, {}, &code::File::path);
    return found != like->code().end() && (*found)->path == path ? *found : nullptr;
}

/// Null when it is not there.
code::FilePtr readCode(const FileTree& tree, const QString& path, const code::FilePtr& known) {
    const Reading reading = tree.linkTarget(path) ? Reading() : tree.read(path, code::sizeLimitOf(path) + 1);
    if (reading.isAbsent())
        return nullptr;
    if (!reading.isRead())
        return code::unreadableCodeFile(path, {}, reading.problem);
    const QByteArray id =
        git::blobId(reading.bytes.contains('\r') ? QByteArray(reading.bytes).replace("\r\n", "\n") : reading.bytes);
    return known && known->id == id ? known : code::readCodeFile(path, id, reading.bytes);
}

} // namespace

code::Files codeFilesIn(const FileTree& tree, const yaml::Document& settings, const Mesh::Files& contracts,
                        const Reuse& reuse) {
    const bool knowsDifferences = reuse.differences && !reuse.differences->contains(settingsFileName);
    QStringList paths = knowsDifferences ? *reuse.differences : tree.pathsUnder({});
    code::Files files = knowsDifferences ? reuse.like->code() : code::Files();
    const QSet<QString> changed = knowsDifferences ? QSet(paths.begin(), paths.end()) : QSet<QString>();
    std::erase_if(files, [&](const code::FilePtr& file) { return changed.contains(file->path); });

    QSet<QString> noCode;
    for (const auto& file : contracts)
        if (file && (!knowsDifferences || changed.contains(file->path)))
            noCode.insert(file->path);
    const CodeChoice choice(settings);
    paths.removeIf([&](const QString& path) { return noCode.contains(path) || !choice.admits(path); });
    paths.removeIf([&](const QString& path) {
        const code::FilePtr known = sharedCodeFile(reuse.like, path);
        const bool isAsKnown = known && !known->id.isEmpty() && known->id == tree.contentId(path);
        if (isAsKnown)
            files.push_back(known);
        return isAsKnown;
    });
    tree.prepare(paths);
    const size_t kept = files.size();
    files.resize(kept + size_t(paths.size()));
    parallelFor(size_t(paths.size()), [&](size_t i) {
        const QString& path = paths.at(qsizetype(i));
        files[kept + i] = readCode(tree, path, sharedCodeFile(reuse.like, path));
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
