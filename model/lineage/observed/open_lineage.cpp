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
        return true;
    }

    /// A job that writes nothing in any run, as one that sends a report, is a consumer itself.
    void addJobs() {
        QSet<QString> writers;
        for (const auto& [key, run] : runs_)
            if (!run.outputs.empty())
                writers << run.job;
        QHash<QString, int> jobs;
        for (auto& [key, run] : runs_) {
            if (!writers.contains(run.job) && !run.inputs.empty() && !run.job.isEmpty()) {
                if (!jobs.contains(run.job)) {
                    jobs.insert(run.job, int(result_.datasets.size()));
                    result_.datasets.push_back({{{run.space, run.job}}, "job"});
                }
                run.outputs = {jobs[run.job]};
            }
            for (const int output : run.outputs)
                if (!run.owner.isEmpty())
                    result_.datasets[output].owner = run.owner;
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

    void readColumns(const Record& dataset, int to) {
        const Record& facet = member(member(dataset, "facets"), "columnLineage");
        const auto readInputs = [&](const Record& inputs, const QString& column, const QString& description) {
            for (const Record& input : inputs) {
                if (textOf(input, "name").isEmpty())
                    continue;
                QStringList how;
                for (const Record& step : member(input, "transformations"))
                    how << textOf(step, "subtype").toLower().replace('_', ' ');
                how.removeAll(QString());
                const int from = datasetFor(input);
                withColumns_.insert({from, to});
                result_.datasets[to].isBuilt = true;
                add({from, to, textOf(input, "field"), column, how.isEmpty() ? description : how.join(", ")});
            }
        };
        if (const Record& fields = member(facet, "fields"); fields.is_object())
            for (const auto& [column, field] : fields.items())
                readInputs(member(field, "inputFields"), QString::fromStdString(column),
                           textOf(field, "transformationDescription"));
        readInputs(member(facet, "dataset"), {}, {});
    }

    void add(const Flow& flow) {
        if (seen_.insert({flow.from, flow.to, flow.fromColumn, flow.toColumn}).second)
            result_.flows.push_back(flow);
    }

    Observations& result_;
    QHash<std::pair<QString, QString>, int> indexes_;
    std::map<QString, Run> runs_;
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
