#pragma once

#include "widgets/common/theme.h"
#include "widgets/common/workspace.h"

#include <QSettings>

namespace mw::ui {

Theme::Mode themeModeOf(const QString& key);

/// How a repository's window was left.
struct Layout {
    Page page = Page::Catalog;
    QStringList openFiles;
    QString currentFile;
    QMap<QString, QByteArray> splitters;
    /// Whether each is open, by its command's name.
    QMap<QString, bool> panels; ///< by object name
};

/// What the window remembers between runs, in a versioned file of the user's configuration folder.
class Preferences {
public:
    Preferences();

    Theme::Mode themeMode() const;
    void setThemeMode(Theme::Mode mode);
    /// Empty to follow the system.
    QString language() const { return settings_.value("language").toString(); }
    void setLanguage(const QString& code) { settings_.setValue("language", code); }
    QByteArray geometry() const { return settings_.value("geometry").toByteArray(); }
    void setGeometry(const QByteArray& geometry) { settings_.setValue("geometry", geometry); }
    bool hasSeenTour() const { return settings_.value("tourSeen").toBool(); }
    void setTourSeen() { settings_.setValue("tourSeen", true); }

    /// Newest first, without those that are gone.
    QStringList recentRepositories() const;
    void addRecent(const QString& root);
    Layout layoutOf(const QString& root) const;
    void setLayout(const QString& root, const Layout& layout);

private:
    QSettings settings_;
};

} // namespace mw::ui
