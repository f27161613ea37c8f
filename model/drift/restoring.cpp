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
        if (!earlierLine_.isEmpty())
            return "-- " + Tr::tr("%1 had this line:").arg(source_.place) + '\n' + earlierLine_;
        return "-- " + Tr::tr("Select it again in %1:").arg(difference_.inCode.file) + '\n' +
               quoted(property_->storedName()) + ',';
    }

    /// The database of the contract's servers, else of the settings, else PostgreSQL.
    const sql::Dialect& engine() const {
        for (const Server& server : contract_.servers)
            if (const sql::Dialect* known = server.type == "local" ? nullptr : sql::Dialect::named(server.type))
                return *known;
        const sql::Dialect* usual = sql::Dialect::named(mesh_.settings().root()["lineage"]["dialect"].text());
        return usual ? *usual : *sql::Dialect::named("postgres");
    }

    bool isOn(const char* name) const { return &engine() == sql::Dialect::named(name); }

    /// What spells types; for a database that has no export, the first one.
    const exchange::SqlTarget& target() const {
        const QStringList& known = exchange::exporterNamed("sql").dialects;
        return exchange::SqlTarget::named(known.contains(engine().key) ? engine().key : known.front());
    }

    QString quoted(const QString& name) const { return target().name(name) == name ? name : engine().quoted(name); }

    QString quoted(QStringList parts) const {
        for (QString& part : parts)
            part = quoted(part);
        return parts.join(u'.');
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
        return target().type(was ? *was : *promised.field(column().storedName()), unused);
    }

    QStringList tableName() const {
        if (!difference_.oldName.isEmpty())
            return difference_.oldName;
        const Table* table = earlier_ ? earlier_ : tableNow();
        return table ? table->name : object_.storedName().split(u'.');
    }

    QString altering(const QString& action) const { return "ALTER TABLE " + quoted(tableName()) + ' ' + action + ';'; }

    QString bringingTableBack() const {
        const QStringList old = tableName();
        const QStringList& now = difference_.newName;
        if (now.isEmpty()) {
            static const QRegularExpression name(R"((CREATE TABLE |COMMENT ON TABLE |ALTER TABLE )\S+)");
            return exported("sql", target().key).trimmed().replace(name, "\\1" + quoted(old));
        }
        if (isOn("mysql"))
            return QString("RENAME TABLE %1 TO %2;").arg(quoted(now), quoted(old));
        QStringList statements;
        const QStringList renamed = now.first(now.size() - 1) << old.last();
        if (renamed != now)
            statements << (isOn("sqlserver")
                               ? QString("EXEC sp_rename %1, %2;")
                                     .arg(engine().literal(quoted(now)), engine().literal(old.last()))
                               : QString("ALTER TABLE %1 RENAME TO %2;").arg(quoted(now), quoted(old.last())));
        if (schemaOf(now) != schemaOf(old))
            statements << QString(isOn("sqlserver") ? "ALTER SCHEMA %2 TRANSFER %1;" : "ALTER TABLE %1 SET SCHEMA %2;")
                              .arg(quoted(renamed),
                                   quoted(old.value(old.size() - 2, isOn("sqlserver") ? "dbo" : "public")));
        return statements.join(u'\n');
    }

    QString inDdl() const {
        using enum Difference::Kind;
        if (is(MissingObject))
            return bringingTableBack();
        if (&column() != property_)
            return retyping();
        const QString name = quoted(property_->storedName());
        switch (difference_.kind) {
        case MissingColumn:
            return addingColumn();
        case Renamed:
            return isOn("sqlserver") ? QString("EXEC sp_rename %1, %2, 'COLUMN';")
                                           .arg(engine().literal(quoted(tableName() << difference_.detail)),
                                                engine().literal(property_->storedName()))
                                     : altering("RENAME COLUMN " + quoted(difference_.detail) + " TO " + name);
        case NotUnique:
            return addingKey();
        case OtherValues:
            return limitingValues();
        case NotRequired:
            return requiring();
        default:
            return retyping();
        }
    }

    QString addingColumn() const {
        const exchange::Field* was =
            earlier_ ? fieldNamed(earlier_->entity.fields, property_->storedName(), source_.format) : nullptr;
        QStringList statements{
            altering((isOn("sqlserver") ? "ADD " : "ADD COLUMN ") + quoted(property_->storedName()) + ' ' + sqlType())};
        if (was ? was->required : property_->required)
            statements << "-- " + Tr::tr("Fill it first.") << requiring();
        if (was ? was->unique || was->keyPosition > 0 : property_->unique || property_->primaryKey)
            statements << addingKey();
        return statements.join(u'\n');
    }

    QString addingKey() const {
        QStringList key;
        for (const Property* part : object_.primaryKey())
            key << quoted(part->storedName());
        return altering(property_->primaryKey ? "ADD PRIMARY KEY (" + key.join(", ") + ')'
                                              : "ADD UNIQUE (" + quoted(property_->storedName()) + ')');
    }

    QString limitingValues() const {
        QStringList values;
        for (const QString& value : property_->allowedValues().value_or(QStringList()))
            values << engine().literal(value);
        return "-- " + Tr::tr("First drop the check, or change the type, that has the other values.") + '\n' +
               altering("ADD CHECK (" + quoted(property_->storedName()) + " IN (" + values.join(", ") + "))");
    }

    QString requiring() const {
        return isOn("mysql") || isOn("sqlserver")
                   ? retyping()
                   : altering("ALTER COLUMN " + quoted(property_->storedName()) + " SET NOT NULL");
    }

    QString retyping() const {
        const QString name = quoted(column().storedName());
        if (isOn("mysql") || isOn("sqlserver"))
            return altering((isOn("mysql") ? "MODIFY COLUMN " : "ALTER COLUMN ") + name + ' ' + sqlType() +
                            (column().required ? " NOT NULL" : ""));
        return altering("ALTER COLUMN " + name + (isOn("spark") || isOn("databricks") ? " TYPE " : " SET DATA TYPE ") +
                        sqlType() + (isOn("postgres") ? " USING " + name + "::" + sqlType() : QString()));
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
        if (one.difference.breaksPromise())
            statements << Restorer(mesh, one).statement();
    statements.removeDuplicates();
    return statements.join(u'\n');
}

} // namespace mw::drift
