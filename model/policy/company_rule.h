#pragma once

#include "model/contract/contract.h"
#include "model/contract/finding.h"

#include <QRegularExpression>

namespace mw::policy {

enum class Subject { Contract, Object, Property, Product };
/// `contract`, `object`, `property` and `product`, in the order of Subject.
const QStringList& subjectKeys();

/// One test of one attribute. An attribute that is a list passes `Equals` and `Matches` when any item does.
struct Condition {
    enum class Test { Equals, Differs, Present, Absent, Matches, AtLeast, AtMost, MinLength };
    /// Keys from the subject down; `contract` first leads to the enclosing contract.
    QStringList path;
    Test test = Test::Present;
    QStringList values;
    double amount = 0;
    QRegularExpression pattern;

    bool holdsFor(yaml::Node subject, const Asset& asset, const QString& domain) const;
    /// Such as "classification is restricted".
    Phrase wording() const;
};

/// A company's own "where … require …" rule.
struct CompanyRule {
    QString id; ///< with `policy/` before it
    Subject subject = Subject::Contract;
    std::vector<Condition> where, require;
    Severity severity = Severity::Warning;
    QString message;
};

using MistakeSink = std::function<void(yaml::Node, const Phrase&)>;
/// Reads the map under `where` or `require`, and reports everything in it that it cannot use.
std::vector<Condition> readConditions(yaml::Node map, Subject subject, const MistakeSink& mistake);

} // namespace mw::policy
