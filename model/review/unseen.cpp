#include "model/base/text.h"
#include "model/lineage/subscriptions.h"
#include "model/lint/lint.h"
#include "model/mesh/discovery.h"
#include "model/review/moving_off.h"
#include "model/review/steps.h"

// Which blind spots could matter to a change.
namespace mw::review {
namespace {

void addNamesOf(const Contract& contract, QSet<QString>& names) {
    names << contract.id << contract.file.section('/', -1);
    for (const SchemaObject& object : contract.objects)
        names << object.name << object.storedName().section('.', -1);
}

/// Whoever reads the contract, or anything that its change reaches, has to write one of these.
QSet<QString> namesReachedBy(const ContractReview& review, const Mesh& mesh) {
    QSet<QString> names;
    addNamesOf(*review.before, names);
    for (const lineage::Consumer& consumer : review.consumers) {
        if (consumer.effect == lineage::Consumer::Effect::Unaffected)
            continue;
        if (const MeshFile* file = mesh.file(consumer.key); file && file->contract)
            addNamesOf(*file->contract, names);
        else if (!file)
            names << consumer.title.section('.', -1);
    }
    return names;
}

QString textOfFile(const MeshFile* file) {
    return file ? decodeText(file->document.bytes()) : QString();
}

/// What Git has at that path, whether or not that side's settings exclude it.
QByteArray contentIdIn(const Mesh& mesh, const QString& path) {
    for (const std::vector<Unread>& known : {mesh.unread(), mesh.tree().gaps()})
        if (const auto twin = std::ranges::find(known, path, &Unread::path); twin != known.end())
            return twin->contentId;
    return {};
}

/// JSON under any other name is mostly data, which counts only once it was seen to be a contract.
bool mayBeChangedContract(const Unread& unread, const Mesh& other) {
    if (unread.contentId.isEmpty() || unread.contentId == contentIdIn(other, unread.path))
        return false;
    const bool isData = unread.path.endsWith(".json", Qt::CaseInsensitive) && !isNamedAsOne(unread.path);
    return !isData || other.file(unread.path) != nullptr;
}

bool seemsProduct(const MeshFile& file) {
    static const QRegularExpression product(R"(kind["']?\s*:\s*["']?DataProduct|dataProductSpecification)",
                                            QRegularExpression::CaseInsensitiveOption);
    return file.product || file.path.contains(".odps.") || (!file.contract && textOfFile(&file).contains(product));
}

/// Why a part of a file that names the contract was not read; nothing when all of it was.
std::optional<Finding> unreadPartNaming(const MeshFile& file, const QString& id) {
    for (const Finding& finding : lint::lintFile(file)) {
        const bool isStrayKey = finding.rule == "standard/unknown-key" || finding.rule == "contract/misspelled-key";
        const QString unread = isStrayKey ? yaml::toYaml(file.asset()->node.at(finding.place.pointer).value())
                               : finding.rule == "yaml/multiple-documents" || finding.rule == "yaml/duplicate-key"
                                   ? textOfFile(&file)
                                   : QString();
        if (mentionsAny(unread, {id}))
            return finding;
    }
    static const QRegularExpression pattern("[*?%]");
    for (const InputPort* port : file.product ? lineage::portsOf(*file.product) : std::vector<const InputPort*>())
        if (port->contractId == id && port->fields && port->fields->join(' ').contains(pattern))
            return Finding{{},
                           Severity::Error,
                           placeOf(file.path, port->node),
                           Tr::phrase("Its “fields” hold a pattern. Name each column, or leave the list out.")};
    return std::nullopt;
}

class SpotFinder {
public:
    SpotFinder(Sides& sides, Review& review, const Options& options)
        : sides_(sides), review_(review), options_(options) {}

