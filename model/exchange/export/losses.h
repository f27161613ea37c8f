#pragma once

#include "model/exchange/shape/shape.h"

#include <QSet>

namespace mw::exchange {

/// An exporter says what it has expressed. Whatever else the contract holds is then listed as lost, so that nothing can
/// be dropped silently, not even a key that the exporter has never heard of.
class Losses {
public:
    /// `keys` are keys of the map, or of its `logicalTypeOptions`, separated by spaces.
    void keep(yaml::Node map, const char* keys);
    void keep(const Field& field, const char* keys);
    /// A whole rule, relationship, SLA or custom property.
    void keep(yaml::Node entry);
    /// Its `enum`, or the rule that lists its values.
    void keepAllowed(const Field& field);
    /// For a format that shows everything.
    void keepAll() { keepsAll_ = true; }
    /// Something that is expressed, but not faithfully.
    void add(const QString& what, const QString& where) { lost_[what] << where; }
    /// Lists the physical type that the contract gives a field, if `written` holds other values.
    void compareType(const Field& field, const QString& written);
    void renamed(const QString& from, const QString& to);

    QStringList list(const Contract& contract, const std::vector<Entity>& entities);

private:
    void review(yaml::Node map, const QString& place, const QStringList& structural);

    QSet<QString> kept_;
    bool keepsAll_ = false;
    QMap<QString, QStringList> lost_;
    QStringList renamed_;
};

} // namespace mw::exchange
