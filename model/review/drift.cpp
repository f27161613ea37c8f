#include "model/drift/findings.h"
#include "model/drift/news.h"
#include "model/mesh/code_files.h"
#include "model/review/moving_off.h"
#include "model/review/steps.h"

// What a change of code does to contracts, judged as if they had been edited.
namespace mw::review {
namespace {

using drift::Binding;
using drift::Difference;

/// One object of the change, beside what it was at the base.
struct Standings {
    drift::Held now;
    /// Null when the base did not have it.
    const drift::Held* before = nullptr;
};

/// The same object in a contract of another snapshot; null when that lacks it.
const drift::Held* heldIn(const Mesh& mesh, const Contract& contract, const Target& object) {
    const std::optional<Target> twin = counterpartOf(object, contract);
    for (const drift::Held& held : drift::heldAgainstCode(mesh, contract))
        if (held.object == twin)
            return &held;
    return nullptr;
}

QString fingerprintOfDrift(const Difference& difference) {
    return fingerprintOf({"drift", difference.target.contract->id, difference.identity()});
}

class DriftJudge {
public:
    DriftJudge(Sides& sides, Review& review, const Options& options)
        : sides_(sides), review_(review), options_(options) {
        const QStringList paths = differingCode(sides.base, sides.head) + differingLineageFiles(sides.base, sides.head);
        changed_ = QSet(paths.begin(), paths.end());
        for (const ContractReview& contract : review.contracts) {
            predecessors_.insert(contract.after, contract.before);
            for (const lineage::Consumer& consumer : lineage::affectedAmong(contract.consumers))
                reached_ << consumer.key;
        }
    }

    CodeVerdict run() {
        for (const Contract* contract : sides_.head.contracts())
            if (options_.onlyFile.isEmpty() || contract->file == options_.onlyFile)
                judge(*contract);
        if (&sides_.tip != &sides_.base && options_.onlyFile.isEmpty() && !changed_.isEmpty())
            for (const Contract* contract : sides_.landed().contracts())
                judgeNewPromises(*contract);
        return std::move(verdict_);
    }

private:
    const Contract* predecessorOf(const Contract& contract) const {
        const MeshFile* same = sides_.base.file(contract.file);
        return predecessors_.value(&contract, same && same->contract ? &*same->contract : nullptr);
    }

    void judge(const Contract& contract) {
        const Contract* before = predecessorOf(contract);
        for (const drift::Held& held : drift::heldAgainstCode(sides_.head, contract)) {
            Standings object{held, before ? heldIn(sides_.base, *before, held.object) : nullptr};
            if (contract.status == Status::Retired ||
                (object.now.binding.state == Binding::State::Unknown && !object.before))
                continue;
            followLostDefinition(object);
            const bool isComparable = object.before && object.before->binding.definition && !isOnlyReached(object);
            const drift::News news =
                isComparable ? drift::newsOf(object.now, sides_.head, *object.before, sides_.base) : drift::News();
            noteIfUnseen(object, news.hidesSomething);
            for (const drift::Drift& one : news.drift) {
                reviewOf(object).newDrift.push_back(one);
                if (one.difference.breaksPromise())
                    judgeAsEdit(object, one.difference);
            }
            if (isComparable && object.now.binding.definition && hasOtherCode(object))
                judgeWire(object);
        }
    }

    /// What the base branch has come to promise since the change left it.
    void judgeNewPromises(const Contract& landed) {
        const MeshFile* atTip = sides_.tip.file(landed.file);
        if (!atTip || !atTip->contract || !isInForce(*atTip->contract) || !differsIn(sides_.base, *atTip))
            return;
        for (const drift::Held& now : drift::heldAgainstCode(sides_.landed(), landed))
            if (const drift::Held* before = heldIn(sides_.tip, *atTip->contract, now.object);
                before && before->binding.definition)
                for (const drift::Drift& one : drift::newsOf(now, sides_.landed(), *before, sides_.tip).drift)
                    addIfUntold(one.difference);
    }

    void addIfUntold(const Difference& difference) {
        const QString fingerprint = fingerprintOfDrift(difference);
        if (!difference.isDrift() ||
            std::ranges::count(verdict_.findings, fingerprint, &ReviewFinding::fingerprint) > 0)
            return;
        Finding finding = drift::findingOf(difference);
        finding.phrase = Tr::phrase("On %1 as it is now: %2").arg(sides_.baseline.title(), finding.phrase);
        finding.fix.reset();
        tell(std::move(finding), fingerprint, true);
    }

