#pragma once

#include <QStringList>
#include <nlohmann/json.hpp>

#include <optional>

template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(ordered_json& json, const QString& text) { json = text.toStdString(); }
    static void from_json(const ordered_json& json, QString& text) {
        text = QString::fromStdString(json.get_ref<const std::string&>());
    }
};

namespace mw {

/// JSON that keeps the order of its keys and converts to and from QString.
using Json = nlohmann::ordered_json;

inline Json jsonList(const QStringList& texts) {
    return std::vector<QString>(texts.begin(), texts.end());
}

/// An empty text as null.
inline Json textOrNull(const QString& text) {
    return text.isEmpty() ? Json() : Json(text);
}

/// Any bytes as a text; none as null.
inline Json base64Json(const std::optional<QByteArray>& bytes) {
    return bytes ? Json(bytes->toBase64().toStdString()) : Json();
}

inline std::optional<QByteArray> fromBase64Json(const Json& text) {
    if (text.is_null())
        return std::nullopt;
    return QByteArray::fromBase64(QByteArray::fromStdString(text.get<std::string>()));
}

inline QByteArray jsonBytes(const Json& json) {
    return QByteArray::fromStdString(json.dump(2, ' ', false, Json::error_handler_t::replace)) + '\n';
}

} // namespace mw
