#include "model/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <QVariant>

namespace mw {
namespace {

constexpr auto languageProperty = "meshwrightLanguage";

/// Linguist files `Tr::tr` under "mw::Tr" or under "Tr", depending on whether it could follow a file's includes.
class ContextMergingTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;
    QString translate(const char* context, const char* text, const char* comment, int count) const override {
        const QString found = QTranslator::translate(context, text, comment, count);
        return found.isEmpty() && qstrcmp(context, "mw::Tr") == 0 ? QTranslator::translate("Tr", text, comment, count)
                                                                  : found;
    }
};

} // namespace

void installLanguage(const QString& code) {
    // English has a file for its plurals alone.
    if (auto* plurals = new ContextMergingTranslator(QCoreApplication::instance());
        plurals->load(":/translations/meshwright_en"))
        QCoreApplication::installTranslator(plurals);
    for (const QString& wanted : code.isEmpty() ? QLocale::system().uiLanguages() : QStringList(code)) {
        const QString language = wanted.left(2);
        if (language == "en")
            return;
        auto* ours = new ContextMergingTranslator(QCoreApplication::instance());
        if (!ours->load(":/translations/meshwright_" + language))
            continue;
        if (auto* qt = new QTranslator(ours);
            qt->load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            QCoreApplication::installTranslator(qt);
        QCoreApplication::installTranslator(ours);
        QCoreApplication::instance()->setProperty(languageProperty, language);
        return;
    }
}

QString installedLanguage() {
    const QVariant language = QCoreApplication::instance()->property(languageProperty);
    return language.isValid() ? language.toString() : "en";
}

} // namespace mw
