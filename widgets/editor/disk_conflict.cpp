#include "widgets/editor/disk_conflict.h"

#include "model/base/tr.h"
#include "widgets/common/open_file.h"
#include "widgets/common/parts.h"
#include "widgets/git/merge_dialog.h"

#include <QPushButton>

namespace mw::ui {

void offerMerge(Banner& banner, OpenFile& file) {
    banner.set(file.onDisk()
                   ? Tr::tr("This file changed on disk while you were editing it. Nothing has been overwritten.")
                   : Tr::tr("This file was deleted on disk while you were editing it."),
               Tone::Warning);
    const auto merge = [&banner, &file] {
        attempt(&banner, [&] {
            const Content theirs = file.onDisk();
            const Content merged = mergeInteractively(file.saved().value_or(QByteArray()), *file.content(), *theirs,
                                                      Tr::tr("My edits"), Tr::tr("On disk"), &banner);
            // The disk may have changed once more while the user was choosing; then the question stays open.
            if (merged && theirs == file.onDisk())
                file.resolveConflict(merged);
        });
    };
    if (file.content() && file.onDisk())
        banner.addButton(Tr::tr("Merge"), merge)->setObjectName("mergeWithDisk");
    banner.addButton(Tr::tr("Keep mine"), [&file] { file.resolveConflict(file.content()); })->setObjectName("keepMine");
    banner.addButton(Tr::tr("Take theirs"), [&file] { file.resolveConflict(file.onDisk()); })
        ->setObjectName("takeTheirs");
}

} // namespace mw::ui
