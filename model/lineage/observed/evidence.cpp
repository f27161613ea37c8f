#include "model/lineage/observed/evidence.h"

#include "model/lineage/observed/archived_pieces.h"
#include "model/lineage/observed/linker.h"

namespace mw::lineage {
namespace {

const ObservationsPtr& eventsIn(const Attachment& file, const cache::Store* store) {
    const auto key = [&] { return cache::Digest::of(QByteArray("events"), file.path, file.digest()); };
    const auto read = [&] {
        return std::make_shared<const Observations>(readOpenLineage(file.reading.bytes, file.path));
    };
    return file.memo.get<ObservationsPtr>([&] { return cache::recall(store, cache::Book::Lineage, key, read); });
}

/// Whether the name stands in lists of a query, and is never given to anything.
bool isOnlySelected(const QString& query, const QString& name) {
    const QString word = QRegularExpression::escape(name) + R"(\b)";
    const auto countOf = [&](const QString& pattern) {
        return query.count(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    const qsizetype listed = countOf(R"((?:\bselect\s|[,.])\s*)" + word + R"((?=\s*(?:,|from\b)))");
    return listed > 0 && listed == countOf(R"(\b)" + word) && !name.startsWith(u"current_", Qt::CaseInsensitive);
}

} // namespace

/// Joins the names that symlinks give one dataset, in whichever files they stand.
class Symlinks {
public:
    void add(const std::vector<Address>& addresses) {
        const size_t joint = groupOf(addresses.front());
        for (const Address& address : addresses)
            if (const size_t other = groupOf(address); other != joint)
                for (const Address& moved : std::exchange(groups_[other], {})) {
                    groups_[joint].push_back(moved);
                    indexes_[{moved.space, moved.name}] = joint;
                }
    }
    const std::vector<Address>& allNamesOf(const Address& address) { return groups_[groupOf(address)]; }

private:
    size_t groupOf(const Address& address) {
        const auto [entry, isNew] = indexes_.try_emplace({address.space, address.name}, groups_.size());
        if (isNew)
            groups_.push_back({address});
        return entry->second;
    }

    std::map<std::pair<QString, QString>, size_t> indexes_;
    std::vector<std::vector<Address>> groups_;
};

LineageFileState stateOf(const Attachment& file, const LineageSource& source, const cache::Store* store) {
    if (!file.reading.isRead())
        return {{{"lineage/malformed-file", Severity::Error, placeOf(settingsFileName, source.entry),
                  Phrase::literal(file.reading.problem)}}};
    if (source.kind == LineageSource::Kind::Dbt)
        return {manifestIn(file, store).findings, manifestIn(file, store).nodes.empty()};
    return {eventsIn(file, store)->findings, eventsIn(file, store)->datasets.empty()};
}

class EvidenceBuilder {
public:
    explicit EvidenceBuilder(const Mesh& mesh) : mesh_(mesh) {}

    Evidence build() {
        for (const Mesh* repository : mesh_.repositories())
            for (const LineageSource& source : repository->lineageSources())
                addFilesOf(source, repository == &mesh_);
        Pieces pieces = piecesOf(mesh_);
        result_.codeFiles = pieces.codeFiles;
        result_.unreadCode = std::move(pieces.unread);
        if (pieces.all.empty() && result_.observations.empty())
            return std::move(result_);
        const DatasetMatcher matcher(mesh_);
        std::ranges::copy(matcher.findings(), std::back_inserter(result_.findings));
        Linked linked = link(pieces.all, matcher);
        addTraced(linked);
        for (const ObservationsPtr& seen : result_.observations)
            for (const Dataset& dataset : seen->datasets)
                place(dataset, *seen, linked, matcher);
        findConnected();
        result_.built = std::move(linked.placements);
        return std::move(result_);
    }

private:
    void addFilesOf(const LineageSource& source, bool isOwn) {
        if (source.files.empty() && isOwn)
            result_.findings.push_back(
                {"lineage/missing-file", Severity::Warning, placeOf(settingsFileName, source.entry),
                 Tr::phrase("No file matches “%1”, so its lineage is unknown. Generate the file or correct the path.")
                     .arg(source.entry.text())});
        for (const AttachmentPtr& file : source.files) {
            const auto [findings, isEmpty] = stateOf(*file, source, mesh_.store());
            if (isOwn)
                std::ranges::copy(findings, std::back_inserter(result_.findings));
            if (!isEmpty && std::ranges::count(findings, Severity::Error, &Finding::severity) == 0)
                result_.tellingFiles.insert(file->path);
            if (isEmpty || source.kind != LineageSource::Kind::OpenLineage)
                continue;
            for (const Dataset& dataset : result_.observations.emplace_back(eventsIn(*file, mesh_.store()))->datasets)
                symlinks_.add(dataset.addresses);
        }
    }

    void addIfModel(const Piece& piece, const TracedPiece& traced) {
        const code::Kind kind = piece.unit->kind;
        if (piece.table.isEmpty() ||
            (kind != code::Kind::DbtModel && kind != code::Kind::DbtSnapshot && kind != code::Kind::SqlMeshModel))
            return;
        const auto own = std::ranges::find(traced.made, piece.name, &NamedTable::name);
        NamedTable made = own == traced.made.end() ? NamedTable() : *own;
        dropWhatCannotBeBuilt(piece, *traced.observations, made.columns.names);
        if (made.columns.isComplete)
            modelColumns_.insert(piece.name, made.columns.names);
        if (piece.unit->declaredColumns)
            made.columns = {*piece.unit->declaredColumns, true};
        if (!piece.unit->isEphemeral && piece.repository().isEmpty())
            result_.models.push_back({piece.name, piece.table,
                                      code::findFile(mesh_.code(), piece.codeFile) ? piece.codeFile : piece.evidence,
                                      piece.evidence, made.columns.names, made.columns.isComplete || made.isListed,
                                      piece.unit->owner});
    }

    /// A column that is only selected by its name, from models that do not have it.
    void dropWhatCannotBeBuilt(const Piece& piece, const Observations& seen, QStringList& columns) const {
        const auto isFromModel = [&](const Flow& flow) {
            return modelColumns_.contains(seen.datasets[size_t(flow.from)].name());
        };
        if (seen.flows.empty() || !std::ranges::all_of(seen.flows, isFromModel))
            return;
        QSet<QString> fed;
        for (const Flow& flow : seen.flows)
            fed << flow.toColumn;
        columns.removeIf([&](const QString& column) {
            return !fed.contains(column) && isOnlySelected(piece.unit->sql.string(), column);
        });
    }

    void addTraced(const Linked& linked) {
        std::map<std::pair<QString, QString>, QStringList> vague; // by manifest and cause
        for (const auto& [piece, traced] : linked.traced) {
            addIfModel(*piece, *traced);
            if (!traced->observations->flows.empty())
                result_.observations.push_back(traced->observations);
            const bool isVague = piece->origin == Origin::Dbt && !traced->vagueness.isEmpty();
            if (isVague && piece->repository().isEmpty())
                vague[{piece->evidence, traced->vagueness}] << piece->name.section(u'.', -1);
            else if (!isVague && !traced->problem.isEmpty())
                result_.unreadCode.push_back({{piece->evidence}, traced->problem});
        }
        for (const auto& [group, names] : vague)
            result_.findings.push_back({"lineage/table-level-only",
                                        Severity::Info,
                                        {group.first},
                                        Tr::phrase("Only table-level, possible lineage is known for %1: %2.")
                                            .arg(names.size() > 5 ? Tr::phrase("%1 models").arg(names.size())
                                                                  : Phrase::literal(names.join(", ")),
                                                 group.second)});
    }

    /// Whether, in that repository, the name stands for the table that some code makes under it.
    static bool isKnownIn(const QString& repository, const QString& name, const DatasetMatcher& matcher) {
        const bool isBare = !name.contains(u'.') && !name.contains(u':');
        return repository.isEmpty() || (!isBare && !matcher.isMappedIn(repository, name));
    }

    void place(const Dataset& dataset, const Observations& seen, const Linked& linked, const DatasetMatcher& matcher) {
        const bool isEvent = seen.origin == Origin::OpenLineage;
        const std::vector<Address>& addresses =
            isEvent ? symlinks_.allNamesOf(dataset.addresses.front()) : dataset.addresses;
        const QString& name = addresses.front().name;
        const QString repository = repositoryOfPath(seen.file);
        const QString key = repository + u'\n' + name.toLower() + u'\n' + addresses.front().space +
                            QChar(u'0' + int(dataset.naming)) + dataset.consumerType;
        size_t& index = known_[key];
        if (index == 0) {
            Evidence::Placed& placed = result_.placed_.emplace_back(Evidence::Placed{name});
            index = result_.placed_.size();
            if (const auto made = linked.placements.constFind(name.toLower());
                !isEvent && made != linked.placements.cend() && isKnownIn(repository, name, matcher))
                placed.placement = *made;
            else if (dataset.consumerType.isEmpty())
                placed.placement = matcher.place(name, addresses, dataset.naming, repository);
            reportIfAmbiguous(placed, seen);
        }
        result_.indexes_.insert(&dataset, index - 1);
    }

    void reportIfAmbiguous(const Evidence::Placed& placed, const Observations& seen) {
        const std::vector<Target>& fitting = placed.placement.fitting;
        if (fitting.size() < 2 || isForeign(seen.file))
            return;
        Phrase phrase =
            placed.placement.needsNamedColumn
                ? Tr::phrase(
                      "%1 could be %2 or %3, so its readers count for neither. Write its schema, or map it under “lineage.tables”.")
                : Tr::phrase(
                      "%1 could be %2 or %3, so its readers count for both. Give their servers a database and schema.");
        result_.findings.push_back(
            {"lineage/ambiguous-dataset",
             Severity::Warning,
             {seen.file},
             std::move(phrase).arg(placed.name, hint(fitting[0].text()), hint(fitting[1].text()))});
    }

    /// Spreads from the contracts along the flows, one way and then the other. Models count as they are.
    void findConnected() {
        const size_t count = result_.observations.size();
        std::vector<bool> isConnected(count);
        for (const bool down : {true, false}) {
            QMultiHash<QString, size_t> waiting;
            std::vector<size_t> open;
            for (size_t i = 0; i < count; ++i)
                for (const Dataset& dataset : result_.observations[i]->datasets) {
                    const Evidence::Placed& placed = result_.placed(dataset);
                    if (!placed.placement.namesakes.empty() || placed.placement.isFirm())
                        open.push_back(i);
                    else if (down ? dataset.consumerType.isEmpty() : dataset.isBuilt)
                        waiting.insert(placed.name, i);
                }
            std::vector<bool> isReached(count);
            while (!open.empty()) {
                const size_t i = open.back();
                open.pop_back();
                if (isReached[i])
                    continue;
                isReached[i] = isConnected[i] = true;
                for (const Dataset& dataset : result_.observations[i]->datasets)
                    if (const QString& name = result_.placed(dataset).name; dataset.isConsumer() == down) {
                        std::ranges::copy(waiting.values(name), std::back_inserter(open));
                        waiting.remove(name);
                    }
            }
        }
        const auto isModel = [](const Dataset& dataset) {
            return dataset.kind >= code::Kind::DbtModel && dataset.kind <= code::Kind::SqlMeshModel;
        };
        for (size_t i = 0; i < count; ++i)
            if (const Observations& seen = *result_.observations[i];
                isConnected[i] || seen.origin != Origin::Code || std::ranges::any_of(seen.datasets, isModel))
                result_.connected.push_back(&seen);
    }

    const Mesh& mesh_;
    Evidence result_;
    Symlinks symlinks_;
    /// Of the models whose columns are all known.
    QHash<QString, QStringList> modelColumns_;
    QHash<QString, size_t> known_; ///< one more than the index
};

const Evidence& Evidence::of(const Mesh& mesh) {
    return mesh.memo.get<Evidence>([&] {
        Evidence evidence = EvidenceBuilder(mesh).build();
        if (mesh.store() != nullptr)
            mesh.store()->save();
        return evidence;
    });
}

} // namespace mw::lineage
