#include "app/cli/contract_argument.h"
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/quality/history.h"
#include "model/quality/profile.h"
#include "model/quality/results/result_json.h"
#include "model/quality/rows.h"
#include "model/report/escape.h"
#include "model/report/findings.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <csignal>

namespace mw::cli {
namespace {

using namespace mw::quality;
using Count = Parameter::Count;

int positiveNumber(const Arguments& arguments, const QString& name, int fallback) {
    const int number = arguments.has(name) ? arguments.value(name).toInt() : fallback;
    if (arguments.has(name) && number <= 0)
        throw Error(Tr::tr("%1 takes a whole number above zero, not “%2”.").arg(name, arguments.value(name)));
    return number;
}

/// Ctrl+C ends the run in order, so that no query and no working file is left behind.
Cancel cancelOnInterrupt() {
    static const Cancel cancel;
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { cancel.request(); });
    return cancel;
}

RunOptions optionsFrom(const Arguments& arguments, const Contract& contract) {
    const auto list = [&](const QString& name) {
        return arguments.values(name).join(',').split(',', Qt::SkipEmptyParts);
    };
    RunOptions options{.server = arguments.value("--server"),
                       .objects = arguments.values("--object"),
                       .dimensions = list("--dimension"),
                       .tags = list("--tag"),
                       .rules = arguments.values("--rule"),
                       .where = arguments.value("--where"),
                       .timeLimit = std::chrono::seconds(positiveNumber(arguments, "--time-limit", 1800)),
                       .memoryLimitMb = positiveNumber(arguments, "--memory-limit", 2048),
                       .allowedPaths = arguments.values("--allow-path"),
                       .allowedVariables = list("--allow-env"),
                       .cancel = cancelOnInterrupt()};
    for (const QString& given : arguments.values("--data")) {
        const bool namesObject =
            given.contains('=') && (contract.findObject(given.section('=', 0, 0)) || !QFileInfo::exists(given));
        if (!namesObject && contract.objects.size() != 1)
            throw Error(Tr::tr("The contract has several objects, or none. Write --data OBJECT=PATH."));
        options.data[namesObject ? given.section('=', 0, 0) : contract.objects.front().name] =
            namesObject ? given.section('=', 1) : given;
    }
    if (arguments.has("--now")) {
        static const QRegularExpression hasZone(R"(T.*(Z|[+-]\d\d(:?\d\d)?)$)");
        QString time = arguments.value("--now").trimmed().replace(' ', 'T');
        time += time.contains(hasZone) ? "" : time.contains('T') ? "Z" : "T00:00:00Z";
        options.now = QDateTime::fromString(time, Qt::ISODateWithMs);
        if (!options.now.isValid())
            throw Error(
                Tr::tr("“%1” is no time. Write --now like 2025-06-30T12:00:00Z.").arg(arguments.value("--now")));
    }
    if (const QString order = arguments.value("--date-order"); order == "dmy" || order == "mdy")
        options.dateOrder = order == "dmy" ? RunOptions::DateOrder::DayFirst : RunOptions::DateOrder::MonthFirst;
    return options;
}

/// Data may hold escape sequences, which a terminal would obey.
void printPlain(const QString& line) {
    printLine(report::plainLine(line));
}

void printSample(const Sample& sample) {
    for (size_t row = 0; row < sample.rows.size(); ++row) {
        QStringList cells;
        for (int i = 0; i < sample.columns.size(); ++i) {
            const QString cell = sample.columns[i] + '=' + sample.rows[row][i].value_or("NULL").left(40);
            if (std::ranges::count(sample.marked, i) > 0)
                cells << '[' + cell + ']';
            else if (i < 6)
                cells << cell;
        }
        printPlain("           " + (sample.numbers.empty() ? QString() : Tr::tr("row %1: ").arg(sample.numbers[row])) +
                   cells.join("  "));
    }
}

void printRun(const RunResult& result, const std::map<QString, Sample>& samples, bool showsAll) {
    for (const ObjectResult& object : result.objects) {
        if (object.rows)
            printPlain(Tr::tr("%1: %2 (%3); rows: %4")
                           .arg(object.name, object.source, object.reading, amountText(double(*object.rows))));
        else if (object.reading != result.problem)
            printPlain(object.name + ": " + object.reading);
        for (const Drift& drift : object.drift)
            printPlain("  " + Tr::tr("Drift").leftJustified(8) + ' ' + drift.message());
    }
    for (const CheckResult& check : result.checks) {
        if ((check.status == CheckStatus::Passed && !showsAll) || check.message == result.problem)
            continue;
        printPlain("  " + statusLabel(check.status).leftJustified(8) + ' ' +
                   (check.element.isEmpty() ? QString() : check.element + ": ") + check.title + ". " + check.message);
        int shown = 0;
        for (const Difference& difference : check.differences)
            if (!difference.agrees && shown++ < 10)
                printPlain("           " + Tr::tr("%1, %2: %3 against %4")
                                               .arg(difference.group, difference.measure,
                                                    amountText(difference.ours.value_or(0)),
                                                    amountText(difference.theirs.value_or(0))));
        if (samples.contains(check.id))
            printSample(samples.at(check.id));
    }
    if (!result.problem.isEmpty())
        printPlain(result.problem);
    printLine(Tr::tr("%1: %2.").arg(outcomeLabel(result.outcome()), result.summary()));
}

Json sampleJson(const Sample& sample) {
    Json rows = Json::array();
    for (size_t row = 0; row < sample.rows.size(); ++row) {
        Json values = Json::object();
        for (int i = 0; i < sample.columns.size(); ++i)
            values[sample.columns[i].toStdString()] = sample.rows[row][i] ? Json(*sample.rows[row][i]) : Json();
        Json marked = Json::array();
        for (const int column : sample.marked)
            marked.push_back(sample.columns[column]);
        rows.push_back({{"row", sample.numbers.empty() ? Json() : Json(sample.numbers[row])},
                        {"offending", marked},
                        {"values", values}});
    }
    return rows;
}

void writeRun(const Arguments& arguments, const RunResult& result, const std::map<QString, Sample>& samples) {
    const report::Style style = report::styleOf(arguments.value("--format"));
    if (style == report::Style::Text)
        return printRun(result, samples, arguments.has("--all"));
    if (style == report::Style::Json) {
        Json json = runJson(result);
        for (Json& check : json["checks"])
            if (const auto sample = samples.find(check["id"].get<QString>()); sample != samples.end())
                check["samples"] = sampleJson(sample->second);
        return print(jsonBytes(json));
    }
    QStringList passed;
    for (const CheckResult& check : result.checks)
        if (check.status == CheckStatus::Passed)
            passed << check.id;
    std::vector<Finding> findings = findingsOf(result);
    if (result.outcome() == Outcome::Incomplete &&
        std::ranges::count(findings, Severity::Error, &Finding::severity) == 0)
        findings.push_back({"quality/incomplete", Severity::Error, {result.file}, Tr::phrase("No check ran.")});
    print(report::writeFindings(findings, style, "test", passed));
}

Exit runTest(const Arguments& arguments) {
    const MeshPtr mesh = meshAround(arguments, arguments.value("FILE"), false);
    const Contract* contract = contractAt(*mesh, arguments.value("FILE"));
    const RunOptions options = optionsFrom(arguments, *contract);
    if (arguments.has("--print-sql")) {
        print(statementsFor(*mesh, *contract, options).toUtf8());
        return Exit::Passed;
    }
    const int sampleRows = positiveNumber(arguments, "--samples", 0);
    const RunResult result = runChecks(*mesh, *contract, options);
    try {
        storeRun(mesh->root(), result);
    } catch (const Error& error) {
        printNote(Tr::tr("The run was not kept: %1").arg(error.message()));
    }
    std::vector<CheckResult> broken = result.checks;
    std::erase_if(broken,
                  [&](const CheckResult& check) { return sampleRows == 0 || check.status == CheckStatus::Passed; });
    writeRun(arguments, result, fetchSamples(*mesh, *contract, options, broken, sampleRows));
    if (!result.problem.isEmpty() && arguments.value("--format") != "text")
        printNote(result.problem);
    for (const Consent& consent : result.consents)
        printNote(Tr::tr("To allow it, add: %1 %2")
                      .arg(consent.kind == Consent::Kind::Path ? "--allow-path" : "--allow-env", consent.subject));
    if (arguments.has("--quarantine") && result.problem.isEmpty()) {
        const auto format = arguments.value("--quarantine-format") == "csv" ? ExportFormat::Csv : ExportFormat::Parquet;
        for (const QuarantinedObject& done :
             quarantine(*mesh, *contract, options, arguments.value("--quarantine"), format))
            printNote(Tr::tr("Valid rows: %1, in %2. Rejected rows: %3, in %4.")
                          .arg(amountText(double(done.valid)), done.validPath, amountText(double(done.rejected)),
                               done.rejectedPath));
    }
    return result.outcome() == Outcome::Passed   ? Exit::Passed
           : result.outcome() == Outcome::Failed ? Exit::Found
                                                 : Exit::CouldNotRun;
}

Json profileJson(const Profile& profile) {
    Json columns = Json::array();
    for (const ColumnProfile& column : profile.columns) {
        Json json{{"name", column.name},         {"type", logicalTypeName(column.type)},
                  {"nulls", column.nulls},       {"distinct", column.distinct},
                  {"masked", column.isMasked},   {"histogram", Json::array()},
                  {"suggestions", Json::array()}};
        if (!column.minimum.isEmpty())
            json.update({{"minimum", column.minimum}, {"maximum", column.maximum}});
        if (column.mean)
            json["mean"] = *column.mean;
        if (column.longest)
            json.update({{"shortest", *column.shortest}, {"longest", *column.longest}});
        for (const Bar& bar : column.histogram)
            json["histogram"].push_back({{"label", bar.label}, {"count", bar.count}});
        for (const Fix& suggestion : column.suggestions)
            json["suggestions"].push_back(suggestion.label.text());
        columns.push_back(json);
    }
    return {{"name", profile.object},
            {"source", profile.source},
            {"reading", profile.reading},
            {"rows", profile.rows},
            {"columns", columns}};
}

void printProfile(const Profile& profile) {
    printPlain(Tr::tr("%1: %2 (%3); rows: %4")
                   .arg(profile.object, profile.source, profile.reading, amountText(double(profile.rows))));
    for (const ColumnProfile& column : profile.columns) {
        QString line =
            "  " + column.name.leftJustified(24) + ' ' + logicalTypeName(column.type).leftJustified(10) +
            Tr::tr("%1 NULL, %2 distinct").arg(amountText(double(column.nulls)), amountText(double(column.distinct)));
        printPlain(column.minimum.isEmpty() ? line
                                            : Tr::tr("%1, from %2 to %3").arg(line, column.minimum, column.maximum));
        for (const Fix& suggestion : column.suggestions)
            printPlain("      " + Tr::tr("Could add: %1").arg(suggestion.label.text()));
    }
}

Exit runProfile(const Arguments& arguments) {
    const MeshPtr mesh = meshAround(arguments, arguments.value("FILE"), false);
    const Contract* contract = contractAt(*mesh, arguments.value("FILE"));
    const RunOptions options = optionsFrom(arguments, *contract);
    QStringList names = options.objects.isEmpty() ? options.data.keys() : options.objects;
    if (names.isEmpty())
        for (const SchemaObject& object : contract->objects)
            names << object.name;
    Json objects = Json::array();
    for (const QString& name : std::as_const(names)) {
        const Profile profile = profileObject(*mesh, *contract, name, options);
        if (arguments.value("--format") == "json")
            objects.push_back(profileJson(profile));
        else
            printProfile(profile);
    }
    if (arguments.value("--format") == "json")
        print(jsonBytes({{"formatVersion", 1}, {"objects", objects}}));
    return Exit::Passed;
}

std::vector<Parameter> dataParameters(const std::vector<Parameter>& more) {
    std::vector<Parameter> parameters{
        {"FILE", Tr::tr("The contract"), Count::Required},
        {"--server", Tr::tr("A server of the contract; by default its first local one")},
        {"--data", Tr::tr("OBJECT=PATH: a file, folder or pattern in place of the server's"), Count::Many},
        {"--object", Tr::tr("Only this schema object"), Count::Many},
        {"--where", Tr::tr("Only the rows that meet this SQL condition")},
        {"--date-order",
         Tr::tr("How to read 01/02/2024 where the data does not tell"),
         Count::Optional,
         {"auto", "dmy", "mdy"}},
        {"--time-limit", Tr::tr("Seconds; by default 1800")},
        {"--memory-limit", Tr::tr("Megabytes for local data; by default 2048")},
        {"--allow-path", Tr::tr("Let the contract read this folder outside the repository"), Count::Many},
        {"--allow-env", Tr::tr("Let this environment variable's value go to the contract's server"), Count::Many},
        repoParameter()};
    parameters.insert(parameters.end(), more.begin(), more.end());
    return parameters;
}

} // namespace

std::vector<Command> qualityCommands() {
    return {{"test", Tr::tr("Check data against a contract"),
             dataParameters(
                 {{"--dimension", Tr::tr("Only checks of this quality dimension"), Count::Many},
                  {"--tag", Tr::tr("Only checks with this tag"), Count::Many},
                  {"--rule", Tr::tr("Only the rule with this id or name, or checks of this kind"), Count::Many},
                  {"--now", Tr::tr("Measure SLAs at this time; UTC unless it names a zone")},
                  {"--samples", Tr::tr("Show this many failing rows for each check")},
                  {"--all", Tr::tr("Also list the checks that passed"), Count::Flag},
                  {"--quarantine", Tr::tr("Write valid and rejected rows to separate files in this folder")},
                  {"--quarantine-format", Tr::tr("The format of those files"), Count::Optional, {"csv", "parquet"}},
                  {"--print-sql", Tr::tr("Print the statements for a scheduler, and run nothing"), Count::Flag},
                  formatParameter(report::styleKeys())}),
             runTest},
            {"profile", Tr::tr("Describe a contract's data and suggest rules"),
             dataParameters({formatParameter({"json"})}), runProfile}};
}

} // namespace mw::cli
