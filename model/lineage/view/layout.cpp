#include "model/lineage/view/layout.h"

#include "model/base/process.h"
#include "model/lineage/components.h"

#include <QCoreApplication>
#include <QTextStream>

namespace mw::lineage {
namespace {

using Arrow = std::pair<int, int>;
using Routes = std::map<Arrow, std::vector<QPointF>>;

constexpr double usualWidth = 216;

double widthOf(const Card& card) {
    return card.kind == Card::Kind::Domain ? 150 : usualWidth;
}

bool isGrouped(const Diagram& diagram, const Card& card) {
    return diagram.grouped && !card.domain.isEmpty();
}

QByteArray layoutRequest(const Diagram& diagram, const Routes& routes) {
    // Routing around cards and untangling cost far more in a dense graph than in a large one.
    const size_t size = diagram.cards.size() + routes.size();
    const bool sparse = routes.size() <= 2 * diagram.cards.size();
    const int care = size <= (sparse ? 650U : 250U) ? 2 : size <= (sparse ? 1200U : 400U) ? 1 : 0;
    QByteArray request;
    QTextStream out(&request);
    out << "1 " << diagram.cards.size() << ' ' << routes.size() << ' ' << care << ' '
        << (diagram.cards.front().kind == Card::Kind::Domain ? 64 : 18) << '\n';
    QHash<QString, qsizetype> groups;
    for (const Card& card : diagram.cards) {
        if (isGrouped(diagram, card) && !groups.contains(card.domain))
            groups.insert(card.domain, groups.size());
        out << widthOf(card) << ' ' << card.height() << ' ' << (isGrouped(diagram, card) ? groups[card.domain] : -1)
            << '\n';
    }
    for (const auto& [arrow, route] : routes)
        out << arrow.first << ' ' << arrow.second << '\n';
    out.flush();
    return request;
}

bool layOutWithGraphviz(Diagram& diagram, Routes& routes, const LayoutOptions& options) {
    const QString program =
        options.program.isEmpty() ? QCoreApplication::applicationDirPath() + "/meshwright-layout" : options.program;
    const Process::Result graphviz =
        Process::run({program}, layoutRequest(diagram, routes), {options.cancel, QDeadlineTimer(options.deadline)});
    if (!graphviz.succeeded())
        return false;

    QTextStream in(graphviz.out);
    const auto point = [&] {
        QPointF p;
        in >> p.rx() >> p.ry();
        return p;
    };
    for (Card& card : diagram.cards)
        card.box.moveCenter(point());
    for (auto& [arrow, route] : routes) {
        int count = 0;
        for (in >> count; count > 0 && in.status() == QTextStream::Ok; --count)
            route.push_back(point());
    }
    return in.status() == QTextStream::Ok;
}

/// Columns by the longest path from a source, in one band a domain.
void layOutSimply(Diagram& diagram, Routes& routes) {
    std::vector<Arrow> arrows;
    for (auto& [arrow, route] : routes) {
        arrows.push_back(arrow);
        route.clear();
    }
    const std::vector<int> component = strongComponents(int(diagram.cards.size()), arrows);
    std::ranges::sort(arrows, std::greater(), [&](const Arrow& arrow) { return component[arrow.first]; });
    std::vector<int> layer(diagram.cards.size());
    for (const auto& [from, to] : arrows)
        if (component[from] != component[to])
            layer[component[to]] = std::max(layer[component[to]], layer[component[from]] + 1);
    std::map<QString, std::vector<size_t>> bands;
    for (size_t i = 0; i < diagram.cards.size(); ++i)
        bands[isGrouped(diagram, diagram.cards[i]) ? diagram.cards[i].domain : QString()].push_back(i);
    double top = 0;
    for (const auto& [domain, members] : bands) {
        std::map<int, double> filled;
        double tallest = 0;
        for (const size_t i : members) {
            double& used = filled[layer[component[i]]];
            diagram.cards[i].box.moveTopLeft({layer[component[i]] * (usualWidth + 96), top + used});
            used += diagram.cards[i].height() + 18;
            tallest = std::max(tallest, used);
        }
        top += tallest + 44;
    }
}

/// Graphviz aims at the middles of cards and knows no rows, so only its way around the cards between is kept.
std::vector<QPointF> stopsAlong(const std::vector<QPointF>& spline, const QPointF& start, const QPointF& end) {
    constexpr double clearance = 56;
    constexpr int samples = 24;
    const double way = end.x() > start.x() ? 1 : -1;
    std::vector<QPointF> points;
    for (size_t i = 0; i + 3 < spline.size(); i += 3)
        for (int step = 0; step < samples; ++step) {
            const double t = double(step) / samples;
            const double u = 1 - t;
            const QPointF point = u * u * u * spline[i] + 3 * u * u * t * spline[i + 1] +
                                  3 * u * t * t * spline[i + 2] + t * t * t * spline[i + 3];
            if ((point.x() - start.x()) * way > clearance && (end.x() - point.x()) * way > clearance)
                points.push_back(point);
        }
    std::ranges::sort(points, {}, [&](const QPointF& point) { return point.x() * way; });
    std::vector<QPointF> stops{start};
    const bool crossesColumn = std::abs(end.x() - start.x()) > usualWidth;
    for (size_t i = 0; crossesColumn && i < points.size(); ++i)
        if (std::abs(points[i].x() - stops.back().x()) > clearance)
            stops.push_back(points[i]);
    stops.push_back(end);
    return stops;
}

/// Level at both ends, and never overshooting a stop.
std::vector<QPointF> curveThrough(const std::vector<QPointF>& stops) {
    const auto rise = [&](size_t i) { return (stops[i + 1].y() - stops[i].y()) / (stops[i + 1].x() - stops[i].x()); };
    const auto slope = [&](size_t i) {
        const bool turns = i == 0 || i + 1 == stops.size() || rise(i - 1) * rise(i) <= 0;
        return turns ? 0 : 2 / (1 / rise(i - 1) + 1 / rise(i));
    };
    std::vector<QPointF> curve{stops.front()};
    for (size_t i = 0; i + 1 < stops.size(); ++i) {
        const double reach = (stops[i + 1].x() - stops[i].x()) / (stops.size() == 2 ? 2 : 2.6);
        curve.insert(curve.end(), {stops[i] + QPointF(reach, reach * slope(i)),
                                   stops[i + 1] - QPointF(reach, reach * slope(i + 1)), stops[i + 1]});
    }
    return curve;
}

std::vector<QPointF> curveOf(const Link& link, const Diagram& diagram, const std::vector<QPointF>& route) {
    const Card& from = diagram.cards[link.from];
    const Card& to = diagram.cards[link.to];
    // Links that run against the flow leave a little lower, so that both directions between two cards can be seen.
    const bool backward = to.box.right() < from.box.left();
    const double offset = backward && link.fromRow < 0                                ? 12
                          : link.style == Link::Style::ForeignKey && link.fromRow < 0 ? -12
                                                                                      : 0;
    const QPointF start(backward ? from.box.left() : from.box.right(), from.rowY(link.fromRow) + offset);
    if (!backward && to.box.left() < from.box.right()) {
        const QPointF end(to.box.right(),
                          to.rowY(link.toRow) + (link.from == link.to && link.fromRow == link.toRow ? 8 : 0));
        const QPointF bulge(std::min(60.0, 30 + std::abs(end.y() - start.y()) / 8), 0);
        return {start, start + bulge, end + bulge, end};
    }
    const QPointF end(backward ? to.box.right() : to.box.left(), to.rowY(link.toRow) + offset);
    return curveThrough(stopsAlong(route, start, end));
}

} // namespace

void layOut(Diagram& diagram, const LayoutOptions& options) {
    Routes routes;
    for (const Link& link : diagram.links)
        if (link.from != link.to)
            routes[{link.from, link.to}];
    for (Card& card : diagram.cards)
        card.box = {0, 0, widthOf(card), card.height()};
    // Graphviz could not meet any deadline on more than this.
    const bool hopeless = diagram.cards.size() + routes.size() > 6000;
    diagram.simpleLayout = !diagram.cards.empty() && (hopeless || !layOutWithGraphviz(diagram, routes, options));
    if (diagram.simpleLayout)
        layOutSimply(diagram, routes);

    diagram.bounds = {};
    std::map<QString, QRectF> groups;
    for (const Card& card : diagram.cards) {
        diagram.bounds |= card.box;
        if (isGrouped(diagram, card))
            groups[card.domain] |= card.box.adjusted(-12, -28, 12, 12);
    }
    diagram.groups.clear();
    for (const auto& [domain, box] : groups)
        diagram.groups.push_back({domain, box});
    for (Link& link : diagram.links) {
        link.curve = curveOf(link, diagram, routes[{link.from, link.to}]);
        for (const QPointF& point : link.curve)
            diagram.bounds |= QRectF(point, QSizeF(1, 1));
    }
    diagram.bounds.adjust(-44, -44, 44, 28);
}

} // namespace mw::lineage
