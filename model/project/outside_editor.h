#pragma once

#include <QStringList>

namespace mw {

/// The program and arguments that show a line of a file in the user's own editor: the one that `VISUAL` names, else a
/// well-known one that is installed. The desktop's choice for a script may be to run it, so it is never asked. Throws
/// when there is none.
QStringList outsideEditorCommand(const QString& absolutePath, int line);

} // namespace mw
