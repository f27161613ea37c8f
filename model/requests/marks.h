#pragma once

#include <QDateTime>
#include <QSet>

#include <functional>
#include <optional>

namespace mw::requests {

enum class Chat { Slack, Teams };
/// `slack` and `teams`.
QStringList chatKeys();

/// What this user has done with the inbox of one repository, and how they want it. It is kept outside it, in
/// `inbox.json`.
struct Marks {
    QDateTime fetched;
    /// The keys of the items that were marked as done, and of those that a webhook has carried.
    QSet<QString> done, posted;
    /// How often the window fetches by itself; 0 for never.
    int fetchMinutes = 0;
    /// Where the window posts new items.
    std::optional<Chat> chat;

    bool operator==(const Marks&) const = default;
    /// Both throw when the file is damaged or of a later format.
    static Marks of(const QString& root);
    static void change(const QString& root, const std::function<void(Marks&)>& edit);
};

} // namespace mw::requests
