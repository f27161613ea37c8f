#include "model/base/log.h"

#include <QRegularExpression>

namespace mw {

Q_LOGGING_CATEGORY(logProcess, "meshwright.process", QtWarningMsg)
Q_LOGGING_CATEGORY(logGit, "meshwright.git", QtWarningMsg)
Q_LOGGING_CATEGORY(logTree, "meshwright.tree", QtWarningMsg)
Q_LOGGING_CATEGORY(logCache, "meshwright.cache", QtWarningMsg)
Q_LOGGING_CATEGORY(logReview, "meshwright.review", QtWarningMsg)
Q_LOGGING_CATEGORY(logProject, "meshwright.project", QtWarningMsg)
Q_LOGGING_CATEGORY(logQuality, "meshwright.quality", QtWarningMsg)
Q_LOGGING_CATEGORY(logExchange, "meshwright.exchange", QtWarningMsg)

void logVerbosely() {
    QLoggingCategory::setFilterRules("meshwright.*=true");
    qSetMessagePattern("%{time process} %{category}: %{message}");
}

QString withoutCredentials(QString text) {
    static const QRegularExpression secret(R"((://)[^/\s]+@)");
    return text.replace(secret, "\\1");
}

} // namespace mw
