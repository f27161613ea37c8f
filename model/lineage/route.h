#pragma once

#include "model/lineage/impact.h"

namespace mw::lineage {

/// One place on the way from a change to a consumer.
struct Stop {
    QString key, id, title;
    QString field; ///< empty for all of it

    /// `id#object.property`
    QString fullName() const { return field.isEmpty() ? id : id + '#' + field; }
    /// Such as "Orders › order_total".
    QString spoken() const;
};
Stop stopAt(const Graph& graph, SlotId slot);

/// The stops from a change to a consumer. The routes of one impact share their beginnings, so that those along a chain
/// cost no more than the chain.
class Route {
public:
    Route() = default;
    explicit Route(const std::vector<Stop>& stops);
    /// One for each of `Impact::affected`. That is the last stop, also where it is reached through a contract of its
    /// own. All begin with `lead`, if there is one.
    static std::vector<Route> allOf(const Graph& graph, const Impact& impact, const std::optional<Stop>& lead = {});

    /// How many stops a text names, and how many JSON and CSV do. Without a limit, a list of the routes along a chain
    /// would grow with the square of its length.
    static constexpr int mostInText = 8, mostInData = 50;
    /// A route that has too many stops, as its first and its last ones.
    struct Abridged {
        std::vector<Stop> first;
        int leftOut = 0;
        std::vector<Stop> last;
    };

    bool empty() const { return last_ < 0; }
    int size() const;
    std::vector<Stop> stops() const;
    Abridged abridged(int most) const;
    /// The names of its stops. Of a long route, those in the middle are only counted.
    QStringList inShort(QString (Stop::*nameOf)() const, int most = mostInText) const;
    /// Of a route with at least two stops.
    const Stop& lastButOne() const;

private:
    class Legs;
    Route(std::shared_ptr<const Legs> legs, int last) : legs_(std::move(legs)), last_(last) {}

    std::shared_ptr<const Legs> legs_;
    int last_ = -1;
};

} // namespace mw::lineage
