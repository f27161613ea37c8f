#pragma once

#include "model/contract/contract.h"

#include <memory>

/// The Avro schema that a contract's object stands for, and Avro's rules of schema resolution.
namespace mw::compat {

struct AvroType;
using AvroTypePtr = std::shared_ptr<const AvroType>;

/// What a field, item or map value may hold. A plain type is a union of one.
struct AvroUnion {
    std::vector<AvroTypePtr> branches; ///< without null
    bool isNullable = false;
    /// Null inside a map or union, which a contract describes as a whole.
    const Property* property = nullptr;

    /// The one type beside null, if there is just one.
    const AvroType* only() const { return branches.size() == 1 ? branches.front().get() : nullptr; }
};

struct AvroField {
    QString name;
    QStringList aliases;
    bool hasDefault = false;
    AvroUnion type;
};

struct AvroType {
    QString kind;        ///< a primitive's name, `record`, `enum`, `fixed`, `array` or `map`; empty when unknown
    QString logical;     ///< such as `timestamp-millis` or `decimal(9,2)`
    QString name;        ///< in full; empty when unknown
    QStringList aliases; ///< in full
    QString size;
    QStringList symbols;
    bool hasDefaultSymbol = false;
    std::vector<AvroField> fields;
    /// A record that is known only by its name, because it contains itself or lies too deep.
    bool isCutOff = false;
    AvroUnion inner; ///< of an array or map

    /// The field of this record that a reader's field takes its value from.
    const AvroField* sourceOf(const AvroField& reader) const;
};

AvroTypePtr avroRecordOf(const SchemaObject& object);

bool avroNamesMatch(const AvroType& reader, const AvroType& writer);
/// Whether the reader's branches can read whatever the writer's hold. Null is left to the caller.
bool avroBranchesRead(const AvroUnion& reader, const AvroUnion& writer);
/// The branches in full, such as `int | Card{no: string?}`. Their order does not show.
QString avroSpelling(const AvroUnion& type);

} // namespace mw::compat
