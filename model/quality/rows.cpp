#include "model/quality/rows.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/quality/files/locate.h"
#include "model/quality/plan/measuring.h"
#include "model/quality/results/errors.h"

#include <QDir>
#include <QSaveFile>

namespace mw::quality {
namespace {

constexpr int maxSampleColumns = 60;

QString shownValue(const Dataset& dataset, const Cell& cell) {
    if (dataset.isMasked(cell))
        return "CASE WHEN " + cell.stored + " IS NOT NULL THEN " + dataset.dialect().literal(QString::fromUtf8("•••")) +
               " END";
    return "substr(" + cell.text + ", 1, 500)";
}

Sample fetchSample(const Plan& plan, const Check& check, int limit) {
    const Dataset& dataset = plan.dataset();
    const bool isNumbered = dataset.capabilities().numbersRows;
    Sample sample;
    QStringList values;
    for (const Cell& cell : dataset.columns()) {
        const bool isMarked = check.columns.contains(cell.column);
        if (!isMarked && values.size() >= maxSampleColumns)
            continue;
        if (isMarked)
            sample.marked.push_back(int(values.size()));
        sample.columns << cell.column;
        values << shownValue(dataset, cell) + " AS m" + QString::number(values.size());
    }
    // A join may reorder the rows; a plain filter keeps their order and can stop early.
    const bool needsSorting = isNumbered && check.offending.contains("(SELECT ");
    sample.rows = dataset.source().query(plan.prelude(isNumbered) + "SELECT " + values.join(", ") +
                                         (isNumbered ? ", mw_row" : "") + " FROM " + dataset.cellsName() + " WHERE " +
                                         check.offending + (needsSorting ? " ORDER BY mw_row" : "") + " LIMIT " +
                                         QString::number(limit));
    for (Row& row : sample.rows) {
        if (isNumbered) {
            sample.numbers.push_back(row.back()->toLongLong());
            row.pop_back();
        }
    }
    return sample;
}

/// A spreadsheet takes a cell that starts with one of these for a formula, unless it is a number.
QString withoutFormula(const QString& text) {
    return "CASE WHEN regexp_matches(" + text + R"(, '^[=+\-@\t\r]') AND NOT regexp_matches()" + text +
           R"(, '^[+-]?[0-9][0-9.,]*([eE][+-]?[0-9]+)?$') THEN '''' || )" + text + " ELSE " + text + " END";
}

void moveInto(const QString& from, const QString& to) {
    QFile source(from);
    QSaveFile target(to);
    bool isWritten = source.open(QIODevice::ReadOnly) && target.open(QIODevice::WriteOnly);
    while (isWritten && !source.atEnd())
        isWritten = target.write(source.read(1 << 20)) > 0;
    if (!isWritten || !target.commit())
        throw Error(
            Tr::tr("Cannot write %1: %2. Free some space or choose another folder.").arg(to, target.errorString()));
    source.remove();
}

QString rejectionReasons(const Plan& plan) {
    QStringList reasons("NULL");
    for (const Check& check : plan.checks) {
        const CheckResult& result = check.result;
        // These spoil rows that cannot be picked out, so no row could be called valid.
        if (result.status == CheckStatus::Error ||
            (result.kind == CheckKind::RowShape && result.status == CheckStatus::Failed))
            throw Error(Tr::tr("Rows cannot be sorted into valid and rejected until this is cured. %1: %2")
                            .arg(result.element, result.message));
        if (result.status != CheckStatus::Failed)
            continue;
        const bool lacksRequired =
            result.kind == CheckKind::Present && plan.contract().node.at(result.place.pointer)["required"].isTrue();
        if (lacksRequired || !check.offending.isEmpty())
            reasons << "CASE WHEN " + (lacksRequired ? "true" : check.offending) + " THEN " +
                           plan.sql().literal(
                               Tr::tr("%1: %2 (%3)").arg(result.element, result.title, result.expected)) +
                           " END";
    }
    return "concat_ws('; ', " + reasons.join(", ") + ')';
}

QuarantinedObject quarantineObject(Session& session, const SchemaObject& object, const QString& stem,
                                   ExportFormat format) {
    const bool isCsv = format == ExportFormat::Csv;
    const Measured measured = measureObject(session, object);
    const Plan& plan = *measured.plan;
    const Dialect& sql = plan.sql();
    QStringList values;
    for (const Cell& cell : plan.dataset().columns()) {
        const bool looksLikeFormula =
            csvCell(cell.column).remove('"').startsWith('\'') && !cell.column.startsWith('\'');
        values << (isCsv ? withoutFormula(cell.text) : cell.stored) + " AS " +
                      sql.quoted((isCsv && looksLikeFormula ? "'" : "") + cell.column);
    }
    const QString judged = " FROM (SELECT *, " + rejectionReasons(plan) + " AS mw_reasons FROM " +
                           plan.dataset().cellsName() + ") WHERE mw_reasons ";
    const QString select = plan.prelude(true) + "SELECT " + values.join(", ");
    const QString extension = isCsv ? ".csv" : ".parquet";
    QuarantinedObject done{object.name, stem + ".valid" + extension, stem + ".rejected" + extension};
    for (const QString& pattern : session.source().paths())
        for (const DataFile& file : findDataFiles(pattern))
            if (file.path == QFileInfo(done.validPath).canonicalFilePath() ||
                file.path == QFileInfo(done.rejectedPath).canonicalFilePath())
                throw Error(Tr::tr("%1 is the data under test. Choose another folder.").arg(file.path));

    Source& source = session.source();
    const QString valid = source.exportRows(select + judged + "= '' ORDER BY mw_row", format);
    const QString rejected = source.exportRows(select + ", " + (isCsv ? withoutFormula("mw_reasons") : "mw_reasons") +
                                                   " AS rejection_reasons" + judged + "<> '' ORDER BY mw_row",
                                               format);
    done.rejected = source.query(plan.prelude() + "SELECT count(*)" + judged + "<> ''").at(0).at(0)->toLongLong();
    done.valid = measured.rows - done.rejected;
    moveInto(valid, done.validPath);
    moveInto(rejected, done.rejectedPath);
    return done;
}

} // namespace

Samples fetchSamples(const Mesh& mesh, const Contract& contract, const RunOptions& options,
                     const std::vector<CheckResult>& checks, int limit) {
    std::map<QString, QStringList> idsByObject;
    for (const CheckResult& check : checks)
        if (check.hasRows)
            idsByObject[check.object] << check.id;
    Samples samples;
    if (idsByObject.empty())
        return samples;
    Session session(mesh, contract, options);
    for (const auto& [name, ids] : idsByObject) {
        RunOptions only = options;
        only.rules = ids;
        const SchemaObject& object = session.object(name);
        const Plan plan(&session, only, contract, object, &session.surveyed(object));
        for (const Check& check : plan.checks)
            if (!check.offending.isEmpty())
                samples[check.result.id] = fetchSample(plan, check, limit);
    }
    return samples;
}

Samples samplesOfFaults(const Mesh& mesh, const Contract& contract, const RunOptions& options, const RunResult& result,
                        int limit) {
    std::vector<CheckResult> faults = result.checks;
    std::erase_if(faults, [](const CheckResult& check) { return check.status == CheckStatus::Passed; });
    return fetchSamples(mesh, contract, options, faults, limit);
}

std::vector<QuarantinedObject> quarantine(const Mesh& mesh, const Contract& contract, const RunOptions& options,
                                          const QString& folder, ExportFormat format) {
    Session session(mesh, contract, options);
    if (!session.source().capabilities().exportsRows)
        throw Error(Tr::tr("Rows stay on their server. Export them to a file and quarantine that."));
    QDir().mkpath(folder);
    std::vector<QuarantinedObject> done;
    QStringList stems;
    for (const SchemaObject& object : contract.objects) {
        const auto isThis = [&](const QString& name) { return contract.findObject(name) == &object; };
        const QStringList chosen = options.objects.isEmpty() ? options.data.keys() : options.objects;
        if (!chosen.isEmpty() && std::ranges::none_of(chosen, isThis))
            continue;
        QString stem = safeFileName(object.name);
        while (stems.contains(stem, Qt::CaseInsensitive))
            stem += '_';
        stems << stem;
        done.push_back(quarantineObject(session, object, QDir(folder).filePath(stem), format));
    }
    return done;
}

} // namespace mw::quality
