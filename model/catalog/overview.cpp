#include "model/catalog/overview.h"

#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/catalog/search.h"
#include "model/lineage/consumers.h"
#include "model/policy/settings.h"
#include "model/review/blind_spots.h"

#include <set>
#include <span>

namespace mw::catalog {
namespace {

struct FileSunsets {
    std::vector<Sunset> all;
};

FileSunsets sunsetsOf(const Contract& contract) {
    FileSunsets found;
    const auto note = [&](const auto& part, const auto& name) {
        if (const QDate sunset = part.hasDeprecation ? deprecationOf(part.node).value().sunset : QDate();
            sunset.isValid())
            found.all.push_back({sunset, &contract, name()});
    };
    note(contract, [] { return QString(); });
    for (const SchemaObject& object : contract.objects) {
        note(object, [&] { return object.name; });
        for (const Property* column : object.allProperties())
            note(*column, [&] { return object.name + '.' + column->path; });
    }
    for (const Sla& sla : contract.slas)
        if (const QDate end = QDate::fromString(sla.value.left(10), Qt::ISODate);
            sla.kind == Sla::Kind::EndOfLife && end.isValid() && contract.status != Status::Retired)
            found.all.push_back({end, &contract, {}});
    return found;
}

/// By classification in lower case, the first column that has it.
struct ClassifiedColumns : QMap<QString, QString> {};

const ClassifiedColumns& classifiedColumns(const MeshFile& file) {
    return file.memo.get<ClassifiedColumns>([&] {
        ClassifiedColumns found;
        for (size_t i = 0; file.contract && i < file.contract->objects.size(); ++i)
            for (const SchemaObject& object = file.contract->objects[i];
                 const Property* column : object.allProperties())
                if (const QString word = column->classification.simplified().toLower();
                    !word.isEmpty() && !found.contains(word))
                    found.insert(word, object.name + '.' + column->path);
        return found;
    });
}

DomainSummary summarise(const QString& domain, const std::vector<const Entry*>& entries) {
    DomainSummary summary{domain, int(entries.size())};
    std::map<QString, int> gains;
    for (const Entry* entry : entries) {
        if (!entry->score)
            continue;
        ++summary.contracts;
        summary.score += entry->score->percent;
        for (const Gap& gap : entry->score->gaps)
            gains[gap.advice] += gap.points;
    }
    summary.score /= std::max(summary.contracts, 1);
    for (const auto& [advice, points] : gains)
        summary.advice << advice;
    std::ranges::stable_sort(summary.advice, std::greater(), [&](const QString& advice) { return gains[advice]; });
    return summary;
}

void countProblems(std::span<Entry> entries, const std::vector<Finding>& findings) {
    for (const Finding& finding : findings) {
        const auto entry = std::ranges::lower_bound(
            entries, finding.place.file, {}, [](const Entry& each) -> const QString& { return each.file->path; });
        if (entry == entries.end() || entry->file->path != finding.place.file || finding.severity == Severity::Info)
            continue;
        if (++(finding.severity == Severity::Error ? entry->errors : entry->warnings) == 1 &&
            (entry->errors == 0 || finding.severity == Severity::Error))
            entry->firstProblem = Tr::tr("Line %1: %2").arg(QString::number(finding.place.line), finding.message());
    }
}

bool hasCompanyValue(const MeshFile& file, const QString& key, const QString& value) {
    const std::string name = key.toStdString();
    const auto has = [&](yaml::Node element) { return customProperty(element, name).text() == value; };
    if (file.asset() == nullptr || !file.document.copyOfText().contains(name.c_str()))
        return false;
    for (size_t i = 0; file.contract && i < file.contract->objects.size(); ++i)
        if (const SchemaObject& object = file.contract->objects[i];
            has(object.node) || std::ranges::any_of(object.allProperties(), has, &Property::node))
            return true;
    return has(file.asset()->node);
}

std::vector<const standard::Field*> facetsOf(const policy::CompanyForms& forms) {
    std::vector<const standard::Field*> facets;
    QByteArrayList keys;
    for (qsizetype subject = 0; subject < policy::subjectKeys().size(); ++subject)
        for (const auto& [key, field] : forms.of(policy::Subject(subject)).fields)
            if (!field.choices.empty() && !keys.contains(key)) {
                keys << key;
                facets.push_back(&field);
            }
    return facets;
}

} // namespace

QString qualityStateLabel(QualityState state) {
    return state == QualityState::NotRun ? Tr::tr("Not run") : quality::outcomeLabel(quality::Outcome(state));
}

QualityState Entry::qualityState() const {
    return lastResult && !lastResult->stale ? QualityState(lastResult->outcome) : QualityState::NotRun;
}

Overview Overview::of(const MeshPtr& mesh, const std::vector<Finding>& findings) {
    Overview overview{mesh, std::vector<Entry>(mesh->allFiles().size())};
    const lineage::Graph& graph = lineage::Graph::of(*mesh);
    overview.board = results::Board::of(*mesh);
    const auto sunsetsIn = [](const MeshFile& file) -> const auto& {
        return file.memo.get<FileSunsets>([&] { return sunsetsOf(*file.contract); }).all;
    };
    parallelFor(overview.entries.size(), [&](size_t i) {
        Entry& entry = overview.entries[i];
        entry.file = mesh->allFiles()[i].get();
        entry.repository = mesh->peerOf(entry.file->path);
        if (const auto& error = entry.file->document.error(); error && entry.repository)
            entry.firstProblem = Tr::tr("Line %1: %2").arg(QString::number(error->position.line), error->message());
        entry.domain = entry.file->asset() != nullptr ? mesh->domainOf(*entry.file->asset()) : QString();
        entry.failuresAbove = overview.board->failuresAbove(entry.file->path);
        if (entry.file->product)
            entry.lastResult = overview.board->resultOf(*entry.file->product);
        if (!entry.file->contract)
            return;
        entry.code = drift::standingOf(*mesh, *entry.file->contract);
        entry.directConsumers = int(lineage::directConsumers(graph, {{graph.slotOf({&*entry.file->contract})}}).size());
        entry.lastResult = overview.board->resultOf(*entry.file->contract);
        entry.score = scoreOf(*entry.file, entry.lastResult);
        classifiedColumns(*entry.file);
        sunsetsIn(*entry.file);
    });
    countProblems(std::span(overview.entries).first(mesh->files().size()), findings);
    for (const review::BlindSpot& spot : review::unseenRepositories(*mesh))
        overview.unseen << spot.phrase.text();
    std::ranges::stable_sort(overview.entries, {}, [](const Entry& entry) {
        return std::tuple<bool, bool, const QString&, bool>(entry.file->asset() != nullptr, entry.domain.isEmpty(),
                                                            entry.domain, !entry.file->contract);
    });

    std::map<std::pair<bool, QString>, std::vector<const Entry*>> byDomain;
    std::set<QString> tags, owners, classifications;
    for (const Entry& entry : overview.entries) {
        byDomain[{entry.domain.isEmpty(), entry.domain}].push_back(&entry);
        if (const Asset* asset = entry.file->asset()) {
            tags.insert(asset->tags.begin(), asset->tags.end());
            owners.insert(asset->owner);
            classifications.insert(classifiedColumns(*entry.file).keyBegin(), classifiedColumns(*entry.file).keyEnd());
        }
        if (entry.file->contract)
            std::ranges::copy(sunsetsIn(*entry.file), std::back_inserter(overview.sunsets));
    }
    for (const auto& [key, entries] : byDomain)
        overview.domains.push_back(summarise(key.second, entries));
    std::ranges::stable_sort(overview.sunsets, {}, &Sunset::date);
    owners.erase(QString());
    overview.tags = {tags.begin(), tags.end()};
    overview.owners = {owners.begin(), owners.end()};
    overview.classifications = {classifications.begin(), classifications.end()};
    overview.facets = facetsOf(policy::Settings::of(*mesh).forms);
    prepareSearch(*mesh);
    return overview;
}

const Entry* Overview::find(const QString& path) const {
    const auto found = std::ranges::find_if(entries, [&](const Entry& entry) { return entry.file->path == path; });
    return found == entries.end() ? nullptr : &*found;
}

bool passes(const Entry& entry, const Filter& filter) {
    const Asset* asset = entry.file->asset();
    const bool isKind = filter.kind == Filter::Kind::Any ||
                        (filter.kind == Filter::Kind::Contracts && entry.file->contract) ||
                        (filter.kind == Filter::Kind::Products && entry.file->product) ||
                        (filter.kind == Filter::Kind::WithProblems && entry.errors + entry.warnings > 0);
    if (!isKind || (filter.domain && filter.domain != entry.domain))
        return false;
    if (!filter.classification.isEmpty() && !classifiedColumns(*entry.file).contains(filter.classification))
        return false;
    for (const auto& [key, value] : filter.companyValues.asKeyValueRange())
        if (!hasCompanyValue(*entry.file, key, value))
            return false;
    if (asset == nullptr)
        return !filter.status && !filter.quality && filter.tag.isEmpty() && filter.owner.isEmpty();
    return (!filter.status || filter.status == asset->status) &&
           (!filter.quality || (entry.file->contract && filter.quality == entry.qualityState())) &&
           (filter.tag.isEmpty() || asset->tags.contains(filter.tag)) &&
           (filter.owner.isEmpty() || filter.owner == asset->owner);
}

std::vector<Row> rowsOf(const Overview& overview, const Filter& filter) {
    const bool searches = !filter.query.trimmed().isEmpty() && overview.mesh;
    QHash<const Asset*, Hit> hits;
    for (const Hit& hit : searches ? matchingAssets(*overview.mesh, filter.query) : std::vector<Hit>())
        hits.insert(hit.asset, hit);
    std::map<int, std::vector<Row>> byRank;
    for (const Entry& entry : overview.entries) {
        const auto hit = hits.constFind(entry.file->asset());
        if (!passes(entry, filter))
            continue;
        if (hit != hits.cend())
            byRank[hit->rank].push_back({&entry, hit->element});
        else if (!searches || (entry.file->asset() == nullptr &&
                               entry.file->path.contains(filter.query.trimmed(), Qt::CaseInsensitive)))
            byRank[0].push_back({&entry, filter.classification.isEmpty()
                                             ? QString()
                                             : classifiedColumns(*entry.file).value(filter.classification)});
    }
    std::vector<Row> rows;
    for (const auto& [rank, ranked] : byRank)
        rows.insert(rows.end(), ranked.begin(), ranked.end());
    return rows;
}

} // namespace mw::catalog
