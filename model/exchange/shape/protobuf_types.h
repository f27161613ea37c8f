#pragma once

#include <QString>

namespace mw::exchange {

/// The physical type of what one of Google's own messages holds, by its full name; empty for any other.
QString protobufScalarOf(const QString& message);
/// The file that defines such a message, if it comes with `protoc`; else empty.
QString protobufFileOf(const QString& message);

} // namespace mw::exchange
