#include "widgets/review/change_detail.h"

#include "model/base/error.h"
#include "model/report/review_report.h"
#include "widgets/common/flow_layout.h"
#include "widgets/common/impact_table.h"
#include "widgets/common/lists.h"
#include "widgets/review/blind_spot_list.h"
#include "widgets/review/change_row.h"
#include "widgets/review/diff_view.h"
#include "widgets/review/drift_buttons.h"
#include "widgets/review/remedy_buttons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace mw::ui {
namespace {

constexpr int mostNotes = 100;

QByteArray bytesIn(const Mesh& mesh, const QString& path) {
    const MeshFile* file = mesh.file(path);
    return path == settingsFileName ? mesh.settings().bytes() : file ? file->document.bytes() : QByteArray();
}

QByteArray codeIn(const Mesh& mesh, const QString& path) {
    const code::File* file = code::findFile(mesh.code(), path);
    return file ? file->text.toUtf8() : QByteArray();
}

/// The file of code in which a contract has drifted; empty when there is none.
QString changedCodeOf(const review::Review& review, const QString& file) {
    for (const review::ContractReview& contract : review.contracts)
        if (contract.contract().file == file)
            return contract.changedCode;
    return {};
}

QBoxLayout* sectionTitled(const QString& title, const QString& aside = {}) {
    QBoxLayout* section = column();
    section->setSpacing(4);
    section->addLayout(row({label(title, TextStyle::Heading), label(aside, TextStyle::Muted), nullptr}));
    return section;
}

} // namespace

ChangeDetail::ChangeDetail(Workspace& workspace)
    : workspace_(workspace), summary_(column()), sideBySide_(new DiffView(DiffView::Style::SideBySide)),
      unified_(new DiffView(DiffView::Style::Unified)) {
    setObjectName("changeDetail");
    summary_->setContentsMargins(Theme::margin, 12, Theme::margin, Theme::margin);
    summary_->setSpacing(12);
    addTab(scrolling(summary_), tr("Summary"));
    addTab(sideBySide_, tr("Side by side"));
    addTab(unified_, tr("Text diff"));
}

void ChangeDetail::present(const review::Review& review, const QString& file, bool editable) {
    clearLayout(summary_);
    head_ = review.head;
    const review::ContractReview* shown = nullptr;
    for (const review::ContractReview& contract : review.contracts)
        if (contract.contract().file == file) {
            addContract(review, contract, editable);
            shown = shown && shown->after ? shown : &contract;
        }
    if (!shown)
        summary_->addWidget(label(file.isEmpty() ? tr("Elsewhere in the repository") : file, TextStyle::Title));
    if (!shown && !file.isEmpty())
        summary_->addWidget(paragraph(tr("This file has no version to raise. The other tabs show what changed in it."),
                                      TextStyle::Muted));
    if (file.isEmpty() && std::ranges::count(review.blindSpots, false, &review::BlindSpot::counts) > 0) {
        QBoxLayout* section = sectionTitled(tr("Not seen, and not needed for this change"));
        section->addWidget(blindSpotList(workspace_, review, BlindSpots::Harmless, Qt::Horizontal, this));
        summary_->addWidget(card(section));
    }
    addChecks(review, file, shown, editable);
    summary_->addStretch();
    const QByteArray before = bytesIn(*review.baseline.mesh, shown && shown->before ? shown->before->file : file);
    const QString code = before == bytesIn(*review.head, file) ? changedCodeOf(review, file) : QString();
    for (DiffView* view : {sideBySide_, unified_}) {
        if (code.isEmpty())
            view->compare(before, bytesIn(*review.head, file));
        else
            view->compare(codeIn(*review.baseline.mesh, code), codeIn(*review.head, code));
        setTabEnabled(indexOf(view), !file.isEmpty());
    }
}

