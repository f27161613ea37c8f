#include "model/quality/engines/engine.h"

#include "model/quality/engines/trust.h"

#include <QUrl>

namespace mw::quality {

QString serverField(const Server& server, const char* key) {
    return (server.node[key] ? server.node[key] : customProperty(server.node, key)).text();
}

const Engine* engineFor(const Server& server) {
    static const QMap<QString, const Engine*> engines{{"postgres", &postgresEngine()},
                                                      {"postgresql", &postgresEngine()},
                                                      {"trino", &trinoEngine()},
                                                      {"databricks", &sparkEngine()},
                                                      {"spark", &sparkEngine()}};
    // The standard has no type for other Spark SQL endpoints.
    return engines.value((server.type == "custom" ? serverField(server, "engine") : server.type).toLower());
}

QString qualifiedName(const Dialect& dialect, const QStringList& name) {
    QStringList parts;
    for (const QString& part : name)
        parts << dialect.quoted(part);
    return parts.join('.');
}

Endpoint addressOf(const Server& server) {
    const QString host = expandVariables(serverField(server, "host")).trimmed();
    const QUrl url(host.contains("://") ? host : QString());
    const int port = url.port(expandVariables(serverField(server, "port")).toInt());
    const Engine* engine = engineFor(server);
    return {url.isEmpty() ? host : url.host(), port > 0 || !engine ? port : engine->defaultPort};
}

} // namespace mw::quality
