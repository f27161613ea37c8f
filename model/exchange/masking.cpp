#include "model/exchange/masking.h"

#include "model/base/error.h"
#include "model/base/escape.h"
#include "model/base/tr.h"
#include "model/exchange/export/writers.h"
#include "model/exchange/masking/mask_sql.h"
#include "model/mesh/naming.h"
#include "model/quality/plan/session.h"

#include <QCryptographicHash>
#include <QUuid>

namespace mw::exchange {
namespace {

constexpr int shortestKey = 16;

bool isKept(const MaskedField& field) {
    return field.mask != Mask::Remove;
}

/// Itself, or of a group that is hidden for its members' sake, the first of those.
const MaskedField& causeOfMask(const MaskedField& masked) {
    const auto member = std::ranges::find_if_not(masked.members, &MaskedField::isUntouched);
    return masked.dataClass.isEmpty() && member != masked.members.end() ? causeOfMask(*member) : masked;
}

/// Where a long name is cut off, two readers would share one view.
QString withinNameLimit(const QString& qualified, const MaskDialect& dialect) {
    const qsizetype mostBytes = dialect.mostNameBytes;
    QString name = qualified.section('.', -1);
    if (mostBytes == 0 || name.toUtf8().size() <= mostBytes)
        return qualified;
    const QString qualifier = qualified.chopped(name.size());
    const QString mark = '_' + QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256).toHex().left(8);
    while ((name + mark).toUtf8().size() > mostBytes || name.back().isHighSurrogate())
        name.chop(1);
    return qualifier + name + mark;
}

void listMasked(const MaskedField& masked, std::vector<MaskedColumn>& columns) {
    if (masked.mask == Mask::Show) {
        for (const MaskedField& member : masked.members)
            listMasked(member, columns);
        return;
    }
    const MaskedField& cause = causeOfMask(masked);
    const QString reason =
        cause.source.isEmpty() ? cause.dataClass : Tr::tr("%1, from %2").arg(cause.dataClass, cause.source);
    const bool isCut = cause.dataClass.isEmpty();
    columns.push_back({masked.field.path, masked.mask, isCut ? Tr::tr("not subscribed to") : reason});
}

class MaskScript {
public:
    MaskScript(const MaskDialect& dialect, const MaskingOptions& options) : dialect_(dialect), options_(options) {}

    /// Without a key that is long enough it gives NULL, and so does every hash.
    QString keyQuery() const {
        return QString("SELECT max(secret) AS secret FROM %2 WHERE length(secret) >= %1")
            .arg(shortestKey)
            .arg(dialect_.tableName(options_.keyTable));
    }

    QString keyTable() const {
        return "CREATE TABLE IF NOT EXISTS " + dialect_.tableName(options_.keyTable) + " (secret " + dialect_.textType +
               ')' + dialect_.tableOptions + ";\n";
    }

    QString view(const MaskedTable& table) const {
        QStringList columns;
        for (const MaskedField& field : table.fields) {
            const QString name = dialect_.name(field.field.name);
            if (isKept(field))
                columns << maskedSql(field, dialect_, "mw_row." + name, "mw_key.secret") +
                               (field.isUntouched() ? QString() : " AS " + name);
        }
        const QString suffix = options_.subscriber.isEmpty() ? "_masked" : "_masked_for_" + slugOf(options_.subscriber);
        const QString key =
            std::ranges::any_of(table.fields, usesKey) ? "\nCROSS JOIN (" + keyQuery() + ") AS mw_key" : QString();
        const QString name = dialect_.tableName(withinNameLimit(table.name + suffix, dialect_));
        // An earlier view would go on showing what may no longer be seen.
        if (columns.isEmpty())
            return "DROP VIEW IF EXISTS " + name + ";\n";
        return dialect_.createView(name) + " AS\nSELECT\n  " + columns.join(",\n  ") + "\nFROM " +
               dialect_.tableName(table.name) + " AS mw_row" + key + ";\n";
    }

