#pragma once

#include "model/mesh/mesh.h"
#include "tests/support/scratch.h"

namespace mw::test {

/// An ODCS contract with one object `t`. `properties` and `rest` are YAML in flow style.
QByteArray contractText(const QString& id, const QString& properties, const QString& rest = {},
                        const QString& version = "1.0.0");
/// An ODPS product; the ports are YAML in flow style.
QByteArray productText(const QString& id, const QString& inputs, const QString& outputs = {});
/// A snapshot that is on no disk; the files are called `0.yaml`, `1.yaml` and so on.
MeshPtr meshOfTexts(const QList<QByteArray>& texts);

/// A committed and pushed repository: `sales.orders` feeds `finance.revenue`, which marketing's forecast reads, and a
/// logistics board reads only the order's id.
class Retailer : public Scratch {
public:
    static constexpr auto orders = "sales/orders.odcs.yaml";
    static constexpr auto revenue = "finance/revenue.odcs.yaml";
    static constexpr auto forecast = "marketing/forecast.odps.yaml";
    /// An OpenLineage event by which the revenue is made from the note of an order, too.
    static constexpr auto eventReadingNote =
        R"({"eventType":"COMPLETE","run":{"runId":"1"},"job":{"name":"j"},"inputs":[{"namespace":"h","name":"shop.orders"}],"outputs":[{"namespace":"h","name":"shop.revenue","facets":{"columnLineage":{"fields":{"day":{"inputFields":[{"namespace":"h","name":"shop.orders","field":"note"}]}}}}}]})";

    explicit Retailer(const QByteArray& settings = {});
    /// Replaces text that must be there.
    void replace(const QString& file, const QByteArray& old, const QByteArray& fresh) const;
    void edit(const QString& file, const yaml::Edit& change) const;
    void apply(const std::vector<FileChange>& changes) const;
    void removeTotal() const;
    /// Nobody reads it.
    void removeNote() const;
    /// Adds a product that reads one column of the orders.
    void subscribe(const QString& file, const QString& id, const QString& column) const;
    void addColumn(const char* name = "channel") const;
    /// Commits everything, as if `daysAgo`, and pushes it.
    void land(int daysAgo = 0) const;
    /// Makes `folder` a colleague's clone.
    void cloneInto(const Scratch& folder) const;
    MeshPtr mesh() const { return Mesh::load(path()); }

    Scratch remote;
};

} // namespace mw::test
