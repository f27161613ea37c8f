#include "model/lineage/rules.h"

#include "model/base/phrase.h"
#include "model/contract/archived_finding.h"
#include "model/contract/sla_order.h"
#include "model/lineage/observed/evidence.h"
#include "model/lineage/subscriptions.h"
#include "model/lineage/what_if.h"

namespace mw::lineage {
namespace {

// clang-format off
constexpr Rule graphRules[] = {
    {"lineage/protection-lost", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A personal or restricted field flows into a less protected one.")},
    {"lineage/fresher-than-source", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A contract promises fresher data than its source does.")},
    {"lineage/deprecated-source", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A consumer uses something deprecated.")},
    {"lineage/retired-source", Severity::Error, QT_TRANSLATE_NOOP("mw::Tr", "A consumer uses a retired contract.")},
    {"lineage/type-mismatch", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A column that is passed through unchanged has another type than its source.")},
    {"lineage/no-consumer", Severity::Info, QT_TRANSLATE_NOOP("mw::Tr", "An active contract has no declared consumer.")},
    {"lineage/cycle", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A contract or product depends on itself, directly or through others.")},
    {"lineage/unmet-expectation", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A subscription expects an SLA that the contract does not promise.")},
    {"lineage/open-request", Severity::Info, QT_TRANSLATE_NOOP("mw::Tr", "A subscription waits for the owner's answer.")},
    {"lineage/undeclared-dependency", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A dependency was observed and is not declared.")},
    {"lineage/ambiguous-dataset", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "An observed dataset matches several contracts.")},
    {"lineage/unplaced-table", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "The settings map a table to something that is no contract's table.")},
    {"lineage/table-level-only", Severity::Info, QT_TRANSLATE_NOOP("mw::Tr", "A dbt model's SQL could not be resolved to columns.")},
    {"lineage/missing-file", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A dbt manifest or OpenLineage file named in the settings is not there.")},
    {"lineage/malformed-file", Severity::Error, QT_TRANSLATE_NOOP("mw::Tr", "A dbt manifest or OpenLineage file cannot be read.")},
};
// clang-format on

/// What the rules ask about each edge's ends, worked out once a file. Indexed like the contract's slots.
struct SlotFacts {
    struct Entry {
        qint8 protection = 0;
        LogicalType type = LogicalType::Unknown;
        bool deprecated = false;
        bool passesThrough = false;
    };
    std::vector<Entry> entries;
};

struct IdPlace {
    static constexpr auto topic = "id";
    Place place;
};
MW_ARCHIVED(IdPlace, place)

IdPlace idPlaceOf(const Asset& asset) {
    return {placeOf(asset.file, asset.node["id"])};
}

class GraphChecker {
public:
    explicit GraphChecker(const Mesh& mesh)
        : mesh_(mesh), graph_(Graph::of(mesh)), findings_(Evidence::of(mesh).findings) {}

    std::vector<Finding> run() {
        facts_.resize(graph_.nodes().size());
        for (const Node& node : graph_.nodes())
            if (node.contract)
                facts_[node.current] =
                    &mesh_.file(node.contract->file)->memo.get<SlotFacts>([&] { return factsOf(node); });
        for (const Node& node : graph_.nodes())
            if (node.asset() && node.asset()->status != Status::Retired && !isForeign(node.key()))
                checkNode(node);
        checkSubscriptions();
        for (const Undeclared& found : undeclaredDependencies(mesh_)) {
            const Element* element =
                found.user.property ? static_cast<const Element*>(found.user.property) : found.user.object;
            add("lineage/undeclared-dependency", placeOf(found.user.contract->file, element->node),
                Tr::phrase("%1 shows that %2 derives from %3, which is not declared.")
                    .arg(hint(found.seenIn), found.user.text(), found.source.text()));
            findings_.back().fix = declarationFix(found);
        }
        std::erase_if(findings_, [this](const Finding& finding) {
            const MeshFile* file = mesh_.file(finding.place.file);
            return isForeign(finding.place.file) || (file && file->asset() && file->asset()->status == Status::Retired);
        });
        return std::move(findings_);
    }

private:
    SlotFacts factsOf(const Node& node) const {
        SlotFacts facts;
        facts.entries.push_back({.deprecated = node.contract->status == Status::Deprecated});
        for (SlotId at = node.slot + 1; at < graph_.slot(node.slot).end; ++at) {
            const Slot& slot = graph_.slot(at);
            SlotFacts::Entry entry = facts.entries[slot.parent - node.slot];
            entry.deprecated =
                entry.deprecated || (slot.property ? slot.property->hasDeprecation : slot.object->hasDeprecation);
            if (const Property* property = slot.property) {
                if (!property->classification.isEmpty())
                    entry.protection =
                        qint8(isSensitive(property->classification) ? protectionRank(property->classification) : 0);
                entry.type = property->effectiveType();
                entry.passesThrough = property->isPassedThrough;
            }
            facts.entries.push_back(entry);
        }
        return facts;
    }

    const SlotFacts::Entry& factsAt(SlotId slot) const {
        return facts_[graph_.slot(slot).node]->entries[slot - graph_.nodeAt(slot).slot];
    }

    SlotId mostProtectedIn(SlotId group) const {
        SlotId most = group;
        for (SlotId at = group + 1; at < graph_.slot(group).end; ++at)
            most = factsAt(at).protection > factsAt(most).protection ? at : most;
        return most;
    }

    void add(const char* rule, const Place& place, Phrase phrase) {
        findings_.push_back({rule, usualSeverity(graphRules, rule), place, std::move(phrase)});
    }

    void checkNode(const Node& node) {
        QSet<NodeId> sources;
        NodeId last = -1;
        bool cycleReported = false;
        for (const EdgeId id : graph_.edgesIntoNode(node.current)) {
            const Edge& edge = graph_.edge(id);
            const Node& source = graph_.nodeAt(edge.from);
            if (!source.contract || !edge.isUse())
                continue;
            if (edge.inCycle && !edge.flow && !std::exchange(cycleReported, true))
                add("lineage/cycle", graph_.declarationOf(edge),
                    Tr::phrase("%1 depends on %2, which leads back to it.")
                        .arg(graph_.fullName(edge.to), graph_.fullName(edge.from)));
            if (graph_.slot(edge.from).property && graph_.slot(edge.to).property)
                checkColumns(edge);
            if (source.id == node.id || edge.flow)
                continue;
            if (source.current != last && !sources.contains(source.current)) {
                sources.insert(source.current);
                checkSource(edge, node, *source.contract);
            }
            last = source.current;
            if (factsAt(edge.from).deprecated && !factsAt(source.slot).deprecated)
                reportDeprecated(edge, edge.from);
        }
        if (node.contract && node.publisher >= 0 && !node.undeclared.empty())
            checkFreshnessOfInputs(node, sources);
        const auto isUse = [&](EdgeId id) {
            return graph_.edge(id).isUse() && graph_.slot(graph_.edge(id).to).node != node.current;
        };
        if (node.contract && node.contract->status == Status::Active && mesh_.allFiles().size() > 1 &&
            std::ranges::none_of(graph_.edgesFromNode(node.current), isUse))
            add("lineage/no-consumer",
                mesh_.file(node.key())->notedOr<IdPlace>([&] { return idPlaceOf(*node.contract); }).place,
                Tr::phrase("%1 has no declared consumer.").arg(node.id));
    }

    void checkColumns(const Edge& edge) {
        const SlotFacts::Entry& from = factsAt(edge.from);
        const SlotFacts::Entry& to = factsAt(edge.to);
        const Property& user = *graph_.slot(edge.to).property;
        const QString file = graph_.nodeAt(edge.to).key();
        // A group that is copied whole brings its most protected member, which a group may classify for itself.
        const SlotId source = mostProtectedIn(edge.from);
        if (factsAt(source).protection > factsAt(mostProtectedIn(edge.to)).protection) {
            const QString level = graph_.slot(source).property->classification;
            add("lineage/protection-lost", placeOf(file, user.node),
                Tr::phrase(
                    "%1 derives from %2, which is more protected. Classify it as strictly, unless it is anonymised.")
                    .arg(graph_.fieldName(edge.to), graph_.fullName(source)));
            if (!level.isEmpty() && graph_.nodeAt(edge.to).contract->isNative())
                findings_.back().fix = Fix{Tr::phrase("Classify as %1").arg(level),
                                           {FixStep::set(user.node.pointer() + "/classification", level)}};
        }
        if (to.passesThrough && !edge.flow && from.type != to.type && from.type != LogicalType::Unknown &&
            to.type != LogicalType::Unknown)
            add("lineage/type-mismatch", placeOf(file, user.node),
                Tr::phrase("%1 is %2, but its source %3 is %4. Use the same type, or give the transformation.")
                    .arg(graph_.fieldName(edge.to), logicalTypePhrase(to.type), graph_.fullName(edge.from),
                         logicalTypePhrase(from.type)));
    }

    void checkSource(const Edge& edge, const Node& user, const Contract& source) {
        if (source.status == Status::Retired)
            add("lineage/retired-source", graph_.declarationOf(edge),
                Tr::phrase("%1 uses %2 %3, which is retired. Move to its successor.")
                    .arg(user.id, source.id, hint(source.versionText)));
        if (source.status == Status::Deprecated)
            reportDeprecated(edge, graph_.nodeAt(edge.from).slot);
        if (user.contract)
            checkFreshness(*user.contract, source);
    }

    void checkFreshnessOfInputs(const Node& user, QSet<NodeId>& checked) {
        for (const EdgeId id : graph_.edgesIntoNode(user.publisher))
            if (const Node& source = graph_.nodeAt(graph_.edge(id).from);
                source.contract && !checked.contains(source.current)) {
                checked.insert(source.current);
                checkFreshness(*user.contract, *source.contract);
            }
    }

    void checkFreshness(const Contract& user, const Contract& source) {
        const Sla* promised = strictestLatency(user.slas);
        const Sla* given = promised ? strictestLatency(source.slas) : nullptr;
        if (given && promised->seconds() < given->seconds())
            add("lineage/fresher-than-source", placeOf(user.file, promised->node),
                Tr::phrase("%1 promises %2, but its source %3 promises only %4.")
                    .arg(user.id, slaText(*promised), source.id, slaText(*given)));
    }

    void reportDeprecated(const Edge& edge, SlotId used) {
        const Slot& slot = graph_.slot(used);
        const yaml::Node node = slot.property ? slot.property->node
                                : slot.object ? slot.object->node
                                              : graph_.nodeAt(used).contract->node;
        const Deprecation deprecation = deprecationOf(node).value_or(Deprecation());
        Phrase phrase =
            Tr::phrase("%1 uses %2, which is deprecated.").arg(graph_.fullName(edge.to), graph_.fullName(used));
        if (deprecation.sunset.isValid())
            phrase = phrase.then(hint(Tr::phrase("It may go on %1.").arg(deprecation.sunset.toString(Qt::ISODate))));
        if (!deprecation.replacedBy.isEmpty())
            phrase = phrase.then(hint(Tr::phrase("Use %1.").arg(deprecation.replacedBy)));
        add("lineage/deprecated-source", graph_.declarationOf(edge), phrase);
    }

    void checkSubscriptions() {
        for (const auto& [consumer, port, contract] : subscriptionsOf(mesh_)) {
            if (port->approval == InputPort::Approval::Rejected)
                continue;
            if (port->approval == InputPort::Approval::Requested)
                add("lineage/open-request", placeOf(consumer->file, port->node),
                    Tr::phrase("%1 asks to use %2 and waits for its owner's answer.").arg(consumer->id, contract->id));
            for (const Sla& expected : port->expects)
                if (const Phrase gap = unmetExpectation(*contract, expected); !gap.isEmpty())
                    add("lineage/unmet-expectation", placeOf(consumer->file, expected.node),
                        Phrase::untranslated("%1 %2.").arg(consumer->id, gap));
        }
    }

    const Mesh& mesh_;
    const Graph& graph_;
    std::vector<const SlotFacts*> facts_;
    std::vector<Finding> findings_;
};

} // namespace

std::span<const Rule> rules() {
    return graphRules;
}

void takeNotes(const MeshFile& file, cache::NoteTaker& notes) {
    notes.add(idPlaceOf(*file.asset()));
}

std::vector<Finding> lineageFindings(const Mesh& mesh) {
    return GraphChecker(mesh).run();
}

} // namespace mw::lineage
