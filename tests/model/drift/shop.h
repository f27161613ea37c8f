#pragma once

#include "model/drift/difference.h"
#include "tests/support/check.h"
#include "tests/support/verdicts.h"

#include <QMap>

namespace mw::test {

using Texts = QMap<QString, QByteArray>;

inline const QByteArray promisedOrders = R"(apiVersion: v3.1.0
kind: DataContract
id: shop.orders
version: 1.0.0
status: active
domain: shop
servers:
  - {server: production, type: postgres, host: db, port: 5432, database: dw, schema: shop}
schema:
  - name: orders
    properties:
      - name: id # never reused
        logicalType: integer
        required: true
      - name: status
        logicalType: string
        description: Where it is.
      - name: total
        logicalType: number
)";

/// A contract, its code and a dashboard that reads the total on main, and a branch.
class CodedShop : public Scratch {
public:
    static constexpr auto orders = "shop/orders.odcs.yaml";

    explicit CodedShop(const Texts& code, const QByteArray& contract = promisedOrders) {
        write(orders, contract);
        write("finance/revenue.odps.yaml",
              "apiVersion: v1.0.0\nkind: DataProduct\nid: finance.revenue\nversion: 1.0.0\nstatus: active\n"
              "domain: finance\ninputPorts:\n  - name: Orders\n    version: 1.0.0\n    contractId: shop.orders\n"
              "    customProperties: [{property: fields, value: [orders.total]}]\n");
        writeAll(code);
        commitAll();
        git({"switch", "-qc", "change"});
    }

    void writeAll(const Texts& files) const {
        for (const auto& [path, text] : files.asKeyValueRange())
            write(path, text);
    }
    void replace(const QString& path, const QByteArray& old, const QByteArray& now) const {
        REQUIRE(read(path).contains(old));
        write(path, read(path).replace(old, now));
    }
    /// Such as "matches db/orders.sql".
    QString standing() const {
        const MeshPtr mesh = Mesh::load(path());
        const drift::Held& held = drift::heldAgainstCode(*mesh, *mesh->file(orders)->contract).front();
        const drift::SourcePtr& source = held.binding.definition.source;
        return drift::standingKey(held.standing()) + (source ? ' ' + source->place : QString());
    }
    /// Such as "warning drift/type", for each finding on drift.
    QStringList drift() const {
        QStringList found;
        for (const review::ReviewFinding& one : reviewOf(*this).findings)
            if (one.finding.rule.startsWith("drift/"))
                found << severityKey(one.finding.severity) + ' ' + one.finding.rule;
        return found;
    }
};

inline QByteArray definedBy(const QByteArray& value) {
    return promisedOrders + "customProperties:\n  - {property: definedBy, value: \"" + value + "\"}\n";
}

inline const QByteArray ordersTable =
    "create table shop.orders (\n  id int not null,\n  status text,\n  total numeric(12,2)\n);\n";
inline const QByteArray ordersMessage =
    "syntax = \"proto3\";\nmessage Orders {\n  int64 id = 1;\n  string status = 2;\n  double total = 3;\n}\n";
inline const QByteArray ordersRecord = R"({"type": "record", "name": "Orders", "fields": [
  {"name": "id", "type": "long"},
  {"name": "total", "type": "double"},
  {"name": "status", "type": "string"}]})";
inline const Texts ordersModel{
    {"dbt/dbt_project.yml", "name: shop\n"},
    {"dbt/models/orders.sql", "select\n  id,\n  amount * 2 as total,\n  status\nfrom raw.events\n"}};

} // namespace mw::test
