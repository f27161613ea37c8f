#include "model/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace mw {

void installLanguage(const QString& code) {
    for (const QString& wanted : code.isEmpty() ? QLocale::system().uiLanguages() : QStringList(code)) {
        const QString language = wanted.left(2);
        if (language == "en")
            return;
        auto* ours = new QTranslator(QCoreApplication::instance());
        if (!ours->load(":/translations/meshwright_" + language))
            continue;
        if (auto* qt = new QTranslator(ours);
            qt->load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            QCoreApplication::installTranslator(qt);
        QCoreApplication::installTranslator(ours);
        return;
    }
}

} // namespace mw
