#include "model/base/phrase.h"
#include "model/lint/checks.h"

#include <QRegularExpression>

namespace mw::lint {
namespace {

bool holdsSecret(const QString& name, const QString& text) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression secretName(
        R"((password|passwd|pwd|secret|token|(api|access|private|account|secret)[_-]?key)$)", anyCase);
    static const QRegularExpression placeholder(
        R"(^\s*$|\$\{|\{\{|^[$<]|^[*x.]+$|^(env|vault|secret|arn|keyring):|^(none|null|n/a|true|false|required)$)",
        anyCase);
    static const QRegularExpression embedded(
        R"(://[^/\s:@]+:(?![$<{*])[^/\s@]+@|[;?&](?i:password|pwd|sig|AccountKey)=(?![$<{*])[^;&\s]{3}|-----BEGIN [A-Z ]*PRIVATE KEY|\bAKIA[A-Z0-9]{16}\b|\bgh[pos]_\w{36}|\bdapi[0-9a-f]{32}|\bxox[bp]-\d)");
    return (name.contains(secretName) && !text.contains(placeholder)) || text.contains(embedded);
}

/// A quick look that spares almost every value the regular expressions.
bool couldHoldSecret(std::string_view key, std::string_view value) {
    for (const std::string_view end : {"ord", "ORD", "wd", "WD", "ret", "RET", "ken", "KEN", "ey", "EY"})
        if (key.ends_with(end) && key != "primaryKey")
            return true;
    return value.size() > 15 && (value.find_first_of("@=") != std::string_view::npos ||
                                 value.find(' ') == std::string_view::npos || value.starts_with("-----"));
}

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

void checkValues(const yaml::Document& document, yaml::Node node, yaml::Node name, Reporter& reporter) {
    if (node.isScalar()) {
        if (node.kind() != yaml::Kind::Boolean && couldHoldSecret(name.utf8(), node.utf8()) &&
            holdsSecret(name.text(), node.text()))
            reporter.add(
                "contract/credential", node,
                Tr::phrase(
                    "This looks like a password, token or key. Everyone who can read the repository can read it, also in its history. Remove it, and have it replaced."),
                removeFix(name.parent() == node.parent() && name.key() != name ? node.parent() : node));
        return;
    }
    for (const yaml::Node item : node.items())
        checkValues(document, item, {}, reporter);
    for (const auto& [key, value] : node.entries()) {
        if (value.kind() == yaml::Kind::Null)
            checkComment(document, key, value, reporter);
        else
            checkValues(document, value, key.utf8() == "value" && node["property"] ? node["property"] : key, reporter);
    }
}

} // namespace

void checkText(const yaml::Document& document, Reporter& reporter) {
    checkValues(document, document.root(), {}, reporter);
}

} // namespace mw::lint
