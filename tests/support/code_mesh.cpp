#include "tests/support/code_mesh.h"

#include "model/lineage/graph.h"

namespace mw::test {

QByteArray ordersInWarehouse() {
    return R"(apiVersion: v3.1.0
kind: DataContract
id: shop.orders
version: 1.0.0
status: active
domain: shop
servers:
  - {server: production, type: snowflake, account: example, database: dw, schema: shop}
schema:
  - name: orders
    properties:
      - {name: id, logicalType: string}
      - {name: status, logicalType: string}
      - {name: total, logicalType: number}
      - {name: note, logicalType: string}
      - {name: Ship City, logicalType: string}
)";
}

MeshPtr meshWithCode(const QMap<QString, QByteArray>& files) {
    std::vector<FileChange> changes{{"shop/orders.odcs.yaml", ordersInWarehouse()}};
    for (const auto& [path, bytes] : files.asKeyValueRange())
        changes.push_back({path, bytes});
    return Mesh().with(changes);
}

QString readsOfOrders(const Mesh& mesh) {
    using lineage::Edge;
    const lineage::Graph& graph = lineage::Graph::of(mesh);
    std::map<lineage::SlotId, const Edge*> strongest;
    for (const lineage::EdgeId id : graph.edgesFromNode(graph.nodeOf(mesh.contractFor("shop.orders")))) {
        const Edge& edge = graph.edge(id);
        const Edge*& known = strongest.try_emplace(edge.from, &edge).first->second;
        known = edge.strength < known->strength ? &edge : known;
    }
    QStringList reads;
    for (const auto& [slot, edge] : strongest)
        if (edge->strength <= Edge::Strength::Possible)
            reads << (graph.slot(slot).property ? graph.slot(slot).property->path : "*") +
                         (edge->strength == Edge::Strength::Possible ? "?@" : "@") +
                         QString::number(edge->flow->lines.value(0));
    return reads.join(' ');
}

} // namespace mw::test
