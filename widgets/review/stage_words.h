#pragma once

#include "model/project/project.h"
#include "widgets/common/theme.h"

namespace mw::ui {

/// How every view tells the stage of a change.
struct StageWords {
    Tone tone = Tone::Neutral;
    QString word, advice;
};
StageWords wordsFor(const ReviewSheet& sheet, ReviewSheet::Stage stage);

} // namespace mw::ui
