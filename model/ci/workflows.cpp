#include "model/ci/workflows.h"

#include "model/base/json.h"
#include "model/base/text.h"
#include "model/base/tr.h"
#include "model/git/lines.h"
#include "model/review/baseline.h"

#include <QRegularExpression>

namespace mw::ci {
namespace {

constexpr auto gitLabFile = ".gitlab-ci.yml";

/// A file of `resources/ci`, with each line `@include NAME` replaced by that file at the line's indentation.
QString templateText(const QString& name) {
    static const QRegularExpression include(R"(^( *)@include (\S+)$)");
    QStringList lines;
    for (const QString& line : QString::fromUtf8(readFile(":/ci/" + name)).trimmed().split('\n')) {
        const QRegularExpressionMatch match = include.match(line);
        if (match.hasMatch())
            lines << match.captured(1) + templateText(match.captured(2)).replace('\n', '\n' + match.captured(1));
        else
            lines << line;
    }
    return lines.join('\n');
}

QString templateName(Workflow workflow, Host host) {
    const QString hostKey = hostKeys().at(int(host));
    if (workflow == Workflow::Check)
        return hostKey + "-check.yml";
    return (host == Host::GitHub || host == Host::Gitea ? "actions" : hostKey) + "-schedule.yml";
}

/// Each CI expands a `$` in its own way, before any quoting counts.
QString quotedForCi(const QString& text) {
    if (text.contains('$'))
        throw Error(Tr::tr("A workflow cannot name “%1”, since CI takes a $ for a variable. Rename it.").arg(text));
    return QString::fromStdString(Json(text).dump());
}

/// `stage` is GitLab's.
QByteArray workflowText(const Site& site, Workflow workflow, const Wishes& wishes, const QString& stage = {}) {
    const ProgramSource none;
    const ProgramSource& repository = wishes.source.isPackage() ? none : wishes.source;
    const ProgramSource& package = wishes.source.isPackage() ? wishes.source : none;
    QHash<QString, QString> values{{"FOLDER", quotedForCi(site.prefix().isEmpty() ? "." : site.prefix().chopped(1))},
                                   {"SUFFIX", site.suffix()},
                                   {"STAGE", quotedForCi(stage)},
                                   {"USER", wishes.host == Host::GitLab ? "gitlab-ci-token" : "x-access-token"},
                                   {"REPOSITORY", repository.address},
                                   {"REF", repository.pin},
                                   {"PACKAGE", package.address},
                                   {"SHA256", package.pin}};
    const QString pattern = templateText(templateName(workflow, wishes.host)) + '\n';
    if (pattern.contains("@BRANCH@"))
        values["BRANCH"] = quotedForCi(review::baseBranchOf(*Mesh::load(site.repository().root())));

    static const QRegularExpression placeholder("@([A-Z0-9]+)@");
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        text += pattern.mid(copied, match.capturedStart() - copied) + values.value(match.captured(1));
        copied = match.capturedEnd();
    }
    return (text + pattern.mid(copied)).toUtf8();
}

QString fileNameOf(const Site& site, Workflow workflow) {
    return (workflow == Workflow::Check ? "meshwright" : "meshwright-quality") + site.suffix() + ".yml";
}

QByteArray commandOf(Workflow workflow) {
    return workflow == Workflow::Check ? "meshwright check" : "meshwright test";
}

/// Whether it was written.
bool addOwnFile(Site& site, const QString& path, Workflow workflow, const QByteArray& text) {
    const Content before = site.read(path);
    if (!before) {
        site.write(path, before, text);
        return true;
    }
    if (!before->contains(commandOf(workflow)))
        throw Error(Tr::tr("%1 is there already, and does not run “%2”. Rename that file, and try again.")
                        .arg(path, commandOf(workflow)));
    if (*before != git::withLineEndsOf(text, *before))
        site.advise(Tr::tr("%1 was left as it is. To have it written anew, delete it first.").arg(path));
    return false;
}

/// GitHub and Gitea may read the same file, and the workflow for one does not work on the other.
void refuseOtherHostsCheck(const Site& site, Host host) {
    if (host != Host::GitHub && host != Host::Gitea)
        return;
    const Host other = host == Host::GitHub ? Host::Gitea : Host::GitHub;
    const QByteArray heading = templateText(templateName(Workflow::Check, other)).section('\n', 0, 0).toUtf8();
    const QString path = workflowPath(site, Workflow::Check, host);
    if (site.read(path).value_or("").startsWith(heading))
        throw Error(Tr::tr("%1 was written for %2, and was left as it is. Delete it, and try again.")
                        .arg(path, other == Host::GitHub ? "GitHub" : "Gitea"));
}

/// A job in a stage that the file does not list would make the whole pipeline invalid.
QString stageIn(yaml::Node pipeline) {
    QStringList stages = pipeline["stages"].texts();
    stages.removeIf([](const QString& stage) { return stage == ".pre" || stage == ".post"; });
    return stages.isEmpty() || stages.contains("test") ? "test" : stages.first();
}

/// Nothing unless it reads as all that was there, and the job.
std::optional<QByteArray> withJobAppended(const yaml::Document& pipeline, const QString& name, const QByteArray& job) {
    if (pipeline.error() || TextEncoding::of(pipeline.bytes()).isWide())
        return std::nullopt;
    yaml::Value expected = pipeline.root().value();
    if (expected.kind != yaml::Kind::Map && expected.kind != yaml::Kind::Null)
        return std::nullopt;
    expected.set(name, yaml::Document::parse(job).root().child(name).value());
    const QByteArray appended = withLinesAppended(pipeline.bytes(), job);
    return yaml::Document::parse(appended).root().value() == expected ? std::optional(appended) : std::nullopt;
}

void adviseOnPipeline(Site& site, Workflow workflow, const yaml::Document& pipeline) {
    const yaml::Node root = pipeline.root();
    if (root["include"] && !root["stages"])
        site.advise(Tr::tr("The job is in the stage “test”. If an included file lists other stages, choose one."));
    if (workflow == Workflow::Schedule)
        return;
    const auto mentionsMergeRequests = [](yaml::Node node) {
        return yaml::toYaml(node.value()).toLower().contains("merge_request");
    };
    if (root["workflow"]["rules"] && !mentionsMergeRequests(root["workflow"]))
        site.advise(Tr::tr("The rules under “workflow” in %1 do not name merge requests. Unless they let those "
                           "pipelines run, nothing is checked.")
                        .arg(gitLabFile));
    else if (root.isMap() && !mentionsMergeRequests(root))
        site.advise(Tr::tr("No other job in %1 runs for merge requests, and GitLab judges one by its own pipeline "
                           "alone. Give the jobs that must pass the same rule as the new one.")
                        .arg(gitLabFile));
}

/// The job goes into the file itself, so that its rule starts pipelines for merge requests. Whether it was added.
bool addGitLabJob(Site& site, Workflow workflow, const Wishes& wishes) {
    const Content before = site.read(gitLabFile);
    const yaml::Document pipeline = yaml::Document::parse(before.value_or(""));
    const QByteArray job = workflowText(site, workflow, wishes, stageIn(pipeline.root()));
    const QString name = (workflow == Workflow::Check ? "data-contracts" : "data-quality") + site.suffix();
    const QString apart = ".gitlab/" + fileNameOf(site, workflow);
    if (pipeline.text().contains(apart.toUtf8()) && site.has(apart))
        return addOwnFile(site, apart, workflow, job);
    if (const yaml::Node existing = pipeline.root().child(name)) {
        if (!yaml::toYaml(existing.value()).contains(commandOf(workflow)))
            throw Error(Tr::tr("%1 has a job “%2” that does not run “%3”. Rename that job, and try again.")
                            .arg(gitLabFile, name, commandOf(workflow)));
        if (existing.value() != yaml::Document::parse(job).root().child(name).value())
            site.advise(Tr::tr("The job “%1” in %2 was left as it is. To have it written anew, delete it first.")
                            .arg(name, gitLabFile));
        return false;
    }
    const std::optional<QByteArray> appended = withJobAppended(pipeline, name, job);
    if (!appended) {
        addOwnFile(site, apart, workflow, job);
        throw Error(Tr::tr("No job could be added at the end of %1, which was left as it is. The job is in %2: copy it "
                           "over, or name that file under “include”.")
                        .arg(gitLabFile, apart));
    }
    site.write(gitLabFile, before, *appended);
    adviseOnPipeline(site, workflow, pipeline);
    return true;
}

void adviseOnNextSteps(Site& site, Workflow workflow, const Wishes& wishes) {
    if (wishes.source.address.isEmpty())
        site.advise(Tr::tr("Unless the runner has Meshwright, set the CI variable MESHWRIGHT_REPOSITORY to your copy "
                           "of its source. Pull requests from forks need that written into the workflow."));
    if (wishes.host == Host::Azure)
        site.advise(Tr::tr("Make a pipeline of %1. Its first lines say what else it needs.")
                        .arg(workflowPath(site, workflow, wishes.host)));
    if (wishes.host == Host::GitLab && workflow == Workflow::Schedule)
        site.advise(Tr::tr("Add a pipeline schedule, and the variable MESHWRIGHT_PUSH_TOKEN."));
}

} // namespace

QString workflowPath(const Site& site, Workflow workflow, Host host) {
    if (host == Host::GitLab)
        return gitLabFile;
    if (host == Host::Azure)
        return ".azure-pipelines/" + fileNameOf(site, workflow);
    // Gitea reads only the first of the two folders that it finds.
    const bool isGiteas = host == Host::Gitea && (site.has(".gitea/workflows") || !site.has(".github/workflows"));
    return (isGiteas ? ".gitea/workflows/" : ".github/workflows/") + fileNameOf(site, workflow);
}

void addWorkflow(Site& site, Workflow workflow, const Wishes& wishes) {
    if (workflow == Workflow::Check)
        refuseOtherHostsCheck(site, wishes.host);
    const bool isNew = wishes.host == Host::GitLab ? addGitLabJob(site, workflow, wishes)
                                                   : addOwnFile(site, workflowPath(site, workflow, wishes.host),
                                                                workflow, workflowText(site, workflow, wishes));
    if (isNew)
        adviseOnNextSteps(site, workflow, wishes);
}

} // namespace mw::ci
