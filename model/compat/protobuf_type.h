#pragma once

#include "model/contract/contract.h"

/// The Protobuf message that a contract's object stands for.
namespace mw::compat {

/// What `reserved` lists, of a message or an enum.
class ProtoReservations {
public:
    ProtoReservations() = default;
    explicit ProtoReservations(yaml::Node list);

    bool hasNumber(const QString& number) const;
    /// Its entries that `other` does not cover in full, however that one splits its ranges.
    QStringList notIn(const ProtoReservations& other) const;

private:
    struct Range {
        qint64 first = 0, last = 0;
        QString text;
    };
    bool covers(qint64 first, qint64 last) const;

    std::vector<Range> ranges_; ///< sorted
    QStringList names_;
};

struct ProtoField;

struct ProtoType {
    /// A scalar's name, `enum`, `message`, `group`, or the full name of a well-known message; empty when unknown.
    QString kind;
    /// Set for a message whose fields are not known, because it contains itself or its file is missing.
    std::optional<QString> cutOffName;
    /// Those of a message, or the values of an enum. A map is a list of messages with a key and a value.
    std::vector<ProtoField> members;
    ProtoReservations reserved;
    /// Null inside a map, which a contract describes as a whole.
    const Property* property = nullptr;

    bool isMessage() const { return kind == "message" || kind.contains('.'); }
};

struct ProtoField {
    enum class Label { Optional, Required, Repeated };
    QString name;
    QString number; ///< empty when unknown
    Label label = Label::Optional;
    QString oneof;
    yaml::Node defaultValue;
    ProtoType type;
    const Property* property = nullptr;
};

ProtoType protoMessageOf(const SchemaObject& object);

/// From harmless to worst.
enum class ProtoFit { Same, Widened, Lossy, Unreadable };
/// For the kinds alone, without the members.
ProtoFit protoFitOf(const ProtoType& before, const ProtoType& after);
/// Whether each value stands by itself with its length, so that a list of them is never packed.
bool isLengthDelimited(const ProtoType& type);

} // namespace mw::compat
