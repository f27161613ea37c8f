#include "model/base/json.h"
#include "model/drift/mending.h"
#include "model/exchange/export.h"
#include "model/exchange/export/losses.h"
#include "model/exchange/export/sql_target.h"

// The statement that brings code back to what its contract promises.
namespace mw::drift {
namespace {

/// The part of a JSON Schema or an Avro schema that describes the field with this name.
const Json* jsonOfField(const Json& schema, const std::string& name, Format format) {
    if (format == Format::Avro && schema.is_object() && schema.contains("type") &&
        schema.value("name", Json()) == name && !schema.contains("fields"))
        return &schema;
    if (format != Format::Avro && schema.contains("properties") && schema["properties"].contains(name))
        return &schema["properties"][name];
    if (schema.is_structured())
        for (const Json& part : schema)
            if (const Json* found = jsonOfField(part, name, format))
                return found;
    return nullptr;
}

class Restorer {
public:
    Restorer(const Mesh& mesh, const Drift& drift)
        : mesh_(mesh), difference_(drift.difference), source_(*drift.source), contract_(*difference_.target.contract),
          object_(*difference_.target.object), property_(difference_.target.property), earlier_(drift.earlier.table),
          earlierLine_(drift.earlierLine) {}

    QString statement() const {
        if (source_.format == Format::Model)
            return inQuery();
        if (!isSql(source_.format))
            return inSchema();
        const Table* table = tableNow();
        return table && table->isDerived ? inQuery() : inDdl();
    }

private:
    bool is(Difference::Kind kind) const { return difference_.kind == kind; }

    const Table* tableNow() const {
        const QString name = foldedName(earlier_ ? earlier_->name.last() : object_.storedName().section(u'.', -1));
        const auto found =
            std::ranges::find_if(source_.tables, [&](const Table& one) { return foldedName(one.name.last()) == name; });
        return found != source_.tables.end()             ? &*found
               : source_.tables.size() == 1 && property_ ? source_.tables.data()
                                                         : nullptr;
    }

    QString inQuery() const {
        if (!property_)
            return "-- " +
                   Tr::tr("Bring back %1, so that it builds %2 again.").arg(source_.place, object_.storedName());
        if (earlierLine_.contains(property_->storedName(), Qt::CaseInsensitive))
            return "-- " + Tr::tr("%1 had this line:").arg(source_.place) + '\n' + earlierLine_;
        return "-- " + Tr::tr("Select it again in %1:").arg(difference_.inCode.file) + '\n' +
               dialect().name(property_->storedName()) + ',';
    }

    const exchange::SqlTarget& dialect() const {
        const QStringList& known = exchange::exporterNamed("sql").dialects;
        QStringList named;
        for (const Server& server : contract_.servers)
            named << exchange::dialectKey(server.type);
        named << exchange::dialectKey(mesh_.settings().root()["lineage"]["dialect"].text());
        const auto first = std::ranges::find_first_of(named, known);
        return exchange::SqlTarget::named(first == named.end() ? known.front() : *first);
    }

    /// The object as it was defined, where that is known; else as it is promised.
    QString exported(const QString& format, const QString& sqlDialect = {}) const {
        const std::shared_ptr<const Contract> defined = earlier_ ? contractOf(*earlier_) : nullptr;
        const Contract& from = defined ? *defined : contract_;
        const QString object = defined ? defined->objects.front().name : object_.name;
        return QString::fromUtf8(
            exchange::exportContract(exchange::exporterNamed(format), {mesh_, from, sqlDialect, {object}}).bytes);
    }

    /// The column that holds the property.
    const Property& column() const {
        const auto holdsIt = [&](const Property& outer) {
            return &outer == property_ || property_->path.startsWith(outer.path + u'.') ||
                   property_->path.startsWith(outer.path + u'[') || property_->path.startsWith(outer.path + u'{');
        };
        const auto found = std::ranges::find_if(object_.properties, holdsIt);
        return found == object_.properties.end() ? *property_ : *found;
    }

    QString sqlType() const {
        const exchange::Field* was =
            earlier_ ? fieldNamed(earlier_->entity.fields, column().storedName(), source_.format) : nullptr;
        if (was && !was->isNested() && !was->physicalType.isEmpty())
            return was->physicalType;
        if (!column().physicalType.isEmpty() && column().children.empty())
            return column().physicalType;
        exchange::Entity promised = exchange::entityOf(mesh_, contract_, object_);
        exchange::Losses unused;
        return dialect().type(was ? *was : *promised.field(column().storedName()), unused);
    }

