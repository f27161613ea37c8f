#include "widgets/editor/disk_conflict.h"

#include "model/base/tr.h"
#include "widgets/common/open_file.h"
#include "widgets/common/parts.h"

#include <QPushButton>

namespace mw::ui {

void offerMerge(Banner& banner, OpenFile& file) {
    banner.set(file.onDisk()
                   ? Tr::tr("This file changed on disk while you were editing it. Nothing has been overwritten.")
                   : Tr::tr("This file was deleted on disk while you were editing it."),
               Tone::Warning);
    banner.addButton(Tr::tr("Keep mine"), [&file] { file.resolveConflict(file.content()); })->setObjectName("keepMine");
    banner.addButton(Tr::tr("Take theirs"), [&file] { file.resolveConflict(file.onDisk()); })
        ->setObjectName("takeTheirs");
}

} // namespace mw::ui
