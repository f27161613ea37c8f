#pragma once

#include "tests/widgets/driver.h"

namespace mw::test {

/// A window on a small repository: a contract with comments and mixed styles, and a contract and a product that read
/// it.
struct Shop {
    static constexpr auto file = "orders.yaml";
    const QByteArray original = "# Ask sales first.\n"
                                "apiVersion: v3.1.0\n"
                                "kind: DataContract\n"
                                "id: sales.orders\n"
                                "name: 'Orders'\n"
                                "version: 1.0.0\n"
                                "status: draft  # ask finance\n"
                                "schema:\n"
                                "- name: orders\n"
                                "  properties:\n"
                                "  - name: id\n"
                                "    logicalType: string\n"
                                "    colour: red  # ours\n"
                                "  # Gross.\n"
                                "  - name: total\n"
                                "    logicalType: number\n"
                                "  - {name: placed, logicalType: timestamp}\n"
                                "slaProperties:\n"
                                "- {property: latency, value: 4, unit: h, element: orders.placed}\n";
    Scratch folder;
    Driver user{prepared()};

    /// Opens the column's details, and goes to its row.
    void showDetailsOf(const QString& column) {
        user.edit(file, "Columns");
        user.click("showColumnDetails");
        user.clickRow("schemaGrid", column);
    }
    QByteArray text() { return user.text(file); }
    QByteArray changed(const QByteArray& from, const QByteArray& to) const {
        return QByteArray(original).replace(from, to);
    }

private:
    QString prepared() const {
        folder.write(file, original);
        folder.write(
            "revenue.yaml",
            "apiVersion: v3.1.0\nkind: DataContract\nid: finance.revenue\nversion: 1.0.0\nstatus: active\nschema:\n"
            "- name: revenue\n  properties:\n  - name: day\n    transformSourceObjects: [sales.orders.orders.placed]\n");
        folder.write(
            "board.yaml",
            "apiVersion: v1.0.0\nkind: DataProduct\nid: board\nstatus: active\ninputPorts:\n- name: in\n  contractId: sales.orders\n"
            "  version: 1.0.0\n  customProperties: [{property: fields, value: [orders.placed]}]\n");
        folder.commitAll();
        return folder.path();
    }
};

} // namespace mw::test