void ChangeDetail::addContract(const review::Review& review, const review::ContractReview& contract, bool editable) {
    QBoxLayout* title =
        row({label(contract.contract().title(), TextStyle::Title),
             new Badge(contract.before ? compat::levelLabel(contract.level) : tr("New"), toneOf(contract.level))});
    if (contract.versionProblem != review::VersionProblem::None)
        title->addWidget(new Badge(tr("Needs %1").arg(contract.requiredVersion.text()), Tone::Accent));
    if (contract.after) {
        const drift::Standing standing = review::standingIn(review, *contract.after);
        auto* code = new Badge(drift::standingLabel(standing), toneOf(standing));
        code->setObjectName("codeStanding");
        title->addWidget(code);
    }
    title->addStretch();
    QString facts = report::contractHeading(contract) + " · " + tr("%1 compatibility").arg(contract.mode.key());
    if (contract.noticeSeconds)
        facts += " · " + tr("%1 of notice").arg(durationText(*contract.noticeSeconds));
    QBoxLayout* head = column();
    head->setSpacing(2);
    head->addLayout(title);
    head->addWidget(paragraph(facts, TextStyle::Muted));
    summary_->addLayout(head);

    QBoxLayout* changes = sectionTitled(tr("What changes"));
    for (size_t i = 0; i < std::min<size_t>(contract.changes.size(), mostNotes); ++i)
        changes->addWidget(changeRow(workspace_, contract.changes[i], true));
    if (contract.changes.size() > mostNotes)
        changes->addWidget(
            label(tr("and %1 more, which the exported report lists").arg(contract.changes.size() - mostNotes),
                  TextStyle::Muted));
    if (contract.changes.empty())
        changes->addWidget(
            paragraph(contract.hasNewData ? tr("Its sample data.")
                      : !contract.newDrift.empty()
                          ? tr("Its code, in a way that breaks nobody.")
                          : tr("Nothing in its content: only comments, layout, the version or the file's place."),
                      TextStyle::Muted));
    if (!contract.newDrift.empty() && !contract.after->isNative())
        changes->addWidget(
            paragraph(Tr::tr("Only ODCS 3 contracts can be updated. Convert this one first."), TextStyle::Muted));
    const HeldReview held{review.baseline.mesh, review.head, contract};
    auto* actions = new FlowLayout;
    for (QPushButton* remedy : editable ? editRemedies(workspace_, held, this) + consentRemedies(workspace_, held, this)
                                        : QList<QPushButton*>())
        actions->addWidget(remedy);
    actions->setContentsMargins(0, actions->isEmpty() ? 0 : 6, 0, 0);
    changes->addLayout(actions);
    summary_->addWidget(card(changes));
    if (contract.level >= compat::Level::Risky)
        addConsumers(review, contract, editable);
}

void ChangeDetail::addConsumers(const review::Review& review, const review::ContractReview& contract, bool isOwn) {
    QBoxLayout* section = sectionTitled(tr("Who is affected"), lineage::consumerSummary(contract.consumers));
    if (contract.consumers.empty()) {
        section->addWidget(paragraph(review.coverage.text(), TextStyle::Muted));
        return summary_->addWidget(card(section));
    }
    std::vector<lineage::Consumer> consumers = contract.consumers;
    QHash<QString, ImpactTable::Standing> standings;
    for (lineage::Consumer& consumer : consumers) {
        const review::Consent consent = contract.consentOf(consumer);
        consumer.remark = consent.label();
        if (!consumer.remark.isEmpty())
            standings.insert(consumer.key,
                             {consent.state == review::Consent::State::Open ? Tone::Bad : Tone::Good, consent.reason});
    }
    // The explorer shows the working tree, and so not another branch's change.
    const explore::Question question{.topic = isOwn ? explore::Topic::Change : explore::Topic::Impact,
                                     .subject = {contract.contract().file}};
    auto* table = new ImpactTable(workspace_, ImpactTable::Setting::Page, "reviewConsumers");
    table->present(std::move(consumers), question, standings);
    table->chooseFirst();
    section->addWidget(table);
    summary_->addWidget(card(section));
}

