#include "model/report/publication_report.h"

#include "model/base/escape.h"
#include "model/report/review_report.h"

namespace mw::report {

QByteArray publicationJson(const review::Publication& done) {
    const QStringList resultKeys{"blocked", "nothingToDo", "committed",  "pushFailed",
                                 "pushed",  "changed",     "incomplete", "protected"};
    Json earlier = Json::array();
    for (const git::Commit& commit : done.earlierCommits)
        earlier.push_back({{"id", commit.id}, {"subject", commit.subject}});
    Json json = Json::parse(writeReview(done.review, Style::Json).toStdString());
    json.update({{"result", resultKeys.at(int(done.result))},
                 {"message", done.message},
                 {"files", jsonList(done.files)},
                 {"tags", jsonList(done.tags)},
                 {"pullRequest", done.pullRequest.toString(QUrl::FullyEncoded)},
                 {"earlierCommits", earlier},
                 {"difference", done.difference}});
    return jsonBytes(json);
}

QStringList publicationSteps(const review::Publication& done) {
    using Result = review::Publication::Result;
    QStringList lines;
    if (done.result == Result::Changed) {
        static const QRegularExpression control(R"([\x00-\x08\x0b-\x1f\x7f-\x9f])");
        return QString(done.difference).remove(control).split('\n', Qt::SkipEmptyParts);
    }
    for (const QString& raised : done.raised)
        lines << plainLine(Tr::tr("Raised to %1.").arg(raised));
    for (const QString& tag : done.tags)
        lines << Tr::tr("Tagged %1.").arg(tag);
    if (done.result == Result::Pushed)
        for (const git::Commit& commit : done.earlierCommits)
            lines << plainLine(Tr::tr("An earlier commit went along: %1 %2").arg(commit.id.left(7), commit.subject));
    return lines;
}

} // namespace mw::report
