#include "model/quality/files/locate.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace mw::quality {
namespace {

bool hasWildcard(const QString& text) {
    return text.contains('*') || text.contains('?') || text.contains('[');
}

void collectFiles(const QFileInfo& place, const QStringList& steps, DataFile found, std::vector<DataFile>& files) {
    if (place.isFile() && (steps.isEmpty() || steps == QStringList("**"))) {
        found.path = place.canonicalFilePath();
        files.push_back(found);
    }
    if (!place.isDir())
        return;
    const bool anyDepth = steps.isEmpty() || steps.first() == "**";
    if (anyDepth && steps.size() > 1)
        collectFiles(place, steps.mid(1), found, files);
    const QStringList filter = anyDepth ? QStringList() : QStringList(steps.first());
    const auto kinds = QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot;
    for (const QFileInfo& entry : QDir(place.filePath()).entryInfoList(filter, kinds, QDir::Name)) {
        const QString name = entry.fileName();
        // A linked folder could lead round in a circle.
        if ((name.startsWith('_') && !name.contains('=')) || (anyDepth && entry.isDir() && entry.isSymLink()))
            continue;
        DataFile below = found;
        if (entry.isDir() && name.indexOf('=') > 0) {
            const QString value = QUrl::fromPercentEncoding(name.section('=', 1).toUtf8());
            const bool isNull = value == "__HIVE_DEFAULT_PARTITION__" || value == "NULL" || value.isEmpty();
            below.partition[name.section('=', 0, 0)] = isNull ? std::nullopt : std::optional(value);
        }
        collectFiles(entry, anyDepth ? steps : steps.mid(1), below, files);
    }
}

} // namespace

QString fixedPart(const QString& pattern) {
    QString part = pattern;
    while (hasWildcard(part) && !QFileInfo::exists(part))
        part = part.section('/', 0, -2);
    return part.isEmpty() ? "/" : part;
}

std::vector<DataFile> findDataFiles(const QString& pattern) {
    const QString start = fixedPart(pattern);
    std::vector<DataFile> files;
    collectFiles(QFileInfo(start), pattern.mid(start.size()).split('/', Qt::SkipEmptyParts), {}, files);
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
