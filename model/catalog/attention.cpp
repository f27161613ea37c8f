#include "model/catalog/attention.h"

#include "model/base/tr.h"

namespace mw::catalog {
namespace {

void averageScore(Figures& figures) {
    figures.score /= std::max(figures[Figure::Contracts], 1);
}

} // namespace

QString figureLabel(Figure figure) {
    return QStringList{Tr::tr("Contracts"), Tr::tr("Products"),      Tr::tr("Failed"),    Tr::tr("Incomplete"),
                       Tr::tr("Not run"),   Tr::tr("With problems"), Tr::tr("Deprecated")}[int(figure)];
}

Filter withoutFigure(Filter filter) {
    filter.kind = Filter::Kind::Any;
    filter.status.reset();
    filter.quality.reset();
    return filter;
}

Filter filterFor(Figure figure, Filter within) {
    Filter filter = withoutFigure(std::move(within));
    switch (figure) {
    case Figure::Contracts:
        filter.kind = Filter::Kind::Contracts;
        break;
    case Figure::Products:
        filter.kind = Filter::Kind::Products;
        break;
    case Figure::Failed:
        filter.quality = QualityState::Failed;
        break;
    case Figure::Incomplete:
        filter.quality = QualityState::Incomplete;
        break;
    case Figure::NotRun:
        filter.quality = QualityState::NotRun;
        break;
    case Figure::WithProblems:
        filter.kind = Filter::Kind::WithProblems;
        break;
    case Figure::Deprecated:
        filter.status = Status::Deprecated;
    }
    return filter;
}

Attention Attention::of(const Overview& overview, const Filter& filter) {
    std::array<Filter, figureCount> filters;
    for (size_t i = 0; i < figureCount; ++i)
        filters[i] = filterFor(Figure(i), {});
    Attention attention;
    std::map<QString, Figures> byDomain;
    QSet<const Asset*> shown;
    for (const Row& row : rowsOf(overview, withoutFigure(filter))) {
        const Entry& entry = *row.entry;
        shown << entry.file->asset();
        for (Figures* figures :
             {&attention.total, &byDomain.try_emplace(entry.domain, Figures{entry.domain}).first->second}) {
            for (size_t i = 0; i < figureCount; ++i)
                figures->counts[i] += passes(entry, filters[i]) ? 1 : 0;
            figures->score += entry.score ? entry.score->percent : 0;
        }
    }
    averageScore(attention.total);
    for (auto& [domain, figures] : byDomain)
        averageScore(attention.domains.emplace_back(figures));
    std::ranges::stable_sort(attention.domains, std::greater(), [](const Figures& each) {
        return std::tuple(each[Figure::Failed], each[Figure::WithProblems], each[Figure::Incomplete],
                          each[Figure::Contracts] > 0, -each.score);
    });
    std::ranges::copy_if(overview.sunsets, std::back_inserter(attention.sunsets),
                         [&](const Sunset& sunset) { return shown.contains(sunset.contract); });
    return attention;
}

} // namespace mw::catalog
