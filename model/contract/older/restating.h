#pragma once

#include "model/contract/older_formats.h"

namespace mw::older {

/// Restates one map of an older format key by key, and keeps what nobody took as custom properties.
class Restating {
public:
    explicit Restating(yaml::Node source);
    /// With `defaults` supplying the keys that `source` lacks.
    Restating(yaml::Node source, const std::vector<yaml::Node>& defaults);

    /// The source's value, which from now on counts as dealt with.
    yaml::Node take(const QString& key);
    /// Copies a value that keeps its meaning, under the same or another name.
    void copy(const QString& from, const QString& to = {});
    /// The same for a value that the standard wants as text.
    void copyText(const QString& from, const QString& to = {});
    void set(const QString& key, yaml::Value value) { result_.setIfAny(key, std::move(value)); }
    void add(const QString& listKey, yaml::Value item);
    void addCustom(const QString& name, const yaml::Value& value);
    /// The result, with every key that was not taken as a custom property.
    yaml::Value finish();

private:
    std::vector<std::pair<QString, yaml::Node>> entries_;
    QStringList taken_;
    yaml::Value result_ = yaml::Value::map();
    yaml::Value custom_ = yaml::Value::list();
};

/// A scalar as text, still knowing where it came from.
yaml::Value textOf(yaml::Node node);
/// The value, or `fallback` with a note that it was filled in.
yaml::Value textOr(yaml::Node node, const QString& key, const QString& fallback, QStringList& notes);
/// The standard's logical type for a type name of any dialect; null when there is none.
yaml::Value logicalTypeFor(const QString& typeName);
/// An SLA entry. A duration such as `25h` is split into number and unit.
yaml::Value slaEntry(const QString& property, yaml::Node value, const QString& element = {});

} // namespace mw::older
