#include "model/compat/avro_type.h"
#include "model/compat/wire_diff.h"

namespace mw::compat {
namespace {

/// In `forward` the old schema reads what the new one wrote, in `backward` the other way round.
struct Directions {
    bool forward = true, backward = true;
};

ChangeKind kindOfFailing(Directions failing) {
    if (failing.forward)
        return failing.backward ? ChangeKind::WireTypeChanged : ChangeKind::WireTypeWidened;
    return failing.backward ? ChangeKind::WireTypeNarrowed : ChangeKind::WireMeaningChanged;
}

QString symbolsOnlyIn(const AvroType& one, const AvroType& other) {
    QStringList symbols = one.symbols;
    symbols.removeIf([&](const QString& symbol) { return other.symbols.contains(symbol); });
    return symbols.join(", ");
}

/// Compares two types for the directions in which one is read as the other. An alias gives only one of them.
class AvroComparer {
public:
    AvroComparer(const Recorder& changes, Directions read) : changes_(changes), read_(read) {}

    void compareRecords(const AvroType& before, const AvroType& after) const {
        compareNames(before, after);
        if (before.isCutOff || after.isCutOff)
            return;
        for (const AvroField& old : before.fields) {
            const AvroField* now = after.sourceOf(old);
            if (now)
                compareFields(old, *now, {read_.forward, read_.backward && before.sourceOf(*now) == &old});
            else if (read_.forward && !old.hasDefault && !claimsRename(old, after, true))
                confirmOnWire(atLoneProperty(changes_, old.type.property, nullptr), ChangeKind::PropertyRemoved,
                              nameAndType(*old.type.property), {});
        }
        for (const AvroField& now : after.fields) {
            const AvroField* old = before.sourceOf(now);
            if (old && after.sourceOf(*old) != &now)
                compareFields(*old, now, {false, read_.backward});
            if (old || now.hasDefault)
                excuseAddition(changes_, *now.type.property);
            else if (read_.backward && !claimsRename(now, before, false))
                recordNeededField(*now.type.property);
        }
    }

private:
    /// A field that keeps its id under another name is reported as renamed already.
    bool claimsRename(const AvroField& field, const AvroType& otherVersion, bool isOld) const {
        const Property* own = field.type.property;
        return !own->id.isEmpty() && std::ranges::any_of(otherVersion.fields, [&](const AvroField& candidate) {
            const Property* other = candidate.type.property;
            return other->id == own->id &&
                   atProperties(changes_, isOld ? own : other, isOld ? other : own).claimForWire(ChangeKind::Renamed);
        });
    }

    /// Without a default, even a field that may be null must be in the data.
    void recordNeededField(const Property& fresh) const {
        const Recorder changes = atLoneProperty(changes_, nullptr, &fresh);
        changes.withdraw({ChangeKind::PropertyAdded});
        confirmOnWire(changes, ChangeKind::RequiredPropertyAdded, {}, nameAndType(fresh));
    }

    void compareFields(const AvroField& before, const AvroField& after, Directions read) const {
        const Recorder changes = atProperties(changes_, before.type.property, after.type.property);
        const yaml::Node oldDefault = customProperty(before.type.property->node, "avroDefault");
        const yaml::Node newDefault = customProperty(after.type.property->node, "avroDefault");
        if (oldDefault && newDefault && !sameContent(oldDefault, newDefault))
            changes.addOnWire(ChangeKind::WireMeaningChanged, "default " + shown(oldDefault),
                              "default " + shown(newDefault));
        if (read.forward || read.backward)
            AvroComparer(changes, read).compareUnions(before.type, after.type);
    }

    void compareUnions(const AvroUnion& before, const AvroUnion& after) const {
        if (read_.forward && !before.isNullable && after.isNullable)
            confirmOnWire(changes_, ChangeKind::MadeOptional, "required true", {});
        if (read_.backward && before.isNullable && !after.isNullable)
            confirmOnWire(changes_, ChangeKind::MadeRequired, {}, "required true");
        const AvroType* old = before.only();
        const AvroType* now = after.only();
        const bool wasWhole = bool(customProperty(before.property->node, "avroType"));
        const bool isWhole = bool(customProperty(after.property->node, "avroType"));
        // Of a type that is not known, only the contract's own rules can say anything.
        if ((old && old->kind.isEmpty()) || (now && now->kind.isEmpty())) {
            if (wasWhole != isWhole)
                recordLoneFacts(changes_, "Avro", isWhole);
            return;
        }
        const QString kind = old && now && old->kind == now->kind && !wasWhole && !isWhole ? old->kind : QString();
        if (kind == "record")
            compareRecords(*old, *now);
        else if (kind == "enum")
            compareEnums(*old, *now);
        else if (kind == "array" || kind == "map")
            AvroComparer(atProperties(changes_, old->inner.property, now->inner.property), read_)
                .compareUnions(old->inner, now->inner);
        else
            compareAsWholes(before, after);
    }

    void compareAsWholes(const AvroUnion& before, const AvroUnion& after) const {
        const Directions failing{read_.forward && !avroBranchesRead(before, after),
                                 read_.backward && !avroBranchesRead(after, before)};
        const QString oldText = avroSpelling(before);
        const QString newText = avroSpelling(after);
        if (oldText == newText && !failing.forward && !failing.backward)
            return;
        // What a logical type means, and which fields a map's values promise, is more than Avro's rules ask.
        const AvroType* old = before.only();
        const AvroType* now = after.only();
        const bool saysAll = !old || !now || (old->logical == now->logical && old->kind != "map");
        if (saysAll || (failing.forward && failing.backward))
            withdrawTypeChanges(changes_);
        changes_.addOnWire(kindOfFailing(failing), oldText, newText);
    }

    void compareNames(const AvroType& before, const AvroType& after) const {
        if (before.name == after.name)
            return;
        if (before.name.isEmpty() || after.name.isEmpty())
            return recordLoneFacts(changes_, "Avro", before.name.isEmpty());
        const Directions failing{read_.forward && !avroNamesMatch(before, after),
                                 read_.backward && !avroNamesMatch(after, before)};
        changes_.addOnWire(kindOfFailing(failing), before.name, after.name);
    }

    void compareEnums(const AvroType& before, const AvroType& after) const {
        compareNames(before, after);
        const QString oldText = before.symbols.join(", ");
        const QString newText = after.symbols.join(", ");
        if (const QString fresh = symbolsOnlyIn(after, before); read_.forward && !fresh.isEmpty()) {
            if (before.hasDefaultSymbol) {
                confirmOnWire(changes_, ChangeKind::ValueAdded, {}, fresh);
            } else {
                changes_.withdraw({ChangeKind::ValueAdded});
                changes_.addOnWire(ChangeKind::WireTypeWidened, oldText, newText);
            }
        }
        if (const QString gone = symbolsOnlyIn(before, after); read_.backward && !gone.isEmpty()) {
            if (after.hasDefaultSymbol) {
                changes_.withdraw({ChangeKind::ValueRemoved});
                changes_.addOnWire(ChangeKind::WireMeaningChanged, oldText, newText);
            } else {
                confirmOnWire(changes_, ChangeKind::ValueRemoved, gone, {});
            }
        }
    }

    Recorder changes_;
    Directions read_;
};

} // namespace

void compareAvro(const Recorder& object) {
    const AvroTypePtr before = avroRecordOf(*object.old().object);
    const AvroTypePtr after = avroRecordOf(*object.now().object);
    AvroComparer(object, {}).compareRecords(*before, *after);
}

} // namespace mw::compat
