#pragma once

#include "model/review/publish.h"

#include <QListWidget>

namespace mw::ui {

/// Changed files, each with a tick; the suggested ones start ticked.
class FilePicker : public QListWidget {
    Q_OBJECT
public:
    explicit FilePicker(const std::vector<review::PendingFile>& files);
    /// Unticks these, and shows why.
    void markBlocked(const QSet<QString>& paths);
    void tickAll();
    QStringList chosen() const;
};

} // namespace mw::ui
