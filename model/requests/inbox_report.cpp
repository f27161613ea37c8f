#include "model/requests/inbox_report.h"

#include "model/base/escape.h"

namespace mw::requests {
namespace {

/// A heading, and entries of a first line and further ones.
struct Chapter {
    QString title;
    QList<QStringList> entries;
};

QString stageKey(Request::Stage stage) {
    return QStringList{"open", "unsent", "deleted", "withdrawn", "landed"}.at(int(stage));
}

QString consumerLine(const lineage::Consumer& consumer) {
    QStringList places;
    for (const lineage::CodeUse& use : consumer.uses)
        places << use.placeText();
    if (places.isEmpty())
        places << (consumer.kind == lineage::Node::Kind::External ? consumer.codeFile : consumer.key);
    places.removeAll(QString());
    places.removeDuplicates();
    return places.isEmpty() ? consumer.title : QString("%1 (%2)").arg(consumer.title, places.join(", "));
}

QStringList requestLines(const Request& request) {
    QStringList lines{QString("%1: %2").arg(request.handle(), request.title()), request.progress(), request.warning()};
    lines.removeAll(QString());
    return lines;
}

std::vector<Chapter> chaptersOf(const Inbox& inbox) {
    std::vector<Chapter> chapters{{Tr::tr("For %1").arg(inbox.me.domains.join(", "))},
                                  {Tr::tr("Not sent")},
                                  {Tr::tr("My requests")},
                                  {Tr::tr("Still read")},
                                  {Tr::tr("Cannot be read")},
                                  {Tr::tr("Answered")}};
    for (const Item& item : inbox.items)
        if (!item.isDone)
            chapters[0].entries << itemLines(item, inbox);
    if (chapters[0].entries.isEmpty())
        chapters[0].entries << QStringList{Tr::tr("Nothing waits.")};
    for (const review::Answer& answer : inbox.unsent)
        chapters[1].entries << QStringList{answer.request + ": " + answer.text(), inbox.whyUnsent(answer)};
    for (const Request& request : inbox.requests)
        if (request.isBy(inbox.me))
            chapters[2].entries << requestLines(request);
        else if (std::ranges::count(inbox.items, request.handle(), &Item::request) == 0)
            chapters[5].entries << requestLines(request);
    for (const Item& item : inbox.stillRead) {
        QStringList lines{item.due.isValid() ? item.title + ", " + item.timeLeft(inbox.today) : item.title};
        for (const lineage::Consumer& consumer : item.consumers)
            lines << consumer.domain + ": " + consumerLine(consumer);
        chapters[3].entries << (item.consumers.empty() ? lines << Tr::tr("Nobody is seen to read it any more.")
                                                       : lines);
    }
    for (const QString& problem : inbox.problems)
        chapters[4].entries << QStringList{problem};
    std::erase_if(chapters, [](const Chapter& chapter) { return chapter.entries.isEmpty(); });
    return chapters;
}

Json dayJson(QDate day) {
    return day.isValid() ? Json(day.toString(Qt::ISODate)) : Json();
}

Json discussionJson(const Request& request) {
    Json list = Json::array();
    for (const Remark& remark : request.discussion())
        list.push_back({{"time", remark.time.toString(Qt::ISODate)},
                        {"headline", remark.headline},
                        {"text", remark.text},
                        {"problem", textOrNull(remark.problem)}});
    return list;
}

Json itemJson(const Item& item, const Inbox& inbox) {
    Json json{{"kind", kindKey(item.kind)},
              {"contract", textOrNull(item.contract)},
              {"request", textOrNull(nameInHandle(item.request))},
              {"repository",
               textOrNull(item.request.isEmpty() ? repositoryOfPath(item.file) : repositoryInHandle(item.request))},
              {"key", item.key},
              {"domain", item.domain},
              {"title", item.title},
              {"lines", jsonList(item.lines)},
              {"due", dayJson(item.due)},
              {"daysLeft", item.due.isValid() ? Json(inbox.today.daysTo(item.due)) : Json()},
              {"migrateTo", textOrNull(item.migratesTo)},
              {"done", item.isDone}};
    lineage::addConsumersJson(json, item.consumers);
    json.erase("unaffected");
    if (const Request* request = inbox.request(item.request))
        json["discussion"] = discussionJson(*request);
    return json;
}

} // namespace

QStringList itemLines(const Item& item, const Inbox& inbox) {
    QStringList facts{item.request.isEmpty() ? QString() : Tr::tr("request %1").arg(item.request), item.contract,
                      item.timeLeft(inbox.today)};
    facts.removeAll(QString());
    QStringList lines = QStringList(QString("%1 (%2)").arg(item.title, facts.join(", "))) + item.lines;
    if (item.kind != Item::Kind::Subscription)
        for (const lineage::Consumer& consumer : item.consumers)
            lines << Tr::tr("It reaches %1.").arg(consumerLine(consumer));
    const Request* request = item.kind == Item::Kind::Request ? inbox.request(item.request) : nullptr;
    if (request && !request->furtherReason().isEmpty())
        lines.insert(1, request->furtherReason());
    for (const Remark& remark : request ? request->discussion() : std::vector<Remark>())
        lines << (remark.text.isEmpty() ? remark.headline + '.' : remark.headline + ": " + remark.text);
    return lines;
}

QByteArray inboxText(const Inbox& inbox) {
    QStringList lines;
    for (const Chapter& chapter : chaptersOf(inbox)) {
        lines << plainLine(chapter.title);
        for (const QStringList& entry : chapter.entries) {
            lines << "  " + plainLine(entry.first());
            for (const QString& line : entry.mid(1))
                lines << "      " + plainLine(line);
        }
        lines << QString();
    }
    return lines.join('\n').toUtf8();
}

QByteArray inboxMarkdown(const Inbox& inbox) {
    QStringList lines;
    for (const Chapter& chapter : chaptersOf(inbox)) {
        lines << "## " + markdownText(chapter.title) << QString();
        for (const QStringList& entry : chapter.entries) {
            lines << "- **" + markdownText(entry.first()).trimmed() + "**";
            for (const QString& line : entry.mid(1))
                lines << "  - " + markdownText(line).trimmed();
        }
        lines << QString();
    }
    return lines.join('\n').toUtf8();
}

Json requestJson(const Request& request) {
    Json parties = Json::array();
    for (const Part& part : request.parts) {
        Json changes = Json::array();
        for (const review::Covered& change : part.changes)
            changes.push_back(change.description);
        parties.push_back({{"domain", textOrNull(part.party.domain)},
                           {"consumer", textOrNull(part.party.consumer)},
                           {"state", stanceKey(part.stance)},
                           {"remark", part.remark},
                           {"changes", changes}});
    }
    Json contracts = Json::array();
    for (const ProposedContract& contract : request.contracts)
        contracts.push_back(
            {{"id", contract.id}, {"version", textOrNull(contract.version)}, {"changes", jsonList(contract.changes)}});
    return {{"request", request.name},
            {"repository", textOrNull(request.repository)},
            {"branch", branchPrefix + request.name},
            {"stage", stageKey(request.stage)},
            {"by", request.record.opening().by.email},
            {"reason", request.record.reason},
            {"wanted", dayJson(request.record.wanted)},
            {"contracts", contracts},
            {"parties", parties},
            {"discussion", discussionJson(request)},
            {"problem", textOrNull(request.warning())}};
}

Json inboxJson(const Inbox& inbox) {
    Json json{{"formatVersion", 1},
              {"domains", jsonList(inbox.me.domains)},
              {"items", Json::array()},
              {"requests", Json::array()},
              {"unsent", Json::array()},
              {"stillRead", Json::array()},
              {"problems", jsonList(inbox.problems)}};
    for (const Item& item : inbox.items)
        json["items"].push_back(itemJson(item, inbox));
    for (const Request& request : inbox.requests)
        json["requests"].push_back(requestJson(request));
    for (const review::Answer& answer : inbox.unsent)
        json["unsent"].push_back({{"request", answer.request},
                                  {"domain", answer.party.name()},
                                  {"answer", review::kindKey(answer.kind)},
                                  {"message", inbox.whyUnsent(answer)}});
    for (const Item& item : inbox.stillRead)
        json["stillRead"].push_back(itemJson(item, inbox));
    return json;
}

} // namespace mw::requests