    void run() {
        if (sides_.baseline.missing)
            addMissingBase(*sides_.baseline.missing);
        addChangedFiles();
        addRepositories();
        for (const Mesh* mesh : {&sides_.landed(), &sides_.tip})
            for (BlindSpot& spot : blindSpotsOf(*mesh))
                if (spot.repository.isEmpty())
                    add(std::move(spot), *mesh);
        for (const ContractReview& contract : review_.contracts)
            addPartlyRead(contract);
        for (ContractReview& contract : review_.contracts)
            weighFor(contract);

        std::ranges::stable_sort(spots_, std::greater(), [](const Spot& each) { return each.spot.counts; });
        for (Spot& each : spots_)
            review_.blindSpots.push_back(std::move(each.spot));
        review_.coverage = Coverage::of(sides_.landed());
        review_.coverage.blindSpots = int(spots_.size());
    }

private:
    struct Spot {
        BlindSpot spot;
        /// What can be read of it as plain text, on either side; none when it could say anything.
        std::optional<QString> words;
    };

    void add(BlindSpot spot, const Mesh& mesh) {
        const MeshFile* file = spot.kind == BlindSpot::Kind::UnreadableFile ? mesh.file(spot.place.file) : nullptr;
        const bool isUnread =
            std::ranges::count(mesh.repositoryWith(spot.place.file).unread(), spot.place.file, &Unread::path) > 0;
        auto words = file && !isUnread ? std::optional(textOfFile(file)) : std::nullopt;
        if (spot.kind == BlindSpot::Kind::UnreadableFile && mesh.codeFile(spot.place.file))
            words = wordsOfCode(mesh, spot.place.file);
        const auto known = std::ranges::find_if(spots_, [&](const Spot& other) {
            return other.spot.place.file == spot.place.file &&
                   (spot.place.file != settingsFileName || other.spot.phrase == spot.phrase);
        });
        if (known == spots_.end() && &mesh != &sides_.landed())
            spot.phrase = Tr::phrase("On %1, %2 cannot be searched. This change puts that right, which counts once it "
                                     "has landed. Publish that part first, or record a waiver.")
                              .arg(sides_.baseline.title(),
                                   spot.place.file == settingsFileName ? Tr::tr("a lineage file") : spot.place.file);
        if (known == spots_.end())
            spots_.push_back({std::move(spot), words});
        else
            known->words = known->words && words ? std::optional(*known->words + '\n' + *words) : std::nullopt;
    }

    void addRepositories() {
        const Mesh& landed = sides_.landed();
        for (BlindSpot& spot : unseenRepositories(landed)) {
            const Peer& peer = *landed.peers().named(spot.repository);
            // Without the company's rules, no change of a contract can be judged.
            if (hidesPolicy(peer) && review_.files.size() > review_.files.count(settingsFileName))
                makeCount(spot, {"hub", peer.name(), peer.commit});
            spots_.push_back({std::move(spot), std::nullopt});
        }
        for (const BlindSpot& spot : unseenRepositories(sides_.tip))
            addIfDropped(spot, *sides_.tip.peers().named(spot.repository));
    }

    /// No later change would miss the consumers in it.
    void addIfDropped(BlindSpot spot, const Peer& peer) {
        const auto isTheSame = [&](const Peer& now) {
            return now.isSameAs(peer) || (now.state == Peer::State::Refused && now.name() == peer.name());
        };
        if (std::ranges::any_of(sides_.landed().peers().all, isTheSame))
            return;
        spot.phrase = Tr::phrase("This change stops listing the repository %1, whose consumers are not known. Have it "
                                 "fetched first, or record a waiver. %2")
                          .arg(peer.name(), spot.phrase);
        if (peer.state != Peer::State::Refused && options_.onlyFile.isEmpty())
            makeCount(spot, {"dropped", peer.name(), peer.listing.url});
        spots_.push_back({std::move(spot), std::nullopt});
    }

    void makeCount(BlindSpot& spot, const QStringList& identity) const {
        spot.fingerprint = fingerprintOf(identity);
        spot.counts = !review_.records.about(spot.fingerprint).waiverOn(options_.today);
    }

