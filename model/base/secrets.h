#pragma once

#include <QStringList>

namespace mw {

/// The parts of a text that are secret by their form alone: the password or signature of an address, a private key,
/// or a token of a well-known shape.
QStringList secretsWithin(const QString& text);
/// The text with `***` for each of the secrets.
QString masked(QString text, QStringList secrets);
/// The same for those within it.
QString masked(const QString& text);

} // namespace mw
