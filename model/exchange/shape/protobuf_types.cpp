#include "model/exchange/shape/protobuf_types.h"

#include <QHash>

namespace mw::exchange {
namespace {

struct KnownMessage {
    QString scalar, file;
};

KnownMessage knownMessage(const QString& name) {
    static const QHash<QString, KnownMessage> known{{"google.protobuf.Timestamp", {"timestamptz", "timestamp"}},
                                                    {"google.protobuf.Duration", {"string", "duration"}},
                                                    {"google.protobuf.Struct", {"json", "struct"}},
                                                    {"google.protobuf.Value", {"json", "struct"}},
                                                    {"google.protobuf.StringValue", {"string", "wrappers"}},
                                                    {"google.protobuf.BytesValue", {"bytes", "wrappers"}},
                                                    {"google.protobuf.BoolValue", {"bool", "wrappers"}},
                                                    {"google.protobuf.Int32Value", {"int32", "wrappers"}},
                                                    {"google.protobuf.Int64Value", {"int64", "wrappers"}},
                                                    {"google.protobuf.UInt32Value", {"uint32", "wrappers"}},
                                                    {"google.protobuf.UInt64Value", {"uint64", "wrappers"}},
                                                    {"google.protobuf.FloatValue", {"float", "wrappers"}},
                                                    {"google.protobuf.DoubleValue", {"double", "wrappers"}},
                                                    {"google.type.Date", {"date", {}}},
                                                    {"google.type.TimeOfDay", {"time", {}}},
                                                    {"google.type.Decimal", {"decimal", {}}}};
    return known.value(name);
}

} // namespace

QString protobufScalarOf(const QString& message) {
    return knownMessage(message).scalar;
}

QString protobufFileOf(const QString& message) {
    const QString file = knownMessage(message).file;
    return file.isEmpty() ? file : "google/protobuf/" + file + ".proto";
}

} // namespace mw::exchange
