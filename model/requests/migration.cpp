#include "model/requests/migration.h"

#include "model/base/text.h"
#include "model/contract/reader.h"
#include "model/git/lines.h"
#include "model/lineage/ownership.h"
#include "model/requests/migrator.h"
#include "model/review/sunset.h"
#include "model/tree/disk_tree.h"

namespace mw::requests {
namespace {

class Planner {
public:
    Planner(const MeshPtr& working, const MigrationGoal& goal)
        : goal_(goal), migration_{working}, ownership_(*working, lineage::CodeOwners::in(working->tree())) {}

    Migration run() {
        for (const QString& to : goal_.to) {
            id_ = to.section('@', 0, 0);
            version_ = to.section('@', 1);
            requireConsumers();
            if (goal_.request.isEmpty())
                followPublished();
            else
                followRequest();
        }
        for (const auto& [path, bytes] : edits_.asKeyValueRange())
            migration_.changes.push_back({path, bytes});
        return std::move(migration_);
    }

private:
    const Mesh& working() const { return *migration_.mesh; }

    bool isChosen(const QString& name) const {
        return !name.isEmpty() && goal_.consumers.contains(name, Qt::CaseInsensitive);
    }

    /// Code without an owner is its producer's, unless that is in another repository.
    QString domainOfOwnerless(const Move& move) const {
        if (!isForeign(move.from.file))
            return move.mesh.domainOf(move.from);
        return ownership_.ownDomain().isEmpty() ? working().peers().ownName : ownership_.ownDomain();
    }

    /// A product and its contracts move together, since its ports say which versions they follow.
    bool isChosen(const Mesh& mesh, const MeshFile& file) const {
        const Asset* asset = file.asset();
        if (!asset || (file.contract && asset->id == id_))
            return false;
        const Product* product = file.product ? &*file.product : mesh.publisherOf(*file.contract);
        const QString domain = ownership_.ownerOf({mesh.domainOf(*asset), asset->owner}, file.path, false).domain;
        const auto isOfChosen = [this](const OutputPort& port) { return isChosen(port.contractId); };
        return isChosen(asset->id) || isChosen(domain) ||
               (product && (isChosen(product->id) || std::ranges::any_of(product->outputs, isOfChosen)));
    }

    void requireConsumers() const {
        const QStringList domains = domainsOf(working());
        for (const QString& name : goal_.consumers) {
            const auto isNamed = [&](const lineage::Node& node) {
                return node.id.compare(name, Qt::CaseInsensitive) == 0;
            };
            if (!domains.contains(name, Qt::CaseInsensitive) &&
                std::ranges::none_of(lineage::Graph::of(working()).nodes(), isNamed))
                throw Error(
                    Tr::tr("There is no consumer, product or domain “%1”. meshwright impact %2 lists the consumers.")
                        .arg(name, id_));
        }
    }

    const Contract& published() const {
        const QString& version = version_;
        const std::optional<Version> wanted = Version::parse(version.contains('.') ? version : version + ".0.0");
        const Contract* found = nullptr;
        for (const Contract* contract : working().versionsOf(id_))
            if (version.isEmpty() ? isInForce(*contract) || !found : wanted && lineOf(*contract) == lineOf(*wanted))
                found = contract;
        if (!found)
            throw Error(
                Tr::tr("There is no contract %1 here. Check its id and version, and get updates. If it is still "
                       "a request, name that too.")
                    .arg((id_ + ' ' + version_).trimmed()));
        return *found;
    }

    /// Else what has landed would be missed without a word.
    void requireUpToDate() const {
        if (!workingTreeOf(working().tree())->findRepository())
            return;
        const Branches branches(working());
        const git::Repository& repository = branches.repository();
        const QString start = repository.mergeBase(repository.resolve("HEAD"), branches.baseTip());
        if (start.isEmpty() || start == branches.baseTip())
            return;
        const MeshPtr tip = review::meshAt(branches.baseTip(), working());
        for (const Contract* contract : tip->versionsOf(id_))
            if (repository.entry(start, contract->file) != repository.entry(branches.baseTip(), contract->file))
                throw Error(
                    Tr::tr("%1 has a newer %2 than your files. Get updates first.").arg(branches.baseBranch(), id_));
    }

    void followPublished() {
        requireUpToDate();
        const Contract& to = published();
        for (const review::Revision& past : pastMajorsOf(to))
            move(to.file, to, past.file->document.bytes());
        for (const Contract* from : working().allContracts())
            if (!working().isShadowed(*from) && (from->id == id_ ? lineOf(*from) <= lineOf(to) : pointsInto(*from, to)))
                move(from->file, to);
    }

    /// The last text of each that this file has held, oldest first.
    std::vector<review::Revision> pastMajorsOf(const Contract& contract) const {
        const Peer* peer = working().peerOf(contract.file);
        const auto repository =
            peer ? std::optional(peer->tree->repository()) : workingTreeOf(working().tree())->findRepository();
        std::vector<review::Revision> past;
        Line line = lineOf(contract);
        for (review::Revision& revision : repository
                                              ? review::contractHistory(*repository, peer ? peer->commit : "HEAD",
                                                                        pathInRepository(contract.file), true)
                                              : std::vector<review::Revision>()) {
            const Contract* then = revision.contract();
            if (!then || then->id != contract.id || lineOf(*then) >= line)
                continue;
            line = lineOf(*then);
            if (lineOf(*working().contractFor(contract.id, then->versionText)) != line)
                past.insert(past.begin(), std::move(revision));
        }
        return past;
    }

