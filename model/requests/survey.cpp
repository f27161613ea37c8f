#include "model/requests/survey.h"

#include "model/base/parallel.h"
#include "model/requests/parts.h"

namespace mw::requests {

/// All that some commits have and the base branch has not, from one call of Git.
struct Survey::History {
    History(const git::Repository& repository, QStringList tips, const QString& base) {
        tips.removeAll(QString());
        for (git::Contribution& commit : git::contributions(repository, tips, base))
            commits.insert(commit.id, std::move(commit));
    }

    /// Those of one tip, and the commits of the base branch that they start from.
    struct Line {
        std::vector<const git::Contribution*> commits;
        QStringList starts;
        QSet<QString> ids;
    };
    Line lineOf(const QString& tip) const {
        Line line;
        for (QStringList next{tip}; !next.isEmpty();) {
            const QString id = next.takeLast();
            if (id.isEmpty() || line.ids.contains(id))
                continue;
            line.ids << id;
            if (const auto commit = commits.constFind(id); commit == commits.cend()) {
                line.starts << id;
            } else {
                line.commits.push_back(&*commit);
                next << commit->parents;
            }
        }
        return line;
    }

    QHash<QString, git::Contribution> commits;
};

Survey::Survey(Branches branches, const MeshPtr& like, QDate today)
    : branches_(std::move(branches)), like_(like), tip_(branches_.baseTip()), today_(today) {}

const Base& Survey::base() const {
    return *memo_->get<std::shared_ptr<const Base>>([this] { return std::make_shared<const Base>(tip_, like_); });
}

bool Survey::hasLanded(const QString& name) const {
    return branches_.repository().entry(tip_, Record::pathFor(name)).exists();
}

void Survey::readRecord(Request& request, const Event& opening) const {
    const git::Repository& repository = branches_.repository();
    const QString path = Record::pathFor(request.name);
    request.record.events = {opening};
    try {
        if (const git::Entry entry = repository.entry(request.commit, path); entry.exists())
            request.record = Record::read(path, repository.blob(entry.id));
    } catch (const Error& error) {
        request.problem = error.message();
    }
}

Request Survey::describe(const QString& name, const QString& commit, const History& history) const {
    const git::Repository& repository = branches_.repository();
    const History::Line line = history.lineOf(commit);
    Request request{.name = name, .commit = commit};
    request.mergeBase = line.starts.size() == 1 ? line.starts.first() : repository.mergeBase(tip_, commit);
    if (line.commits.empty()) {
        request.stage = Request::Stage::Landed;
        request.record.events = {{}};
        return request;
    }
    const git::Contribution* first = *std::ranges::min_element(line.commits, {}, &git::Contribution::time);
    readRecord(request, {Event::Kind::Asked, first->time, first->author});
    if (request.mergeBase.isEmpty()) {
        request.problem = Tr::tr("It is not known where this request left %1. If this clone is shallow, run git fetch "
                                 "--unshallow.")
                              .arg(branches_.baseBranch());
        return request;
    }
    if (request.record.isWithdrawn())
        request.stage = Request::Stage::Withdrawn;

    review::Authorship authorship;
    for (const git::Contribution* each : line.commits)
        authorship.add(*each);
    QStringList touched = authorship.files();
    touched.sort();
    touched.removeDuplicates();
    for (const QString& path : touched) {
        const git::Entry entry = repository.entry(commit, path);
        if (review::Answer::isPath(path) && entry.isFile())
            request.answers.push_back(review::Answer::read(path, repository.blob(entry.id)));
        else if (path != Record::pathFor(name) && entry != repository.entry(request.mergeBase, path))
            request.files << path;
    }
    findParts(request, base(), std::move(authorship), today_);
    return request;
}

Request Survey::describeBranch(const QString& name, const History& history) const {
    const QString servers = branches_.onServer(name);
    const QString ours = branches_.here(name);
    Request request = describe(name, servers.isEmpty() ? ours : servers, history);
    if (request.stage != Request::Stage::Open)
        return request;
    request.hasUnsentCommits = history.commits.contains(ours) && !history.lineOf(servers).ids.contains(ours);
    if (servers.isEmpty())
        request.stage = branches_.lastSent(name).isEmpty() ? Request::Stage::Unsent : Request::Stage::Deleted;
    return request;
}

std::vector<Request> Survey::open() const {
    QStringList names = branches_.names();
    names.removeIf(std::bind_front(&Survey::hasLanded, this));
    QStringList tips;
    for (const QString& name : names)
        tips << branches_.onServer(name) << branches_.here(name);
    const History history(branches_.repository(), tips, tip_);
    std::vector<Request> requests(size_t(names.size()));
    // Built on all cores, and not while the others wait for it.
    if (!names.isEmpty())
        lineage::Graph::of(base().mesh());
    parallelFor(requests.size(), [&](size_t i) { requests[i] = describeBranch(names[qsizetype(i)], history); });
    std::erase_if(requests, [](const Request& request) {
        return request.stage == Request::Stage::Landed || request.stage == Request::Stage::Withdrawn;
    });
    return requests;
}

std::vector<Request> Survey::withdrawnSince(QDate day) const {
    QMap<QString, QString> commits = branches_.withdrawn();
    for (const QString& name : branches_.names())
        if (!commits.contains(name))
            commits.insert(name, branches_.onServer(name));
    std::vector<Request> requests;
    for (const auto& [name, commit] : commits.asKeyValueRange()) {
        Request request{.name = name, .commit = commit};
        readRecord(request, {});
        if (request.record.isWithdrawn() && request.record.events.back().time.date() >= day)
            requests.push_back(at(name, commit));
    }
    return requests;
}

Request Survey::at(const QString& name, const QString& commit) const {
    return describe(name, commit, History(branches_.repository(), {commit}, tip_));
}

Request Survey::landedRecord(const QString& name) const {
    Request request{.name = name, .stage = Request::Stage::Landed, .commit = tip_};
    readRecord(request, {});
    request.contracts = request.record.contracts;
    return request;
}

Request Survey::named(const QString& name) const {
    if (hasLanded(name)) {
        Request request = landedRecord(name);
        request.answers = review::answersIn(base().mesh());
        std::erase_if(request.answers, [&](const review::Answer& answer) { return answer.request != name; });
        return request;
    }
    const QStringList names = branches_.names();
    if (names.contains(name))
        return describeBranch(name,
                              History(branches_.repository(), {branches_.onServer(name), branches_.here(name)}, tip_));
    if (const QString commit = branches_.withdrawn().value(name); !commit.isEmpty())
        return at(name, commit);
    const QString absent = Tr::tr("There is no request “%1”. It may have been withdrawn or deleted.").arg(name);
    throw Error(names.isEmpty() ? absent : absent + ' ' + Tr::tr("There are: %1.").arg(names.mid(0, 20).join(", ")));
}

std::vector<Request> Survey::landed() const {
    std::vector<Request> requests;
    for (const QString& path : branches_.repository().entries(tip_, Record::folder).keys())
        if (const QString name = path.section('.', 0, -2); hasLanded(name))
            requests.push_back(landedRecord(name));
    std::ranges::stable_sort(requests, std::greater(), [](const Request& request) {
        return std::pair(request.record.events.back().time, request.name);
    });
    return requests;
}

} // namespace mw::requests