    /// It may be huge, so it is read only when something rests on the search.
    std::optional<QString> wordsOfCode(const Mesh& mesh, const QString& path) const {
        constexpr qint64 largest = 256 << 20;
        const auto restsOnSearch = [](const ContractReview& each) {
            return std::ranges::any_of(each.changes, &JudgedChange::restsOnSearch);
        };
        if (std::ranges::none_of(review_.contracts, restsOnSearch))
            return QString();
        const Reading reading = mesh.read(path, largest);
        if (!reading.isRead() || reading.bytes.size() == largest)
            return std::nullopt;
        return decodeText(reading.bytes).replace(QChar::Null, u' ');
    }

    /// Looked for only where it could matter, as most stray keys hide nothing.
    void addPartlyRead(const ContractReview& contract) {
        if (std::ranges::none_of(contract.changes, &JudgedChange::restsOnSearch) || contract.before->id.isEmpty())
            return;
        const QString& id = contract.before->id;
        for (const Mesh* mesh : {&sides_.landed(), &sides_.tip})
            for (const auto& file : mesh->allFiles()) {
                const Asset* asset = file->asset();
                if (asset && asset->status != Status::Retired)
                    addUnresolvedLinks(*file);
                if (!asset || asset->id == id || asset->status == Status::Retired ||
                    (!file->product && lint::lintFile(*file).empty()) ||
                    !file->document.copyOfText().contains(id.toUtf8()))
                    continue;
                if (const auto part = unreadPartNaming(*file, id))
                    add({BlindSpot::Kind::UnreadableFile, part->place,
                         Tr::phrase("%1 is read only in part. %2").arg(file->path, part->phrase)},
                        *mesh);
            }
    }

    /// A link that is a variable without a default could lead to any contract.
    void addUnresolvedLinks(const MeshFile& file) {
        const auto isKnown = [&](const Spot& each) { return each.spot.place.file == file.path; };

        for (const Finding& finding : lint::lintFile(file))
            if (finding.rule == "lineage/unresolved-variable" && std::ranges::none_of(spots_, isKnown))
                spots_.push_back({{BlindSpot::Kind::UnreadableFile, finding.place,
                                   Tr::phrase("%1 is read only in part. %2").arg(file.path, finding.phrase)},
                                  std::nullopt});
    }

    void addMissingBase(const MissingBase& missing) {
        const bool hasNothing = sides_.head.files().empty() && sides_.head.unread().empty();
        // In the base branch's own place, such a branch would take every contract away.
        const bool isHarmless =
            missing.reason == MissingBase::Reason::Unrelated && hasNothing && sides_.baseline.isProposal;
        spots_.push_back({{BlindSpot::Kind::Base, {}, Phrase::literal(missing.message), !isHarmless}, QString()});
    }

    void addChangedFiles() {
        for (const auto& [side, other] : {std::pair(&sides_.head, &sides_.base), std::pair(&sides_.base, &sides_.head)})
            for (const Unread& unread : side->unread())
                if (mayBeChangedContract(unread, *other))
                    addChanged(unread.path, Phrase::literal(unread.problem), true);
        for (const QString& path : review_.files) {
            const MeshFile* before = sides_.base.file(path);
            const MeshFile* after = sides_.head.file(path);
            if (!before || seemsProduct(*before) || (before->isUnderstood() && !(after && after->document.error())))
                continue;
            if (!after && sides_.head.tree().read(path, yaml::maxBytes).bytes == before->document.bytes())
                continue;
            if (after && !after->isUnderstood())
                addChanged(path, Tr::phrase("Make it a valid ODCS contract, or record a waiver."), true);
            else
                addChanged(path, Tr::phrase("Compare the two texts yourself, and record a waiver."),
                           isRead(*before, after));
        }
    }

    /// Whether anything may have read a contract that does not parse at the base.
    bool isRead(const MeshFile& before, const MeshFile* after) const {
        const lineage::Graph& graph = lineage::Graph::of(sides_.head);
        if (after && after->contract && !lineage::directConsumers(graph, {{graph.slotOf({&*after->contract})}}).empty())
            return true;
        QSet<QString> unknownSources;
        for (const lineage::Node& node : lineage::Graph::of(sides_.tip).nodes())
            if (!node.asset())
                unknownSources << node.id << node.id.section('.', 0, -2) << node.id.section('.', -1);
        return mentionsAny(textOfFile(&before) + '\n' + textOfFile(after), unknownSources);
    }

