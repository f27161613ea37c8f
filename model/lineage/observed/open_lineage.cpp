#include "model/base/tr.h"
#include "model/lineage/observed/json_reading.h"
#include "model/lineage/observed/observations.h"

#include <set>

namespace mw::lineage {
namespace {

/// Producers spread one run's inputs, outputs and facets over its START, RUNNING and COMPLETE events.
class EventReader {
public:
    explicit EventReader(Observations& result) : result_(result) {}

    bool read(const Record& event) {
        const Record& lone = member(event, "dataset");
        if (!member(event, "job").is_object() && !lone.is_object())
            return false;
        if (lone.is_object())
            readColumns(lone, datasetFor(lone));
        const QString runId = textOf(member(event, "run"), "runId");
        Run& run = runs_[runId + '\n' + textOf(member(event, "job"), "name")];
        run.job = textOf(member(event, "job"), "name");
        run.space = textOf(member(event, "job"), "namespace");
        for (const Record& owner : member(member(member(member(event, "job"), "facets"), "ownership"), "owners"))
            if (run.owner.isEmpty())
                run.owner = textOf(owner, "name").section(':', -1);
        for (const auto& [key, side] : {std::pair{"inputs", &run.inputs}, std::pair{"outputs", &run.outputs}})
            for (const Record& dataset : member(event, key)) {
                if (textOf(dataset, "name").isEmpty())
                    continue;
                const int index = datasetFor(dataset);
                side->insert(index);
                result_.datasets[index].isBuilt |= side == &run.outputs;
                readColumns(dataset, index);
            }
        for (const Record& entry : member(member(member(member(event, "job"), "facets"), "lineage"), "entries"))
            readEntry(entry, run);
        return true;
    }

    /// A job that writes nothing in any run, as one that sends a report, is a consumer itself.
    void addJobs() {
        QSet<QString> writers;
        for (const auto& [key, run] : runs_)
            if (!run.outputs.empty())
                writers << run.job;
        for (auto& [key, run] : runs_) {
            if (!writers.contains(run.job) && !run.inputs.empty() && !run.job.isEmpty())
                run.outputs = {jobFor(run.space, run.job)};
            for (const int output : run.outputs)
                if (!run.owner.isEmpty())
                    result_.datasets[output].owner.name = run.owner;
        }
    }

    void addTableFlows() {
        for (const auto& [key, run] : runs_)
            for (const int from : run.inputs)
                for (const int to : run.outputs)
                    if (from != to && !withColumns_.contains({from, to}))
                        add({from, to, {}, {}, Tr::tr("The job %1 names no columns").arg(run.job)});
    }

private:
    struct Run {
        QString job, space, owner;
        std::set<int> inputs, outputs;
    };

    int datasetFor(const Record& dataset) {
        std::vector<Address> addresses{{textOf(dataset, "namespace"), textOf(dataset, "name")}};
        for (const Record& link : member(member(member(dataset, "facets"), "symlinks"), "identifiers"))
            if (!textOf(link, "name").isEmpty())
                addresses.push_back({textOf(link, "namespace"), textOf(link, "name")});
        int index = -1;
        for (const Address& address : addresses)
            index = index < 0 ? indexes_.value({address.space, address.name}, -1) : index;
        if (index < 0) {
            index = int(result_.datasets.size());
            result_.datasets.emplace_back();
        }
        std::vector<Address>& known = result_.datasets[index].addresses;
        for (const Address& address : addresses)
            if (std::ranges::find(known, address) == known.end()) {
                known.push_back(address);
                indexes_.insert({address.space, address.name}, index);
            }
        return index;
    }

    int jobFor(const QString& space, const QString& name) {
        const auto [job, isNew] = jobs_.try_emplace(name, int(result_.datasets.size()));
        if (isNew)
            result_.datasets.push_back({{{space, name}}, "job"});
        return job->second;
    }

    /// Only a job's own name may be left out.
    std::optional<int> itemFor(const Record& item, const Run* run) {
        const QString name = textOf(item, "name");
        if (textOf(item, "type") != "JOB")
            return name.isEmpty() ? std::nullopt : std::optional(datasetFor(item));
        if (name.isEmpty())
            return run ? std::optional(jobFor(run->space, run->job)) : std::nullopt;
        return jobFor(textOf(item, "namespace"), name);
    }

    void readInputs(const Record& inputs, int to, const QString& column, const QString& description,
                    const Run* run = nullptr) {
        for (const Record& input : inputs) {
            const std::optional<int> from = itemFor(input, run);
            // The columns of a table say more than that the table is an input.
            if (!from || from == to ||
                (textOf(input, "field").isEmpty() && column.isEmpty() && withColumns_.contains({*from, to})))
                continue;
            QStringList how;
            for (const Record& step : member(input, "transformations"))
                how << textOf(step, "subtype").toLower().replace('_', ' ');
            how.removeAll(QString());
            withColumns_.insert({*from, to});
            result_.datasets[to].isBuilt = result_.datasets[to].consumerType.isEmpty();
            add({*from, to, textOf(input, "field"), column, how.isEmpty() ? description : how.join(", ")});
        }
    }

    /// Both facets have `fields`, and call the rest differently.
    void readFacet(const Record& facet, int to, const Run* run) {
        if (const Record& fields = member(facet, "fields"); fields.is_object())
            for (const auto& [column, field] : fields.items())
                for (const char* key : {"inputFields", "inputs"})
                    readInputs(member(field, key), to, QString::fromStdString(column),
                               textOf(field, "transformationDescription"), run);
        for (const char* key : {"dataset", "inputs"})
            readInputs(member(facet, key), to, {}, {}, run);
    }

    void readColumns(const Record& dataset, int to) {
        for (const char* name : {"columnLineage", "lineage"})
            readFacet(member(member(dataset, "facets"), name), to, nullptr);
    }

    void readEntry(const Record& entry, Run& run) {
        if (const std::optional<int> to = itemFor(entry, &run)) {
            readFacet(entry, *to, &run);
            if (!run.owner.isEmpty())
                result_.datasets[*to].owner.name = run.owner;
        }
    }

    void add(Flow flow) {
        if (flow.fromColumn.isEmpty() || flow.toColumn.isEmpty())
            flow.certainty = Flow::Certainty::Possible;
        if (seen_.insert({flow.from, flow.to, flow.fromColumn, flow.toColumn}).second)
            result_.flows.push_back(flow);
    }

    Observations& result_;
    QHash<std::pair<QString, QString>, int> indexes_;
    std::map<QString, Run> runs_;
    std::map<QString, int> jobs_;
    std::set<std::pair<int, int>> withColumns_;
    std::set<std::tuple<int, int, QString, QString>> seen_;
};

} // namespace

Observations readOpenLineage(const QByteArray& bytes, const QString& file) {
    Observations result{Origin::OpenLineage, file};
    EventReader reader(result);
    for (const auto& [record, place] : readRecords(bytes, file, result.findings)) {
        bool allEvents = record.is_array() || reader.read(record);
        if (record.is_array())
            for (const Record& event : record)
                allEvents = reader.read(event) && allEvents;
        if (!allEvents && result.findings.size() < 20)
            result.findings.push_back(malformed(
                place,
                Tr::phrase("This is not an OpenLineage event: it has no “job” or “dataset”. Name a file of events.")));
    }
    reader.addJobs();
    reader.addTableFlows();
    return result;
}

} // namespace mw::lineage
