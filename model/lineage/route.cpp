#include "model/lineage/route.h"

#include "model/base/cancel.h"
#include "model/base/tr.h"

#include <ranges>

namespace mw::lineage {
namespace {

constexpr int firstStopsShown = 4;

} // namespace

/// Routes as a tree. A route is the index of its last leg, and -1 is the empty one.
class Route::Legs {
public:
    struct Leg {
        Stop stop;
        int before = -1;
        int count = 1;
        int beginning = -1; ///< the route of its first stops, as many as are always shown
    };

    const Leg& operator[](int route) const { return legs_[size_t(route)]; }

    /// The route with one more stop, unless it ends there already.
    int extended(int route, Stop stop) {
        if (route >= 0 && (*this)[route].stop.id == stop.id && (*this)[route].stop.field == stop.field)
            return route;
        const int added = int(legs_.size());
        const int count = route < 0 ? 1 : (*this)[route].count + 1;
        const int beginning = count <= firstStopsShown ? added : (*this)[route].beginning;
        legs_.push_back({std::move(stop), route, count, beginning});
        return added;
    }

    std::vector<Stop> lastStops(int route, int most) const {
        std::vector<Stop> stops;
        for (; route >= 0 && std::ssize(stops) < most; route = (*this)[route].before)
            stops.push_back((*this)[route].stop);
        std::ranges::reverse(stops);
        return stops;
    }

private:
    std::vector<Leg> legs_;
};

QString Stop::spoken() const {
    return field.isEmpty() ? title : title + " › " + (field.contains('.') ? field.section('.', 1) : field);
}

Stop stopAt(const Graph& graph, SlotId slot) {
    const Node& node = graph.nodeAt(slot);
    return {graph.node(node.current).key(), node.id, node.shortTitle(), graph.fieldName(slot)};
}

Route::Route(const std::vector<Stop>& stops) {
    auto legs = std::make_shared<Legs>();
    for (const Stop& stop : stops)
        last_ = legs->extended(last_, stop);
    legs_ = std::move(legs);
}

std::vector<Route> Route::allOf(const Graph& graph, const Impact& impact, const std::optional<Stop>& lead) {
    const auto legs = std::make_shared<Legs>();
    const int start = lead ? legs->extended(-1, *lead) : -1;
    QHash<SlotId, int> certainRoutes, possibleRoutes;
    std::vector<Route> routes;
    for (const Affected& affected : impact.affected()) {
        Cancel::current().check();
        QHash<SlotId, int>& known = affected.certain ? certainRoutes : possibleRoutes;
        std::vector<SlotId> newSteps;
        SlotId at = affected.entry;
        for (; at >= 0 && !known.contains(at); at = impact.stepBefore(at, affected))
            newSteps.push_back(at);
        int route = known.value(at, start);
        for (const SlotId step : std::views::reverse(newSteps)) {
            route = legs->extended(route, stopAt(graph, step));
            known.insert(step, route);
        }
        if (graph.currentAt(affected.entry) != affected.node)
            route = legs->extended(route, stopAt(graph, graph.node(affected.node).slot));
        routes.push_back({legs, route});
    }
    return routes;
}

int Route::size() const {
    return empty() ? 0 : (*legs_)[last_].count;
}

std::vector<Stop> Route::stops() const {
    return empty() ? std::vector<Stop>() : legs_->lastStops(last_, size());
}

Route::Abridged Route::abridged(int most) const {
    if (size() <= most)
        return {stops()};
    // The count of those left out takes the place of one.
    const int lastShown = most - firstStopsShown - 1;
    return {legs_->lastStops((*legs_)[last_].beginning, firstStopsShown), size() - firstStopsShown - lastShown,
            legs_->lastStops(last_, lastShown)};
}

QStringList Route::inShort(QString (Stop::*nameOf)() const, int most) const {
    const Abridged stops = abridged(most);
    QStringList names;
    std::ranges::transform(stops.first, std::back_inserter(names), nameOf);
    if (stops.leftOut > 0)
        names << Tr::tr("%1 more").arg(stops.leftOut);
    std::ranges::transform(stops.last, std::back_inserter(names), nameOf);
    return names;
}

const Stop& Route::lastButOne() const {
    return (*legs_)[(*legs_)[last_].before].stop;
}

} // namespace mw::lineage
