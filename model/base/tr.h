#pragma once

#include <QCoreApplication>

namespace mw {

/// Translates text outside a QObject: `Tr::tr("...")`, or `QT_TRANSLATE_NOOP("mw::Tr", "...")` in a table.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(mw::Tr)
};

} // namespace mw
