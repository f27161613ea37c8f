#include "model/contract/standard/shapes.h"

#include <map>

namespace mw::standard {
namespace {

struct ServerType {
    const char* name;
    const char* keys; ///< `!` marks those that are required
    Editions editions = odcs;
};

constexpr ServerType serverTypes[] = {
    {"local", "path! format!"},
    {"postgres", "host! port! database! schema!"},
    {"postgresql", "host! port! database! schema!"},
    {"databricks", "host catalog! schema!"},
    {"snowflake", "host port account! database! schema! warehouse"},
    {"bigquery", "project! dataset!"},
    {"trino", "host! port! catalog! schema!"},
    {"kafka", "host! format"},
    {"s3", "location! endpointUrl format delimiter"},
    {"api", "location!"},
    {"athena", "stagingDir! schema! catalog regionName workgroup"},
    {"azure", "location! format! delimiter"},
    {"clickhouse", "host! port! database!"},
    {"cloudsql", "host! port! database! schema!"},
    {"db2", "host! port! database! schema"},
    {"denodo", "host! port! database"},
    {"dremio", "host! port! schema"},
    {"duckdb", "database! schema"},
    {"glue", "account! database! location format"},
    {"hana", "host! port database schema", from32},
    {"hive", "host! port database!", from31},
    {"iceberg", "catalog catalogUrl namespace warehouse location", from32},
    {"impala", "host! port database!", from31},
    {"informix", "host! port database!"},
    {"kinesis", "region format"},
    {"mysql", "host! port! database!"},
    {"oracle", "host! port! serviceName!"},
    {"presto", "host! catalog schema"},
    {"pubsub", "project!"},
    {"redshift", "host database! schema! region account"},
    {"sftp", "location! format delimiter"},
    {"sqlserver", "host! port database! schema!"},
    {"synapse", "host! port! database!"},
    {"vertica", "host! port! database! schema!"},
    {"zen", "host! port database!", from31},
    {"custom",
     "host port account catalog database dataset schema delimiter endpointUrl format location path project region regionName serviceName stagingDir warehouse stream"},
};

const std::vector<Field>& serverFields() {
    static const std::vector<Field> fields{
        {"host", Type::Text, Tr::tr("Host"), Tr::tr("The machine's name, without user or password.")},
        {"port", Type::Integer, Tr::tr("Port"), Tr::tr("The number that the server listens on.")},
        {"database", Type::Text, Tr::tr("Database"), Tr::tr("The database that holds the tables.")},
        {"schema", Type::Text, Tr::tr("Schema"), Tr::tr("The group of tables within it.")},
        {"catalog", Type::Text, Tr::tr("Catalog"), Tr::tr("The first part of a table's full name.")},
        {"catalogUrl", Type::Text, Tr::tr("Catalog address"), Tr::tr("Where the catalog answers.")},
        {"namespace", Type::Text, Tr::tr("Namespace"), Tr::tr("The group of tables within it.")},
        {"path", Type::Text, Tr::tr("Path"),
         Tr::tr("The data file, counted from this contract's folder. It may contain * and {object}.")},
        {"location", Type::Text, Tr::tr("Location"), Tr::tr("The full address of the data.")},
        Field{"format", Type::Text, Tr::tr("Format"), Tr::tr("How the data is encoded.")}.suggesting(
            words("csv parquet json delta")),
        Field{"delimiter", Type::Text, Tr::tr("Delimiter"), Tr::tr("For JSON: one record a line, or all in one list.")}
            .suggesting(words("new_line array")),
        {"endpointUrl", Type::Text, Tr::tr("Endpoint"), Tr::tr("The service's address, if it is not the usual one.")},
        {"account", Type::Text, Tr::tr("Account"), Tr::tr("Your account with the provider.")},
        {"warehouse", Type::Text, Tr::tr("Warehouse"), Tr::tr("The warehouse that queries use.")},
        {"project", Type::Text, Tr::tr("Project"), Tr::tr("The cloud project that holds the data.")},
        {"dataset", Type::Text, Tr::tr("Dataset"), Tr::tr("The group of tables within it.")},
        {"region", Type::Text, Tr::tr("Region"), Tr::tr("Where the provider hosts it.")},
        {"regionName", Type::Text, Tr::tr("Region"), Tr::tr("Where the provider hosts it.")},
        {"serviceName", Type::Text, Tr::tr("Service name"), Tr::tr("The name under which the database is offered.")},
        {"stagingDir", Type::Text, Tr::tr("Staging folder"), Tr::tr("Where query results are put.")},
        Field{"workgroup", Type::Text, Tr::tr("Workgroup"), Tr::tr("The workgroup that queries run in.")}.in(from32),
        Field{"stream", Type::Text, Tr::tr("Stream"), Tr::tr("The name of the stream.")}.in(from31)};
    return fields;
}

Shape shapeOfType(const ServerType& type) {
    const std::string_view name = type.name;
    Shape shape{type.name};
    for (const QString& word : QString(type.keys).split(' ')) {
        const QString key = QString(word).remove('!');
        Field field = *std::ranges::find_if(serverFields(), [&](const Field& known) { return key == known.key; });
        if (word.endsWith('!'))
            field.requiredIn = key == "stagingDir" ? odcs - from32 : odcs;
        if (name == "azure" || name == "s3" || name == "sftp")
            field.strictIn = field.choices.empty() ? Editions() : odcs30;
        if (name == "sftp" && key == "location")
            field.pattern = "^sftp://";
        shape.fields.push_back(field);
    }
    return shape;
}

std::vector<Choice> typeChoices() {
    std::vector<Choice> choices;
    for (const ServerType& type : serverTypes)
        choices.push_back({type.name, {}, type.editions});
    return choices;
}

} // namespace

const Shape* serverShape(const QString& type) {
    static const auto shapes = [] {
        std::map<QString, Shape> all;
        for (const ServerType& each : serverTypes)
            all.emplace(each.name, shapeOfType(each));
        return all;
    }();
    const auto found = shapes.find(type);
    return found == shapes.end() ? nullptr : &found->second;
}

const Shape& anyServerShape() {
    static const Shape shape{
        Tr::tr("Server"),
        {Field{"server", Type::Text, Tr::tr("Name"), Tr::tr("What to call it here, such as production.")}.required(),
         Field{"type", Type::Text, Tr::tr("Type"), Tr::tr("The technology. Choose local for files in this repository.")}
             .required()
             .oneOf(typeChoices()),
         Field{"environment", Type::Text, Tr::tr("Environment"),
               Tr::tr("Whether this is the real data or a copy for trying things.")}
             .suggesting(words("prod preprod test dev")),
         conditionalFields(), descriptionField().rare(),
         Field{"encoding", Type::Text, Tr::tr("Encoding"), Tr::tr("The character set of its text.")}
             .in(from32)
             .suggesting(words("UTF-8 UTF-16 windows-1252"))
             .rare(),
         Field{"roles", Type::Maps, Tr::tr("Access roles"), Tr::tr("Roles that apply to this server alone."), roleShape}
             .rare(),
         idField(), customPropertiesField()},
        from31,
        [](yaml::Node map, Edition) {
            const Shape* typed = serverShape(map["type"].text());
            return typed != nullptr ? pointersTo(typed->fields) : std::vector<const Field*>();
        },
        [] { return pointersTo(serverFields()); }};
    return shape;
}

} // namespace mw::standard