    void tell(Finding finding, const QString& fingerprint, bool breaks) {
        const bool blocks = breaks && !isWaived(fingerprint);
        finding.severity = blocks ? Severity::Error : Severity::Warning;
        verdict_.findings.push_back({std::move(finding), true, blocks, fingerprint});
    }

    bool isWaived(const QString& fingerprint) const {
        return review_.records.about(fingerprint).waiverOn(options_.today) != nullptr;
    }

    bool hasChanged(const drift::SourcePtr& source) const {
        return source &&
               std::ranges::any_of(source->files, [this](const QString& path) { return changed_.contains(path); });
    }

    bool hasOtherCode(const Standings& object) const {
        return hasChanged(object.now.binding.definition.source) ||
               (object.before && hasChanged(object.before->binding.definition.source));
    }

    /// A model that hands on all columns of a contract loses what that loses. Its owner is asked as a consumer.
    bool isOnlyReached(const Standings& object) const {
        return reached_.contains(object.now.object.contract->file) && !hasOtherCode(object) &&
               !predecessors_.contains(object.now.object.contract);
    }

    /// Code that has lost its likeness to the contract, or that the change disowns, is judged one last time.
    void followLostDefinition(Standings& object) {
        Binding& binding = object.now.binding;
        const bool isLost = binding.state == Binding::State::Unknown || binding.state == Binding::State::Ambiguous ||
                            binding.state == Binding::State::Dismissed;
        if (!isLost || !object.before || !object.before->binding.definition)
            return;
        const Target& target = object.now.object;
        const drift::Definition& earlier = object.before->binding.definition;
        Binding last = drift::bindLike(sides_.head, earlier);
        const bool isAskedFor = binding.state == Binding::State::Dismissed ||
                                target.object->storedName() != object.before->object.object->storedName();
        if (last.definition || isAskedFor || binding.state == Binding::State::Ambiguous)
            verdict_.findings.push_back(
                {{"drift/unbound", Severity::Warning, placeOf(target.contract->file, target.object->node),
                  Tr::phrase("%1 was held against %2, and no longer is.")
                      .arg(target.object->name, earlier.source->place)}});
        if (!last.definition && (isAskedFor || binding.state == Binding::State::Ambiguous))
            return;
        binding = std::move(last);
        object.now.differences = drift::differencesOf(target, binding);
        if (binding.state == Binding::State::Unknown) {
            binding.definition.source = earlier.source;
            object.now.differences = {drift::missingObject(target, {earlier.source->place})};
        }
    }

    /// Whether the change may have done something to code that cannot be read.
    bool mayHaveTouched(const Standings& object) const {
        return predecessors_.contains(object.now.object.contract) || hasOtherCode(object) ||
               (object.before && object.before->binding.state != Binding::State::Broken) ||
               isMentionedInChange(*object.now.object.object);
    }

    bool isMentionedInChange(const SchemaObject& object) const {
        return std::ranges::any_of(changed_, [&](const QString& path) {
            const code::File* file = code::findFile(sides_.head.code(), path);
            return file && mentionsAny(path + u'\n' + file->text, {object.storedName().section(u'.', -1)});
        });
    }

    void noteIfUnseen(const Standings& object, bool isNewlyHidden) {
        const bool isBroken = object.now.binding.state == Binding::State::Broken;
        const std::optional<Finding> doubt = isBroken || isNewlyHidden ? drift::doubtAbout(object.now) : std::nullopt;
        if (!doubt)
            return;
        const bool matters = isNewlyHidden || mayHaveTouched(object);
        const Target& target = object.now.object;
        const QString fingerprint =
            fingerprintOf({"definition", target.text(), contentOf(object.now.binding.definition.source)});
        const bool counts = matters && !isWaived(fingerprint);
        verdict_.blindSpots.push_back({BlindSpot::Kind::Definition, doubt->place, doubt->phrase, counts, fingerprint});
        if (matters)
            list(*target.contract);
    }

    /// So that a waiver covers this state of the code, and no later one.
    QString contentOf(const drift::SourcePtr& source) const {
        QByteArray ids;
        for (const QString& path : source ? source->files : QStringList())
            if (const code::File* file = code::findFile(sides_.head.code(), path))
                ids += file->id.toHex();
        return QString::fromLatin1(ids);
    }

    void judgeAsEdit(const Standings& object, const Difference& difference) {
        ContractReview& review = reviewOf(object);
        const auto coded = drift::asCoded(*review.after, {difference});
        std::vector<compat::Change> changes =
            coded ? compat::diff(&coded->before, &coded->after, review.mode) : std::vector<compat::Change>();
        const bool breaks = !coded || std::ranges::any_of(changes, [](const compat::Change& change) {
            return change.level == compat::Level::Breaking || takesAway(change);
        });
        for (compat::Change& change : changes)
            if (change.level > compat::Level::Cosmetic)
                addChange(review, std::move(change), difference.target);

        tell(drift::findingOf(difference), fingerprintOfDrift(difference), breaks && !review.exempt);
    }

