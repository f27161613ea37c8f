#include "model/base/error.h"
#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/exchange/import/readers.h"
#include "model/policy/policies.h"
#include "model/quality/files/locate.h"
#include "model/quality/plan/inference.h"
#include "model/quality/plan/session.h"
#include "model/tree/disk_tree.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrlQuery>

#include <numeric>

namespace mw::exchange {
namespace {

using yaml::Value;

/// The checker reads data only for a contract, so it is given one that promises nothing.
MeshPtr blankContract(const QString& name, const Value& server) {
    Value contract = Value::map({{"apiVersion", "v3.1.0"},
                                 {"kind", "DataContract"},
                                 {"id", "import"},
                                 {"schema", Value::list({Value::map({{"name", name}})})}});
    if (!server.isEmpty())
        contract.set("servers", Value::list({server}));
    const auto file = MeshFile::read("import.yaml", yaml::Document::parse(yaml::toYaml(contract)));
    return std::make_shared<const Mesh>(Mesh::Parts{DiskTree::unlisted(QDir::currentPath()), {file}});
}

/// DuckDB describes JSON by an example whose values are type names.
Field fieldOfStructure(const Json& structure, int depth = 0) {
    if (structure.is_string())
        return {.type =
                    structure == "JSON" || structure == "NULL" ? LogicalType::Unknown : scalarField(structure).type};
    Field field{.type = structure.is_array() ? LogicalType::Array : LogicalType::Object};
    for (const auto& [key, inner] : structure.items()) {
        if (depth >= 12)
            break;
        field.children.push_back(fieldOfStructure(inner, depth + 1));
        field.children.back().name = structure.is_array() ? QString() : QString::fromStdString(key);
    }
    return field;
}

Field inferredField(const quality::Dataset& dataset, size_t index, QStringList& notes) {
    const quality::Cell& cell = dataset.columns()[index];
    Field field{.type = cell.type == LogicalType::Unknown && cell.storedType.untyped ? LogicalType::String : cell.type};
    if (cell.holdsJson) {
        const QString select = "SELECT json_group_structure(" + dataset.dialect().quoted(cell.column) + ") FROM " +
                               dataset.table().relation;
        field = fieldOfStructure(Json::parse(dataset.source().query(select).at(0).at(0).value_or("{}").toStdString()));
    } else if (!cell.storedType.untyped && cell.storedType.family != PhysicalType::Family::Json) {
        field = fieldOfType(cell.storedType);
    }
    field.name = dataset.table().columns[index].name.trimmed();
    try {
        cell.value();
    } catch (const Error& error) {
        notes << error.message();
    }
    return field;
}

/// Suggests the key, and the allowed values of text that takes few.
void addSuggestions(quality::Dataset& dataset, const quality::Row& filled, Entity& entity) {
    constexpr qint64 mostValues = 12;
    static const QRegularExpression keyName(R"((^|[\W_]|(?-i:(?=[A-Z])))(id|key|number|no|nr|code|sku)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QString with = quality::withClause(dataset.definitions());
    QStringList counts;
    for (const quality::Cell& cell : dataset.columns())
        counts << "count(DISTINCT " + cell.stored + ')';
    const quality::Row distinct = quality::aggregate(dataset.source(), with, counts, dataset.cellsName());
    const qint64 rows = filled[0]->toLongLong();
    for (size_t i = 0; i < entity.fields.size(); ++i) {
        Field& field = entity.fields[i];
        const qint64 values = distinct[i]->toLongLong();
        if (rows > 1 && values == rows && field.name.contains(keyName) && entity.key().isEmpty())
            field.keyPosition = 1;
        const bool takesFew = values > 1 && values <= mostValues && filled[i + 1]->toLongLong() >= 3 * values;
        if (!takesFew || field.type != LogicalType::String || policy::isPersonalName(field.name))
            continue;
        const QString& stored = dataset.columns()[i].stored;
        for (const quality::Row& row :
             dataset.source().query(with + " SELECT DISTINCT " + stored + " FROM " + dataset.cellsName() + " WHERE " +
                                    stored + " IS NOT NULL ORDER BY 1"))
            field.allowed = field.allowed.value_or(QStringList()) << *row[0];
    }
}

QString formatWord(const QString& path, const QString& reading) {
    const QString word = reading.section(' ', 0, 0).toLower();
    return quality::formatNamed(word) == quality::FileFormat::Unknown ? QFileInfo(path).suffix() : word;
}

/// PostgreSQL's catalog also knows what is required, the key and the comments.
void addPostgresFacts(quality::Dataset& dataset, Entity& entity) {
    const QString table = "CAST(" + dataset.dialect().literal(dataset.table().relation) + " AS regclass)";
    for (
        const quality::Row& row : dataset.source().query(
            "SELECT attname, CAST(attnotnull AS TEXT), col_description(attrelid, attnum), obj_description(attrelid, 'pg_class'), "
            "(SELECT array_position(conkey, attnum) FROM pg_catalog.pg_constraint WHERE conrelid = attrelid AND contype = 'p'), "
            "(SELECT count(*) FROM pg_catalog.pg_constraint WHERE conrelid = attrelid AND contype = 'u' AND conkey = ARRAY[attnum]), "
            "(SELECT CAST(json_agg(enumlabel ORDER BY enumsortorder) AS TEXT) FROM pg_catalog.pg_enum WHERE enumtypid = atttypid) "
            "FROM pg_catalog.pg_attribute WHERE attnum > 0 AND NOT attisdropped AND attrelid = " +
            table)) {
        Field& field = *entity.field(*row[0]);
        field.required = row[1] == "true";
        field.description = row[2].value_or(QString());
        entity.description = row[3].value_or(QString());
        field.keyPosition = row[4].value_or("0").toInt();
        field.unique = row[5] != "0";
        for (const Json& label : Json::parse(row[6].value_or("[]").toStdString()))
            field.allowed = field.allowed.value_or(QStringList()) << label.get<QString>();
    }
}

} // namespace

Draft readDataFile(const ImportRequest& request) {
    const QString stem = QFileInfo(quality::fixedPart(QFileInfo(request.source).absoluteFilePath())).baseName();
    const QString name = request.objects.value(0, stem.isEmpty() ? "data" : stem);
    const MeshPtr mesh = blankContract(name, {});
    const Contract& contract = *mesh->contracts().front();
    quality::RunOptions options = request.access;
    options.data = {{name, request.source}};
    quality::Session session(*mesh, contract, options);
    quality::Dataset& dataset = session.dataset(contract.objects.front());
    std::vector<size_t> all(dataset.columns().size());
    std::iota(all.begin(), all.end(), 0);
    quality::inferTypes(dataset, all, options.dateOrder);

    QStringList counts("count(*)");
    for (const quality::Cell& cell : dataset.columns())
        counts << "count(" + cell.stored + ')';
    const quality::Row filled =
        quality::aggregate(session.source(), quality::withClause(dataset.definitions()), counts, dataset.cellsName());
    Draft draft{.entities = {{.name = name}}, .isInferred = true};
    for (const size_t i : all) {
        draft.entities.front().fields.push_back(inferredField(dataset, i, draft.notes));
        draft.entities.front().fields.back().required = filled[0] != "0" && filled[i + 1] == filled[0];
    }
    if (request.suggests)
        addSuggestions(dataset, filled, draft.entities.front());
    draft.server = Value::map({{"server", "sample"},
                               {"type", "local"},
                               {"path", QDir(QFileInfo(request.folder).absoluteFilePath())
                                            .relativeFilePath(QFileInfo(request.source).absoluteFilePath())},
                               {"format", formatWord(request.source, dataset.table().reading.first())}});
    draft.notes
        << Tr::tr(
               "Inferred from the data (%1; rows: %2). A column without an empty cell is marked as required: check that.")
               .arg(dataset.reading().join(", "), *filled[0]);
    if (!request.root.isEmpty() &&
        leadsOutside(QDir(request.root).relativeFilePath(QFileInfo(request.source).canonicalFilePath()))) {
        draft.server = {};
        draft.notes << Tr::tr("The file lies outside the repository, so the contract does not name it.");
    }
    if (dataset.table().raggedRows > 0)
        draft.notes << Tr::tr("Some rows do not fit the header. %1").arg(dataset.table().raggedExample);
    return draft;
}

Draft readLiveTable(const ImportRequest& request) {
    const QUrl url(request.source);
    QStringList parts = url.path().split('/', Qt::SkipEmptyParts);
    if (parts.size() == 2)
        parts += parts.takeLast().split('.');
    const bool isPostgres = url.scheme().startsWith("postgres");
    if (!url.password().isEmpty())
        throw Error(
            Tr::tr("The address holds a password. Leave it out, and tie a login to the host in the environment."));
    if (url.host().isEmpty() || parts.size() != 3)
        throw Error(
            Tr::tr(
                "“%1” is no address of a table. Write postgres://host:5432/database/schema/table, or the same with trino or databricks and a catalog.")
                .arg(request.source));
    Value server =
        Value::map({{"server", "production"}, {"type", isPostgres ? "postgres" : url.scheme()}, {"host", url.host()}});
    if (url.scheme() != "databricks")
        server.set("port", Value::number(url.port(isPostgres ? 5432 : 8080)));
    server.set(isPostgres ? "database" : "catalog", parts[0]);
    server.set("schema", parts[1]);
    if (const QString warehouse = QUrlQuery(url).queryItemValue("httpPath", QUrl::FullyDecoded); !warehouse.isEmpty())
        server.set("customProperties", Value::list({Value::map({{"property", "httpPath"}, {"value", warehouse}})}));

    const MeshPtr mesh = blankContract(parts[2], server);
    const Contract& contract = *mesh->contracts().front();
    quality::RunOptions options = request.access;
    options.server = "production";
    if (!url.userName().isEmpty() && !options.login) {
        const int port = url.port(isPostgres ? 5432 : url.scheme() == "trino" ? 8080 : 443);
        options.login = quality::loginFor(url.host(), port).value_or(quality::Login{url.host(), port});
        options.login->user = url.userName();
    }
    quality::Session session(*mesh, contract, options);
    quality::Dataset& dataset = session.dataset(contract.objects.front());
    Draft draft{.entities = {{.name = parts[2], .physicalType = "table"}}, .server = server, .isInferred = !isPostgres};
    for (const quality::Column& column : dataset.table().columns) {
        draft.entities.front().fields.push_back(fieldOfType(column.type));
        draft.entities.front().fields.back().name = column.name;
    }
    if (isPostgres)
        addPostgresFacts(dataset, draft.entities.front());
    draft.notes
        << (isPostgres
                ? Tr::tr(
                      "Not imported: foreign keys, checks and unique keys of several columns. Import the table's DDL for these.")
                : Tr::tr("Only the columns and their types were read. Import the table's DDL for keys and comments."));
    return draft;
}

} // namespace mw::exchange
