#include "widgets/git/file_picker.h"

namespace mw::ui {

FilePicker::FilePicker(const std::vector<review::PendingFile>& files) {
    setObjectName("filePicker");
    setAccessibleName(tr("Changed files"));
    setTextElideMode(Qt::ElideMiddle);
    for (const bool suggested : {true, false})
        for (const review::PendingFile& file : files)
            if (file.suggested == suggested)
                (new QListWidgetItem(file.path, this))->setCheckState(suggested ? Qt::Checked : Qt::Unchecked);
}

QStringList FilePicker::chosen() const {
    QStringList paths;
    for (int i = 0; i < count(); ++i)
        if (item(i)->checkState() == Qt::Checked)
            paths << item(i)->text();
    return paths;
}

} // namespace mw::ui
