#include "model/catalog/score.h"

#include "model/base/tr.h"
#include "model/lint/lint.h"

#include <cmath>

namespace mw::catalog {
namespace {

/// The share of the columns that have something, and the first that lacks it.
struct Coverage {
    int all = 0;
    int covered = 0;
    yaml::Node firstLacking;

    void count(const Element& element, bool has) {
        ++all;
        covered += has ? 1 : 0;
        if (!has && !firstLacking)
            firstLacking = element.node;
    }
    double share() const { return all == 0 ? 0 : double(covered) / all; }
    QString pointer(const char* key) const { return firstLacking ? firstLacking.pointer() + key : "/schema"; }
};

Score weigh(const MeshFile& file) {
    const Contract& contract = *file.contract;
    Coverage described, typed, classified, keyed;
    bool hasRules = false;
    for (const SchemaObject& object : contract.objects) {
        keyed.count(object, !object.primaryKey().empty() || std::ranges::any_of(object.properties, &Property::unique));
        hasRules = hasRules || !object.quality.empty();
        for (const Property* column : object.allProperties()) {
            hasRules = hasRules || !column->quality.empty();
            if (column->role != Property::Role::Field)
                continue;
            described.count(*column, !column->node["description"].utf8().empty());
            typed.count(*column, column->logicalType != LogicalType::Unknown || !column->physicalType.isEmpty());
            classified.count(*column, !column->classification.isEmpty());
        }
    }
    Score score{100};
    const auto award = [&](int points, double share, const QString& advice, const QString& pointer) {
        if (const int lost = int(std::ceil(points * (1 - share) - 1e-9)); lost > 0) {
            score.percent -= lost;
            score.gaps.push_back({advice, pointer, lost});
        }
    };
    const auto require = [&](int points, bool has, const QString& advice, const QString& pointer) {
        award(points, has ? 1 : 0, advice, pointer);
    };
    const auto promises = [&](Sla::Kind kind) { return std::ranges::count(contract.slas, kind, &Sla::kind) > 0; };
    const std::vector<Finding>& findings = lint::lintFile(file);
    const auto error = std::ranges::find(findings, Severity::Error, &Finding::severity);
    require(10, !contract.owner.isEmpty(), Tr::tr("Name an owner"), "/team");
    require(10, contract.node["support"].size() > 0, Tr::tr("Add a support channel"), "/support");
    require(10, !contract.purpose.isEmpty(), Tr::tr("State the purpose"), "/description/purpose");
    require(5,
            contract.node["description"]["usage"].isScalar() && contract.node["description"]["limitations"].isScalar(),
            Tr::tr("State use and limitations"), "/description/limitations");
    award(10, described.share(), Tr::tr("Describe every column"), described.pointer("/description"));
    award(5, typed.share(), Tr::tr("Give every column a type"), typed.pointer("/logicalType"));
    award(5, classified.share(), Tr::tr("Classify every column"), classified.pointer("/classification"));
    award(5, keyed.share(), Tr::tr("Give every table a key"), keyed.pointer(""));
    require(10, hasRules, Tr::tr("Add a quality rule"), "/quality");
    require(8, promises(Sla::Kind::Latency), Tr::tr("Promise how fresh the data is"), "/slaProperties");
    require(2, promises(Sla::Kind::Retention), Tr::tr("Say how long data is kept"), "/slaProperties");
    require(5, !contract.servers.empty(), Tr::tr("Say where the data is"), "/servers");
    const bool hasPlace = error != findings.end() && !error->place.pointer.isEmpty();
    require(5, error == findings.end(), Tr::tr("Mend the errors in the file"), hasPlace ? error->place.pointer : "/id");
    return score;
}

} // namespace

MW_ARCHIVED(Gap, advice, pointer, points)
MW_ARCHIVED(Score, percent, gaps)

void noteScore(const MeshFile& file, cache::NoteTaker& notes) {
    if (file.contract)
        notes.add(weigh(file));
}

Score scoreOf(const MeshFile& file, const std::optional<quality::LastResult>& last) {
    constexpr int pointsForPassing = 10;
    Score score = file.notedOr<Score>([&] { return weigh(file); });
    if (const bool hasRun = last && !last->stale; !hasRun || last->outcome != quality::Outcome::Passed) {
        score.percent -= pointsForPassing;
        score.gaps.push_back(
            {hasRun ? Tr::tr("Make its checks pass") : Tr::tr("Run its checks"), {}, pointsForPassing});
    }
    score.gaps.shrink_to_fit();
    std::ranges::stable_sort(score.gaps, std::greater(), &Gap::points);
    return score;
}

} // namespace mw::catalog
