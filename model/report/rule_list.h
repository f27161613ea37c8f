#pragma once

#include "model/policy/settings.h"

namespace mw::report {

struct ListedRule {
    QString id;
    QString level; ///< a severity, `off`, or a change's levels forward and backward
    QString purpose;
};

/// Every rule by family, with the company's own and the severities that `settings` give.
std::vector<ListedRule> listRules(const policy::Settings& settings = {});
/// The tables of the manual's rule page.
QString rulesMarkdown(const std::vector<ListedRule>& rules);

} // namespace mw::report
