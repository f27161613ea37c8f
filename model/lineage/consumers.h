#pragma once

#include "model/base/json.h"
#include "model/lineage/route.h"
#include "model/sheets/writer.h"

/// Impact in words, as the window, the command line and the reports all show it.
namespace mw::lineage {

/// Where code reads a column, or a table when `column` is empty.
struct CodeUse {
    QString file;
    QList<int> lines; ///< empty when they are not known
    QString column;
    QString note;

    /// `file:line`
    QString placeText() const;
};
/// Those of the edges that code shows, each once.
std::vector<CodeUse> codeUsesOf(const Graph& graph, const std::vector<EdgeId>& edges);

struct Consumer {
    enum class Effect { Certain, Possible, Unaffected };
    QString key; ///< see Node::key
    QString id, title;
    Node::Kind kind = Node::Kind::External;
    QString domain, owner, contact;
    QString shortTitle;
    QString publisher; ///< the id of a contract's product
    QString evidence;  ///< the lineage file that shows it, when it has no file of its own
    QString codeFile;
    QString kindLabel; ///< of code, such as "dbt model"
    /// What code says of its owner, before anything is looked up.
    code::Owner stated;
    /// The lines through which the change reaches it.
    std::vector<CodeUse> uses;
    bool isDraft = false;
    /// It names no domain itself, so that `domain` is empty or was found otherwise.
    bool isUnassigned = false;
    Effect effect = Effect::Unaffected;
    int distance = 0;
    /// It is among the `directConsumers`.
    bool isDirect = false;
    QStringList fields;
    Route route; ///< from the change to it
    /// False for a bare table, for the changing contract itself, and for a product that its own contract stands for.
    bool counts = true;
    bool inCycle = false;
    QString remark; ///< what a what-if means for it

    /// Its own, else the one that shows it.
    const QString& file() const;
    /// The other repository that it is in; empty for the one that was opened.
    QString repository() const { return repositoryOfPath(file()); }
    bool isCounted() const { return counts && effect != Effect::Unaffected; }
    /// 1 for a direct one, and more for every other.
    int steps() const { return isDirect ? 1 : std::max(distance, 2); }
    /// The route by ids on one line, without the middle of a long one.
    QString pathText() const { return route.inShort(&Stop::fullName).join(" → "); }
    QString note() const;
    /// `file:line` of its first use; empty for what is no code.
    QString codePlace() const;
    /// The same, or else its file if that is in another repository.
    QString place() const;
};
QString effectLabel(Consumer::Effect effect);

/// A node as such, before any change reaches it.
Consumer describeNode(const Graph& graph, NodeId id);
/// Those that the query reaches in one step and that count, in the order of the graph.
std::vector<NodeId> directConsumers(const Graph& graph, ImpactQuery query);
/// The affected, then the unaffected.
std::vector<Consumer> consumersOf(const Graph& graph, const ImpactQuery& query);
std::vector<Consumer> consumersOf(const Graph& graph, const Impact& impact);
/// Those that are affected and count.
std::vector<Consumer> affectedAmong(const std::vector<Consumer>& consumers);

/// How many are affected. Every view and report takes its numbers from here.
struct Tally {
    int direct = 0, all = 0, domains = 0;

    static Tally of(const std::vector<Consumer>& consumers);
    /// Such as "7 direct, 19 in all".
    QString text() const;
    bool operator==(const Tally&) const = default;
};
/// Such as "3 consumers in 2 domains".
QString consumerSummary(const std::vector<Consumer>& consumers);

/// The columns of the impact list, on screen and in CSV alike.
QStringList consumerHeadings();
QStringList consumerCells(const Consumer& consumer);
sheets::List consumerList(const std::vector<Consumer>& consumers);
/// Sets `affected`, `unaffected` and `counts`.
void addConsumersJson(Json& json, const std::vector<Consumer>& consumers);

/// The slot that `ID[@VERSION][#OBJECT[.PROPERTY]]` names. Throws, with what there is, when it names none.
SlotId findSubject(const Mesh& mesh, const QString& subject);

} // namespace mw::lineage
