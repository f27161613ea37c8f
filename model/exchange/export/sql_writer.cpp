#include "model/base/tr.h"
#include "model/exchange/export/sql_target.h"
#include "model/exchange/export/writers.h"

#include <QRegularExpression>

namespace mw::exchange {
namespace {

class DdlWriter {
public:
    explicit DdlWriter(ExportJob& job)
        : job_(job), losses_(job.losses), target_(SqlTarget::named(job.dialect)),
          isDatabricks_(job.dialect == "databricks") {}

    QString script() {
        QString text = "-- " + (job_.contract.id + ' ' + job_.contract.versionText).simplified() + '\n';
        losses_.keep(job_.contract.node, "version");
        for (Entity& entity : job_.entities) {
            if (entity.fields.empty()) {
                losses_.add(Tr::tr("objects without properties"), entity.name);
                continue;
            }
            text += '\n' + createTable(entity) + ";\n";
            for (const QString& statement : std::exchange(afterTable_, {}))
                text += statement + ";\n";
            created_ << entity.name;
        }
        for (const QString& statement : std::as_const(atEnd_))
            text += '\n' + statement + ";\n";
        return text;
    }

private:
    QString literal(const QString& text) const { return target_.dialect.literal(text); }

    QString names(QStringList list) const {
        for (QString& name : list)
            name = target_.name(name);
        return '(' + list.join(", ") + ')';
    }

    QString tableName(const QString& name) const {
        // Unity Catalog names a table in three parts.
        for (const Server& server : job_.contract.servers) {
            const QString place = server.node["catalog"].text() + '.' + server.node["schema"].text();
            if (isDatabricks_ && server.type == "databricks" && !name.contains('.') && !place.contains('$'))
                return target_.tableName(place + '.' + name);
        }
        return target_.tableName(name);
    }

    QString constraintName(const Entity& entity, const QString& what) {
        return constraints_.take(entity.name.section('.', -1).left(24).toLower() + '_' + what.left(30).toLower());
    }

    void setTags(const QString& subject, const QStringList& tags, const QString& classification = {}) {
        QStringList pairs;
        for (const QString& tag : tags)
            pairs << literal(tag.section(':', 0, 0)) + " = " + literal(tag.section(':', 1));
        if (!classification.isEmpty())
            pairs << "'classification' = " + literal(classification);
        if (!pairs.isEmpty())
            afterTable_ << "ALTER TABLE " + subject + " SET TAGS (" + pairs.join(", ") + ')';
    }

    QString column(const Entity& entity, const Field& field) {
        const QString table = tableName(entity.name);
        const QString name = target_.name(field.name);
        QString text = name + ' ' + target_.type(field, losses_) + (field.required ? " NOT NULL" : "");
        losses_.keep(field, "required description");
        if (target_.key == "postgres" && field.name.toUtf8().size() > 63)
            losses_.add(Tr::tr("names beyond 63 bytes, which PostgreSQL cuts"), field.path);
        if (field.unique && target_.hasUniqueKeys && !field.isNested()) {
            text += entity.key() == QStringList(field.name) ? "" : " UNIQUE";
            losses_.keep(field, "unique");
        }
        for (const QString& condition : target_.conditions(field, losses_)) {
            if (target_.checks == SqlTarget::Checks::Inline)
                text += " CHECK (" + condition + ')';
            else // Delta takes an unknown result for a breach.
                afterTable_ << "ALTER TABLE " + table + " ADD CONSTRAINT " + constraintName(entity, field.name) +
                                   " CHECK (" + name + " IS NULL OR " + condition + ')';
        }
        if (!field.description.isEmpty() && target_.comments == SqlTarget::Comments::Inline)
            text += " COMMENT " + literal(field.description);
        else if (!field.description.isEmpty())
            afterTable_ << "COMMENT ON COLUMN " + table + '.' + name + " IS " + literal(field.description);
        if (isDatabricks_) {
            setTags(table + " ALTER COLUMN " + name, field.tags, field.classification);
            losses_.keep(field, "tags classification");
        }
        return text;
    }

