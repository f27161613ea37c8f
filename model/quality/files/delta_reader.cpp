#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/quality/files/readers.h"
#include "model/quality/results/errors.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace mw::quality {
namespace {

/// The state that replaying a table's log arrives at.
struct DeltaSnapshot {
    qint64 version = -1;
    Json protocol, metadata;
    QMap<QString, Json> files;

    void apply(const Json& action) {
        const auto has = [&](const char* key) { return action.contains(key) && action[key].is_object(); };
        if (has("protocol"))
            protocol = action["protocol"];
        if (has("metaData"))
            metadata = action["metaData"];
        if (has("add"))
            files[action["add"].at("path").get<QString>()] = action["add"];
        if (has("remove"))
            files.remove(action["remove"].at("path").get<QString>());
    }
};

/// Starts from the newest checkpoint that has all its parts.
void loadDeltaCheckpoint(const ReadRequest& request, const QDir& log, DeltaSnapshot& snapshot) {
    static const QRegularExpression checkpoint(R"(^(\d{20})\.checkpoint(?:\.\d{10}\.(\d{10}))?\.parquet$)");
    QMap<std::pair<qint64, int>, QStringList> found;
    QStringList parts;
    for (const QString& name : log.entryList(QDir::Files, QDir::Name)) {
        const auto match = checkpoint.match(name);
        if (!match.hasMatch())
            continue;
        const std::pair key(match.captured(1).toLongLong(), std::max(1, match.captured(2).toInt()));
        if ((found[key] << QFileInfo(log, name).canonicalFilePath()).size() == key.second) {
            snapshot.version = key.first;
            parts = found[key];
        }
    }
    for (const QString& part : std::as_const(parts)) {
        request.admit(part);
        const QString select = "SELECT to_json(action) FROM read_parquet(" + request.engine.allow(part) +
                               ", hive_partitioning = false) AS action";
        for (const Row& row : request.engine.query(select)) {
            Json action = Json::parse(row[0]->toStdString());
            action.erase("remove"); // In a checkpoint these are only tombstones.
            snapshot.apply(action);
        }
    }
}

DeltaSnapshot replayDeltaLog(const ReadRequest& request, const QDir& log) {
    DeltaSnapshot snapshot;
    loadDeltaCheckpoint(request, log, snapshot);
    for (const QString& name : log.entryList({QString("[0-9]").repeated(20) + ".json"}, QDir::Files, QDir::Name)) {
        const qint64 version = name.left(20).toLongLong();
        if (version <= snapshot.version)
            continue;
        if (version != ++snapshot.version)
            throw Error(Tr::tr("The Delta log lacks version %1, so the live files are unknown. Copy the whole "
                               "_delta_log folder.")
                            .arg(snapshot.version));
        request.engine.budget().check();
        request.admit(log.filePath(name));
        for (const QByteArray& line : readFile(log.filePath(name)).split('\n'))
            if (!line.trimmed().isEmpty())
                snapshot.apply(Json::parse(line.toStdString()));
    }
    if (!snapshot.protocol.is_object() || !snapshot.metadata.is_object())
        throw Error(Tr::tr("The Delta log has no protocol or no schema. Copy the whole _delta_log folder."));
    return snapshot;
}

void refuseDeltaFeatures(const DeltaSnapshot& snapshot) {
    const Json settings = snapshot.metadata.value("configuration", Json());
    const bool mapsColumns = settings.is_object() && settings.value("delta.columnMapping.mode", "none") != "none";
    QStringList refused;
    if (const int version = snapshot.protocol.value("minReaderVersion", 1); version > 3)
        refused << QString("minReaderVersion %1").arg(version);
    for (const Json& feature : snapshot.protocol.value("readerFeatures", Json()))
        if (feature != "timestampNtz" && feature != "vacuumProtocolCheck" && feature != "columnMapping")
            refused << feature.get<QString>();
    if (mapsColumns)
        refused << "columnMapping";
    for (const Json& file : snapshot.files)
        if (file.value("deletionVector", Json()).is_object())
            refused << "deletionVectors";
    refused.removeDuplicates();
    if (!refused.isEmpty())
        throw Error(Tr::tr("The Delta table uses features that are not supported here: %1. Check it through Trino or "
                           "Databricks, or export it as Parquet.")
                        .arg(refused.join(", ")));
}

QString deltaTypeInDuckDb(const Json& type) {
    static const QMap<QString, QString> simple{
        {"string", "VARCHAR"}, {"long", "BIGINT"}, {"integer", "INTEGER"},       {"short", "SMALLINT"},
        {"byte", "TINYINT"},   {"float", "FLOAT"}, {"double", "DOUBLE"},         {"boolean", "BOOLEAN"},
        {"binary", "BLOB"},    {"date", "DATE"},   {"timestamp", "TIMESTAMPTZ"}, {"timestamp_ntz", "TIMESTAMP"}};
    static const QRegularExpression decimal(R"(^decimal\(\d+, ?\d+\)\z)");
    if (type.is_string())
        return type.get<QString>().contains(decimal) ? type.get<QString>() : simple.value(type, "VARCHAR");
    if (type.at("type") == "array")
        return deltaTypeInDuckDb(type.at("elementType")) + "[]";
    if (type.at("type") == "map")
        return "MAP(" + deltaTypeInDuckDb(type.at("keyType")) + ", " + deltaTypeInDuckDb(type.at("valueType")) + ')';
    QStringList fields;
    for (const Json& field : type.at("fields"))
        fields << duckDbDialect().quoted(field.at("name")) + ' ' + deltaTypeInDuckDb(field.at("type"));
    return "STRUCT(" + fields.join(", ") + ')';
}

std::vector<DataFile> liveDeltaFiles(const ReadRequest& request, const QDir& folder, const DeltaSnapshot& snapshot) {
    std::vector<DataFile> files;
    for (const auto& [path, added] : snapshot.files.asKeyValueRange()) {
        const QString name =
            path.startsWith("file:") ? QUrl(path).toLocalFile() : QUrl::fromPercentEncoding(path.toUtf8());
        DataFile file{QFileInfo(folder, name).canonicalFilePath()};
        if (file.path.isEmpty())
            throw Error(Tr::tr("The Delta log names %1, which is not there. Copy the whole table.").arg(name));
        request.admit(file.path);
        const Json values = added.value("partitionValues", Json::object());
        for (const auto& [key, value] : values.items())
            file.partition[QString::fromStdString(key)] =
                value.is_string() && value != "" ? std::optional(value.get<QString>()) : std::nullopt;
        files.push_back(file);
    }
    return files;
}

Table readDeltaTable(const ReadRequest& request) {
    const Dialect& sql = duckDbDialect();
    const QDir folder(request.files.front().path);
    if (!folder.exists("_delta_log"))
        throw Error(Tr::tr("%1 has no _delta_log folder, so it is no Delta table. Correct the path or the format.")
                        .arg(folder.dirName()));
    const DeltaSnapshot snapshot = replayDeltaLog(request, QDir(folder.filePath("_delta_log")));
    refuseDeltaFeatures(snapshot);
    ReadRequest live = request;
    live.files = liveDeltaFiles(request, folder, snapshot);
    const Table stored = live.files.empty() ? Table{.relation = "SELECT 1 WHERE false"} : readParquet(live);

    // The log's schema decides the columns: older files lack the ones that were added later.
    QStringList cells;
    const Json schema = Json::parse(snapshot.metadata.at("schemaString").get<std::string>());
    for (const Json& field : schema.at("fields")) {
        const QString name = sql.quoted(field.at("name"));
        const auto column = std::ranges::find_if(stored.columns, [&](const Column& candidate) {
            return sql.quoted(candidate.name).compare(name, Qt::CaseInsensitive) == 0;
        });
        const bool isStored = column != stored.columns.end();
        if (isStored && !column->type.untyped && field.at("type") != "timestamp")
            cells << name;
        else
            cells << "CAST(" + (isStored ? name : "NULL") + " AS " + deltaTypeInDuckDb(field.at("type")) + ") AS " +
                         name;
    }
    Table table{
        .relation = "SELECT " + cells.join(", ") + " FROM (" + stored.relation + ')',
        .reading = {Tr::tr("Delta table at version %1, live files: %2").arg(snapshot.version).arg(live.files.size())}};
    table.columns = describeSelect(request.engine, table.relation);
    return table;
}

} // namespace

Table readDelta(const ReadRequest& request) {
    try {
        return readDeltaTable(request);
    } catch (const Json::exception& error) {
        throw Error(Tr::tr("The Delta log is damaged (%1). Copy the table again.").arg(error.what()));
    }
}

} // namespace mw::quality
