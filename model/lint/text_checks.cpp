#include "model/base/phrase.h"
#include "model/lint/checks.h"
#include "model/lint/credentials.h"

#include <QRegularExpression>

namespace mw::lint {
namespace {

void checkComment(const yaml::Document& document, yaml::Node key, yaml::Node value, Reporter& reporter) {
    static const QRegularExpression swallowed(R"(^[ \t]+(#[^\s#]\S*)[ \t]*\r?(\n|$))");
    const auto match = swallowed.match(QString::fromUtf8(document.text().mid(value.endOffset(), 300)));
    if (!match.hasMatch())
        return;
    const QString meant = match.captured(1);
    reporter.add(
        "yaml/value-is-comment", key,
        Tr::phrase("YAML reads %1 as a comment, so “%2” is empty. Put the value in quotes.").arg(meant, key.text()),
        Fix{Tr::phrase("Put it in quotes"),
            {{.kind = FixStep::Kind::QuoteComment, .pointer = key.pointer(), .name = meant}}});
}

void checkComments(const yaml::Document& document, yaml::Node node, Reporter& reporter) {
    for (const yaml::Node item : node.items())
        checkComments(document, item, reporter);
    for (const auto& [key, value] : node.entries()) {
        if (value.kind() == yaml::Kind::Null)
            checkComment(document, key, value, reporter);
        else if (!value.isScalar())
            checkComments(document, value, reporter);
    }
}

} // namespace

void checkText(const yaml::Document& document, Reporter& reporter) {
    for (const auto& [value, name, secrets] : credentialsIn(document))
        reporter.add(
            "contract/credential", value,
            Tr::phrase(
                "This looks like a password, token or key. Everyone who can read the repository can read it, also in its history. Remove it, and have it replaced."),
            removeFix(name.parent() == value.parent() && name.key() != name ? value.parent() : value));
    checkComments(document, document.root(), reporter);
}

} // namespace mw::lint
