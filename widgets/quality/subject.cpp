#include "widgets/quality/subject.h"

#include "widgets/common/workspace.h"

namespace mw::ui {
namespace {

struct QualityChoices : QObject {
    using QObject::QObject;
    std::map<QString, quality::RunOptions> byFile;
};

} // namespace

quality::RunOptions QualitySubject::optionsWith(const Cancel& cancel) const {
    quality::RunOptions copy = options;
    copy.cancel = cancel;
    return copy;
}

quality::RunOptions& chosenOptions(Workspace& workspace, const QString& file) {
    auto* choices =
        static_cast<QualityChoices*>(workspace.findChild<QObject*>("qualityChoices", Qt::FindDirectChildrenOnly));
    if (!choices) {
        choices = new QualityChoices(&workspace);
        choices->setObjectName("qualityChoices");
    }
    return choices->byFile[file];
}

QualitySubject qualitySubject(Workspace& workspace, const QString& file) {
    const MeshFile* found = workspace.mesh()->file(file);
    return {workspace.mesh(), found && found->contract ? &*found->contract : nullptr, chosenOptions(workspace, file)};
}

Tone toneOf(quality::CheckStatus status) {
    switch (status) {
    case quality::CheckStatus::Passed:
        return Tone::Good;
    case quality::CheckStatus::Failed:
        return Tone::Bad;
    case quality::CheckStatus::Skipped:
        return Tone::Neutral;
    default:
        return Tone::Warning;
    }
}

Tone toneOf(quality::Outcome outcome) {
    return outcome == quality::Outcome::Passed   ? Tone::Good
           : outcome == quality::Outcome::Failed ? Tone::Bad
                                                 : Tone::Warning;
}

} // namespace mw::ui
