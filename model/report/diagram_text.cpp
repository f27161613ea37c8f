#include "model/report/diagram_text.h"

#include "model/base/escape.h"
#include "model/base/tr.h"
#include "model/lineage/view/domain_map.h"

#include <QRegularExpression>

namespace mw::report {
namespace {

using lineage::Card;
using lineage::Diagram;
using lineage::Link;

std::map<QString, std::vector<int>> cardsByDomain(const Diagram& diagram) {
    std::map<QString, std::vector<int>> groups;
    for (int i = 0; i < int(diagram.cards.size()); ++i)
        groups[diagram.cards[i].kind == Card::Kind::Domain ? QString() : diagram.cards[i].domain].push_back(i);
    return groups;
}

QString linkLabel(const Diagram& diagram, const Link& link) {
    QStringList words;
    if (link.weight > 0)
        words << QString::number(link.weight);
    QStringList ends;
    for (const auto& [card, row] : {std::pair(link.from, link.fromRow), std::pair(link.to, link.toRow)})
        if (row >= 0)
            ends << diagram.cards[card].rows[row].text;
    words << ends.join(" → ")
          << QStringList{{},
                         Tr::tr("observed"),
                         Tr::tr("possible"),
                         Tr::tr("foreign key"),
                         Tr::tr("publishes")}[int(link.style)]
          << (link.inCycle ? Tr::tr("cycle") : QString());
    words.removeAll(QString());
    return words.join(", ");
}

QString dotString(const QString& text) {
    return plainLine(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
}

QString mermaidString(const QString& text) {
    QString safe;
    for (const QChar c : plainLine(text))
        safe += c.unicode() > 127 || c.isLetterOrNumber() || QString(" .,_-").contains(c)
                    ? QString(c)
                    : QString("#%1;").arg(c.unicode());
    return '"' + (safe.isEmpty() ? " " : safe) + '"';
}

QString svgText(double x, double y, const QString& text, qsizetype room, const char* style) {
    return QString(R"(<text x="%1" y="%2" class="%3">%4</text>)")
        .arg(QString::number(x), QString::number(y), style,
             htmlText(text.size() > room ? text.left(room - 1) + "…" : text));
}

QString svgBox(const QRectF& box, const QString& attributes) {
    return QString(R"(<rect x="%1" y="%2" width="%3" height="%4" rx="8" )")
               .arg(box.x())
               .arg(box.y())
               .arg(box.width())
               .arg(box.height()) +
           attributes + "/>";
}

QString svgCard(const Card& card, const CardMark& mark) {
    const QRectF& box = card.box;
    QString svg = "<g><title>" + htmlText(card.title) + "</title>";
    svg += svgBox(box, QString(R"(fill="#fff" stroke="%1" stroke-width="%2"%3)")
                           .arg(mark.color.isEmpty() ? "#c5cad3" : mark.color, mark.color.isEmpty() ? "1" : "2",
                                card.lacksContract() ? R"( stroke-dasharray="4 3")" : ""));
    svg +=
        svgText(box.x() + 12, box.y() + 20, card.title, 26, "t") +
        svgText(box.x() + 12, box.y() + 37, card.detail, 32, "m") +
        svgText(box.x() + 12, box.y() + 52, mark.word.isEmpty() ? card.state : mark.word + " · " + card.state, 32, "m");
    for (int i = 0; const lineage::Row& row : card.rows)
        svg +=
            svgText(box.x() + (row.kind == lineage::Row::Kind::Table ? 12 : 20), card.rowY(i++) + 4, row.text, 28, "m");
    return svg + "</g>\n";
}

QString nodeName(const lineage::Graph& graph, const Card& card) {
    return card.node < 0 ? card.title : graph.node(card.node).id;
}

} // namespace

QByteArray diagramDot(const Diagram& diagram) {
    QString dot = "digraph lineage {\n  rankdir=LR;\n  node [shape=box, style=rounded];\n";
    int number = 0;
    for (const auto& [domain, members] : cardsByDomain(diagram)) {
        if (!domain.isEmpty())
            dot += QString("  subgraph cluster%1 {\n    label=\"%2\";\n")
                       .arg(QString::number(number++), dotString(domain));
        for (const int i : members)
            dot += QString("    n%1 [label=\"%2\\n%3\"%4];\n")
                       .arg(QString::number(i), dotString(diagram.cards[i].title), dotString(diagram.cards[i].state),
                            diagram.cards[i].lacksContract() ? ", style=dashed" : "");
        dot += domain.isEmpty() ? "" : "  }\n";
    }
    for (const Link& link : diagram.links)
        dot += QString("  n%1 -> n%2 [label=\"%3\", style=%4];\n")
                   .arg(QString::number(link.from), QString::number(link.to), dotString(linkLabel(diagram, link)),
                        QStringList{"solid", "dotted", "dashed", "dashed", "solid"}[int(link.style)]);
    return (dot + "}\n").toUtf8();
}

QByteArray diagramMermaid(const Diagram& diagram) {
    QString text = "flowchart LR\n";
    int number = 0;
    for (const auto& [domain, members] : cardsByDomain(diagram)) {
        if (!domain.isEmpty())
            text += QString("  subgraph d%1[%2]\n").arg(QString::number(number++), mermaidString(domain));
        for (const int i : members)
            text +=
                QString("    n%1[%2]\n")
                    .arg(QString::number(i), mermaidString(diagram.cards[i].title + " · " + diagram.cards[i].state));
        text += domain.isEmpty() ? "" : "  end\n";
    }
    for (const Link& link : diagram.links) {
        const QString label = linkLabel(diagram, link);
        text += QString("  n%1 %2%3 n%4\n")
                    .arg(QString::number(link.from), link.style == Link::Style::Certain ? "-->" : "-.->",
                         label.isEmpty() ? label : '|' + mermaidString(label) + '|', QString::number(link.to));
    }
    return text.toUtf8();
}

QByteArray diagramSvg(const Diagram& diagram, const QHash<QString, CardMark>& marks) {
    const QRectF& bounds = diagram.bounds;
    QString svg =
        QString(
            R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="%1 %2 %3 %4" width="%3" height="%4" font-family="sans-serif">)")
            .arg(bounds.x())
            .arg(bounds.y())
            .arg(bounds.width())
            .arg(bounds.height());
    svg += "\n<style>.t{font-size:13px;font-weight:600;fill:#1b1f27}.m{font-size:11px;fill:#5c6575}</style>\n"
           R"(<marker id="a" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" orient="auto">)"
           R"(<path d="M0 0L8 4L0 8z" fill="#7d8696"/></marker>)";
    svg += svgBox(bounds, R"(fill="#fff")") + '\n';
    for (const lineage::Group& group : diagram.groups)
        svg += svgBox(group.box, R"(fill="#f2f4f7")") +
               svgText(group.box.x() + 12, group.box.y() + 18, group.title, 36, "m") + '\n';
    for (const Link& link : diagram.links) {
        QString path;
        for (size_t i = 0; i < link.curve.size(); ++i)
            path += QString("%1%2 %3")
                        .arg(i == 0   ? 'M'
                             : i == 1 ? 'C'
                                      : ' ')
                        .arg(link.curve[i].x(), 0, 'f', 1)
                        .arg(link.curve[i].y(), 0, 'f', 1);
        svg +=
            QString(
                R"svg(<path d="%1" fill="none" stroke="%2" stroke-dasharray="%3" marker-end="url(#a)"><title>%4</title></path>)svg")
                .arg(path,
                     link.inCycle                           ? "#b45309"
                     : link.style == Link::Style::Publishes ? "#c5cad3"
                                                            : "#7d8696",
                     QStringList{"none", "2 3", "6 4", "8 3 2 3", "none"}[int(link.style)],
                     htmlText(linkLabel(diagram, link))) +
            '\n';
    }
    for (const Card& card : diagram.cards)
        svg += svgCard(card, marks.value(card.key));
    return (svg + "</svg>\n").toUtf8();
}

Json diagramJson(const lineage::Graph& graph, const Diagram& diagram) {
    Json nodes = Json::array();
    for (const Card& card : diagram.cards) {
        const lineage::Node* node = card.node < 0 ? nullptr : &graph.node(card.node);
        Json entry{{"id", nodeName(graph, card)},
                   {"key", card.key},
                   {"kind", node ? lineage::kindKey(node->kind()) : "domain"},
                   {"name", card.title},
                   {"domain", card.domain}};
        if (node && node->asset())
            entry.update(
                {{"version", node->asset()->versionText}, {"owner", node->owner()}, {"file", node->asset()->file}});
        nodes.push_back(std::move(entry));
    }
    Json edges = Json::array();
    for (const Link& link : diagram.links) {
        Json fields = Json::array();
        for (const lineage::EdgeId id : link.edges)
            if (const lineage::Edge& edge = graph.edge(id);
                graph.slot(edge.from).parent >= 0 || graph.slot(edge.to).parent >= 0)
                fields.push_back({{"from", graph.fieldName(edge.from)},
                                  {"to", graph.fieldName(edge.to)},
                                  {"observed", edge.flow != nullptr}});
        const Card& from = diagram.cards[link.from];
        const Card& to = diagram.cards[link.to];
        edges.push_back(
            {{"from", nodeName(graph, from)},
             {"to", nodeName(graph, to)},
             {"fromKey", from.key},
             {"toKey", to.key},
             {"kind", QStringList{"declared", "observed", "possible", "foreignKey", "publishes"}[int(link.style)]},
             {"cycle", link.inCycle},
             {"weight", link.weight > 0 ? size_t(link.weight) : link.edges.size()},
             {"fields", fields}});
    }
    return {{"formatVersion", 1}, {"nodes", nodes}, {"edges", edges}};
}

QByteArray diagramOutline(const lineage::Graph& graph, const Diagram& diagram) {
    std::vector<QString> feeds(diagram.cards.size());
    for (const Link& link : diagram.links) {
        const QString label = linkLabel(diagram, link);
        feeds[link.from] +=
            "    → " +
            plainLine(nodeName(graph, diagram.cards[link.to]) + (label.isEmpty() ? label : " (" + label + ')')) + '\n';
    }
    QString text;
    for (const auto& [domain, members] : cardsByDomain(diagram)) {
        if (diagram.cards[members.front()].kind != Card::Kind::Domain)
            text += plainLine(lineage::domainTitle(domain)) + '\n';
        for (const int i : members)
            text +=
                "  " + plainLine(nodeName(graph, diagram.cards[i]) + "  " + diagram.cards[i].state) + '\n' + feeds[i];
    }
    return (text.isEmpty() ? Tr::tr("There are no contracts or products here.") + '\n' : text).toUtf8();
}

} // namespace mw::report
