#pragma once

#include "model/base/json.h"
#include "model/lineage/view/diagram.h"

/// A diagram in formats that need no GUI library.
namespace mw::report {

QByteArray diagramDot(const lineage::Diagram& diagram);
QByteArray diagramMermaid(const lineage::Diagram& diagram);
/// Of a diagram that is laid out. `marks` gives cards, by their keys, a word and a coloured edge.
struct CardMark {
    QString word, color;
};
QByteArray diagramSvg(const lineage::Diagram& diagram, const QHash<QString, CardMark>& marks = {});

/// `nodes` and `edges`; an edge joins two nodes, and lists the fields that it joins.
Json diagramJson(const lineage::Graph& graph, const lineage::Diagram& diagram);
/// Each node by domain, with what it feeds.
QByteArray diagramOutline(const lineage::Graph& graph, const lineage::Diagram& diagram);

} // namespace mw::report
