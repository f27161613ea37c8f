#pragma once

#include <QString>

namespace mw {

/// Loads the translation for a language code such as `de`; for an empty one, that of the system's language.
/// Call it before any text is made: tables keep the words that they were built with.
void installLanguage(const QString& code = {});
/// The code of the language in which texts are made.
QString installedLanguage();

} // namespace mw
