#include "widgets/git/file_picker.h"

#include "widgets/common/theme.h"

namespace mw::ui {

FilePicker::FilePicker(const std::vector<review::PendingFile>& files) {
    setObjectName("filePicker");
    setAccessibleName(tr("Changed files"));
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const bool suggested : {true, false})
        for (const review::PendingFile& file : files)
            if (file.suggested == suggested)
                (new QListWidgetItem(file.path, this))->setCheckState(suggested ? Qt::Checked : Qt::Unchecked);
}

void FilePicker::markBlocked(const QSet<QString>& paths) {
    for (int i = 0; i < count(); ++i)
        if (paths.contains(item(i)->text())) {
            item(i)->setCheckState(Qt::Unchecked);
            item(i)->setIcon(toneIcon(Tone::Bad));
            item(i)->setToolTip(tr("Its change is blocked."));
        }
}

void FilePicker::tickAll() {
    for (int row = 0; row < count(); ++row)
        item(row)->setCheckState(Qt::Checked);
}

QStringList FilePicker::chosen() const {
    QStringList paths;
    for (int i = 0; i < count(); ++i)
        if (item(i)->checkState() == Qt::Checked)
            paths << item(i)->text();
    return paths;
}

} // namespace mw::ui
