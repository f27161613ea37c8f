#include "model/lineage/observed/dataset_matcher.h"

#include <QRegularExpression>
#include <QUrl>

namespace mw::lineage {
namespace {

/// In lower case; a path is split at its slashes and loses its file's extension.
QStringList nameParts(const QString& name) {
    static const QRegularExpression quotes(R"(["`\[\]])");
    static const QRegularExpression extension(R"(\.(csv|tsv|parquet|json|ndjson|avro|orc)(\.gz)?$)");
    const QString plain = name.toLower().remove(quotes).remove(extension);
    return plain.split(plain.contains('/') ? '/' : '.', Qt::SkipEmptyParts);
}

QString firstText(yaml::Node node, std::initializer_list<const char*> keys) {
    for (const char* key : keys)
        if (const QString text = node[key].text(); !text.isEmpty() && !text.contains("${"))
            return text.toLower();
    return {};
}

/// How many things that both name agree; -1 when one differs.
int agreement(yaml::Node server, const QStringList& physicalName, const Address& address) {
    const QStringList parts = nameParts(address.name);
    int score = 0;
    bool differs = false;
    const auto compare = [&](const QString& ours, const QString& theirs) {
        if (ours.isEmpty() || theirs.isEmpty())
            return;
        score += ours == theirs ? 1 : 0;
        differs = differs || ours != theirs;
    };
    if (address.name.contains('/')) {
        static const QRegularExpression variablePart(R"(/[^/]*[{*].*$|/$)");
        const QString folder = firstText(server, {"location", "path"}).remove(variablePart).section("://", -1);
        const QString whole = (address.space + '/' + address.name).toLower().replace("//", "/");
        if (folder.isEmpty())
            return server ? -1 : 0;
        return whole.contains(folder.startsWith("./") ? folder.mid(1) : folder) ? 1 : -1;
    }
    const auto before = [](const QStringList& name, int steps) { return name.value(name.size() - 1 - steps); };
    compare(physicalName.size() > 1 ? before(physicalName, 1) : firstText(server, {"schema", "dataset"}),
            before(parts, 1));
    compare(physicalName.size() > 2 ? before(physicalName, 2) : firstText(server, {"database", "catalog", "project"}),
            before(parts, 2));
    // One side may give a machine or account by its short name, and the other with its domain.
    const QString ours = firstText(server, {"host"}).section(':', 0, 0);
    const QString theirs = QUrl(address.space).host();
    const bool isSameHost = ours.startsWith(theirs + '.') || theirs.startsWith(ours + '.') ||
                            (!ours.isEmpty() && firstText(server, {"account"}) == theirs);
    compare(isSameHost ? theirs : ours, theirs);
    return differs ? -1 : score;
}

int bestAgreement(const Target& target, const Address& address) {
    const QStringList name = nameParts(target.object->storedName());
    int best = target.contract->servers.empty() ? agreement({}, name, address) : -1;
    bool elsewhere = false;
    for (const Server& server : target.contract->servers) {
        const int score = agreement(server.node, name, address);
        elsewhere = elsewhere || score < 0;
        best = std::max(best, score);
    }
    // A local sample agrees with every table by saying nothing; it does not outvote a server that disagrees.
    return best == 0 && elsewhere ? -1 : best;
}

/// Of one contract's versions, the dataset is the oldest that is in force, as for every reader that names none.
DatasetMatch chooseAmong(std::vector<Target> fitting) {
    std::ranges::sort(fitting, {}, [](const Target& target) {
        const Contract& contract = *target.contract;
        return std::tuple(contract.id, !isInForce(contract), contract.status == Status::Retired, lineOf(contract),
                          -contract.version.minor, contract.file);
    });
    DatasetMatch match;
    const Contract* previous = nullptr;
    for (const Target& target : fitting) {
        const bool isOtherVersion = previous && previous->id == target.contract->id;
        if (!isOtherVersion)
            match.contracts.push_back(target);
        else if (isInForce(*target.contract))
            match.otherVersions.push_back(target);
        previous = target.contract;
    }
    return match;
}

} // namespace

DatasetMatcher::DatasetMatcher(const Mesh& mesh) {
    for (const Contract* contract : mesh.contracts())
        for (const SchemaObject& object : contract->objects)
            if (const QStringList parts = nameParts(object.storedName()); !parts.isEmpty())
                byName_.insert(parts.last(), {contract, &object});
}

DatasetMatch DatasetMatcher::match(const Dataset& dataset) const {
    if (!dataset.consumerType.isEmpty())
        return {};
    int best = 0;
    std::vector<Target> fitting;
    for (const Address& address : dataset.addresses) {
        const QStringList parts = nameParts(address.name);
        for (const Target& target : byName_.values(parts.value(parts.size() - 1))) {
            const int score = bestAgreement(target, address);
            if (score < best)
                continue;
            if (std::exchange(best, score) < score)
                fitting.clear();
            if (std::ranges::count(fitting, target.contract, &Target::contract) == 0)
                fitting.push_back(target);
        }
    }
    return chooseAmong(std::move(fitting));
}

} // namespace mw::lineage
