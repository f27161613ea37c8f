#include "model/tree/stored_files.h"

#include "model/base/tr.h"

namespace mw {

bool StoredFiles::Source::holds(const QString& path) const {
    return path.startsWith(mount) && files->entries().contains(path.mid(mount.size()));
}

QStringList StoredFiles::Source::ownAmong(const QStringList& paths) const {
    QStringList own;
    for (const QString& path : paths)
        if (holds(path))
            own << path.mid(mount.size());
    return own;
}

void StoredFiles::add(const git::Repository& repository, const QString& revision, const git::Entries& entries,
                      const QString& mount) {
    git::Entries files = entries;
    for (const auto& [path, entry] : entries.asKeyValueRange()) {
        if (entry.isSubmodule()) {
            files.remove(path);
            addSubmodule(repository, revision, path, entry, mount);
        } else {
            paths_ << (mount.isEmpty() ? path : mount + path);
        }
    }
    if (!files.isEmpty())
        sources_.push_back({mount, std::make_unique<git::Checkout>(repository, revision, files)});
    paths_.sort();
    std::ranges::sort(gaps_, {}, &Unread::path);
}

void StoredFiles::addSubmodule(const git::Repository& repository, const QString& revision, const QString& path,
                               const git::Entry& entry, const QString& mount) {
    const QString commit = QString::fromLatin1(entry.id.toHex());
    const QString folder = mount + path + '/';
    QString problem = Tr::tr("The submodule's commit %1 is not here. Run git submodule update --init --recursive, and "
                             "git fetch in the submodule. If it holds no contracts, exclude it on the base branch.")
                          .arg(commit.left(7));
    try {
        if (const auto submodule = repository.submodule(path, commit, revision))
            return add(*submodule, commit, submodule->entries(commit), folder);
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        problem = error.message();
    }
    gaps_.push_back({folder, problem, entry.id});
}

const StoredFiles::Source* StoredFiles::sourceOf(const QString& path) const {
    const auto source = std::ranges::find_if(sources_, [&](const Source& each) { return each.holds(path); });
    return source == sources_.end() ? nullptr : &*source;
}

git::Entry StoredFiles::entry(const QString& path) const {
    const Source* source = sourceOf(path);
    return source ? source->files->entries().value(path.mid(source->mount.size())) : git::Entry();
}

void StoredFiles::prepare(const QStringList& paths) const {
    for (const Source& source : sources_) {
        try {
            source.files->prepare(source.ownAmong(paths));
        } catch (const Error&) {
            // Reading each of the files meets the same problem, and reports it.
            Cancel::current().check();
        }
    }
}

Reading StoredFiles::read(const QString& path, qint64 most) const {
    const Source* source = sourceOf(path);
    if (source == nullptr)
        return {};
    try {
        return readingOf(source->files->read(path.mid(source->mount.size()), most));
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        return {.state = Reading::State::Unavailable, .problem = error.message()};
    }
}

std::optional<QString> StoredFiles::linkTarget(const QString& path) const {
    constexpr int longestPath = 4096;
    if (!entry(path).isLink())
        return std::nullopt;
    const Reading target = read(path, longestPath);
    return target.isRead() ? std::optional(QString::fromUtf8(target.bytes)) : std::nullopt;
}

QHash<QString, QString> StoredFiles::writeOut(const QStringList& paths) const {
    QHash<QString, QString> places;
    for (const Source& source : sources_) {
        const QStringList own = source.ownAmong(paths);
        const QString folder = own.isEmpty() ? QString() : source.files->writeOut(own);
        for (const QString& path : own)
            places.insert(source.mount + path, folder + '/' + path);
    }
    return places;
}

Reading readingOf(QByteArray bytes) {
    if (QString problem = git::placeholderProblem(bytes); !problem.isEmpty())
        return {.state = Reading::State::Unavailable, .bytes = std::move(bytes), .problem = std::move(problem)};
    return {.state = Reading::State::Read, .bytes = std::move(bytes)};
}

} // namespace mw