    QString inDdl() const {
        using enum Difference::Kind;
        const exchange::SqlTarget& sql = dialect();
        const Table* now = tableNow();
        const QString table = sql.tableName(earlier_ ? earlier_->name.join(u'.')
                                            : now    ? now->name.join(u'.')
                                                     : object_.storedName());
        if (is(MissingObject))
            return difference_.detail.isEmpty()
                       ? exported("sql", sql.key).trimmed()
                       : QString("ALTER TABLE %1 RENAME TO %2;")
                             .arg(sql.tableName(difference_.detail), sql.name(object_.storedName().section(u'.', -1)));
        const QString name = sql.name(column().storedName());
        const bool isColumn = &column() == property_;
        if (is(Renamed) && sql.key == "sqlserver")
            return QString("EXEC sp_rename %1, %2, 'COLUMN';")
                .arg(sql.dialect.literal(table + u'.' + sql.name(difference_.detail)),
                     sql.dialect.literal(column().storedName()));
        return "ALTER TABLE " + table + ' ' + (isColumn ? actionOnColumn(sql, name) : retyping(sql, name)) + ';';
    }

    QString actionOnColumn(const exchange::SqlTarget& sql, const QString& name) const {
        using enum Difference::Kind;
        if (is(MissingColumn))
            return (sql.key == "sqlserver" ? "ADD " : "ADD COLUMN ") + name + ' ' + sqlType();
        if (is(Renamed))
            return "RENAME COLUMN " + sql.name(difference_.detail) + " TO " + name;
        if (is(NotUnique)) {
            QStringList key;
            for (const Property* part : object_.primaryKey())
                key << sql.name(part->storedName());
            return property_->primaryKey ? "ADD PRIMARY KEY (" + key.join(", ") + ')' : "ADD UNIQUE (" + name + ')';
        }
        if (is(OtherValues)) {
            QStringList values;
            for (const QString& value : property_->allowedValues().value_or(QStringList()))
                values << sql.dialect.literal(value);
            return "ADD CHECK (" + name + " IN (" + values.join(", ") + "))";
        }
        if (is(NotRequired) && sql.key != "mysql" && sql.key != "sqlserver")
            return "ALTER COLUMN " + name + " SET NOT NULL";
        return retyping(sql, name);
    }

    QString retyping(const exchange::SqlTarget& sql, const QString& name) const {
        const QString whole = name + ' ' + sqlType() + (column().required ? " NOT NULL" : "");
        if (sql.key == "mysql" || sql.key == "sqlserver")
            return (sql.key == "mysql" ? "MODIFY COLUMN " : "ALTER COLUMN ") + whole;
        const bool isShort = sql.key == "databricks" || sql.key == "spark";
        return "ALTER COLUMN " + name + (isShort ? " TYPE " : " SET DATA TYPE ") + sqlType() +
               (sql.key == "postgres" ? " USING " + name + "::" + sqlType() : QString());
    }

    QString inSchema() const {
        const QString format = source_.format == Format::OpenApi ? "jsonschema" : formatKey(source_.format);
        const QString whole = exported(format).trimmed();
        if (!property_)
            return whole;
        const QString name = (property_->role == Property::Role::Field ? *property_ : column()).storedName();
        return source_.format == Format::Protobuf ? protobufField(whole, name) : jsonField(whole, name);
    }

    QString protobufField(const QString& file, const QString& name) const {
        const QRegularExpression field(R"(^\s*(\S[^\n=]* )" + QRegularExpression::escape(name) + R"( = )(\d+)([^\n]*))",
                                       QRegularExpression::MultilineOption);
        const QRegularExpressionMatch match = field.match(file);
        const bool isNumberKnown = earlier_ || customProperty(property_->node, "protobufNumber");
        if (!match.hasMatch())
            return file;
        return isNumberKnown ? match.captured().trimmed()
                             : match.captured(1) + Tr::tr("<its old number>") + match.captured(3);
    }

    QString jsonField(const QString& file, const QString& name) const {
        const Json schema = Json::parse(file.toStdString());
        const Json* part = jsonOfField(schema, name.toStdString(), source_.format);
        if (!part)
            return file;
        const QString text = QString::fromStdString(part->dump(2));
        if (source_.format == Format::Avro)
            return text;
        const QString key = QString::fromStdString(Json(name).dump());
        return is(Difference::Kind::NotRequired) ? "\"required\": [" + key + ']' : key + ": " + text;
    }

    const Mesh& mesh_;
    const Difference& difference_;
    const Source& source_;
    const Contract& contract_;
    const SchemaObject& object_;
    const Property* property_;
    const Table* earlier_;
    const QString& earlierLine_;
};

} // namespace

QString restoringStatements(const Mesh& mesh, const std::vector<Drift>& all) {
    QStringList statements;
    for (const Drift& one : all)
        if (one.difference.kind < Difference::Kind::ExtraColumn)
            statements << Restorer(mesh, one).statement();
    statements.removeDuplicates();
    return statements.join(u'\n');
}

} // namespace mw::drift
