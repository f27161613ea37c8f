#pragma once

#include "model/lineage/graph.h"

#include <QRectF>

/// A part of the graph as cards and links, ready to be laid out and drawn by anyone.
namespace mw::lineage {

struct Row {
    SlotId slot = -1; ///< none for "12 more", and for a removed column
    QString text, type;
    int depth = 0; ///< 0 is an object's heading
    bool lit = false;
    bool removed = false;
};

struct Card {
    enum class Kind { Contract, Product, Consumer, External, Domain, Fold };
    static constexpr double usualWidth = 216, headHeight = 62, rowHeight = 20;

    Kind kind = Kind::Contract;
    QString key; ///< a node's key, a domain's `domainKey`, or what unfolds a fold
    NodeId node = -1;
    QString title, domain;
    QString detail; ///< the owner, or what a domain or fold holds
    QString state;  ///< version and status, or the kind of consumer
    std::vector<Row> rows;
    int moreUpstream = 0, moreDownstream = 0; ///< neighbours that are not shown
    bool dimmed = false;
    QRectF box;

    double width() const { return kind == Kind::Domain ? 150 : usualWidth; }
    double height() const { return headHeight + (rows.empty() ? 0 : double(rows.size()) * rowHeight + 8); }
    /// The middle of a row, or of the head for -1.
    double rowY(int row) const {
        return box.top() + (row < 0 ? headHeight / 2 : headHeight + 4 + (row + 0.5) * rowHeight);
    }
};

struct Link {
    /// A link of several edges takes the first of these that one of them has.
    enum class Style { Certain, Observed, Possible, ForeignKey, Publishes };
    int from = 0, to = 0; ///< cards
    int fromRow = -1, toRow = -1;
    Style style = Style::Certain;
    bool inCycle = false, lit = false, dimmed = false;
    int weight = 0; ///< between domains, the number of dependencies
    std::vector<EdgeId> edges;
    std::vector<QPointF> curve; ///< cubic Bézier segments
};

struct Group {
    QString domain;
    QRectF box;
};

struct Diagram {
    std::vector<Card> cards;
    std::vector<Link> links;
    std::vector<Group> groups;
    QRectF bounds;
    /// Whether cards are kept together by domain. A trace of columns reads better as a straight line.
    bool grouped = false;
    /// Graphviz failed or passed its deadline.
    bool simpleLayout = false;

    int cardWithKey(const QString& key) const;
};

/// Each that is not empty must match.
struct Filter {
    QString domain, status, tag, classification;
    bool admits(const Graph& graph, const Node& node) const;
    bool operator==(const Filter&) const = default;
};

/// What to show. Nodes are named by their keys, so that a view outlives the snapshot.
struct View {
    enum class Level { Domains, Products, Columns };
    Level level = Level::Domains;
    std::optional<QString> domain; ///< to start from, when there is no focus
    QString focus;                 ///< the node to start from; with neither, everything
    QString field;                 ///< of the focus, whose whole path is shown and lit
    QSet<QString> expandedUp, expandedDown, unfolded;
    Filter filter;
    std::optional<QSet<QString>> only;
    /// Columns that a node had before the working change, listed after those that it has.
    QHash<QString, QStringList> removedColumns;
    /// Shows everything that is connected, and folds nothing.
    bool complete = false;
    bool operator==(const View&) const = default;
};

Diagram buildDiagram(const Graph& graph, const View& view);

/// How many contracts and products of one domain depend on those of another.
struct DomainMatrix {
    QStringList domains;                       ///< the unassigned are an empty name
    std::map<std::pair<int, int>, int> counts; ///< by producer and consumer
};
DomainMatrix domainMatrix(const Graph& graph, const Filter& filter = {});
Diagram domainMap(const Graph& graph, const Filter& filter);

QString domainTitle(const QString& domain);
inline QString domainKey(const QString& domain) {
    return "domain:" + domain;
}

} // namespace mw::lineage
