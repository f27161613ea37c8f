#include "tests/support/teams.h"

#include "model/review/remedies.h"

#include <QScopeGuard>

namespace mw::test {

void workFor(const Scratch& clone, const QString& domain) {
    clone.git({"config", "user.name", domain + " team"});
    clone.git({"config", "user.email", domain + "@example.com"});
    clone.git({"config", "meshwright.domain", domain});
}

void approveAs(const Scratch& folder, const QString& domain, const QString& note, QDate today) {
    const review::Review review = review::reviewRepository(Mesh::load(folder.path()), {}, {}, {.today = today});
    qputenv("GIT_AUTHOR_EMAIL", (domain + "@example.com").toUtf8());
    const auto restore = qScopeGuard([] { qunsetenv("GIT_AUTHOR_EMAIL"); });
    for (const FileChange& record : review::approvalsBy(review, domain, {}, note, today)) {
        folder.write(record.path, record.bytes.value());
        folder.git({"add", "--", record.path});
        folder.git({"commit", "-q", "-m", "Approve", "--", record.path});
    }
}

Json jsonOf(const Scratch& clone, const QStringList& arguments, int exit) {
    const Output output = clone.meshwright(arguments + QStringList{"--format", "json"});
    if (output.exit != exit)
        throw Error(QString("%1 ended with %2: %3")
                        .arg(arguments.join(' '), QString::number(output.exit), output.out + output.err));
    return Json::parse(output.out.toStdString());
}

QStringList inboxOf(const Scratch& clone) {
    QStringList items;
    const Json inbox = jsonOf(clone, {"inbox"});
    for (const Json& item : inbox["items"])
        items << item["kind"].get<QString>() + ' ' +
                     (item["contract"].is_null() ? "" : item["contract"].get<QString>());
    return items;
}

Teams::Teams(const QByteArray& settings) : sales(settings) {
    sales.cloneInto(finance);
    sales.cloneInto(marketing);
    workFor(sales, "sales");
    workFor(finance, "finance");
    workFor(marketing, "marketing");
}

void Teams::askToDropTotal() const {
    sales.removeTotal();
    jsonOf(sales, {"request", "--name", "drop", "-m", "Nobody needs the total"});
}

void Teams::approveAll(const QString& request) const {
    for (const Scratch* clone : {&finance, &marketing}) {
        jsonOf(*clone, {"inbox"});
        jsonOf(*clone, {"approve", "--request", request});
    }
}

QString Teams::stances(const QString& request) const {
    QStringList words;
    const Json inbox = jsonOf(sales, {"inbox"});
    for (const Json& each : inbox["requests"])
        for (const Json& party : each["request"].get<QString>() == request ? each["parties"] : Json::array())
            words << party["domain"].get<QString>() + ' ' + party["state"].get<QString>();
    return words.join(", ");
}

QByteArray Teams::published(const QString& path) const {
    return runProgram("git", {"show", "main:" + path}, sales.remote.path()).out;
}

} // namespace mw::test
