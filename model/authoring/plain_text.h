#pragma once

#include <QString>

/// A file as a text box shows it: without a byte order mark, and with one character for each line break.
namespace mw {

QString shownText(const QByteArray& bytes);

/// The bytes after the shown text changed from `before` to `after`. Only the changed stretch is written anew, so the
/// encoding and every other line's ending stay as they were.
QByteArray withShownChange(const QByteArray& bytes, const QString& before, const QString& after);

} // namespace mw
