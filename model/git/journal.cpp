#include "model/git/journal.h"

#include "model/base/json.h"
#include "model/base/tr.h"

namespace mw::git {
namespace {

constexpr int journalVersion = 1;

const QStringList& journalKindKeys() {
    static const QStringList keys{"publish", "merge", "switch", "discard", "record", "migrate"};
    return keys;
}

Journal journalFrom(const Json& stored) {
    const qsizetype kind = journalKindKeys().indexOf(stored.at("kind").get<QString>());
    if (stored.at("version") != journalVersion || kind < 0)
        throw std::out_of_range("version");
    Journal journal{.kind = Journal::Kind(kind),
                    .from = {stored.at("branch").get<QString>(), stored.at("commit").get<QString>()},
                    .newBranch = stored.at("newBranch").get<QString>(),
                    .checksOut = stored.at("checksOut").get<QString>()};
    for (const Json& path : stored.at("edited"))
        journal.edited << path.get<QString>();
    for (const Json& swap : stored.at("swaps"))
        journal.swaps.push_back(
            {swap.at("path").get<QString>(), fromBase64Json(swap.at("before")), fromBase64Json(swap.at("after"))});
    for (const Json& entry : stored.at("index"))
        journal.index.insert(
            entry.at("path").get<QString>(),
            {entry.at("mode").get<quint32>(), QByteArray::fromHex(entry.at("id").get<QString>().toLatin1())});
    return journal;
}

} // namespace

QString Journal::fileIn(const Repository& repository) {
    return repository.gitFolder() + "/meshwright-journal.json";
}

Journal Journal::read(const QString& file) {
    const QByteArray bytes = readFile(file);
    try {
        return journalFrom(Json::parse(bytes.toStdString()));
    } catch (const std::exception&) {
        throw Error(Tr::tr("%1 tells of interrupted work, and this Meshwright cannot read it. Open the repository with "
                           "the newest Meshwright, or check git status and delete the file.")
                        .arg(file));
    }
}

void Journal::write(const QString& file) const {
    Json stored{{"version", journalVersion},  {"kind", journalKindKeys().at(int(kind))},
                {"branch", from.branch},      {"commit", from.commit},
                {"newBranch", newBranch},     {"checksOut", checksOut},
                {"edited", jsonList(edited)}, {"swaps", Json::array()},
                {"index", Json::array()}};
    for (const FileSwap& swap : swaps)
        stored["swaps"].push_back(
            {{"path", swap.path}, {"before", base64Json(swap.before)}, {"after", base64Json(swap.after)}});
    for (const auto& [path, entry] : index.asKeyValueRange())
        stored["index"].push_back({{"path", path}, {"mode", entry.mode}, {"id", QString(entry.id.toHex())}});
    writeFile(file, jsonBytes(stored));
}

} // namespace mw::git
