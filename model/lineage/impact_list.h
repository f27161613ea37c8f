#pragma once

#include "model/lineage/consumers.h"

/// Consumers as the impact table lists them: direct and indirect apart, grouped, searched and sorted.
namespace mw::lineage {

struct Listed {
    enum class Grouping { Domain, Owner, None };
    /// Also the columns of the table.
    enum class Order { Name, Note, Certainty, Steps, Domain, Owner, Reading };
    Grouping grouping = Grouping::Domain;
    Order order = Order::Steps;
    bool descending = false;
    /// Every word must occur in a consumer's name, id, domain, owner, fields or place.
    QString search;
};

/// A section, a group in it, or a consumer.
struct ListLine {
    QString heading;
    int consumer = -1; ///< its index; none for a section or group
    int count = 0;     ///< the consumers below it
    int parent = -1, row = 0;
    std::vector<int> children;
    /// It is of those that are affected and count.
    bool isCounted = true;
};
/// The first line is the root.
std::vector<ListLine> listConsumers(const std::vector<Consumer>& consumers, const Listed& how);

QString cellOf(const Consumer& consumer, Listed::Order column);
/// Such as "Orders › order_total → Invoices › net_amount". A long one is cut in the middle.
QString spokenRoute(const Consumer& consumer);

} // namespace mw::lineage