QPushButton* ChangeDetail::actionFor(const review::ReviewFinding& found) {
    const Finding& finding = found.finding;
    if (found.blocks && !found.fingerprint.isEmpty())
        return waiveButton(workspace_, finding.place.file, {{found.fingerprint, finding.message()}}, this);
    if (!finding.fix || finding.rule.startsWith("review/"))
        return nullptr;
    return button(finding.fix->label.text(), [this, finding] {
        attempt(this, [&] {
            workspace_.requireAsIn(*head_, finding.place.file);
            workspace_.edit(finding.place.file, finding.fix->label.text(), finding.fix->edit());
        });
    });
}

QWidget* ChangeDetail::findingRow(const review::ReviewFinding& found, bool withFile, bool editable) {
    const Finding& finding = found.finding;
    QStringList detail{found.blocks ? tr("Blocks") : found.introduced ? tr("New") : tr("Already there"), finding.rule};
    if (withFile)
        detail << finding.place.file;
    const bool raisedByPublish = editable && finding.rule.startsWith("review/version-");
    if (raisedByPublish)
        detail.first() = tr("Publish raises it");
    const Tone tone = raisedByPublish ? Tone::Accent
                      : found.blocks  ? Tone::Bad
                                      : toneOf(std::min(finding.severity, Severity::Warning));
    QWidget* note = noteRow(tone, finding.message(), detail.join(" · "),
                            [this, place = finding.place] { workspace_.navigator().showPlace(place); });
    QPushButton* action = editable ? actionFor(found) : nullptr;
    if (!action)
        return note;
    auto* line = new QWidget;
    QBoxLayout* layout = row({note, action});
    layout->setStretch(0, 1);
    line->setLayout(layout);
    return line;
}

void ChangeDetail::addChecks(const review::Review& review, const QString& file, const review::ContractReview* contract,
                             bool editable) {
    QBoxLayout* section = sectionTitled(tr("Checks"));
    int count = 0;
    bool anyLint = false;
    bool anyBlocks = false;
    for (const review::ReviewFinding& found : review.findings) {
        const QString& rule = found.finding.rule;
        const bool here =
            file.isEmpty() ? !review.files.contains(found.finding.place.file) : found.finding.place.file == file;
        // These two are told above, and in the line on quality below.
        const bool told =
            rule == "review/unresolved-breaking-change" || (rule == "policy/passing-quality" && !found.blocks);
        if (here && !told && ++count <= mostNotes)
            section->addWidget(findingRow(found, file.isEmpty(), editable));
        anyBlocks = anyBlocks || (here && !told && found.blocks && !rule.startsWith("review/version-"));
        anyLint = anyLint || (here && !rule.startsWith("review/") && rule != "policy/passing-quality");
    }
    if (count > mostNotes)
        section->addWidget(
            label(tr("and %1 more, which meshwright lint lists").arg(count - mostNotes), TextStyle::Muted));
    if (!anyLint && (!contract || contract->after))
        section->addWidget(noteRow(Tone::Good, tr("Lint and policy: no problems."), {}, {}));
    if (contract && contract->after) {
        const auto& run = contract->quality;
        const Tone tone = !contract->qualityRan()                      ? Tone::Neutral
                          : run->outcome() == quality::Outcome::Passed ? Tone::Good
                                                                       : Tone::Warning;
        section->addWidget(noteRow(tone, tr("Quality: %1").arg(review::qualityText(*contract)), {},
                                   [this, file] { workspace_.navigator().showPage(Page::Quality, file); }));
    }
    // What blocks must be seen without scrolling, unless the change itself is what blocks.
    const bool comesFirst = anyBlocks && contract && contract->openChanges().empty();
    summary_->insertWidget(comesFirst ? 1 : -1, card(section));
}

} // namespace mw::ui
