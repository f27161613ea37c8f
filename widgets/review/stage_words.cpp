#include "widgets/review/stage_words.h"

namespace mw::ui {

StageWords wordsFor(const ReviewSheet& sheet, ReviewSheet::Stage stage) {
    using Stage = ReviewSheet::Stage;
    const review::Review& review = *sheet.review;
    QStringList sentences{review.nextStep()};
    if (sheet.isOwn && !sheet.isAsPublished) {
        if (review.verdictOnceRaised() == review::Verdict::Pass)
            sentences.clear();
        sentences << Tr::tr("To publish, compare with the base branch.");
    }
    if (!review.baseline.missing && !review.files.isEmpty())
        sentences << Tr::tr("Compared with %1.").arg(review.baseline.title());
    const QString advice = (sentences << review.baseline.note()).join(' ').trimmed();
    switch (stage) {
    case Stage::NoChanges:
        return {Tone::Neutral, Tr::tr("No changes"), advice};
    case Stage::Blocked:
        return {Tone::Bad, Tr::tr("Blocked"), advice};
    case Stage::Incomplete:
        return {Tone::Warning, Tr::tr("Incomplete"), advice};
    case Stage::ReadyToPublish:
        return {Tone::Good, Tr::tr("Ready to publish"), advice};
    case Stage::Published:
        if (!sheet.request.isEmpty())
            return {Tone::Accent, Tr::tr("Sent"),
                    Tr::tr("This is the request %1. Its page in the Inbox says whether it can be published.")
                        .arg(sheet.request)};
        return {Tone::Good, Tr::tr("Published"),
                Tr::tr("This branch waits to be merged into %1.").arg(review.baseline.title())};
    case Stage::Passed:
        break;
    }
    return {Tone::Good, Tr::tr("Passed"), advice};
}

} // namespace mw::ui
