#include "model/quality/history.h"

#include "model/base/files.h"
#include "model/quality/files/locate.h"
#include "model/quality/results/result_json.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QUuid>

namespace mw::quality {
namespace {

constexpr int lastResultVersion = 1;
constexpr int keptRuns = 200;

QDir historyFolder(const QString& root, const QString& file) {
    return stateFolder(root) + "/quality/" +
           QCryptographicHash::hash(file.toUtf8(), QCryptographicHash::Sha1).toHex().left(16);
}

/// History is a convenience: a file that cannot be read is as if it were not there.
Json readKept(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? Json::parse(file.readAll().toStdString(), nullptr, false) : Json();
}

/// A path is kept with the names of its variables in it.
QStringList pathsOf(const Json& last) {
    static const QRegularExpression variable(R"(\$\{(\w+)\})");
    QStringList paths;
    for (QString path : last.at("paths").get<std::vector<QString>>()) {
        for (const QRegularExpressionMatch& match : variable.globalMatch(QString(path)))
            path.replace(match.captured(), qEnvironmentVariable(match.captured(1).toUtf8(), match.captured()));
        paths << path;
    }
    return paths;
}

QStringList runFiles(const QDir& folder) {
    return folder.entryList({"run-*.json"}, QDir::Files, QDir::Name);
}

} // namespace

QByteArray contractFingerprint(const Contract& contract) {
    return QCryptographicHash::hash(contract.document.copyOfBytes(), QCryptographicHash::Sha1).toHex();
}

QByteArray publishedFingerprint(const Contract& contract) {
    const QByteArray text = contract.document.copyOfText().replace('\r', "");
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(16);
}

bool isTooOld(const QDateTime& time, const Contract& contract, const QDateTime& now) {
    constexpr double hour = 3600;
    double longest = 72 * hour;
    for (const Sla& sla : contract.slas)
        if (sla.kind == Sla::Kind::Frequency)
            longest = std::max(longest, 2 * sla.seconds().value_or(0));
    const auto age = double(time.secsTo(now));
    return age > longest || age < -hour;
}

std::optional<LastResult> lastResult(const QString& root, const Contract& contract) {
    const Json last = readKept(historyFolder(root, contract.file).filePath("last.json"));
    try {
        if (!last.is_object() || last.at("version") != lastResultVersion)
            return std::nullopt;

        const QString result = last.at("result");
        const QDateTime time = QDateTime::fromMSecsSinceEpoch(last.at("time").get<qint64>());
        return LastResult{result == "passed"   ? Outcome::Passed
                          : result == "failed" ? Outcome::Failed
                                               : Outcome::Incomplete,
                          time, last.at("summary"),
                          isTooOld(time, contract) ||
                              last.at("contract").get<QString>() != contractFingerprint(contract) ||
                              last.at("data").get<QString>() != dataFingerprint(pathsOf(last)),
                          last.value("server", QString())};
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

void storeRun(const QString& root, const RunResult& result) {
    if (result.partial || result.noData)
        return;
    QDir folder = historyFolder(root, result.file);
    const qint64 time = result.started.toMSecsSinceEpoch();
    const QString name =
        QString("run-%1-%2.json").arg(time, 15, 10, QChar('0')).arg(QUuid::createUuid().toString(QUuid::Id128).left(6));
    writeFile(folder.filePath(name),
              QByteArray::fromStdString(runJson(result).dump(-1, ' ', false, Json::error_handler_t::replace)));
    writeFile(folder.filePath("last.json"), jsonBytes({{"version", lastResultVersion},
                                                       {"result", outcomeKey(result.outcome())},
                                                       {"time", time},
                                                       {"summary", result.summary()},
                                                       {"server", result.server},
                                                       {"contract", QString(result.contractHash)},
                                                       {"data", QString(result.dataHash)},
                                                       {"paths", jsonList(result.dataPaths)}}));
    for (QStringList names = runFiles(folder); names.size() > keptRuns;)
        folder.remove(names.takeFirst());
}

std::vector<RunResult> storedRuns(const QString& root, const QString& file, int limit) {
    const QDir folder = historyFolder(root, file);
    const QStringList names = runFiles(folder);
    std::vector<RunResult> runs;
    for (const QString& name : names.mid(std::max<qsizetype>(0, names.size() - limit)))
        if (std::optional<RunResult> run = runFromJson(readKept(folder.filePath(name))))
            runs.push_back(std::move(*run));
    return runs;
}

} // namespace mw::quality
