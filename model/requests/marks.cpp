#include "model/requests/marks.h"

#include "model/base/files.h"
#include "model/base/json.h"
#include "model/base/tr.h"

namespace mw::requests {
namespace {

QString marksFile(const QString& root) {
    return stateFolder(root) + "/inbox.json";
}

Marks marksIn(const Content& bytes, const QString& file) {
    if (!bytes)
        return {};
    try {
        const Json stored = Json::parse(bytes->toStdString());
        const auto keys = [&](const char* list) {
            const auto texts = stored.at(list).get<std::vector<QString>>();
            return QSet<QString>(texts.begin(), texts.end());
        };
        const qsizetype chat = chatKeys().indexOf(stored.at("chat").get<QString>());
        if (stored.at("version") == 1)
            return {QDateTime::fromString(stored.at("fetched").get<QString>(), Qt::ISODate), keys("done"),
                    keys("posted"), stored.at("fetchMinutes").get<int>(),
                    chat < 0 ? std::nullopt : std::optional(Chat(chat))};
    } catch (const Json::exception&) { // NOLINT(bugprone-empty-catch): told below
    }
    throw Error(Tr::tr("%1 is damaged, or from a newer Meshwright. Delete it, or upgrade.").arg(file));
}

Json sortedList(const QSet<QString>& keys) {
    QStringList list = keys.values();
    list.sort();
    return jsonList(list);
}

} // namespace

QStringList chatKeys() {
    return {"slack", "teams"};
}

Marks Marks::of(const QString& root) {
    return marksIn(readIfThere(marksFile(root)), marksFile(root));
}

void Marks::change(const QString& root, const std::function<void(Marks&)>& edit) {
    const QString file = marksFile(root);
    while (true) {
        const Content before = readIfThere(file);
        Marks marks = marksIn(before, file);
        edit(marks);
        try {
            return replaceFile(file, before,
                               jsonBytes({{"version", 1},
                                          {"fetched", marks.fetched.toString(Qt::ISODate)},
                                          {"done", sortedList(marks.done)},
                                          {"posted", sortedList(marks.posted)},
                                          {"fetchMinutes", marks.fetchMinutes},
                                          {"chat", marks.chat ? chatKeys().at(int(*marks.chat)) : QString()}}));
        } catch (const FileChanged&) {
            continue;
        }
    }
}

} // namespace mw::requests
