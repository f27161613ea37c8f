#pragma once

#include "tests/support/scratch.h"

#include <map>

namespace mw::bench {

/// A mesh of 50 domains. Each contract has 30 described columns, a third of which derive from an earlier contract.
inline const test::Scratch& generatedCompany(int contracts) {
    static std::map<int, test::Scratch> folders;
    if (folders.contains(contracts))
        return folders[contracts];
    const auto idOf = [](int index) { return QString("domain%1.table_%2").arg(index % 50).arg(index); };
    for (int i = 0; i < contracts; ++i) {
        QString text =
            QString(
                "apiVersion: v3.1.0\nkind: DataContract\nid: %1\nname: Table %2\nversion: 1.0.0\nstatus: active\ndomain: domain%3\n"
                "description:\n  purpose: The rows of table %2.\nteam:\n  name: Team %3\nsupport:\n  - channel: help\n    url: mailto:team%3@example.com\n"
                "slaProperties:\n  - property: latency\n    value: 1\n    unit: d\nschema:\n  - name: table_%2\n    description: One row an event.\n    properties:\n")
                .arg(idOf(i))
                .arg(i)
                .arg(i % 50);
        for (int column = 0; column < 30; ++column) {
            text +=
                QString(
                    "      - name: column_%1\n        logicalType: string\n        physicalType: varchar(40)\n        description: Value %1 of each row in table %2.\n        required: true\n")
                    .arg(column)
                    .arg(i);
            if (i > 0 && column % 3 == 0)
                text += QString("        transformSourceObjects: [%1.column_%2]\n").arg(idOf((i - 1) / 3)).arg(column);
        }
        folders[contracts].write(QString("domain%1/table_%2.odcs.yaml").arg(i % 50).arg(i), text.toUtf8());
    }
    return folders[contracts];
}

} // namespace mw::bench
