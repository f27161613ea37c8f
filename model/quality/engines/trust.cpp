#include "model/quality/engines/trust.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/json.h"
#include "model/base/tr.h"

#include <QFile>
#include <QRegularExpression>

namespace mw::quality {
namespace {

constexpr int consentsVersion = 1;

QString consentsPath(const QString& root) {
    return stateFolder(root) + "/consents.json";
}

Json storedConsents(const QString& root) {
    if (!QFile::exists(consentsPath(root)))
        return Json::array();
    const Json stored = Json::parse(readFile(consentsPath(root)).toStdString(), nullptr, false);
    const bool isReadable = stored.is_object() && stored.value("version", Json()) == consentsVersion;
    return isReadable && stored.value("allowed", Json()).is_array() ? stored["allowed"] : Json::array();
}

Json consentJson(const Consent& consent) {
    if (consent.kind == Consent::Kind::Path)
        return {{"folder", consent.subject}};
    return {{"variable", consent.subject}, {"to", consent.target}};
}

const QRegularExpression& variablePattern() {
    static const QRegularExpression pattern(R"(\$\{([A-Za-z_]\w*)(?::-([^}]*))?\})");
    return pattern;
}

} // namespace

bool isAllowed(const QString& root, const Consent& consent) {
    const Json allowed = storedConsents(root);
    for (Consent wider = consent; !wider.subject.isEmpty(); wider.subject = wider.subject.section('/', 0, -2)) {
        if (std::find(allowed.begin(), allowed.end(), consentJson(wider)) != allowed.end())
            return true;
        if (!wider.subject.contains('/'))
            break;
    }
    return false;
}

void allowForGood(const QString& root, const Consent& consent) {
    Json allowed = storedConsents(root);
    allowed.push_back(consentJson(consent));
    writeFile(consentsPath(root), jsonBytes({{"version", consentsVersion}, {"allowed", allowed}}));
}

void forgetConsents(const QString& root) {
    QFile::remove(consentsPath(root));
}

QString expandVariables(const QString& text) {
    QString expanded;
    qsizetype done = 0;
    for (const auto& match : variablePattern().globalMatch(text)) {
        const QString value = qEnvironmentVariable(match.captured(1).toUtf8());
        if (value.isEmpty() && !match.hasCaptured(2))
            throw Error(Tr::tr("The server uses the environment variable %1, which is not set. Set it.")
                            .arg(match.captured(1)));
        expanded += text.mid(done, match.capturedStart() - done) + (value.isEmpty() ? match.captured(2) : value);
        done = match.capturedEnd();
    }
    return expanded + text.mid(done);
}

QStringList variablesUsed(const QString& text) {
    QStringList names;
    for (const auto& match : variablePattern().globalMatch(text))
        if (!qEnvironmentVariableIsEmpty(match.captured(1).toUtf8()))
            names << match.captured(1);
    return names;
}

} // namespace mw::quality
