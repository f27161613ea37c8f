#include "model/lineage/observed/observations.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/phrase.h"

#include <QDateTime>
#include <QDirIterator>
#include <QRegularExpression>

namespace mw::lineage {
namespace {

QStringList filesNamedBy(const QDir& root, const QString& entry) {
    const qsizetype wildcard = entry.indexOf(QRegularExpression(R"([*?])"));
    const QString fixed = wildcard < 0 ? entry : entry.left(entry.lastIndexOf('/', wildcard) + 1);
    const QFileInfo start(root.filePath(fixed));
    if (!start.isDir())
        return start.isFile() ? QStringList{QDir::cleanPath(entry)} : QStringList();

    QString pattern = QRegularExpression::escape(QDir::cleanPath(entry));
    pattern.replace(R"(\*\*\/)", "(.*/)?").replace(R"(\*\*)", ".*").replace(R"(\*)", "[^/]*").replace(R"(\?)", "[^/]");
    const QRegularExpression wanted(wildcard < 0 ? R"(\.(nd)?jsonl?$)" : QRegularExpression::anchoredPattern(pattern));
    QStringList files;
    for (QDirIterator it(start.filePath(), QDir::Files, QDirIterator::Subdirectories); it.hasNext();)
        if (const QString path = root.relativeFilePath(it.next()); path.contains(wanted))
            files << path;
    files.sort();
    return files;
}

ObservationsPtr onlyFinding(const char* rule, Severity severity, const Place& place, const Phrase& phrase) {
    return std::make_shared<const Observations>(Observations{.findings = {{rule, severity, place, phrase}}});
}

ObservationsPtr readCached(const QFileInfo& info, const QString& file, Origin origin) {
    struct Entry {
        QDateTime modified;
        qint64 size = 0;
        ObservationsPtr content;
    };
    static std::mutex mutex;
    static std::map<std::pair<QString, Origin>, Entry> cache;
    const std::scoped_lock lock(mutex);
    Entry& entry = cache[{info.absoluteFilePath(), origin}];
    if (!entry.content || entry.modified != info.lastModified() || entry.size != info.size()) {
        const QByteArray bytes = readFile(info.filePath());
        entry = {info.lastModified(), info.size(),
                 std::make_shared<const Observations>(origin == Origin::Dbt ? readDbtManifest(bytes, file)
                                                                            : readOpenLineage(bytes, file))};
    }
    return entry.content;
}

ObservationsPtr readInside(const QDir& root, const QString& file, Origin origin, const Place& namedAt) {
    const QFileInfo info(root.filePath(file));
    if (!info.canonicalFilePath().startsWith(root.canonicalPath() + '/'))
        return onlyFinding("lineage/malformed-file", Severity::Error, namedAt,
                           Tr::phrase("%1 is outside the repository and was not read. Copy it inside.").arg(file));
    try {
        return readCached(info, file, origin);
    } catch (const Error& error) {
        return onlyFinding("lineage/malformed-file", Severity::Error, namedAt, Phrase::literal(error.message()));
    }
}

} // namespace

std::vector<ObservationsPtr> observationsOf(const Mesh& mesh) {
    const QDir root(mesh.root());
    std::vector<ObservationsPtr> all;
    for (const auto& [key, origin] : {std::pair{"dbt", Origin::Dbt}, std::pair{"openLineage", Origin::OpenLineage}}) {
        const yaml::Node named = mesh.settings().root()["lineage"][key];
        for (const yaml::Node entry : named.isScalar() ? std::vector{named} : named.items()) {
            const Place place = placeOf(settingsFileName, entry);
            const QStringList files = entry.text().isEmpty() ? QStringList() : filesNamedBy(root, entry.text());
            if (files.isEmpty())
                all.push_back(onlyFinding(
                    "lineage/missing-file", Severity::Warning, place,
                    Tr::phrase(
                        "No file matches “%1”, so its lineage is unknown. Generate the file or correct the path.")
                        .arg(entry.text())));
            for (const QString& file : files)
                all.push_back(readInside(root, file, origin, place));
        }
    }
    return all;
}

} // namespace mw::lineage
