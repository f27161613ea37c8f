#pragma once

#include <QCoreApplication>

namespace mw {

class Phrase;

/// Translates text outside a QObject: `Tr::tr("...")`, or `QT_TRANSLATE_NOOP("mw::Tr", "...")` in a table.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(mw::Tr)

public:
    /// Marks a text like `tr`, and leaves its translation for later. Needs model/base/phrase.h.
    static Phrase phrase(const char* pattern);
};

} // namespace mw
