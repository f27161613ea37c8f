#include "model/exchange/export/open_lineage_names.h"

#include "model/exchange/export/writers.h"

#include <QRegularExpression>

namespace mw::exchange {
namespace {

/// Names an object where one server has it.
class ServerNaming {
public:
    ServerNaming(const Server& server, const SchemaObject& object)
        : server_(server), type_(dialectKey(server.type)), table_(object.storedName()) {}

    std::optional<DatasetName> name() const {
        const std::optional<DatasetName> found = nameByType();
        return found && !(found->space + found->name).contains("${") ? found : std::nullopt;
    }

private:
    QString field(const char* key) const { return serverValue(server_, key); }

    /// A table's own name may already have some of the parts before it.
    QString qualified(QStringList parts) const {
        parts.removeAll(QString());
        return (parts.mid(0, std::max<qsizetype>(0, parts.size() - table_.count('.'))) << table_).join('.');
    }

    QString inSchema() const {
        return qualified({field("project") + field("catalog") + field("database") + field("serviceName"),
                          field("dataset") + field("schema")});
    }

    QString address() const {
        static const QHash<QString, QString> usualPorts{{"postgres", "5432"}, {"mysql", "3306"},  {"sqlserver", "1433"},
                                                        {"synapse", "1433"},  {"oracle", "1521"}, {"redshift", "5439"},
                                                        {"hive", "10000"},    {"kafka", "9092"}};
        const QString host = field("host").section("://", -1).section(',', 0, 0).section('/', 0, 0);
        const QString port = field("port").isEmpty() ? usualPorts.value(type_) : field("port");
        return host.contains(':') || port.isEmpty() ? host : host + ':' + port;
    }

    std::optional<DatasetName> nameByType() const {
        if (type_ == "bigquery")
            return DatasetName{type_, inSchema()};
        if (type_ == "snowflake")
            return DatasetName{"snowflake://" + field("account"), inSchema()};
        if (type_ == "glue")
            return DatasetName{"arn:aws:glue:" + field("region") + ':' + field("account"),
                               "table/" + field("database") + '/' + table_.section('.', -1),
                               !field("region").isEmpty()};
        if (type_ == "athena" && !field("regionName").isEmpty())
            return DatasetName{
                "awsathena://athena." + field("regionName") + ".amazonaws.com",
                qualified({field("catalog").isEmpty() ? "awsdatacatalog" : field("catalog"), field("schema")})};
        if (type_ == "pubsub")
            return DatasetName{type_, "topic:" + field("project") + ':' + table_};
        if (field("location").contains("://"))
            return inStorage();
        return field("host").isEmpty() ? std::nullopt : std::optional(onHost());
    }

    /// The dataset is the folder, not the pattern of its files.
    DatasetName inStorage() const {
        static const QRegularExpression fromPattern(R"((^|/)[^/]*[*?\[].*)");
        static const QRegularExpression hadoopScheme("^s3[an]$");
        const QString location = field("location").replace("{object}", table_).replace("{model}", table_);
        const QString scheme = location.section("://", 0, 0).toLower().replace(hadoopScheme, "s3");
        const QString rest = location.section("://", 1);
        QString authority = rest.section('/', 0, 0);
        // Only Azure has a container where other addresses have a user.
        if (!scheme.startsWith("abfs") && !scheme.startsWith("wasb"))
            authority = authority.section('@', -1);
        const QString path = rest.section('/', 1).remove(fromPattern).split('/', Qt::SkipEmptyParts).join('/');
        return {authority.isEmpty() ? scheme : scheme + "://" + authority, path.isEmpty() ? "/" : path};
    }

    DatasetName onHost() const {
        static const QHash<QString, QString> schemes{
            {"sqlserver", "mssql"}, {"synapse", "sqlserver"}, {"databricks", "unitycatalog"}};
        static const QRegularExpression cluster(R"(^([^.]+)\.[^.]+\.([^.]+)\.redshift(-serverless)?\.amazonaws\.com)");
        const QString space = schemes.value(type_, type_) + "://" + address().replace(cluster, "\\1.\\2");
        if (type_ == "kafka")
            return {space, field("topic").isEmpty() ? table_ : field("topic")};
        if (type_ == "synapse")
            return {space, qualified({field("schema")})};
        const bool lacksSchema = type_ == "oracle" && field("schema").isEmpty() && !table_.contains('.');
        return {space, type_ == "oracle" && table_.count('.') == 1 ? field("serviceName") + '.' + table_ : inSchema(),
                !lacksSchema};
    }

    const Server& server_;
    QString type_, table_;
};

} // namespace

DatasetName datasetNameOf(const Contract& contract, const SchemaObject& object) {
    for (const Server& server : contract.servers)
        if (const std::optional<DatasetName> name = ServerNaming(server, object).name())
            return *name;
    return {"meshwright", contract.id + '.' + object.storedName(), contract.servers.empty()};
}

} // namespace mw::exchange
