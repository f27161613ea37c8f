#include "app/cli/command.h"
#include "model/authoring/workbook_update.h"
#include "model/base/error.h"
#include "model/base/escape.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/contract/reader.h"
#include "model/exchange/convert.h"
#include "model/exchange/dbt_update.h"
#include "model/exchange/export.h"
#include "model/exchange/masking.h"
#include "model/exchange/update.h"
#include "model/policy/settings.h"
#include "model/report/site.h"

#include <QDir>

namespace mw::cli {
namespace {

constexpr auto outputOption = "-o,--output";

void printNotes(const QStringList& notes) {
    for (const QString& note : notes)
        printNote(plainLine(note));
}

bool isSameFile(const QString& one, const QString& other) {
    return QFileInfo::exists(one) && QFileInfo(one).canonicalFilePath() == QFileInfo(other).canonicalFilePath();
}

void refuseToReplace(const Arguments& arguments, const QString& path) {
    if (QFileInfo(path).size() > 0 && !arguments.has("--force"))
        throw Error(
            Tr::tr("%1 exists and was left as it is. Merge into it with import --update, or replace it with --force.")
                .arg(path));
}

void deliver(const QString& path, const QByteArray& bytes) {
    if (path.isEmpty() || path == "-")
        print(bytes);
    else
        writeFile(path, bytes);
}

void deliverUpdate(const Arguments& arguments, const QByteArray& bytes) {
    if (!isSameFile(arguments.value(outputOption), arguments.value("--update")))
        refuseToReplace(arguments, arguments.value(outputOption));
    deliver(arguments.value(outputOption), bytes);
}

Exit runUpdate(const Arguments& arguments, exchange::Draft draft) {
    const QString path = arguments.value("--update");
    const MeshPtr mesh = meshAround(arguments.project(path), path, false);
    const exchange::Update update =
        exchange::updateFromSource(*contractAt(*mesh, path), std::move(draft), policy::Settings::of(*mesh));
    for (const auto& [level, message] : update.changes)
        printNote(compat::levelLabel(level) + ": " + plainLine(message));
    printNote(update.changes.empty() ? Tr::tr("The contract already agrees with its source.")
                                     : Tr::tr("%1 as a whole. Version bump needed: %2.")
                                           .arg(compat::levelLabel(update.level), bumpKey(update.bump)));
    printNotes(update.notes);
    deliverUpdate(arguments, update.bytes);
    return Exit::Passed;
}

Exit runWorkbookUpdate(const Arguments& arguments) {
    const QString path = arguments.value("--update");
    const MeshPtr mesh = meshAround(arguments.project(path), path, true);
    const Contract& contract = *contractAt(*mesh, path);
    const WorkbookUpdate update =
        updateFromWorkbook(*mesh, contract, exchange::readOdcsWorkbook(sheets::readGrids(arguments.value("SOURCE"))),
                           arguments.value("--prefer") == "workbook" ? Preferred::Workbook : Preferred::Contract);
    printNotes(update.edits);
    if (update.bytes != mesh->file(contract.file)->document.bytes()) {
        const EditImpact impact = impactOfEdit(mesh, {contract.file, update.bytes});
        for (const auto& [level, line] : impact.lines)
            printNote(compat::levelLabel(level) + ": " + plainLine(line));
        printNotes({impact.headline});
    } else if (update.conflicts.isEmpty()) {
        printNote(Tr::tr("The workbook changes nothing."));
    }
    printNotes(update.notes + update.errors);
    for (const QString& conflict : update.conflicts)
        printNote(Tr::tr("Not taken over: %1").arg(plainLine(conflict)));
    deliverUpdate(arguments, update.bytes);
    return update.conflicts.isEmpty() && update.errors.isEmpty() ? Exit::Passed : Exit::Found;
}

exchange::SheetChoices sheetChoicesOf(const Arguments& arguments) {
    exchange::SheetChoices choices{
        arguments.values("--sheet"), {}, arguments.values("--column"), arguments.has("--keep-columns")};
    bool isNumber = true;
    if (arguments.has("--header-row"))
        choices.headerRow = arguments.value("--header-row").toUShort(&isNumber);
    if (!isNumber)
        throw Error(mw::Tr::tr("--header-row takes the number of a row, or 0 for none."));
    return choices;
}

Exit runImport(const Arguments& arguments) {
    const QString output = arguments.value(outputOption);
    const bool isFolder = !output.isEmpty() && (output.endsWith('/') || QFileInfo(output).isDir());
    const exchange::ImportRequest request{.source = arguments.value("SOURCE"),
                                          .dialect = exchange::dialectKey(arguments.value("--dialect")),
                                          .objects = arguments.values("--object"),
                                          .id = arguments.value("--id"),
                                          .domain = arguments.value("--domain"),
                                          .owner = arguments.value("--owner"),
                                          .split = isFolder,
                                          .folder = isFolder ? output : QFileInfo(output).path(),
                                          .sheet = sheetChoicesOf(arguments)};
    const exchange::Importer& importer = exchange::importerNamed(arguments.value("FORMAT"));
    if (importer.key == "xlsx" && arguments.has("--update") &&
        exchange::isOdcsWorkbook(sheets::readGrids(request.source)))
        return runWorkbookUpdate(arguments);
    exchange::Draft draft = exchange::readSource(importer, request);
    if (arguments.has("--update"))
        return runUpdate(arguments, std::move(draft));
    const exchange::Imported imported = exchange::writeContracts(std::move(draft), request);
    const auto target = [&](const FileChange& file) { return isFolder ? QDir(output).filePath(file.path) : output; };
    for (const FileChange& file : imported.files)
        refuseToReplace(arguments, target(file));
    if (isFolder)
        exchange::writeImported(imported, output);
    else
        deliver(output, *imported.files.front().bytes);
    printNotes(imported.notes);
    return Exit::Passed;
}

Exit runDbtUpdate(const Arguments& arguments, const exchange::ExportRequest& request) {
    const exchange::DbtUpdate update = exchange::updateDbtProperties(request, arguments.value("--into"));
    if (arguments.has("--write"))
        update.write();
    print(update.difference(".").toUtf8());
    printNotes(update.notes);
    if (update.files.empty())
        printNote(Tr::tr("There is nothing to add to the dbt project."));
    else if (!arguments.has("--write"))
        printNote(Tr::tr("Nothing was written. Add --write to make these changes."));
    return Exit::Passed;
}

void checkExportOptions(const Arguments& arguments) {
    if (arguments.value("FORMAT").toLower() != "masking" &&
        (arguments.has("--for") || arguments.has("--key-table") || arguments.has("--exempt")))
        throw Error(Tr::tr("--for, --key-table and --exempt belong to export masking."));
    const bool isForDbt = arguments.value("FORMAT").toLower() == "dbt" && !arguments.has(outputOption);
    if (arguments.has("--into") ? !isForDbt : arguments.has("--write"))
        throw Error(
            Tr::tr("--into and --write edit a dbt project. Write: meshwright export dbt FILE --into PROJECT --write"));
}

void requireOtherThanContract(const Arguments& arguments, const QString& path) {
    const QString output = arguments.value(outputOption);
    if (isSameFile(output, path))
        throw Error(Tr::tr("%1 is the contract itself. Choose another file to write.").arg(output));
    if (!arguments.has("--force") && exchange::holdsContract(output))
        throw Error(Tr::tr("%1 is a contract and was left as it is. Choose another file, or replace it with --force.")
                        .arg(output));
}

Exit runMasking(const Arguments& arguments, const QString& path) {
    requireOtherThanContract(arguments, path);
    const MeshPtr mesh = meshAround(arguments.project(path), path, true);
    exchange::MaskingOptions options{.subscriber = arguments.value("--for"),
                                     .exemptGroup = arguments.value("--exempt")};
    if (!arguments.value("--key-table").isEmpty())
        options.keyTable = arguments.value("--key-table");
    const exchange::Masking masking = exchange::exportMasking(
        {*mesh, *contractAt(*mesh, path), arguments.value("--dialect"), arguments.values("--object")}, options);
    deliver(arguments.value(outputOption), masking.script);
    for (const exchange::MaskedColumn& column : masking.columns)
        printNote(plainLine(column.text()));
    printNotes(masking.notes);
    return Exit::Passed;
}

Exit runExport(const Arguments& arguments) {
    const QString output = arguments.value(outputOption);
    checkExportOptions(arguments);
    const QString path = arguments.has("FILE") ? arguments.value("FILE") : ".";
    if (arguments.value("FORMAT").toLower() == "masking")
        return runMasking(arguments, path);
    if (QStringList{"html", "catalog"}.contains(arguments.value("FORMAT"))) {
        if (output.isEmpty() || !QFileInfo::exists(path))
            throw Error(Tr::tr("The catalog is a folder of pages. Write: meshwright export html REPOSITORY -o FOLDER"));
        const bool namesFolder = QFileInfo(path).isDir() && !arguments.has("--repo");
        const Project project = namesFolder ? Project(path, printNote) : arguments.project(path);
        printNotes(report::writeCatalogSite(*project.load(), output));
        printNote(Tr::tr("Open %1 in a browser.").arg(QDir(output).filePath("index.html")));
        return Exit::Passed;
    }
    const exchange::Exporter& exporter = exchange::exporterNamed(arguments.value("FORMAT"));
    if (exporter.writeFile && output.isEmpty())
        throw Error(Tr::tr("A workbook is no text. Name its file: -o contract.xlsx"));
    if (exporter.writeFile)
        requireFreeToWrite(arguments, output);
    requireOtherThanContract(arguments, path);
    const MeshPtr mesh = meshAround(arguments.project(path), path, exporter.reads == exchange::Exporter::Reads::Mesh);
    const exchange::ExportRequest request{*mesh, *contractAt(*mesh, path), arguments.value("--dialect"),
                                          arguments.values("--object")};
    if (arguments.has("--into"))
        return runDbtUpdate(arguments, request);
    const exchange::Exported exported = exchange::exportContract(exporter, request);
    deliver(output, exported.bytes);
    printNotes(exported.losses);
    return Exit::Passed;
}

Exit runConvert(const Arguments& arguments) {
    const QString path = arguments.value("FILE");
    const Contract contract = loadContract(path);
    const QString output = arguments.has("--in-place") ? path : arguments.value(outputOption);
    const int minor = exchange::minorToConvertTo(contract, arguments.value("--to"));
    const exchange::Converted converted = exchange::convertContract(yaml::Document::parse(readFile(path)), minor);
    if (!isSameFile(output, path))
        refuseToReplace(arguments, output);
    deliver(output, converted.bytes);
    printNotes(converted.notes);
    return Exit::Passed;
}

template <class Formats>
QString keysOf(const Formats& formats) {
    QStringList keys;
    for (const auto& format : formats)
        keys << format.key;
    return keys.join(", ");
}

} // namespace

std::vector<Command> exchangeCommands() {
    using enum Parameter::Count;
    const Parameter force = forceParameter();
    const Parameter only{"--object", Tr::tr("Only this table, model, schema or subject"), Many};
    return {
        {"import",
         Tr::tr("Make a contract from a spreadsheet, DDL, a schema, dbt, a data file or a live table"),
         {{"FORMAT", Tr::tr("One of: %1, csv, json, parquet").arg(keysOf(exchange::importers())), Required},
          {"SOURCE", Tr::tr("A file, a registry's address, or postgres://host:port/database/schema/table"), Required},
          {outputOption, Tr::tr("The file to write; a folder (end it with /) gets one contract for each object")},
          {"--dialect", Tr::tr("Of SQL; one of: %1").arg(exchange::importerNamed("sql").dialects.join(", "))},
          only,
          {"--id", Tr::tr("The contract's id")},
          {"--domain", Tr::tr("The contract's domain")},
          {"--owner", Tr::tr("The owning team")},
          {"--update", Tr::tr("Merge into this contract and say what that changes; add -o to write it")},
          {"--prefer",
           Tr::tr("With --update from a workbook: whose text counts where both have changed"),
           Optional,
           {"contract", "workbook"}},
          {"--sheet", Tr::tr("Only this sheet of a workbook"), Many},
          {"--header-row", Tr::tr("Of a field list: the row of its header, or 0 for none")},
          {"--column", Tr::tr("Of a field list: COLUMN=MEANING, such as C=description"), Many},
          {"--keep-columns", Tr::tr("Of a field list: keep the other columns as custom properties"), Flag},
          force,
          repoParameter()},
         runImport},
        {"export",
         Tr::tr("Write a contract for another tool, or the whole mesh as an HTML catalog"),
         {{"FORMAT", Tr::tr("One of: %1, masking, html").arg(keysOf(exchange::exporters())), Required},
          {"FILE", Tr::tr("The contract; for html, the repository")},
          {outputOption, Tr::tr("The file to write; for html, the folder")},
          {"--dialect",
           Tr::tr(
               "Of SQL, dbt and masking; one of: %1; for masking also bigquery. For OpenLineage: runs. For Great Expectations: 0.18")
               .arg(exchange::exporterNamed("sql").dialects.join(", "))},
          {"--for", Tr::tr("For masking: only the fields that the product with this id subscribes to")},
          {"--key-table", Tr::tr("For masking: the table with the secret of the hashes; by default masking_key")},
          {"--exempt", Tr::tr("For column masks: the group that still sees the values")},
          only,
          {"--into", Tr::tr("For dbt: show how the types and tests go into this project's, or this file's, YAML")},
          {"--write", Tr::tr("With --into: make the changes"), Flag},
          {"--force", Tr::tr("Replace a workbook, or a file that is another contract"), Flag},
          repoParameter()},
         runExport},
        {"convert",
         Tr::tr("Convert DCS, ODCS 2 or ODCS 3.0 to ODCS 3.1 or 3.2"),
         {{"FILE", Tr::tr("The contract"), Required},
          {"--to", Tr::tr("3.1 (the default) or 3.2")},
          {outputOption, Tr::tr("The file to write")},
          {"--in-place", Tr::tr("Write the contract's own file"), Flag},
          force},
         runConvert}};
}

} // namespace mw::cli
