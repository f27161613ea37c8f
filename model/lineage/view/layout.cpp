#include "model/lineage/view/layout.h"

#include "model/lineage/components.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>
#include <QTextStream>

namespace mw::lineage {
namespace {

using Arrow = std::pair<int, int>;
using Routes = std::map<Arrow, std::vector<QPointF>>;

bool isGrouped(const Card& card) {
    return card.kind != Card::Kind::Domain && !card.domain.isEmpty();
}

QByteArray layoutRequest(const Diagram& diagram, const Routes& routes) {
    const size_t size = diagram.cards.size() + routes.size();
    QByteArray request;
    QTextStream out(&request);
    out << "1 " << diagram.cards.size() << ' ' << routes.size() << ' '
        << (size <= 250   ? 2
            : size <= 400 ? 1
                          : 0)
        << '\n';
    QHash<QString, qsizetype> groups;
    for (const Card& card : diagram.cards) {
        if (isGrouped(card) && !groups.contains(card.domain))
            groups.insert(card.domain, groups.size());
        out << Card::width << ' ' << card.height() << ' ' << (isGrouped(card) ? groups[card.domain] : -1) << '\n';
    }
    for (const auto& [arrow, route] : routes)
        out << arrow.first << ' ' << arrow.second << '\n';
    out.flush();
    return request;
}

bool layOutWithGraphviz(Diagram& diagram, Routes& routes, const LayoutOptions& options) {
    const QDeadlineTimer deadline(options.deadline);
    QProcess graphviz;
    graphviz.start(options.program.isEmpty() ? QCoreApplication::applicationDirPath() + "/meshwright-layout"
                                             : options.program,
                   {});
    graphviz.write(layoutRequest(diagram, routes));
    graphviz.closeWriteChannel();
    while (graphviz.state() != QProcess::NotRunning && !graphviz.waitForFinished(20))
        if (deadline.hasExpired() || options.cancel.requested())
            graphviz.kill();
    if (graphviz.exitStatus() != QProcess::NormalExit || graphviz.exitCode() != 0)
        return false;

    QTextStream in(graphviz.readAllStandardOutput());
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
        bands[isGrouped(diagram.cards[i]) ? diagram.cards[i].domain : QString()].push_back(i);
    double top = 0;
    for (const auto& [domain, members] : bands) {
        std::map<int, double> filled;
        double tallest = 0;
        for (const size_t i : members) {
            double& used = filled[layer[component[i]]];
            diagram.cards[i].box.moveTopLeft({layer[component[i]] * (Card::width + 96), top + used});
            used += diagram.cards[i].height() + 18;
            tallest = std::max(tallest, used);
        }
        top += tallest + 44;
    }
}

std::vector<QPointF> curveOf(const Link& link, const Diagram& diagram, std::vector<QPointF> route) {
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
    if (route.size() < 7 || route.size() % 3 != 1)
        route = {start, start, end, end};
    if ((route.front().x() > route.back().x()) != backward)
        std::ranges::reverse(route);
    // Graphviz aims at the middles of cards; keep only the part of its way that lies well between them.
    const auto beyond = [&](const QPointF& a, const QPointF& b) {
        return (backward ? b.x() - a.x() : a.x() - b.x()) > 48;
    };
    while (route.size() > 4 && !beyond(route[3], start))
        route.erase(route.begin(), route.begin() + 3);
    while (route.size() > 4 && !beyond(end, route[route.size() - 4]))
        route.resize(route.size() - 3);
    const size_t last = route.size() - 1;
    route.front() = start;
    route.back() = end;
    route[1] = start + QPointF((route[3].x() - start.x()) / 2, 0);
    route[last - 1] = end - QPointF((end.x() - route[last - 3].x()) / 2, 0);
    return route;
}

} // namespace

void layOut(Diagram& diagram, const LayoutOptions& options) {
    Routes routes;
    for (const Link& link : diagram.links)
        if (link.from != link.to)
            routes[{link.from, link.to}];
    for (Card& card : diagram.cards)
        card.box = {0, 0, Card::width, card.height()};
    // Graphviz could not meet any deadline on more than this.
    const bool hopeless = diagram.cards.size() + routes.size() > 6000;
    diagram.simpleLayout = !diagram.cards.empty() && (hopeless || !layOutWithGraphviz(diagram, routes, options));
    if (diagram.simpleLayout)
        layOutSimply(diagram, routes);

    diagram.bounds = {};
    std::map<QString, QRectF> groups;
    for (const Card& card : diagram.cards) {
        diagram.bounds |= card.box;
        if (isGrouped(card))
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
