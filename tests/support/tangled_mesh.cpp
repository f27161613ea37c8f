#include "tests/support/tangled_mesh.h"

#include "tests/support/retailer.h"

namespace mw::test {

MeshPtr tangledMesh(std::minstd_rand& dice, int contracts, int domains) {
    const auto below = [&](int end) { return int(dice() % unsigned(end)); };
    const auto idOf = [&](int contract) { return QString("d%1.c%2").arg(contract % domains).arg(contract); };
    const auto anyColumn = [&] {
        return QString("%1.t.f%2").arg(idOf(below(4) == 0 ? 0 : below(contracts))).arg(below(4));
    };
    QList<QByteArray> texts;
    for (int contract = 0; contract < contracts; ++contract) {
        QStringList columns;
        for (int column = 0; column < 4; ++column) {
            const QStringList ties{"", ", transformSourceObjects: []",
                                   ", transformSourceObjects: [" + anyColumn() + ']',
                                   ", relationships: [{to: " + anyColumn() + "}]"};
            columns << QString("{name: f%1%2}").arg(column).arg(ties[contract == 0 ? 1 : std::min(below(7) / 2, 3)]);
        }
        texts << contractText(idOf(contract), columns.join(", "), below(15) == 0 ? "status: retired" : "");
    }
    for (int product = 0; product < contracts / 3; ++product) {
        const QString fields =
            below(2) == 0 ? "" : QString(", customProperties: [{property: fields, value: [t.f%1]}]").arg(below(4));
        const QString output = below(2) == 0 ? "" : "{name: out, contractId: " + idOf(product + 1) + '}';
        const QString input = "{name: in, contractId: " + idOf(below(contracts)) + fields + '}';
        texts << productText(QString("d%1.p%2").arg(below(domains)).arg(product), input, output);
    }
    return meshOfTexts(texts);
}

} // namespace mw::test
