#pragma once

#include "model/lineage/consumers.h"

#include <QListView>

namespace mw::ui {

/// Consumers, a few lines each. Its model has the columns of the CSV export.
class ConsumerList : public QListView {
    Q_OBJECT
public:
    enum class Detail { Brief, Full };
    explicit ConsumerList(Detail detail);

    void setConsumers(std::vector<lineage::Consumer> consumers);
    const std::vector<lineage::Consumer>& consumers() const;
    int rowHeight() const;

signals:
    void chosen(const mw::lineage::Consumer& consumer);
    void opened(const mw::lineage::Consumer& consumer);

private:
    class Model;
    class Delegate;
    Model* model_;
    Detail detail_;
};

} // namespace mw::ui
