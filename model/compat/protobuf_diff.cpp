#include "model/compat/protobuf_type.h"
#include "model/compat/wire_diff.h"

namespace mw::compat {
namespace {

using ProtoLabel = ProtoField::Label;
using ProtoPairs = std::vector<std::pair<const ProtoField*, const ProtoField*>>;

QString numbered(const ProtoField& field) {
    return field.name + " = " + field.number;
}

/// Such as `repeated sint32`. Inside a map, where the element does not say which field is meant, with its name.
QString declared(const ProtoField& field) {
    const QString label = field.label == ProtoLabel::Repeated   ? "repeated "
                          : field.label == ProtoLabel::Required ? "required "
                                                                : "";
    return label + field.type.kind + (field.property ? QString() : ' ' + field.name);
}

QString idOfField(const ProtoField& field) {
    return field.property ? field.property->id : QString();
}

const ProtoField* holderOf(const ProtoType& type, const QString& number) {
    const auto found = std::ranges::find(type.members, number, &ProtoField::number);
    return number.isEmpty() || found == type.members.end() ? nullptr : &*found;
}

/// A list of numbers is packed, which a reader of one number cannot take apart.
bool labelsFit(const ProtoField& before, const ProtoField& after) {
    return (before.label == ProtoLabel::Repeated) == (after.label == ProtoLabel::Repeated) ||
           (isLengthDelimited(before.type) && isLengthDelimited(after.type));
}

/// Compares the fields of a message, or the values of an enum.
class ProtoComparer {
public:
    ProtoComparer(const Recorder& holder, const ProtoType& before, const ProtoType& after, bool onlyNumbers)
        : holder_(holder), before_(before), after_(after), onlyNumbers_(onlyNumbers) {}

    void compare() const {
        Pairing<ProtoField> pairing =
            pairUp<ProtoField>(before_.members, after_.members, {idOfField, &ProtoField::name});
        for (const auto& [old, now] : pairing.pairs)
            compareNumbers(*old, *now);
        for (const ProtoField* gone : pairing.removed)
            followNumber(*gone, pairing);
        for (const ProtoField* fresh : pairing.added)
            recordAddition(*fresh);
        for (const auto& [old, now] : pairing.pairs)
            compareFields(*old, *now);
        if (onlyNumbers_)
            return;
        compareOneofs(pairing.pairs);
        compareReservations();
    }

private:
    Recorder at(const ProtoField& old, const ProtoField& now) const {
        return atProperties(holder_, old.property, now.property);
    }

    void compareNumbers(const ProtoField& old, const ProtoField& now) const {
        if (old.number == now.number)
            return;
        if (!old.number.isEmpty() && !now.number.isEmpty())
            at(old, now).addOnWire(ChangeKind::WireNumberChanged, old.property ? old.number : numbered(old),
                                   now.property ? now.number : numbered(now));
        else if (!onlyNumbers_ || now.number.isEmpty())
            recordLoneFacts(at(old, now), "Protobuf", old.number.isEmpty());
    }

    /// What became of the number of a field whose name is gone. A likely rename is moved to the pairs.
    void followNumber(const ProtoField& gone, Pairing<ProtoField>& pairing) const {
        const ProtoField* heir = holderOf(after_, gone.number);
        if (!heir)
            return recordRemoval(gone);
        const bool isAlias = std::ranges::any_of(pairing.pairs, [&](const auto& pair) {
            return pair.first->number == gone.number && pair.second->number == gone.number;
        });
        if (isAlias)
            return;
        const bool fits = labelsFit(gone, *heir) && protoFitOf(gone.type, heir->type) != ProtoFit::Unreadable;
        if (fits && std::erase(pairing.added, heir) > 0) {
            pairing.pairs.emplace_back(&gone, heir);
            if (heir->property)
                excuseAddition(holder_, *heir->property);
            at(gone, *heir).addOnWire(ChangeKind::WireNumberRenamed, numbered(gone), numbered(*heir));
        } else {
            at(gone, *heir).addOnWire(ChangeKind::WireNumberReused, numbered(gone), numbered(*heir));
        }
    }

    void recordRemoval(const ProtoField& gone) const {
        const Recorder changes = gone.property ? atLoneProperty(holder_, gone.property, nullptr) : holder_;
        if (gone.label == ProtoLabel::Required && gone.property)
            confirmOnWire(changes, ChangeKind::PropertyRemoved, nameAndType(*gone.property), {});
        else if (gone.label == ProtoLabel::Required)
            changes.addOnWire(ChangeKind::WireTypeWidened, declared(gone));
        if (!gone.number.isEmpty() && !after_.reserved.hasNumber(gone.number))
            changes.addOnWire(ChangeKind::WireNumberUnreserved, gone.property ? gone.number : numbered(gone));
    }

    void recordAddition(const ProtoField& fresh) const {
        const Recorder changes = fresh.property ? atLoneProperty(holder_, nullptr, fresh.property) : holder_;
        if (before_.reserved.hasNumber(fresh.number))
            changes.addOnWire(ChangeKind::WireNumberReused, "reserved " + fresh.number, numbered(fresh));
        if (fresh.label == ProtoLabel::Required && fresh.property)
            confirmOnWire(changes, ChangeKind::RequiredPropertyAdded, {}, nameAndType(*fresh.property));
        else if (fresh.label == ProtoLabel::Required)
            changes.addOnWire(ChangeKind::WireTypeNarrowed, {}, declared(fresh));
        else if (fresh.property && readsAsZero(fresh))
            excuseAddition(holder_, *fresh.property);
    }

