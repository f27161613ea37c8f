#include "model/lineage/readers.h"

#include "model/base/error.h"
#include "model/base/text.h"

namespace mw::lineage {
namespace {

std::map<NodeId, std::vector<EdgeId>> readingEdges(const Graph& graph, SlotId column) {
    std::map<NodeId, std::vector<EdgeId>> byReader;
    const auto add = [&](std::span<const EdgeId> edges) {
        for (const EdgeId id : edges) {
            const Edge& edge = graph.edge(id);
            const NodeId reader = graph.slot(edge.to).node;
            if (edge.isUse() && edge.strength <= Edge::Strength::Possible && reader != graph.slot(column).node &&
                !graph.node(reader).isRetired())
                byReader[reader].push_back(id);
        }
    };
    add(graph.edgesFrom(column, graph.slot(column).end));
    for (SlotId above = graph.slot(column).parent; above >= 0; above = graph.slot(above).parent)
        add(graph.edgesFrom(above));
    return byReader;
}

void markUse(const CodeUse& use, const QStringList& lines, Listing& listing) {
    const QRegularExpression name(R"((?<!\w))" + QRegularExpression::escape(use.column) + R"((?!\w))",
                                  QRegularExpression::CaseInsensitiveOption |
                                      QRegularExpression::UseUnicodePropertiesOption);
    for (const int line : use.lines) {
        listing.marks.push_back({line});
        for (const QRegularExpressionMatch& match :
             name.globalMatch(use.column.isEmpty() ? QString() : lines.value(line - 1)))
            listing.marks.push_back({line, int(match.capturedStart()), int(match.capturedLength())});
    }
}

} // namespace

std::vector<Consumer> readersOf(const Graph& graph, SlotId column) {
    std::vector<Consumer> readers;
    for (const auto& [node, edges] : readingEdges(graph, column)) {
        Consumer& reader = readers.emplace_back(describeNode(graph, node));
        const auto isCertain = [&](EdgeId id) { return graph.edge(id).strength == Edge::Strength::Certain; };
        reader.effect = std::ranges::any_of(edges, isCertain) ? Consumer::Effect::Certain : Consumer::Effect::Possible;
        reader.distance = 1;
        reader.uses = codeUsesOf(graph, edges);
        for (const EdgeId id : edges)
            reader.fields << graph.fieldName(graph.edge(id).kind == Edge::Kind::Reads ? graph.edge(id).from
                                                                                      : graph.edge(id).to);
        reader.fields.removeAll(QString());
        reader.fields.removeDuplicates();
    }
    std::ranges::stable_sort(readers, {}, &Consumer::effect);
    return readers;
}

std::vector<int> readerCounts(const Graph& graph, NodeId contract) {
    std::vector<int> counts;
    const SlotId root = graph.node(contract).slot;
    for (SlotId at = root; at < graph.slot(root).end; ++at)
        counts.push_back(int(readingEdges(graph, at).size()));
    return counts;
}

std::vector<CodeUse> codeUsesIn(const Graph& graph, NodeId node, NodeId source) {
    std::vector<EdgeId> edges;
    std::ranges::copy_if(graph.edgesIntoNode(node), std::back_inserter(edges),
                         [&](EdgeId id) { return source < 0 || graph.slot(graph.edge(id).from).node == source; });
    return codeUsesOf(graph, edges);
}

Listing listingOf(const Mesh& mesh, const QString& file, const std::vector<CodeUse>& uses) {
    constexpr qint64 largest = 64 << 20;
    constexpr int linesAround = 500;
    constexpr int longestLine = 4000;
    const Content bytes = mesh.tree().read(file, largest).content();
    if (!bytes)
        throw Error(
            Tr::tr("%1 is not in this working copy. It may be on the base branch, or have been deleted.").arg(file));
    QStringList lines = decodeText(*bytes).split(QRegularExpression("\r\n?|\n"));
    for (QString& line : lines)
        line.truncate(longestLine);
    Listing listing;
    for (const CodeUse& use : uses)
        if (use.file == file)
            markUse(use, lines, listing);
    std::ranges::stable_sort(listing.marks, {}, &Listing::Mark::line);
    listing.firstLine = listing.marks.empty() ? 1 : std::max(1, listing.marks.front().line - linesAround);
    listing.lines = lines.mid(listing.firstLine - 1, qsizetype(4) * linesAround);
    std::erase_if(listing.marks,
                  [&](const Listing::Mark& mark) { return mark.line >= listing.firstLine + listing.lines.size(); });
    return listing;
}

} // namespace mw::lineage
