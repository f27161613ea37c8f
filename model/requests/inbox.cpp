#include "model/requests/inbox.h"

#include "model/requests/landing.h"
#include "model/requests/news.h"
#include "model/requests/outbox.h"

namespace mw::requests {
namespace {

using review::Answer;

const ProposedContract* contractOf(const Request& request, const QString& id) {
    const auto found = std::ranges::find(request.contracts, id, &ProposedContract::id);
    if (found != request.contracts.end())
        return &*found;
    return request.contracts.empty() ? nullptr : &request.contracts.front();
}

Item itemAbout(const Request& request, const QString& contractId) {
    const ProposedContract* contract = contractOf(request, contractId);
    return {.contract = contract ? contract->id : QString(),
            .file = contract ? contract->file : QString(),
            .request = request.name};
}

Item requestItem(const Request& request, const Part& part, bool hasLostAnswer) {
    Item item = itemAbout(request, part.contracts.value(0));
    QStringList identity{request.record.wanted.toString(Qt::ISODate)};
    if (hasLostAnswer)
        item.lines << Tr::tr("The request was rewritten, and your last answer is no longer on it. Answer again.");
    else if (!part.remark.isEmpty())
        item.lines << part.remark;
    for (const review::Covered& change : part.changes) {
        identity << change.fingerprint;
        item.lines << change.description;
    }
    if (!request.problem.isEmpty())
        item.lines << request.problem;
    item.key = QStringList{"request", request.name, part.party.name(), review::fingerprintOf(identity)}.join('/');
    item.domain = part.party.domain;
    item.title = Tr::tr("%1 asks: %2").arg(request.asker(), request.title());
    item.consumers = part.consumers;
    item.due = request.record.wanted;
    return item;
}

Item answerItem(const Request& request, const Answer& answer) {
    const Part* part = request.partOf(answer.party);
    Item item = itemAbout(request, part ? part->contracts.value(0) : QString());
    item.kind = Item::Kind::Answer;
    item.key = answer.word.path;
    item.domain = request.record.opening().domains.value(0);
    item.title = QString("%1: %2").arg(answer.headline(), request.title());
    item.lines << answer.text();
    if (answer.kind != Answer::Kind::Unreadable && !answer.problem.isEmpty())
        item.lines << Tr::tr("An answer does not count. %1").arg(answer.problem);
    else if (part && part->remark != answer.text())
        item.lines << part->remark;
    return item;
}

/// A later answer of a colleague makes up for it.
bool isLost(const std::vector<Answer>& sent, const Request& request, const Part& part) {
    return std::ranges::any_of(sent, [&](const Answer& mine) {
        const auto makesUp = [&](const Answer& there) { return there.party == mine.party && there.time >= mine.time; };
        return mine.request == request.name && mine.party == part.party &&
               std::ranges::none_of(request.answers, makesUp);
    });
}

void addItemsOf(const Request& request, const std::vector<Answer>& sent, Inbox& inbox) {
    for (const Part& part : request.parts) {
        if (!inbox.me.owns(part.party.domain) || request.stage != Request::Stage::Open ||
            inbox.hasUnsentAnswer(request, part))
            continue;
        if (const bool lost = isLost(sent, request, part); lost || part.stance == Stance::Waiting)
            inbox.items.push_back(requestItem(request, part, lost));
    }
    if (!request.isBy(inbox.me))
        return;
    for (const Answer& answer : request.answers)
        if ((answer.stands || !answer.problem.isEmpty()) && !inbox.me.person.is(answer.word.by))
            inbox.items.push_back(answerItem(request, answer));
}

void sendWaitingAnswers(const Survey& survey, Exchange& done, const git::Console& console) {
    const Outbox outbox(survey.branches());
    QSet<QString> tried;
    for (const Answer& answer : outbox.waiting()) {
        const QString& name = answer.request;
        if (tried.contains(name) || survey.branches().onServer(name).isEmpty() ||
            survey.named(name).stage != Request::Stage::Open)
            continue;
        tried << name;
        try {
            outbox.send(name, console);
            done.notes << Tr::tr("The answer of %1 to %2 is sent.").arg(answer.party.name(), name);
        } catch (const Error& error) {
            console.cancel.check();
            done.failures << Tr::tr("Your answer to %1 is not sent yet. %2").arg(name, error.message());
        }
    }
    QSet<QString> over;
    for (const Answer& answer : outbox.sent())
        if (survey.hasLanded(answer.request) || survey.branches().onServer(answer.request).isEmpty())
            over << answer.request;
    for (const Answer& answer : outbox.waiting())
        over.remove(answer.request);
    std::ranges::for_each(over, std::bind_front(&Outbox::forget, &outbox));
}

void finishMerged(const Survey& survey, Exchange& done, const git::Console& console) {
    const Me me = Me::in(survey.branches().repository());
    for (const QString& name : survey.branches().names()) {
        if (!survey.hasLanded(name))
            continue;
        const Request request = survey.named(name);
        if (!request.isBy(me))
            continue;
        try {
            const QStringList tags = finish(survey, request, ReleaseTags(survey.branches().repository()), console);
            if (!tags.isEmpty())
                done.notes << Tr::tr("The request %1 was merged. Tagged %2.").arg(name, tags.join(", "));
        } catch (const Error& error) {
            console.cancel.check();
            done.failures << error.message();
        }
    }
}

} // namespace

Inbox Inbox::of(const Survey& survey) {
    const git::Repository& repository = survey.branches().repository();
    const Outbox outbox(survey.branches());
    Inbox inbox{.me = Me::in(repository),
                .today = survey.today(),
                .hasServer = !survey.branches().remote().isEmpty(),
                .unsent = outbox.waiting()};
    const std::vector<Answer> sent = outbox.sent();
    for (Request& request : survey.open()) {
        const auto isMine = [&](const Part& part) { return inbox.me.owns(part.party.domain); };
        addItemsOf(request, sent, inbox);
        if (request.isBy(inbox.me) ||
            (request.stage == Request::Stage::Open && std::ranges::any_of(request.parts, isMine)))
            inbox.requests.push_back(std::move(request));
        else if (!request.problem.isEmpty())
            inbox.problems << Tr::tr("The request %1 may concern you. %2").arg(request.name, request.problem);
    }
    std::ranges::stable_sort(inbox.items, {},
                             [](const Item& item) { return std::tuple(item.kind, !item.due.isValid(), item.due); });
    News news = newsFor(inbox.me, survey);
    std::ranges::move(news.forMe, std::back_inserter(inbox.items));
    inbox.stillRead = std::move(news.stillRead);
    inbox.setMarks(Marks::of(repository.root()));
    return inbox;
}

void Inbox::setMarks(const Marks& fresh) {
    marks = fresh;
    for (Item& item : items)
        item.isDone = item.kind != Item::Kind::Request && marks.done.contains(item.key);
}

int Inbox::count() const {
    return int(std::ranges::count(items, false, &Item::isDone));
}

const Request* Inbox::request(const QString& name) const {
    const auto found = std::ranges::find(requests, name, &Request::name);
    return found == requests.end() ? nullptr : &*found;
}

bool Inbox::hasUnsentAnswer(const Request& request, const Part& part) const {
    return std::ranges::any_of(unsent, [&](const Answer& answer) {
        return answer.request == request.name && answer.party == part.party && part.isCoveredBy(answer);
    });
}

QString Inbox::whyUnsent(const Answer& answer) const {
    if (answer.kind == Answer::Kind::Unreadable)
        return answer.problem;
    return request(answer.request) ? Tr::tr("It waits on this computer, and goes when the inbox is next fetched.")
                                   : Tr::tr("It was never sent: the request has landed, or is gone from the server.");
}

Exchange exchange(const MeshPtr& like, const git::Console& console) {
    const CancelScope scope(console.cancel);
    const Branches branches(*like);
    branches.requireServer();
    if (const QString failure = branches.tryFetch(console); !failure.isEmpty())
        return {.failures = {failure}};
    Exchange done{.isFetched = true};
    Marks::change(branches.repository().root(), [](Marks& marks) { marks.fetched = QDateTime::currentDateTimeUtc(); });
    const Survey survey(branches, like);
    sendWaitingAnswers(survey, done, console);
    finishMerged(survey, done, console);
    return done;
}

} // namespace mw::requests
