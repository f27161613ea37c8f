#include "model/drift/migrations.h"

#include <QMap>
#include <QRegularExpression>
#include <QSet>

namespace mw::drift {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// What a file's path and first line say of its place in a history.
struct Step {
    enum class Kind { Versioned, Unnumbered, Repeatable, Undo, NoMigration };
    Kind kind = Kind::NoMigration;
    QString folder;
    /// Each number with leading zeros, so that they sort as texts.
    QString version;
};

QString sortable(const QString& version) {
    static const QRegularExpression number(R"(\d+)");
    constexpr int width = 24;
    QString key;
    for (const QRegularExpressionMatch& match : number.globalMatch(version))
        key += match.captured().rightJustified(width, u'0');
    return key;
}

/// The folders of years or releases belong to one history.
QString historyFolderOf(const QString& folder) {
    static const QRegularExpression release(R"(((?<=/)|^)(v?\d[\d._x-]*/)+$)", anyCase);
    return QString(folder).remove(release);
}

Step stepOf(const code::File& file) {
    // Flyway; Diesel and Prisma with a folder for each step; any numbered file; Liquibase's formatted SQL.
    static const QRegularExpression undo(R"((^|/)(U\d[\d._]*__[^/]*|down|[^/]*[._-](down|rollback|undo))\.\w+$)",
                                         anyCase);
    static const QRegularExpression flyway(R"(^(.*/|)[VB](\d[\d._]*?)(__[^/]*)?\.\w+$)", anyCase);
    static const QRegularExpression inFolder(R"(^(.*/|)(\d[\d._-]*)[^/]*/(up|migration)\.\w+$)", anyCase);
    static const QRegularExpression numbered(R"(^(.*/|)V?(\d+(?:[.-]\d+|_\d+(?=[._-]))*)[^/]*$)", anyCase);
    static const QRegularExpression repeatable("(^|/)R__[^/]*$");
    static const QRegularExpression liquibase(R"(\A\s*--\s*liquibase\s+formatted\s+sql)", anyCase);
    const QString folder = file.path.left(file.path.lastIndexOf(u'/') + 1);
    if (file.path.contains(undo))
        return {Step::Kind::Undo};
    for (const QRegularExpression* form : {&flyway, &inFolder, &numbered})
        if (const QRegularExpressionMatch match = form->match(file.path); match.hasMatch()) {
            const QString history = historyFolderOf(match.captured(1));
            // Numbers start again in each release's folder, except with Flyway.
            const QString release = form == &flyway ? QString() : match.captured(1).mid(history.size());
            return {Step::Kind::Versioned, history, sortable(release) + u' ' + sortable(match.captured(2))};
        }
    if (file.path.contains(repeatable))
        return {Step::Kind::Repeatable, folder};
    return {file.text.contains(liquibase) ? Step::Kind::Unnumbered : Step::Kind::NoMigration, folder,
            sortable(file.path.mid(folder.size()))};
}

const Step& knownStepOf(const code::File& file) {
    return file.memo.get<Step>([&] { return stepOf(file); });
}

void putInOrder(std::vector<const code::File*>& scripts) {
    std::ranges::stable_sort(scripts, {}, [](const code::File* file) {
        const Step& step = knownStepOf(*file);
        return std::pair(step.kind == Step::Kind::NoMigration ? Step::Kind::Unnumbered : step.kind, step.version);
    });
    // A baseline of Flyway stands for all that came before it, which is replayed instead where it is there.
    static const QRegularExpression baseline(R"((^|/)B\d[\d._]*__[^/]*$)");
    const code::File* first = scripts.empty() ? nullptr : scripts.front();
    std::erase_if(scripts, [&](const code::File* file) { return file != first && file->path.contains(baseline); });
}

using Folders = QMap<QString, std::vector<const code::File*>>;

/// The topmost folder above that has migrations itself or is called so; else the folder itself.
QString rootOfFolder(const QString& folder, const Folders& folders) {
    static const QRegularExpression named("(^|/)migrations?/$", anyCase);
    QString root = folder;
    for (QString upper = folder; !upper.isEmpty();) {
        upper = upper.left(upper.lastIndexOf(u'/', -2) + 1);
        if (!upper.isEmpty() && (folders.contains(upper) || upper.contains(named)))
            root = upper;
    }
    return root;
}

/// Flyway looks through all folders below its own. Those for different databases repeat the versions, and stay apart.
Folders withSubfoldersJoined(const Folders& folders) {
    QMap<QString, QStringList> below;
    for (const QString& folder : folders.keys())
        below[rootOfFolder(folder, folders)] << folder;
    Folders joined;
    for (const auto& [root, members] : below.asKeyValueRange()) {
        QSet<QString> versions;
        bool repeats = false;
        for (const QString& folder : members) {
            QSet<QString> own;
            for (const code::File* file : folders[folder])
                if (const Step& step = knownStepOf(*file); step.kind == Step::Kind::Versioned)
                    own << step.version;
            repeats = repeats || versions.intersects(own);
            versions += own;
        }
        for (const QString& folder : members)
            std::ranges::copy(folders[folder],
                              std::back_inserter(joined[repeats || members.size() == 1 ? folder : root]));
    }
    return joined;
}

} // namespace

std::vector<Series> seriesAmong(const std::vector<const code::File*>& scripts) {
    std::vector<Series> all;
    Folders folders;
    for (const code::File* file : scripts)
        if (const Step& step = knownStepOf(*file); step.kind == Step::Kind::NoMigration)
            all.push_back({file->path, {file}});
        else if (step.kind != Step::Kind::Undo)
            folders[step.folder].push_back(file);
    folders = withSubfoldersJoined(folders);
    for (auto&& [folder, files] : folders.asKeyValueRange()) {
        putInOrder(files);
        all.push_back({folder, std::move(files)});
    }
    return all;
}

Series oneSeriesOf(std::vector<const code::File*> scripts) {
    if (scripts.size() == 1)
        return {scripts.front()->path, scripts};
    std::erase_if(scripts, [](const code::File* file) { return knownStepOf(*file).kind == Step::Kind::Undo; });
    QString shared = scripts.empty() ? QString() : scripts.front()->path;
    for (const code::File* file : scripts)
        shared.truncate(std::ranges::mismatch(shared, file->path).in1 - shared.begin());
    putInOrder(scripts);
    return {shared.left(shared.lastIndexOf(u'/') + 1), std::move(scripts)};
}

QString forwardText(const code::File& script) {
    // Of goose, sql-migrate, dbmate, Play and MyBatis.
    static const QRegularExpression down(
        R"(^\s*(?:--|#\s*---)\s*(?:\+(?:goose|migrate)\s+down|migrate:down|!downs|//\s*@undo)\b)",
        anyCase | QRegularExpression::MultilineOption);
    const qsizetype end = script.text.indexOf(down);
    return end < 0 ? script.text : script.text.left(end);
}

} // namespace mw::drift
