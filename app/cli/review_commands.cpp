#include "app/cli/contract_argument.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/contract/reader.h"
#include "model/report/escape.h"
#include "model/report/review_report.h"
#include "model/report/rule_list.h"
#include "model/review/publish.h"

#include <QDir>

namespace mw::cli {
namespace {

policy::Settings settingsIn(const QString& root) {
    return policy::Settings::read(settingsDocument(root));
}

Exit diffFiles(const Arguments& arguments) {
    const Contract before = loadContract(arguments.value("OLD"));
    const Contract after = loadContract(arguments.value("NEW"));
    const policy::Settings settings = settingsIn(arguments.repository(arguments.value("NEW")));
    const auto mode = arguments.has("--mode") ? compat::Mode::parse(arguments.value("--mode"))
                                              : settings.modeOf(before).with(settings.modeOf(after));
    if (!mode)
        throw Error(
            Tr::tr("There is no mode “%1”. Use %2.").arg(arguments.value("--mode"), compat::Mode::keys().join(", ")));

    const std::vector<compat::Change> changes = compat::diff(&before, &after, *mode, settings.defaults());
    const compat::Level level = compat::worstLevel(changes);
    const Bump bump = compat::requiredBump(changes, before.version);
    if (arguments.value("--format") == "json") {
        Json json{{"formatVersion", 1},
                  {"mode", mode->key()},
                  {"level", compat::levelKey(level)},
                  {"requiredBump", bumpKey(bump)},
                  {"changes", Json::array()}};
        for (const compat::Change& change : changes)
            json["changes"].push_back(report::changeJson(change));
        print(jsonBytes(json));
    } else {
        for (const compat::Change& change : changes)
            printLine(report::changeLine(change));
        printLine(bump == Bump::None
                      ? compat::levelLabel(level) + '.'
                      : Tr::tr("%1 in mode %2. Needs %3.")
                            .arg(compat::levelLabel(level), mode->key(), before.version.raised(bump).text()));
    }
    return level == compat::Level::Breaking ? Exit::Found : Exit::Passed;
}

review::Review reviewAsAsked(const Arguments& arguments, bool runQuality) {
    return review::reviewRepository(Mesh::load(arguments.repository()), arguments.value("--base"),
                                    arguments.value("--head"), {.runQuality = runQuality});
}

QByteArray reviewInFormat(const review::Review& review, const QString& format) {
    return format == "html" ? report::reviewHtml(review) : report::writeReview(review, report::styleOf(format));
}

Exit checkChange(const Arguments& arguments) {
    for (const QString& also : arguments.values("--also"))
        if (also.section('=', 1).isEmpty())
            throw Error(Tr::tr("--also takes FORMAT=FILE, such as html=impact.html."));
    const review::Review review = reviewAsAsked(arguments, !arguments.has("--no-quality"));
    print(reviewInFormat(review, arguments.value("--format")));
    for (const QString& also : arguments.values("--also"))
        writeFile(also.section('=', 1), reviewInFormat(review, also.section('=', 0, 0)));
    return review.blocked() ? Exit::Found : Exit::Passed;
}

Exit publishChange(const Arguments& arguments) {
    using Result = review::Publication::Result;
    const MeshPtr mesh = Mesh::load(arguments.repository());
    review::PublishRequest request{{}, arguments.value("-m,--message"), arguments.value("--base")};
    const QStringList changed = git::Repository::open(mesh->root()).changedFiles();
    for (const QString& file : arguments.values("FILE")) {
        const QString path = QDir(mesh->root()).relativeFilePath(QFileInfo(file).absoluteFilePath());
        if (!changed.contains(path) && !changed.contains(file))
            throw Error(
                Tr::tr("%1 is no changed file of this repository. Name files that git status lists.").arg(file));
        request.files = request.files.value_or(QStringList()) << (changed.contains(path) ? path : file);
    }
    const review::Publication done = review::publish(mesh, request);
    const bool failed = done.result == Result::Blocked || done.result == Result::PushFailed;
    if (arguments.value("--format") == "json") {
        Json json = Json::parse(report::writeReview(done.review, report::Style::Json).toStdString());
        json.update(
            {{"result", QStringList{"blocked", "nothingToDo", "committed", "pushFailed", "pushed"}[int(done.result)]},
             {"message", done.message},
             {"files", jsonList(done.files)},
             {"tags", jsonList(done.tags)},
             {"pullRequest", done.pullRequest.toString(QUrl::FullyEncoded)}});
        print(jsonBytes(json));
    } else if (done.result == Result::Blocked) {
        print(report::writeReview(done.review, report::Style::Text));
        printNote(Tr::tr("Nothing was published."));
    } else {
        for (const QString& raised : done.raised)
            printLine(report::plainLine(Tr::tr("Raised to %1.").arg(raised)));
        for (const QString& tag : done.tags)
            printLine(Tr::tr("Tagged %1.").arg(tag));
        (failed ? printNote : printLine)(done.message);
        if (!done.pullRequest.isEmpty())
            printLine(Tr::tr("Open a pull request: %1").arg(done.pullRequest.toString(QUrl::FullyEncoded)));
    }
    return failed ? Exit::Found : Exit::Passed;
}

/// Writes one record for each contract in which `record` finds something to cover.
Exit recordFor(const Arguments& arguments,
               const std::function<std::optional<FileChange>(const review::ContractReview&)>& record) {
    const review::Review review = reviewAsAsked(arguments, false);
    bool any = false;
    for (const review::ContractReview& contract : review.contracts) {
        if (contract.openChanges().empty() ||
            (arguments.has("--contract") && contract.contract().id != arguments.value("--contract")))
            continue;
        if (const auto file = record(contract)) {
            writeFile(review.head->root() + '/' + file->path, *file->bytes);
            printLine(file->path);
            any = true;
        }
    }
    if (!any)
        throw Error(Tr::tr("No unresolved breaking change waits for this. meshwright check shows what there is."));
    return Exit::Passed;
}

Exit approveChange(const Arguments& arguments) {
    const QString id = arguments.value("CONSUMER");
    return recordFor(arguments, [&](const review::ContractReview& contract) -> std::optional<FileChange> {
        for (lineage::Consumer consumer : contract.consumers)
            if (consumer.effect != lineage::Consumer::Effect::Unaffected &&
                (consumer.id == id || consumer.publisher == id)) {
                consumer.id = id;
                return review::approvalFile(contract.openChanges(), consumer, arguments.value("--reason"),
                                            QDate::currentDate());
            }
        return {};
    });
}

Exit waiveChange(const Arguments& arguments) {
    const QDate expires = QDate::fromString(arguments.value("--expires"), Qt::ISODate);
    return recordFor(arguments, [&](const review::ContractReview& contract) {
        return review::waiverFile(contract.openChanges(), arguments.value("--reason"), expires, QDate::currentDate());
    });
}

Exit showRules(const Arguments& arguments) {
    const std::vector<report::ListedRule> rules = report::listRules(settingsIn(arguments.repository()));
    if (const QString format = arguments.value("--format"); format == "markdown") {
        print(report::rulesMarkdown(rules).toUtf8());
    } else if (format == "json") {
        Json list = Json::array();
        for (const report::ListedRule& rule : rules)
            list.push_back({{"id", rule.id}, {"level", rule.level}, {"purpose", rule.purpose}});
        print(jsonBytes({{"formatVersion", 1}, {"rules", list}}));
    } else {
        for (const report::ListedRule& rule : rules)
            printLine(
                report::plainLine(rule.id.leftJustified(35) + ' ' + rule.level.leftJustified(18) + ' ' + rule.purpose));
    }
    return Exit::Passed;
}

} // namespace

std::vector<Command> reviewCommands() {
    using enum Parameter::Count;
    const Parameter base{"--base", Tr::tr("The branch or revision to compare with")};
    const Parameter contract{"--contract", Tr::tr("Only the changes of the contract with this id")};
    return {
        {"diff",
         Tr::tr("Classify the changes between two contract files"),
         {{"OLD", Tr::tr("The earlier file"), Required},
          {"NEW", Tr::tr("The later file"), Required},
          {"--mode", compat::Mode::keys().mid(0, 4).join(", ")},
          formatParameter({"json"}),
          repoParameter()},
         diffFiles},
        {"check",
         Tr::tr("Give the verdict on the change against its base"),
         {base,
          {"--head", Tr::tr("Review this branch or revision instead of the working tree")},
          {"--no-quality", Tr::tr("Do not run quality checks"), Flag},
          {"--also", Tr::tr("FORMAT=FILE: write another format to a file as well"), Many},
          formatParameter(report::styleKeys() + QStringList{"html"}),
          repoParameter()},
         checkChange},
        {"publish",
         Tr::tr("Raise versions as far as needed, check, commit and push"),
         {{"FILE", Tr::tr("The files to commit; by default the changed contracts, products, settings and records"),
           Many},
          {"-m,--message", Tr::tr("The commit message; by default written from the changes")},
          base,
          formatParameter({"json"}),
          repoParameter()},
         publishChange},
        {"approve",
         Tr::tr("Record a consumer's approval of the unresolved breaking changes"),
         {{"CONSUMER", Tr::tr("The id of the affected contract or product"), Required},
          {"--reason", Tr::tr("A note")},
          contract,
          base,
          repoParameter()},
         approveChange},
        {"waive",
         Tr::tr("Record a waiver of the unresolved breaking changes"),
         {{"--reason", Tr::tr("Why the change may go ahead"), Required},
          {"--expires", "YYYY-MM-DD", Required},
          contract,
          base,
          repoParameter()},
         waiveChange},
        {"rules", Tr::tr("List every rule"), {formatParameter({"json", "markdown"}), repoParameter()}, showRules},
    };
}

} // namespace mw::cli
