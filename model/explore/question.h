#pragma once

#include "model/lineage/view/diagram.h"
#include "model/lineage/what_if.h"

/// The questions that the lineage explorer answers, and the pictures that answer them.
namespace mw::explore {

using lineage::Subject;

enum class Topic {
    Domains, ///< who depends on whom
    Domain,  ///< one domain, between its suppliers and its customers
    Impact,
    Sources,
    Personal,
    Change, ///< whom the working change reaches
    Either  ///< Sources for what only reads, such as a dashboard; Change for a column that is removed; else Impact
};

/// Each that is not empty must match.
struct Filter {
    QString domain, status, tag;

    bool admits(const lineage::Node& node) const;
    bool operator==(const Filter&) const = default;
};

struct Question {
    Topic topic = Topic::Domains;
    QString domain; ///< of Topic::Domain
    /// Without one, Impact and Sources take the busiest.
    Subject subject;
    lineage::Scenario scenario;
    Filter filter;
    bool operator==(const Question&) const = default;
};

/// The question that goes on from another to this subject, in the same direction where it can.
inline Question questionAbout(const Subject& subject, const Question& from) {
    return {.topic = from.topic == Topic::Sources ? Topic::Sources : Topic::Either,
            .subject = subject,
            .filter = from.filter};
}

} // namespace mw::explore