    QString columnMasks(const MaskedTable& table) const {
        QStringList statements;
        Identifiers names(true);
        for (const MaskedField& field : table.fields) {
            if (field.isUntouched())
                continue;
            const QString function = dialect_.tableName(table.name + '_' + names.take(field.field.name) + "_mask");
            const QString type = typeIn("databricks", field, false);
            QString value =
                "CAST(" + maskedSql(field, dialect_, "mw_value", '(' + keyQuery() + ')') + " AS " + type + ')';
            if (!options_.exemptGroup.isEmpty())
                value = "CASE WHEN is_account_group_member(" + dialect_.sql.literal(options_.exemptGroup) +
                        ") THEN mw_value ELSE " + value + " END";
            statements << "CREATE OR REPLACE FUNCTION " + function + "(mw_value " + type + ") RETURNS " + type +
                              "\nRETURN " + value + ";\nALTER TABLE " + dialect_.tableName(table.name) +
                              " ALTER COLUMN " + dialect_.name(field.field.name) + " SET MASK " + function + ";\n";
        }
        return statements.join('\n');
    }

private:
    const MaskDialect& dialect_;
    const MaskingOptions& options_;
};

Masking maskingOf(const ExportJob& job, const MaskDialect& dialect, const MaskingOptions& options) {
    MaskPlan plan = planMasks(job.mesh, job.contract, job.entities, options.subscriber);
    const MaskScript writer(dialect, options);
    Masking masking{.classes = plan.classes, .notes = plan.warnings};
    QStringList statements;
    bool needsKey = false;
    for (MaskedTable& table : plan.tables) {
        for (MaskedField& field : table.fields) {
            fitMasks(field, dialect, masking.notes);
            listMasked(field, masking.columns);
            needsKey = needsKey || usesKey(field);
        }
        if (std::ranges::none_of(table.fields, isKept))
            masking.notes << Tr::tr("No column of %1 is left, so it has no view.").arg(table.name);
        statements << (dialect.masksInPlace ? writer.columnMasks(table) : writer.view(table));
    }
    if (needsKey) {
        statements.prepend(writer.keyTable());
        masking.notes
            << Tr::tr(
                   "Put one random secret of at least %1 characters into %2, and let only the owner of the masks read it. Until then, hashes are NULL.")
                   .arg(shortestKey)
                   .arg(options.keyTable);
    }
    if (dialect.losesGrants)
        masking.notes << Tr::tr(
            "The script replaces the views, and their readers lose their rights. Grant those after each run.");
    if (masking.columns.empty())
        masking.notes << Tr::tr("Nothing is masked: no column has a class that is hidden.");
    statements.removeAll(QString());
    statements.prepend("-- " + plainLine(job.contract.id + ' ' + job.contract.versionText).remove('$') + '\n');
    masking.script = statements.join('\n').toUtf8();
    masking.notes.removeDuplicates();
    return masking;
}

/// A cell of any format as the type that the contract gives it.
QString sampleValue(const quality::Cell& cell, const MaskedField& masked) {
    const QString type = typeIn("duckdb", masked, false);
    if (!cell.absence.isEmpty())
        return "CAST(NULL AS " + type + ')';
    if (!masked.members.empty())
        return "TRY_CAST(TRY_CAST(" + cell.text + " AS JSON) AS " + type + ')';
    const bool needsType = masked.mask == Mask::Partial &&
                           (masked.field.type == LogicalType::Date || masked.field.type == LogicalType::Timestamp);
    return needsType ? cell.value() : cell.text;
}

} // namespace

QString MaskedColumn::text() const {
    return Tr::tr("%1: %2 (%3)").arg(path, policy::maskLabel(mask), reason);
}

QStringList maskingDialects() {
    QStringList keys;
    std::ranges::transform(MaskDialect::all(), std::back_inserter(keys), &MaskDialect::key);
    return keys;
}

Masking exportMasking(const ExportRequest& request, const MaskingOptions& options) {
    const MaskDialect& dialect = MaskDialect::named(request.dialect.isEmpty() ? "postgres" : request.dialect);
    if (dialect.masksInPlace && !options.subscriber.isEmpty())
        throw Error(
            Tr::tr("A column mask holds for every reader. For one subscriber, make a view with the dialect spark."));
    if (!dialect.masksInPlace && !options.exemptGroup.isEmpty())
        throw Error(Tr::tr("Only column masks can exempt a group. With views, let that group read the table."));
    Masking masking;
    const QStringList notes = runExportJob(request, dialect.key, [&](ExportJob& job) {
        if (job.entities.empty())
            throw Error(Tr::tr("The contract has no schema, so there is nothing to export. Add an object."));
        job.losses.keepAll();
        masking = maskingOf(job, dialect, options);
    });
    masking.notes += notes;
    return masking;
}

MaskedSample sampleMasked(const Mesh& mesh, const Contract& contract, const QString& object, const QString& subscriber,
                          const quality::RunOptions& options) {
    const MaskDialect& dialect = MaskDialect::named("duckdb");
    quality::RunOptions local = options;
    local.server.clear();
    quality::Session session(mesh, contract, local);
    const quality::Dataset& data = session.surveyed(session.object(object));
    MaskedTable table = planMasks(mesh, contract, {entityOf(mesh, contract, data.object())}, subscriber).tables.front();
    const QString key = dialect.sql.literal(QUuid::createUuid().toString());
    MaskedSample sample;
    QStringList values, shown, untold;
    for (MaskedField& field : table.fields) {
        fitMasks(field, dialect, untold);
        if (!isKept(field))
            continue;
        const QString name = "c" + QString::number(values.size());
        const QString masked = maskedSql(field, dialect, name, key);
        values << sampleValue(data.cell(*field.field.property), field) + " AS " + name;
        shown << "CAST(" + (field.members.empty() ? masked : "to_json(" + masked + ')') + " AS VARCHAR) AS m" + name;
        sample.columns << field.field.name;
        sample.isMasked << !field.isUntouched();
    }
    if (!values.isEmpty())
        sample.rows =
            session.source().query(quality::withClause(data.definitions()) + "SELECT " + shown.join(", ") +
                                   " FROM (SELECT " + values.join(", ") + " FROM " + data.cellsName() + " LIMIT 30)");
    return sample;
}

void setMask(yaml::Editor& settings, const QString& dataClass, Mask mask) {
    QStringList spellings;
    for (const auto& [name, value] : settings.root()["masking"].entries())
        if (policy::Masks::classNamed(name.text()) == dataClass)
            spellings << name.text();
    for (const QString& name : spellings.isEmpty() ? QStringList(dataClass) : spellings)
        settings.set(yaml::pointerTo("/masking", name), policy::maskKeys()[int(mask)]);
}

} // namespace mw::exchange