    /// The two definitions themselves, as a contract need not record numbers and defaults.
    void judgeWire(const Standings& object) {
        const drift::Definition& now = object.now.binding.definition;
        const drift::Definition& earlier = object.before->binding.definition;
        if (!drift::isWireFormat(now.format()) || now.format() != earlier.format() || now.source == earlier.source)
            return;
        const auto old = drift::contractOf(*earlier.table);
        const auto fresh = drift::contractOf(*now.table);
        if (!old || !fresh)
            return;
        const SchemaObject& promised = *object.now.object.object;
        const compat::Mode mode = reviewFor(object).mode;
        for (compat::Change& change : compat::diff(old.get(), fresh.get(), mode)) {
            if (!compat::concernsWire(change) || change.level <= compat::Level::Safe)
                continue;
            Target element = object.now.object;
            element.property = change.old.property ? promised.findProperty(change.old.property->path) : nullptr;
            // Nobody was promised a field that only the code has.
            if (!change.old.property || element.property)
                addChange(reviewOf(object), std::move(change), element);
        }
    }

    /// Ties the change to the elements of the real contracts.
    static void addChange(ContractReview& review, compat::Change change, const Target& element) {
        const std::optional<Target> old = counterpartOf(element, *review.before);
        const auto isTheSame = [&](const JudgedChange& known) {
            return known.change.rule == change.rule && old && known.change.old == *old;
        };
        if (!old || std::ranges::any_of(review.changes, isTheSame))
            return;
        change.old = *old;
        change.now = change.removes() ? Target{review.after, element.property ? element.object : nullptr} : element;
        change.place = placeOf(review.after->file, element.property ? element.property->node : element.object->node);
        change.phrase = Tr::phrase("In its code: %1").arg(change.phrase);
        review.level = std::max(review.level, change.level);
        review.changes.push_back({.change = std::move(change), .isInCode = true});
        std::ranges::stable_sort(review.changes, std::greater(),
                                 [](const JudgedChange& one) { return one.change.level; });
    }

    ContractReview reviewFor(const Standings& object) const {
        return unchangedReview(sides_, *object.before->object.contract, *object.now.object.contract);
    }

    ContractReview& reviewOf(const Standings& object) {
        const Contract* contract = object.now.object.contract;
        list(*contract);
        const auto known = std::ranges::find(review_.contracts, contract, &ContractReview::after);
        ContractReview& review =
            known != review_.contracts.end() ? *known : review_.contracts.emplace_back(reviewFor(object));
        for (const QString& path :
             object.before->binding.definition.source->files + object.now.binding.definition.source->files)
            if (changed_.contains(path) && review.changedCode.isEmpty())
                review.changedCode = path;
        return review;
    }

    void list(const Contract& contract) {
        if (!review_.files.contains(contract.file))
            review_.files << contract.file;
    }

    Sides& sides_;
    Review& review_;
    const Options& options_;
    QSet<QString> changed_;
    /// Of the contracts that are edited.
    QHash<const Contract*, const Contract*> predecessors_;
    /// The keys of the consumers of those edits.
    QSet<QString> reached_;
    CodeVerdict verdict_;
};

} // namespace

std::vector<drift::Drift> allDriftOf(const Review& review, const Contract& contract) {
    const auto judged = std::ranges::find(review.contracts, &contract, &ContractReview::after);
    std::vector<drift::Drift> all = judged == review.contracts.end() ? std::vector<drift::Drift>() : judged->newDrift;
    QSet<QString> known;
    for (const drift::Drift& one : all)
        known << one.difference.identity();
    for (drift::Drift& one : drift::driftOf(*review.head, contract))
        if (!known.contains(one.difference.identity()))
            all.push_back(std::move(one));
    return all;
}

drift::Standing standingIn(const Review& review, const Contract& contract) {
    const auto judged = std::ranges::find(review.contracts, &contract, &ContractReview::after);
    const bool hasDrifted =
        judged != review.contracts.end() && (!judged->newDrift.empty() || judged->hasChangeInCode());
    return hasDrifted ? drift::Standing::Drifted : drift::standingOf(*review.head, contract);
}

CodeVerdict findDrift(Sides& sides, Review& review, const Options& options) {
    CodeVerdict verdict = DriftJudge(sides, review, options).run();
    std::ranges::stable_sort(review.contracts, std::greater(), &ContractReview::level);
    return verdict;
}

} // namespace mw::review