    /// Whether a reader gives it a value where the data has none.
    static bool readsAsZero(const ProtoField& field) {
        return !field.number.isEmpty() && (field.label == ProtoLabel::Repeated ||
                                           (field.label == ProtoLabel::Optional && !field.type.isMessage()));
    }

    void compareFields(const ProtoField& old, const ProtoField& now) const {
        // Of a field without a number or a known type, only the contract's own rules can say anything.
        if (old.number.isEmpty() || now.number.isEmpty() || old.type.kind.isEmpty() || now.type.kind.isEmpty())
            return;
        if (!onlyNumbers_) {
            compareLabels(old, now);
            compareKinds(old, now);
            if (!sameContent(old.defaultValue, now.defaultValue))
                at(old, now).addOnWire(ChangeKind::WireMeaningChanged, labelled("default", shown(old.defaultValue)),
                                       labelled("default", shown(now.defaultValue)));
        }
        if (old.type.kind != now.type.kind)
            return;
        const Recorder changes = atProperties(at(old, now), old.type.property, now.type.property);
        if (!old.type.cutOffName && !now.type.cutOffName)
            ProtoComparer(changes, old.type, now.type, onlyNumbers_).compare();
        else if (old.type.cutOffName != now.type.cutOffName && !onlyNumbers_)
            changes.addOnWire(ChangeKind::UnknownChange, old.type.cutOffName.value_or(old.type.kind),
                              now.type.cutOffName.value_or(now.type.kind));
    }

    void compareLabels(const ProtoField& old, const ProtoField& now) const {
        const Recorder changes = at(old, now);
        const bool areProperties = old.property && now.property;
        if (old.label == now.label) {
            if (areProperties && readsAsZero(now) && changes.withdraw({ChangeKind::MadeRequired}))
                changes.add(ChangeKind::WireDetailChanged, "optional " + declared(old), declared(now));
        } else if (!labelsFit(old, now)) {
            withdrawTypeChanges(changes);
            changes.addOnWire(ChangeKind::WireTypeChanged, declared(old), declared(now));
        } else if (old.label == ProtoLabel::Required) {
            confirmOnWire(changes, areProperties ? ChangeKind::MadeOptional : ChangeKind::WireTypeWidened,
                          declared(old), declared(now));
        } else if (now.label == ProtoLabel::Required) {
            confirmOnWire(changes, areProperties ? ChangeKind::MadeRequired : ChangeKind::WireTypeNarrowed,
                          declared(old), declared(now));
        } else {
            changes.addOnWire(ChangeKind::WireMeaningChanged, declared(old), declared(now));
        }
    }

    void compareKinds(const ProtoField& old, const ProtoField& now) const {
        const ProtoFit fit = protoFitOf(old.type, now.type);
        if (fit == ProtoFit::Same || !labelsFit(old, now))
            return;
        const Recorder changes = atProperties(at(old, now), old.type.property, now.type.property);
        if (fit == ProtoFit::Widened)
            return confirmOnWire(changes, ChangeKind::TypeWidened, declared(old), declared(now));
        // The fields of a message that becomes bytes are no longer promised, which stays a break.
        const bool areScalars =
            old.type.property && now.type.property && !old.type.isMessage() && !now.type.isMessage();
        if (areScalars || fit == ProtoFit::Unreadable)
            withdrawTypeChanges(changes);
        changes.addOnWire(fit == ProtoFit::Lossy ? ChangeKind::WireMeaningChanged : ChangeKind::WireTypeChanged,
                          declared(old), declared(now));
    }

    /// A oneof's name is not in the data. What counts is which of the fields that stay exclude each other.
    void compareOneofs(const ProtoPairs& pairs) const {
        const auto exclude = [](const ProtoField* one, const ProtoField* other) {
            return !one->oneof.isEmpty() && one->oneof == other->oneof;
        };
        for (const auto& pair : pairs) {
            const auto changesTowards = [&](const auto& other) {
                return other != pair && exclude(pair.first, other.first) != exclude(pair.second, other.second);
            };
            if (pair.first->oneof != pair.second->oneof && std::ranges::any_of(pairs, changesTowards))
                at(*pair.first, *pair.second)
                    .addOnWire(ChangeKind::WireOneofChanged, pair.first->oneof, pair.second->oneof);
        }
    }

    void compareReservations() const {
        QStringList dropped = before_.reserved.notIn(after_.reserved);
        // A number that a field has taken is not free, and is reported for that field.
        if (dropped.removeIf([&](const QString& entry) { return holderOf(after_, entry) != nullptr; }) > 0)
            holder_.withdraw({ChangeKind::WireDetailChanged});
        if (!dropped.isEmpty())
            holder_.addOnWire(ChangeKind::WireNumberUnreserved, dropped.join(", "));
    }

    const Recorder& holder_;
    const ProtoType& before_;
    const ProtoType& after_;
    bool onlyNumbers_;
};

} // namespace

void compareProtobuf(const Recorder& object, bool onlyNumbers) {
    const SchemaObject& before = *object.old().object;
    const SchemaObject& after = *object.now().object;
    const QString oldPackage = customProperty(before.node, "protobufPackage").text();
    const QString newPackage = customProperty(after.node, "protobufPackage").text();
    // A message that is packed in an `Any` is found by its full name.
    if (oldPackage != newPackage && !onlyNumbers)
        object.addOnWire(ChangeKind::WireMeaningChanged, labelled("package", oldPackage),
                         labelled("package", newPackage));
    ProtoComparer(object, protoMessageOf(before), protoMessageOf(after), onlyNumbers).compare();
}

} // namespace mw::compat
