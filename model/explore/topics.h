#pragma once

#include "model/explore/answer.h"

/// Each fills in an answer whose question and mesh are set.
namespace mw::explore {

void answerDomains(Answer& answer);
void answerDomain(Answer& answer);
void answerImpact(Answer& answer);
void answerSources(Answer& answer);
void answerPersonal(Answer& answer);
void answerChange(Answer& answer, const review::Baseline& baseline);

/// One entry for each column that these edges feed, a source before what it feeds. `withStarts` also numbers them, and
/// begins with the columns that nothing feeds.
std::vector<Entry> stepsAlong(const Mesh& mesh, const std::vector<lineage::EdgeId>& edges, bool withStarts);

/// Such as "Direct" or "3 or more steps".
std::function<QString(int, bool)> distanceHeadings(const QString& aboveSubject = {});
/// Such as "3 direct, 8 in all, in 4 domains. 2 more are not affected."
QString reachSummary(const std::vector<lineage::Consumer>& consumers);
/// The parts that are not empty, with dots between them.
QString dotted(QStringList parts);

} // namespace mw::explore