    /// A database lets a foreign key lead only to a key of the same type.
    bool leadsToKey(Entity& entity, const ForeignKey& key) {
        const auto other = std::ranges::find(job_.entities, key.target, &Entity::name);
        if (!key.isInContract || other == job_.entities.end())
            return false;
        Losses ignored;
        for (qsizetype i = 0; i < key.columns.size(); ++i) {
            const Field* ours = entity.field(key.columns[i]);
            const Field* theirs = other->field(key.targetColumns[i]);
            if (!ours || !theirs ||
                (target_.key == "postgres" ? ours->physical().family != theirs->physical().family
                                           : target_.type(*ours, ignored) != target_.type(*theirs, ignored)))
                return false;
        }
        return other->key() == key.targetColumns ||
               (key.columns.size() == 1 && target_.hasUniqueKeys && other->field(key.targetColumns.first())->unique);
    }

    QStringList keys(Entity& entity) {
        QStringList parts;
        if (!target_.hasPrimaryKeys)
            return parts;
        if (!entity.key().isEmpty())
            parts << (isDatabricks_ ? "CONSTRAINT " + constraintName(entity, "pk") + ' ' : QString()) + "PRIMARY KEY " +
                         names(entity.key());
        for (const Field& field : entity.fields)
            losses_.keep(field, "primaryKey primaryKeyPosition");
        for (const QualityRule& rule : entity.object->quality) {
            if (const QStringList columns = uniqueColumnsOf(rule, *entity.object);
                target_.hasUniqueKeys && !columns.isEmpty()) {
                parts << "UNIQUE " + names(columns);
                losses_.keep(rule.node);
            }
        }
        for (const ForeignKey& key : entity.foreignKeys) {
            // DuckDB cannot add one later.
            const bool isInline = target_.key == "duckdb";
            if (!leadsToKey(entity, key) || (isInline && !created_.contains(key.target) && key.target != entity.name))
                continue;
            const QString clause = "FOREIGN KEY " + names(key.columns) + " REFERENCES " + tableName(key.target) + ' ' +
                                   names(key.targetColumns);
            if (isInline)
                parts << clause;
            else
                atEnd_ << "ALTER TABLE " + tableName(entity.name) + " ADD CONSTRAINT " +
                              constraintName(entity, key.columns.first() + "_fk") + ' ' + clause;
            losses_.keep(key.relationship->node);
        }
        return parts;
    }

    QString sparkClauses(const Entity& entity) {
        static const QRegularExpression special(R"([ ,;{}()\n\t=])");
        QString text = isDatabricks_ ? "\nUSING DELTA" : "\nUSING PARQUET";
        QMultiMap<int, QString> partitions;
        for (const Field& field : entity.fields) {
            if (field.partitionPosition > 0)
                partitions.insert(partitions.constEnd(), field.partitionPosition, field.name);
            losses_.keep(field, "partitioned partitionKeyPosition");
        }
        if (!partitions.isEmpty())
            text += "\nPARTITIONED BY " + names(partitions.values());
        if (isDatabricks_ && std::ranges::any_of(entity.fields, [](const Field& field) {
                return field.name.contains(special) || field.typeSpelling().contains('`');
            }))
            text += "\nTBLPROPERTIES ('delta.columnMapping.mode' = 'name')";
        return text;
    }

    QString createTable(Entity& entity) {
        const QString table = tableName(entity.name);
        QStringList parts;
        for (const Field& field : entity.fields)
            parts << column(entity, field);
        QString text = "CREATE TABLE " + table + " (\n  " + (parts + keys(entity)).join(",\n  ") + "\n)";
        if (target_.dialect.syntax.nameQuote == '`')
            text += sparkClauses(entity);
        if (!entity.description.isEmpty() && target_.comments == SqlTarget::Comments::Separate)
            afterTable_.prepend("COMMENT ON TABLE " + table + " IS " + literal(entity.description));
        else if (!entity.description.isEmpty())
            text += (target_.key == "snowflake" ? "\nCOMMENT = " : "\nCOMMENT ") + literal(entity.description);
        losses_.keep(entity.object->node, isDatabricks_ ? "description tags" : "description");
        if (isDatabricks_)
            setTags(table, entity.tags + QStringList{"contract_id:" + job_.contract.id,
                                                     "contract_version:" + job_.contract.versionText});
        return text;
    }

    ExportJob& job_;
    Losses& losses_;
    const SqlTarget& target_;
    bool isDatabricks_;
    Identifiers constraints_;
    QStringList afterTable_, atEnd_, created_;
};

} // namespace

QByteArray writeSqlDdl(ExportJob& job) {
    return DdlWriter(job).script().toUtf8();
}

} // namespace mw::exchange
