#pragma once

#include "model/compat/recorder.h"

/// The rules of Avro and Protobuf, for objects whose custom properties say how they are encoded.
namespace mw::compat {

/// Whether a custom property of this name is one that these rules read.
bool isWireFact(const QString& name);

/// Runs after the contract's own rules. It adds what they cannot see, and replaces what the format judges otherwise.
void compareWire(const Recorder& contract);
void compareAvro(const Recorder& object);
/// `onlyNumbers` is for versions of which one gives numbers, but was not imported with everything else.
void compareProtobuf(const Recorder& object, bool onlyNumbers);

/// At these properties. Where one is null, as inside a map, that side stays at the property that holds it.
Recorder atProperties(const Recorder& holder, const Property* old, const Property* now);
/// At a property that only one version has; the other is null.
Recorder atLoneProperty(const Recorder& holder, const Property* old, const Property* now);
/// Records a change that the contract's own rules may have seen already, as one that concerns the wire.
void confirmOnWire(const Recorder& element, ChangeKind kind, const QString& before, const QString& after);
/// A new property that readers fill in for old data is no break, although it is required.
void excuseAddition(const Recorder& holder, const Property& fresh);
/// One version lacks facts that the other has of this element, so nothing is known of them on the wire.
void recordLoneFacts(const Recorder& element, const QString& format, bool areGained);
/// Takes back what the contract's own rules said of the property's type.
void withdrawTypeChanges(const Recorder& property);

} // namespace mw::compat
