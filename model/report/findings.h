#pragma once

#include "model/base/json.h"
#include "model/contract/finding.h"

namespace mw::report {

enum class Style { Text, Json, Sarif, Junit, Github, Markdown };
/// The names that `--format` takes besides `text`.
const QStringList& styleKeys();
/// Throws when there is no such style.
Style styleOf(const QString& key);

/// What a review says besides its findings, for the formats that hold nothing but findings.
struct Conclusion {
    QString verdict; ///< in every language
    QString summary, coverage;
    /// What leaves the verdict incomplete. These are no failures, and no passes either.
    std::vector<Finding> unknowns;
};
/// In SARIF, JUnit or GitHub's annotations.
QByteArray writeConcluded(std::vector<Finding> findings, const Conclusion& conclusion, Style style,
                          const QStringList& subjects);

/// A whole report. `title` names the run, such as `lint`. `subjects` are what was examined (files, or checks): those
/// without a finding are JUnit's passed cases, and their number is JSON's `files`.
QByteArray writeFindings(const std::vector<Finding>& findings, Style style, const QString& title,
                         const QStringList& subjects = {});

/// `rule`, `severity`, `file`, `line`, `column`, `message`.
Json findingJson(const Finding& finding);
/// `file:line:column: severity: message [rule]`, on one line.
QString findingLine(const Finding& finding);
/// Such as "2 errors, 1 warning".
QString findingTally(const std::vector<Finding>& findings);
/// A Markdown table; empty when there are no findings.
QString findingTable(const std::vector<Finding>& findings);

} // namespace mw::report
