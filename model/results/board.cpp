#include "model/results/board.h"

#include "model/base/recent.h"
#include "model/base/tr.h"
#include "model/quality/sources/servers.h"

namespace mw::results {
namespace {

using quality::LastResult;
using quality::Outcome;

/// How much the data on a server is what consumers read; below 0 for one that the contract no longer has.
int weightOfServer(const Contract& contract, const QString& name) {
    const auto server = std::ranges::find(contract.servers, name, &Server::name);
    if (server == contract.servers.end())
        return name.isEmpty() ? 0 : -1;
    const QString environment = server->field("environment");
    if ((environment.isEmpty() ? name : environment).startsWith("prod", Qt::CaseInsensitive))
        return 2;
    return quality::isLocalServer(*server) ? 0 : 1;
}

/// What is out of date is worse than a pass, and says less than a fresh fault.
int concernOf(const LastResult& result) {
    return result.stale ? 1 : result.outcome == Outcome::Passed ? 0 : result.outcome == Outcome::Incomplete ? 2 : 3;
}

bool countsLess(const LastResult& a, const LastResult& b, const Contract& contract) {
    return std::tuple(weightOfServer(contract, a.server), concernOf(a), a.time) <
           std::tuple(weightOfServer(contract, b.server), concernOf(b), b.time);
}

LastResult asResult(const SharedRun& run, const Contract& contract) {
    const bool isStale =
        run.fingerprint != quality::publishedFingerprint(contract) || quality::isTooOld(run.time, contract);
    return {run.outcome, run.time, run.counts.text(), isStale, run.server, true};
}

QString standingAt(const LastResult& result, const QString& time) {
    const QString word = result.stale ? Tr::tr("Out of date") : quality::outcomeLabel(result.outcome);
    return result.time.isValid() ? word + ", " + time : word;
}

/// Late, missing or doubled rows spoil every column, whichever showed it.
Target failedElement(const Contract& contract, const Fault& fault) {
    using enum quality::CheckKind;
    const bool spoilsRows = fault.kind == Latency || fault.kind == PrimaryKey || fault.kind == RowCount;
    for (const SchemaObject& object : contract.objects) {
        const Property* column = fault.element.startsWith(object.name + '.')
                                     ? object.findProperty(fault.element.mid(object.name.size() + 1))
                                     : nullptr;
        if (column || fault.element == object.name)
            return {&contract, &object, spoilsRows ? nullptr : column};
    }
    return {&contract};
}

} // namespace

QString Failure::checksText() const {
    constexpr qsizetype mostNamed = 5;
    QStringList checks;
    for (const Fault& fault : run.faults)
        if (fault.status == quality::CheckStatus::Failed)
            checks << fault.text();
    return checks.mid(0, mostNamed).join(", ") + (checks.size() > mostNamed ? ", …" : "");
}

QString Failure::text() const {
    return Tr::tr("%1 failed its checks %2: %3.")
        .arg(contract->title(), peers::agoText(run.outcome == Outcome::Failed ? run.time : run.failingSince),
             checksText());
}

std::shared_ptr<const Board> Board::of(const Mesh& mesh) {
    Shelves shelves;
    if (const auto own = Shelf::of(mesh, nullptr))
        shelves.emplace(QString(), *own);
    for (const Peer& peer : mesh.peers().all)
        if (const auto shelf = Shelf::of(mesh, &peer))
            shelves.emplace(peer.name(), *shelf);
    const auto commitOf = [](const Shelves::value_type& shelf) { return shelf.second.commit; };
    return Recent<Board>::in(
        mesh.memo,
        [&](const Board& known) { return std::ranges::equal(known.shelves_, shelves, {}, commitOf, commitOf); },
        [&] { return Board(mesh, shelves); });
}

Board::Board(const Mesh& mesh, Shelves shelves) : mesh_(&mesh), shelves_(std::move(shelves)) {
    for (const Contract* contract : mesh.allContracts()) {
        Cancel::current().check();
        const auto shelf = shelves_.find(repositoryOfPath(contract->file));
        if (shelf == shelves_.end())
            continue;
        Latest& latest = latest_[contract];
        try {
            latest.runs = shelf->second.read(*contract, Shelf::Part::Latest);
        } catch (const Error& error) {
            latest.problem = error.message();
        }
        std::erase_if(latest.runs, [&](const SharedRun& run) { return weightOfServer(*contract, run.server) < 0; });
        if (const SharedRun* run = sharedRunOf(*contract);
            run && (run->outcome == Outcome::Failed || run->failingSince.isValid()) &&
            contract->status != Status::Retired)
            noteFailure(*contract, *run);
    }
}

void Board::noteFailure(const Contract& contract, const SharedRun& run) {
    const lineage::Graph& graph = lineage::Graph::of(*mesh_);
    Failure& failure = failures_.emplace_back(&contract, run);
    lineage::ImpactQuery query;
    for (const Fault& fault : run.faults)
        if (fault.status == quality::CheckStatus::Failed)
            query.seeds.push_back(graph.slotOf(failure.elements.emplace_back(failedElement(contract, fault))));
    const lineage::Impact impact(graph, query);
    for (const lineage::Affected& affected : impact.affected())
        if (const lineage::Node& node = graph.node(affected.node);
            node.contract != &contract && !affected.throughOutput)
            failuresAbove_[node.key()].push_back(failures_.size() - 1);
}

const SharedRun* Board::sharedRunOf(const Contract& contract) const {
    const auto latest = latest_.constFind(&contract);
    if (latest == latest_.cend() || latest->runs.empty())
        return nullptr;
    return &*std::ranges::max_element(latest->runs, [&](const SharedRun& a, const SharedRun& b) {
        return countsLess(asResult(a, contract), asResult(b, contract), contract);
    });
}

std::optional<LastResult> Board::sharedResultOf(const Contract& contract) const {
    if (const QString problem = latest_.value(&contract).problem; !problem.isEmpty())
        return LastResult{.outcome = Outcome::Incomplete, .summary = problem, .isShared = true};
    const SharedRun* run = sharedRunOf(contract);
    return run ? std::optional(asResult(*run, contract)) : std::nullopt;
}

std::optional<LastResult> Board::resultOf(const Contract& contract) const {
    const Latest latest = latest_.value(&contract);
    if (!latest.problem.isEmpty())
        return sharedResultOf(contract);
    std::map<QString, LastResult> byServer;
    for (const SharedRun& run : latest.runs)
        byServer[run.server] = asResult(run, contract);
    if (auto own = isForeign(contract.file) ? std::nullopt : quality::lastResult(mesh_->dataFiles().home(), contract)) {
        const auto [shared, isOnlyOwn] = byServer.try_emplace(own->server, *own);
        own->isShared = !isOnlyOwn && shared->second.time == own->time;
        if (!isOnlyOwn && own->time >= shared->second.time)
            shared->second = *own;
    }
    std::optional<LastResult> chosen;
    for (const auto& [server, result] : byServer)
        if (!chosen || countsLess(*chosen, result, contract))
            chosen = result;
    return chosen;
}

std::optional<LastResult> Board::resultOf(const Product& product) const {
    std::optional<LastResult> worst;
    bool lacksOne = false;
    for (const auto& port : product.outputs) {
        const Contract* contract = mesh_->contractFor(port.contractId, port.version);
        if (contract && contract->status == Status::Retired)
            continue;
        const std::optional<LastResult> result = contract ? resultOf(*contract) : std::nullopt;
        lacksOne = lacksOne || !result;
        if (result &&
            (!worst || std::pair(concernOf(*result), worst->time) > std::pair(concernOf(*worst), result->time)))
            worst = result;
    }
    return lacksOne && worst && concernOf(*worst) == 0 ? std::nullopt : worst;
}

std::vector<const Failure*> Board::failuresAbove(const QString& key) const {
    std::vector<const Failure*> above;
    for (const size_t index : failuresAbove_.value(key))
        above.push_back(&failures_[index]);
    return above;
}

SharedRuns Board::historyOf(const Contract& contract) const {
    SharedRuns runs;
    const SharedRun* last = sharedRunOf(contract);
    if (last)
        runs = shelves_.at(repositoryOfPath(contract.file)).read(contract, Shelf::Part::History);
    else if (!isForeign(contract.file))
        std::ranges::transform(quality::storedRuns(mesh_->dataFiles().home(), contract.file, INT_MAX),
                               std::back_inserter(runs), SharedRun::of);
    const QString server = last ? last->server : runs.empty() ? QString() : runs.back().server;
    std::erase_if(runs, [&](const SharedRun& run) { return run.server != server; });
    return runs;
}

QString standingText(const LastResult& result) {
    return standingAt(result, peers::agoText(result.time));
}

QString datedStandingText(const LastResult& result) {
    return standingAt(result, result.time.toLocalTime().toString("yyyy-MM-dd HH:mm"));
}

QString standingSentence(const LastResult& result) {
    if (!result.time.isValid())
        return result.summary;
    const QString when = peers::agoText(result.time);
    QStringList parts{
        Tr::tr("%1 %2: %3.")
            .arg(quality::outcomeLabel(result.outcome),
                 result.server.isEmpty() ? when : Tr::tr("on %1, %2").arg(result.server, when), result.summary),
        result.isShared ? Tr::tr("This result is shared.") : Tr::tr("Only this computer has this result.")};
    if (result.stale)
        parts << Tr::tr("It is out of date: too old, or the contract or its data has changed.");
    return parts.join(' ');
}

} // namespace mw::results
