#include "model/quality/files/locate.h"

#include "model/base/glob.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QUrl>

#include <span>

namespace mw::quality {
namespace {

/// One name of a pattern; none is `**`.
using Step = std::optional<Glob>;
using Steps = std::span<const Step>;

/// Markers, logs and work in progress start with `_`, but so may the key of a partition.
bool isLeftOut(const QString& name) {
    return name.startsWith('_') && !name.contains('=');
}

void notePartition(const QString& folderName, DataFile& file) {
    if (folderName.indexOf('=') <= 0)
        return;
    const QString value = QUrl::fromPercentEncoding(folderName.section('=', 1).toUtf8());
    const bool isNull = value == "__HIVE_DEFAULT_PARTITION__" || value == "NULL" || value.isEmpty();
    file.partition[folderName.section('=', 0, 0)] = isNull ? std::nullopt : std::optional(value);
}

void collectFiles(const QFileInfo& place, Steps steps, DataFile found, std::vector<DataFile>& files) {
    const bool anyDepth = steps.empty() || !steps.front();
    if (place.isFile() && anyDepth && steps.size() <= 1) {
        found.path = place.canonicalFilePath();
        files.push_back(found);
    }
    if (!place.isDir())
        return;
    if (anyDepth && steps.size() > 1)
        collectFiles(place, steps.subspan(1), found, files);
    const auto kinds = QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot;
    for (const QFileInfo& entry : QDir(place.filePath()).entryInfoList(kinds, QDir::Name)) {
        const QString name = entry.fileName();
        if (isLeftOut(name) || (!anyDepth && !steps.front()->matches(name)))
            continue;
        // A linked folder could lead round in a circle.
        if (anyDepth && entry.isDir() && entry.isSymLink())
            continue;
        DataFile below = found;
        if (entry.isDir())
            notePartition(name, below);
        collectFiles(entry, anyDepth ? steps : steps.subspan(1), below, files);
    }
}

std::vector<Step> stepsOf(const QString& pattern) {
    std::vector<Step> steps;
    for (const QString& name : pattern.split('/', Qt::SkipEmptyParts))
        steps.push_back(name == "**" ? Step() : Glob(name, Qt::CaseInsensitive));
    return steps;
}

} // namespace

QString fixedPart(const QString& pattern) {
    QString part = pattern;
    while (Glob::hasWildcard(part) && !QFileInfo::exists(part))
        part = part.section('/', 0, -2);
    return part.isEmpty() ? "/" : part;
}

std::vector<DataFile> findDataFiles(const QString& pattern) {
    const QString start = fixedPart(pattern);
    std::vector<DataFile> files;
    collectFiles(QFileInfo(start), stepsOf(pattern.mid(start.size())), {}, files);
    std::ranges::sort(files, {}, &DataFile::path);
    files.erase(std::ranges::unique(files, {}, &DataFile::path).begin(), files.end());
    return files;
}

FileFormat formatNamed(const QString& name) {
    static const QMap<QString, FileFormat> formats{
        {"csv", FileFormat::Delimited}, {"tsv", FileFormat::Delimited},  {"psv", FileFormat::Delimited},
        {"tab", FileFormat::Delimited}, {"json", FileFormat::Json},      {"jsonl", FileFormat::Json},
        {"ndjson", FileFormat::Json},   {"jsonlines", FileFormat::Json}, {"parquet", FileFormat::Parquet},
        {"pq", FileFormat::Parquet},    {"avro", FileFormat::Avro},      {"duckdb", FileFormat::DuckDb},
        {"ddb", FileFormat::DuckDb},    {"delta", FileFormat::Delta}};
    return formats.value(name.trimmed().toLower(), FileFormat::Unknown);
}

FileFormat formatOfFile(const QString& path, const QString& declared) {
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(16) : QByteArray();
    if (start.startsWith("PAR1\x15"))
        return FileFormat::Parquet;
    if (start.startsWith("Obj\x01"))
        return FileFormat::Avro;
    if (start.mid(8, 4) == "DUCK" && start.endsWith('\0'))
        return FileFormat::DuckDb;
    const QString name = path.endsWith(".gz", Qt::CaseInsensitive) ? path.chopped(3) : path;
    const FileFormat named = formatNamed(QFileInfo(name).suffix());
    return named == FileFormat::Unknown ? formatNamed(declared) : named;
}

QByteArray dataFingerprint(const QStringList& patterns) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const QString& pattern : patterns) {
        const QString log = pattern + "/_delta_log";
        for (const DataFile& file : findDataFiles(QFileInfo::exists(log) ? log : pattern)) {
            const QFileInfo info(file.path);
            hash.addData(file.path.toUtf8() + ' ' + QByteArray::number(info.size()) + ' ' +
                         QByteArray::number(info.lastModified().toMSecsSinceEpoch()));
        }
    }
    return hash.result().toHex();
}

} // namespace mw::quality