    bool pointsInto(const Contract& from, const Contract& to) const {
        if (!from.document.text().contains("replacedBy"))
            return false;
        std::vector<Target> elements{{&from}};
        for (const SchemaObject& object : from.objects) {
            elements.push_back({&from, &object});
            for (const Property* property : object.allProperties())
                elements.push_back({&from, &object, property});
        }
        return std::ranges::any_of(elements, [&](const Target& element) {
            const std::optional<Target> replacement = replacementOf(working(), element);
            return replacement && replacement->contract->id == to.id;
        });
    }

    void followRequest() {
        const Survey survey(Branches(working()), migration_.mesh);
        const Request request = survey.named(survey.handleFor(goal_.request, Me::in(survey.branches().repository())));
        if (request.stage == Request::Stage::Landed)
            return followPublished();
        const git::Repository repository = survey.originOf(request.handle()).repository;
        const ProposedContract* newest = nullptr;
        for (const ProposedContract& proposed : request.contracts)
            if (proposed.id == id_ && !proposed.version.isEmpty() &&
                (!newest || Version::parse(newest->version) < Version::parse(proposed.version)))
                newest = &proposed;
        if (!newest)
            throw Error(Tr::tr("The request %1 brings no version of %2.").arg(request.name, id_));
        const auto textAt = [&](const QString& commit) {
            return repository.blob(repository.entry(commit, pathInRepository(newest->file)).id);
        };
        const Contract to = readContract(yaml::Document::parse(textAt(request.commit)), newest->file).value();
        for (const Contract* from : working().versionsOf(id_)) {
            const bool isInRequest = from->file == to.file && from->document.text() == to.document.text();
            if (isInRequest && repository.entry(request.mergeBase, pathInRepository(to.file)).isFile())
                move(from->file, to, textAt(request.mergeBase));
            else if (lineOf(*from) <= lineOf(to))
                move(from->file, to);
        }
    }

    /// Moves the chosen consumers off the contract in `file`, or off a past text of it.
    void move(const QString& file, const Contract& to, const Content& pastText = {}) {
        std::vector<FileChange> changes;
        for (const auto& [path, bytes] : edits_.asKeyValueRange())
            changes.push_back({path, bytes});
        if (pastText)
            changes.push_back({file, pastText});
        const MeshPtr mesh = changes.empty() ? migration_.mesh : working().with(changes);
        const Move move{*mesh, mesh->file(file)->contract.value(), to, pastText.has_value()};
        for (const auto& each : mesh->files())
            if (isChosen(*mesh, *each))
                keep(each->path, migrateDeclarations(move, *each, migration_));
        const auto uses = chosenCodeReading(move);
        for (const auto& [path, inFile] : uses.asKeyValueRange())
            keep(path, migrateCode(move, path, inFile, migration_));
    }

    QMap<QString, std::vector<lineage::CodeUse>> chosenCodeReading(const Move& move) const {
        const lineage::Graph& graph = lineage::Graph::of(move.mesh);
        QMap<QString, std::vector<lineage::CodeUse>> byFile;
        for (const lineage::EdgeId id : graph.edgesFromNode(graph.nodeOf(&move.from))) {
            const lineage::Node& reader = graph.nodeAt(graph.edge(id).to);
            if (!graph.edge(id).flow || reader.id == id_ || isForeign(graph.edge(id).observedIn->file))
                continue;
            const MeshFile* file = move.mesh.file(reader.key());
            const QString domain = reader.domain.isEmpty() ? domainOfOwnerless(move) : reader.domain;
            if (file ? isChosen(move.mesh, *file) : isChosen(reader.id) || isChosen(domain))
                for (lineage::CodeUse& use : lineage::codeUsesOf(graph, {id}))
                    byFile[use.file].push_back(std::move(use));
        }
        return byFile;
    }

    void keep(const QString& path, const Content& bytes) {
        if (bytes)
            edits_.insert(path, *bytes);
    }

    const MigrationGoal& goal_;
    /// Of the contract at hand.
    QString id_, version_;
    Migration migration_;
    const lineage::Ownership ownership_;
    QMap<QString, QByteArray> edits_;
};

void dropRepeats(std::vector<MigrationNote>& notes) {
    QSet<QString> told;
    std::erase_if(notes, [&](const MigrationNote& note) {
        const qsizetype before = told.size();
        return (told << note.line()).size() == before;
    });
}

} // namespace

std::optional<Successor> Move::successorOf(const Target& old) const {
    std::optional<Successor> found = successors.of(old);
    if (isPast && old.object)
        if (const Target same = resolveAgainst(to, old.text()); same.object && same.text() == old.text())
            return Successor{same};
    return found;
}

QString Move::whyStuck(const Target& old) const {
    const QString name = old.property ? old.property->path : old.object->name;
    if (const std::optional<Target> elsewhere = replacementOf(mesh, old))
        return Tr::tr("It reads %1, which %2 replaces. Migrate to that contract.").arg(name, elsewhere->text());
    return Tr::tr("It reads %1, and nothing takes its place in %2 %3.").arg(name, to.id, to.versionText);
}

Content Migration::textBefore(const QString& path) const {
    const MeshFile* file = mesh->file(path);
    return file ? Content(file->document.bytes()) : mesh->tree().read(path, code::sizeLimitOf(path) + 1).content();
}

QString Migration::diff() const {
    QString all;
    for (const FileChange& change : changes)
        all += QString("diff --git a/%1 b/%1\n").arg(change.path) +
               git::unifiedDiff(decodeText(textBefore(change.path).value()).toUtf8(),
                                decodeText(change.bytes.value()).toUtf8());
    return all;
}

Migration planMigration(const MeshPtr& working, const MigrationGoal& goal) {
    Migration migration = Planner(working, goal).run();
    dropRepeats(migration.done);
    dropRepeats(migration.left);
    return migration;
}

} // namespace mw::requests
