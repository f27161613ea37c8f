#pragma once

#include <QSet>
#include <QString>

#include <optional>

namespace google::protobuf {
class FileDescriptorProto;
}

/// Protobuf's editions, restated in the older syntax so that every version of the library reads them.
namespace mw::exchange {

/// The text of a file in an edition, as proto3's grammar takes it, with every line in its place; nothing for any other.
std::optional<QString> editionAsProto3(QString text);
/// Makes proto2 of what was parsed from such a text. Gives the full names of the fields with implicit presence.
QSet<QString> resolveEditionFeatures(google::protobuf::FileDescriptorProto& file);

} // namespace mw::exchange
