#pragma once

#include <QLoggingCategory>

/// What the program does, for someone who looks for a fault: `qCDebug(logGit) << ...`. Never log a secret.
namespace mw {

Q_DECLARE_LOGGING_CATEGORY(logProcess)
Q_DECLARE_LOGGING_CATEGORY(logGit)
Q_DECLARE_LOGGING_CATEGORY(logTree)
Q_DECLARE_LOGGING_CATEGORY(logCache)
Q_DECLARE_LOGGING_CATEGORY(logReview)
Q_DECLARE_LOGGING_CATEGORY(logProject)
Q_DECLARE_LOGGING_CATEGORY(logQuality)
Q_DECLARE_LOGGING_CATEGORY(logExchange)

/// Writes every category to stderr, as `--verbose` asks. They are silent otherwise.
void logVerbosely();

/// The text without the user name and password of any address in it.
QString withoutCredentials(QString text);

} // namespace mw
