#include "widgets/shell/preferences.h"

#include "model/base/files.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace mw::ui {
namespace {

const QStringList themeKeys{"system", "light", "dark"};
const QStringList pageKeys{"catalog", "editor", "lineage", "quality", "review", "inbox"};

QString groupOf(const QString& root) {
    return "layout-" + QFileInfo(stateFolder(root)).fileName() + '/';
}

} // namespace

Theme::Mode themeModeOf(const QString& key) {
    return Theme::Mode(std::max<qsizetype>(themeKeys.indexOf(key), 0));
}

Preferences::Preferences()
    : settings_(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/meshwright/window.ini",
                QSettings::IniFormat) {
    if (!settings_.contains("version"))
        settings_.setValue("version", 1);
}

Theme::Mode Preferences::themeMode() const {
    return themeModeOf(settings_.value("theme").toString());
}

void Preferences::setThemeMode(Theme::Mode mode) {
    settings_.setValue("theme", themeKeys[int(mode)]);
}

QStringList Preferences::recentRepositories() const {
    QStringList roots = settings_.value("recent").toStringList();
    roots.removeIf([](const QString& root) { return !QFileInfo(root).isDir(); });
    return roots;
}

void Preferences::addRecent(const QString& root) {
    QStringList roots = QStringList(root) + settings_.value("recent").toStringList();
    roots.removeDuplicates();
    settings_.setValue("recent", roots.mid(0, 8));
}

Layout Preferences::layoutOf(const QString& root) const {
    const QString group = groupOf(root);
    Layout layout{Page(std::max<qsizetype>(pageKeys.indexOf(settings_.value(group + "page").toString()), 0)),
                  settings_.value(group + "open").toStringList(), settings_.value(group + "current").toString()};
    for (const QString& key : settings_.allKeys())
        if (key.startsWith("splitters/"))
            layout.splitters.insert(key.section('/', 1), settings_.value(key).toByteArray());
        else if (key.startsWith("panels/"))
            layout.panels.insert(key.section('/', 1), settings_.value(key).toBool());
    return layout;
}

void Preferences::setLayout(const QString& root, const Layout& layout) {
    const QString group = groupOf(root);
    settings_.setValue(group + "page", pageKeys[int(layout.page)]);
    settings_.setValue(group + "open", layout.openFiles);
    settings_.setValue(group + "current", layout.currentFile);
    for (auto splitter = layout.splitters.cbegin(); splitter != layout.splitters.cend(); ++splitter)
        settings_.setValue("splitters/" + splitter.key(), *splitter);
    for (const auto& [name, isOpen] : layout.panels.asKeyValueRange())
        settings_.setValue("panels/" + name, isOpen);
}

} // namespace mw::ui
