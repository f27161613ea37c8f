#include "model/lineage/observed/dataset_matcher.h"

#include "model/contract/variables.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace mw::lineage {
namespace {

using Ground = Placement::Ground;

/// In lower case; a path is split at its slashes and loses its file's extension.
QStringList nameParts(const QString& name) {
    static const QRegularExpression noise(R"(["`\[\]]|\.(csv|tsv|parquet|json|ndjson|avro|orc)(\.gz)?$)");
    const QString plain = name.toLower().remove(noise);
    return plain.split(plain.contains('/') ? '/' : '.', Qt::SkipEmptyParts);
}

/// OpenLineage writes some tables as paths, and a topic with colons. This gives them dots.
QString dottedNameOf(const Address& address) {
    const QString& name = address.name;
    if (address.space.startsWith(u"arn:aws:glue:") || address.space.startsWith(u"azurecosmos:"))
        return name.section('/', 1).replace('/', '.');
    if (address.space.startsWith(u"azurekusto:"))
        return QString(name).replace('/', '.');
    return address.space == "pubsub" ? name.section(':', 1).replace(':', '.') : name;
}

QString firstText(const Server& server, std::initializer_list<const char*> keys) {
    for (const char* key : keys)
        if (const QString text = withDefaults(server.field(key)); !text.isEmpty() && !text.contains(u"${"))
            return text.toLower();
    return {};
}

QString hostIn(const QString& address) {
    static const QRegularExpression around(R"(^.*://|[:/].*$)");
    return address.trimmed().toLower().remove(around);
}

/// Counts the things that both sides name and agree on; one that differs makes it -1.
class Score {
public:
    void add(bool agrees) { value_ = agrees && value_ >= 0 ? value_ + 1 : -1; }
    int value() const { return value_; }

private:
    int value_ = 0;
};

/// One side may give a machine or account by its short name. Redshift's namespace has only cluster and region.
bool isSameHost(const Server& server, const QString& ours, const QString& space) {
    const QString theirs = hostIn(space);
    if (space.startsWith(u"redshift:") && ours.section('.', 0, 0) == theirs.section('.', 0, 0))
        return ours.count('.') == 0 || ours.contains(theirs.section('.', 1));
    return ours == theirs || ours.startsWith(theirs + '.') || theirs.startsWith(ours + '.') ||
           firstText(server, {"account"}) == theirs;
}

int agreementOfPath(const Server& server, const Address& address) {
    static const QRegularExpression variablePart(R"(/[^/]*[{*].*$|/$)");
    const QString folder = firstText(server, {"location", "path"}).remove(variablePart).section("://", -1);
    const QString whole = (address.space + '/' + address.name).toLower().replace("//", "/");
    if (folder.isEmpty())
        return server.node ? -1 : 0;
    return whole.contains(folder.startsWith("./") ? folder.mid(1) : folder) ? 1 : -1;
}

/// Schema and database as a server has them. Where there are no schemas, the database stands in that place.
std::pair<QString, QString> qualifiersOf(const Server& server) {
    static const QStringList withoutSchemas{"mysql",  "mariadb",    "glue",   "hive",
                                            "impala", "clickhouse", "pubsub", "teradata"};
    const QString type = firstText(server, {"type"});
    const QString schema = firstText(server, {"schema", "dataset"});
    const QString database = firstText(server, {"database", "catalog", "project"});
    if (schema.isEmpty() && withoutSchemas.contains(type))
        return {database, {}};
    return {schema, type == "duckdb" && database.contains('.') ? QFileInfo(database).completeBaseName() : database};
}

int agreementOfServer(const Server& server, const QStringList& stored, const Address& address,
                      const QHash<QString, QString>& usual) {
    const QString dotted = dottedNameOf(address);
    if (dotted.contains('/'))
        return agreementOfPath(server, address);
    const QStringList parts = nameParts(dotted);
    const auto before = [](const QStringList& name, int steps) { return name.value(name.size() - 1 - steps); };
    const auto [schema, database] = qualifiersOf(server);
    Score score;
    for (const auto& [steps, ofServer] : {std::pair{1, schema}, std::pair{2, database}}) {
        const QString ours = stored.size() > steps ? before(stored, steps) : ofServer;
        const QString theirs = before(parts, steps);
        if (!ours.isEmpty() && !theirs.isEmpty())
            score.add(usual.value(ours, ours) == usual.value(theirs, theirs));
    }
    const QStringList hosts = firstText(server, {"host"}).split(',', Qt::SkipEmptyParts);
    if (!hosts.isEmpty() && address.space.contains(u"://") && !hostIn(address.space).isEmpty())
        score.add(std::ranges::any_of(
            hosts, [&](const QString& host) { return isSameHost(server, hostIn(host), address.space); }));
    return score.value();
}

/// Of one contract's versions, the dataset is the oldest that is in force, as for every reader that names none.
void chooseAmong(std::vector<Target> all, std::vector<Target>& chosen, std::vector<Target>& otherVersions) {
    std::ranges::sort(all, {}, [](const Target& target) {
        const Contract& contract = *target.contract;
        return std::tuple(contract.id, !isInForce(contract), contract.status == Status::Retired, lineOf(contract),
                          -contract.version.minor, contract.file);
    });
    for (const Target& target : all)
        if (chosen.empty() || chosen.back().contract->id != target.contract->id)
            chosen.push_back(target);
        else if (isInForce(*target.contract) && target.contract != chosen.back().contract)
            otherVersions.push_back(target);
}

int agreementOf(const Target& target, const Address& address, const QHash<QString, QString>& usualNames) {
    const QStringList stored = nameParts(target.object->storedName());
    int best = target.contract->servers.empty() ? agreementOfServer({}, stored, address, usualNames) : -1;
    bool elsewhere = false;
    for (const Server& server : target.contract->servers) {
        const int score = agreementOfServer(server, stored, address, usualNames);
        elsewhere = elsewhere || score < 0;
        best = std::max(best, score);
    }
    if (best != 0)
        return best;
    // A local sample agrees with every table by saying nothing; it does not outvote a server that disagrees.
    if (elsewhere)
        return -1;
    const QString schema = address.name.section('.', -2, -2);
    return address.name.contains('.') && schema.compare(target.contract->domain, Qt::CaseInsensitive) == 0 ? 1 : 0;
}

/// A name without its schema means a table of the reader's own repository, if that has one.
void preferOwn(std::vector<Target>& fitting, const QString& repository) {
    const auto isElsewhere = [&](const Target& target) {
        return repositoryOfPath(target.contract->file) != repository;
    };
    if (!std::ranges::all_of(fitting, isElsewhere))
        std::erase_if(fitting, isElsewhere);
}

} // namespace

QString mappingTo(const Target& object) {
    return object.contract->objects.size() > 1 ? object.contract->id + '#' + object.object->name : object.contract->id;
}

DatasetMatcher::DatasetMatcher(const Mesh& mesh) {
    for (const Contract* contract : mesh.allContracts())
        for (const SchemaObject& object : contract->objects)
            if (const QStringList parts = nameParts(object.storedName());
                !parts.isEmpty() && !mesh.isShadowed(*contract))
                byName_.insert(parts.last(), {contract, &object});
    for (const Mesh* repository : mesh.repositories())
        readSettings(mesh, *repository);
}

void DatasetMatcher::readSettings(const Mesh& mesh, const Mesh& repository) {
    const yaml::Node settings = repository.settings().root()["lineage"];
    Vocabulary& vocabulary = vocabularies_[repository.parts().repository];
    for (const auto& [name, others] : settings["names"].entries())
        for (const QString& other : others.texts())
            vocabulary.usualNames.insert(other.toLower(), name.text().toLower());
    for (const auto& [table, meaning] : settings["tables"].entries()) {
        const std::vector<const Contract*> lines = mesh.linesOf(meaning.text().section('#', 0, 0));
        const QString name = meaning.text().section('#', 1);
        const SchemaObject* object = nullptr;
        if (!lines.empty() && !lines.front()->objects.empty())
            object = name.isEmpty() ? &lines.front()->objects.front() : lines.front()->findObject(name);
        if (object || meaning.text() == noMapping)
            vocabulary.mapped.insert(table.text().toLower(), {object ? lines.front() : nullptr, object});
        else if (&repository == &mesh)
            findings_.push_back(
                {"lineage/unplaced-table", Severity::Warning, placeOf(settingsFileName, meaning),
                 Tr::phrase("%1 is mapped to “%2”, which is no table of a contract. Write its id, or ID#OBJECT.")
                     .arg(table.text(), meaning.text())});
    }
}

const DatasetMatcher::Vocabulary& DatasetMatcher::vocabularyOf(const QString& repository) const {
    const auto found = vocabularies_.find(repository);
    return (found == vocabularies_.end() ? vocabularies_.begin() : found)->second;
}

bool DatasetMatcher::isMappedIn(const QString& repository, const QString& key) const {
    const QHash<QString, Target>& mapped = vocabularyOf(repository).mapped;
    return !mapped.isEmpty() && mapped.contains(key.toLower());
}

/// The repository that was opened may tell what a table is for all, and dismiss it only for itself.
std::optional<Target> DatasetMatcher::mappingOf(const QString& key, const QString& repository) const {
    if (isMappedIn(repository, key))
        return vocabularyOf(repository).mapped.value(key.toLower());
    const Target ours = isMappedIn({}, key) ? vocabularyOf({}).mapped.value(key.toLower()) : Target();
    return ours.contract ? std::optional(ours) : std::nullopt;
}

Placement DatasetMatcher::placeAt(const Target& target) const {
    Placement placement{Ground::Mapped, target};
    placement.fitting = placement.namesakes = {target};
    for (const Target& other : byName_.values(nameParts(target.object->storedName()).value(0)))
        if (other.contract != target.contract && other.contract->id == target.contract->id &&
            isInForce(*other.contract))
            placement.possibly.push_back(other);
    return placement;
}

Placement DatasetMatcher::place(const QString& key, const std::vector<Address>& addresses, Naming naming,
                                const QString& repository) const {
    if (const std::optional<Target> mapped = mappingOf(key, repository))
        return mapped->contract ? placeAt(*mapped) : Placement{Ground::Dismissed};
    int best = 0;
    std::vector<Target> fitting, namesakes, unused;
    for (const Address& address : addresses) {
        const QStringList parts = nameParts(dottedNameOf(address));
        for (const Target& target : byName_.values(parts.value(parts.size() - 1))) {
            namesakes.push_back(target);
            int score = agreementOf(target, address, vocabularyOf(repository).usualNames);
            if (const QString home = repositoryOfPath(target.contract->file); home != repository)
                score = std::max(score, agreementOf(target, address, vocabularyOf(home).usualNames));
            if (score > best)
                fitting.clear();
            if (score >= best)
                fitting.push_back(target);
            best = std::max(best, score);
        }
    }
    const bool isBare = naming == Naming::Written && !addresses.front().name.contains('.');
    if (isBare)
        preferOwn(fitting, repository);
    Placement placement;
    chooseAmong(std::move(namesakes), placement.namesakes, unused);
    chooseAmong(std::move(fitting), placement.fitting, placement.possibly);
    if (placement.fitting.empty())
        return placement;
    placement.ground = best > 0 ? Ground::Exact : Ground::NameAlone;
    placement.isSure = best > 0 || naming == Naming::Recorded;
    placement.needsNamedColumn = isBare;
    if (placement.fitting.size() == 1)
        placement.target = placement.fitting.front();
    else if (placement.needsNamedColumn)
        placement.possibly.clear();
    else
        std::ranges::copy(placement.fitting, std::back_inserter(placement.possibly));
    return placement;
}

} // namespace mw::lineage