    void addChanged(const QString& path, const Phrase& cure, bool matters) {
        const auto idIn = [&](const Mesh& mesh) {
            const MeshFile* file = mesh.file(path);
            return QString::fromLatin1(
                (file ? git::blobId(QByteArray(file->document.bytes()).replace("\r\n", "\n")) : contentIdIn(mesh, path))
                    .toHex());
        };
        if (std::ranges::any_of(spots_, [&](const Spot& known) { return known.spot.place.file == path; }))
            return;
        const QString fingerprint = fingerprintOf({"unreadable", path, idIn(sides_.base), idIn(sides_.head)});
        const bool isAsked = options_.onlyFile.isEmpty() || options_.onlyFile == path;
        const bool counts = matters && isAsked && !review_.records.about(fingerprint).waiverOn(options_.today);
        const Phrase phrase = Tr::phrase("%1 has changed, and cannot be read on both sides. %2").arg(path, cure);
        spots_.push_back({{BlindSpot::Kind::ChangedContract, {path}, phrase, counts, fingerprint}, QString()});
    }

    void weighFor(ContractReview& contract) {
        std::vector<Spot*> hiding;
        if (std::ranges::any_of(contract.changes, &JudgedChange::restsOnSearch) && !spots_.empty()) {
            const QSet<QString> names = namesReachedBy(contract, sides_.tip);
            for (Spot& each : spots_)
                if (!each.words || mentionsAny(*each.words, names))
                    hiding.push_back(&each);
        }
        bool needsHistory = false;
        for (JudgedChange& judged : contract.changes) {
            const bool isTransitive =
                contract.mode.transitive && !contract.exempt && judged.change.level > compat::Level::Cosmetic;
            const bool lacksHistory = (judged.restsOnHistory || isTransitive) && sides_.isHistoryCutShort();
            const bool lacksSearch = judged.restsOnSearch && !hiding.empty();
            if ((!lacksHistory && !lacksSearch) || isWaived(judged))
                continue;
            needsHistory = needsHistory || lacksHistory;
            for (Spot* each : lacksSearch ? hiding : std::vector<Spot*>())
                each->spot.counts = true;
            if (judged.settlement != Settlement::Open) {
                judged.settlement = Settlement::Incomplete;
                judged.explanation = lacksSearch ? Tr::tr("It may have a consumer that could not be seen.")
                                                 : Tr::tr("Its history could not be seen.");
            }
        }
        if (needsHistory)
            addShallowHistory();
    }

    /// A waiver covers what was not seen as it covers a consumer.
    bool isWaived(JudgedChange& judged) const {
        const Records records = review_.records.about(fingerprintOf(judged.change));
        if (const Record* waiver = judged.lapsedRecords.empty() ? records.waiverOn(options_.today) : nullptr)
            judged.waiver = *waiver;
        if (!judged.waiver)
            return false;
        judged.settlement = Settlement::Waived;
        judged.explanation = judged.waiver->terms();
        return true;
    }

    void addShallowHistory() {
        if (std::ranges::none_of(spots_, [](const Spot& known) { return known.spot.kind == BlindSpot::Kind::History; }))
            spots_.push_back(
                {{BlindSpot::Kind::History,
                  {},
                  Tr::phrase("The history is incomplete: this clone is shallow, so earlier versions, sunsets "
                             "and approvals are not known. Run git fetch --unshallow."),
                  true},
                 QString()});
    }

    Sides& sides_;
    Review& review_;
    const Options& options_;
    std::vector<Spot> spots_;
};

} // namespace

void findBlindSpots(Sides& sides, Review& review, const Options& options) {
    SpotFinder(sides, review, options).run();
}

} // namespace mw::review
