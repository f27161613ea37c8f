#pragma once

#include "model/mesh/mesh.h"
#include "model/quality/sql/stored_type.h"

/// What every format has in common. Importers build these and exporters read them, so that no format needs to know
/// how the standard spells things.
namespace mw::exchange {

/// Where a source says something. Lines count from 1; 0 is not known.
struct SourceLine {
    QString file;
    int line = 0;
    bool operator==(const SourceLine&) const = default;
};

struct Field {
    QString name; ///< as in the data
    LogicalType type = LogicalType::Unknown;
    QString physicalType, description;
    bool required = false, unique = false;
    int keyPosition = 0, partitionPosition = 0; ///< from 1; 0 is none
    Constraints limits;
    /// Only values that must hold. A rule that merely warns allows any.
    std::optional<QStringList> allowed;
    /// The fields of an Object, the item of an Array, or the key and value of a Map.
    std::vector<Field> children;
    QStringList tags;
    QString classification;
    std::optional<QStringList> sources;

    /// On import: further quality rules, and a map of custom properties.
    std::vector<yaml::Value> rules;
    yaml::Value custom;
    /// On import: a map of further keys, which are written as they are.
    yaml::Value more;
    /// On import from DDL, Avro, Protobuf and JSON Schema: where it was last defined.
    SourceLine definedAt;
    /// On export: where it is in the contract. It has no property when only a physical type tells of it.
    const Property* property = nullptr;
    QString path;

    /// The physical type; where there is none that fits, the widest usual one for the logical type.
    PhysicalType physical() const;
    bool isNested() const {
        return type == LogicalType::Object || type == LogicalType::Array || type == LogicalType::Map;
    }
    /// Such as `map<string,struct<a:int>>`.
    QString typeSpelling() const;
    /// With what a type brings along: its members, its length and its values.
    void takeTypeOf(const Field& other);
    /// On export: the value of one of its custom properties.
    yaml::Node customProperty(std::string_view key) const;
};

Field scalarField(const QString& physicalType);
Field fieldOfType(const quality::StoredType& type);
/// Values of the field, each as YAML of its type.
yaml::Value typedValues(const Field& field, const QStringList& texts);
Field arrayOf(Field item);
Field mapOf(Field key, Field value);

struct ForeignKey {
    QStringList columns;
    QString target;
    QStringList targetColumns; ///< none is its primary key
    /// On export.
    const Relationship* relationship = nullptr;
    bool isInContract = true;
};

struct Entity {
    QString name, physicalName, physicalType, description;
    std::vector<Field> fields;
    std::vector<ForeignKey> foreignKeys;
    QStringList tags;
    std::vector<yaml::Value> rules;
    yaml::Value custom;
    SourceLine definedAt;
    const SchemaObject* object = nullptr;

    /// Exactly, else ignoring case.
    Field* field(const QString& fieldName);
    /// The names of the primary key's fields, in its order.
    QStringList key() const;
    /// Throws when one of the names is no field.
    void setKey(const QStringList& names);
    /// One column is unique by itself; several get a rule.
    void addUnique(const QStringList& names);
};

/// A schema object under its stored names, with nesting that only its physical types spell out made explicit.
Entity entityOf(const Mesh& mesh, const Contract& contract, const SchemaObject& object);

/// Whether the two hold the same values, however they are spelled.
bool holdSameValues(const PhysicalType& one, const PhysicalType& other);

/// ASCII letters, digits and underscores, with no digit first.
bool isPlainName(const QString& name);
/// The same for `OrderPlaced`, `order_placed` and `order-placed`.
QString foldedName(const QString& name);
/// A dialect's key, from the way that people write it: `PostgreSQL` is `postgres`.
QString dialectKey(const QString& written);
/// Up to five of the names, and how many more there are.
QString someOf(QStringList names);

} // namespace mw::exchange
