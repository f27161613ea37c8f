#include "widgets/lineage/insights_panel.h"

#include "model/base/error.h"
#include "model/contract/sla_order.h"
#include "model/lineage/rules.h"
#include "model/lineage/subscriptions.h"
#include "widgets/common/lists.h"
#include "widgets/common/open_file.h"
#include "widgets/lineage/tables_dialog.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace mw::ui {
namespace {
constexpr int mostInsights = 30;
} // namespace

InsightsPanel::InsightsPanel(Workspace& workspace, Topic topic)
    : workspace_(workspace), topic_(topic), body_(column()) {
    setObjectName(topic == Topic::Findings ? "insights" : "subscriptions");
    body_->setContentsMargins(12, 12, 12, 12);
    body_->setSpacing(6);
    QScrollArea* area = scrolling(body_);
    area->widget()->setBackgroundRole(QPalette::Base);
    setLayout(column({area}));
    connect(&workspace_, &Workspace::meshChanged, this, &InsightsPanel::fill);
}

void InsightsPanel::setContract(const QString& file) {
    if (std::exchange(contract_, file) != file)
        fill();
}

void InsightsPanel::showEvent(QShowEvent*) {
    fill();
}

void InsightsPanel::fill() {
    if (!isVisible())
        return;
    clearLayout(body_);
    if (topic_ == Topic::Findings) {
        QPushButton* tables = button(
            tr("Unmatched tables in code…"), [this] { (new TablesDialog(workspace_, this))->open(); },
            ButtonStyle::Normal, "table");
        tables->setObjectName("showTables");
        body_->addWidget(tables);
        addFindings();
        addVersions(*workspace_.mesh());
    } else {
        addSubscriptions(workspace_.mesh());
    }
    body_->addStretch();
}

void InsightsPanel::editIfCurrent(const MeshPtr& seen, const QString& file, const QString& label,
                                  const yaml::Edit& edit) {
    attempt(this, [&] {
        workspace_.requireAsIn(*seen, file);
        workspace_.edit(file, label, edit);
        workspace_.navigator().announce(tr("Edited %1. Save and publish it like any other change.").arg(file));
    });
}

void InsightsPanel::addFindings() {
    const QHash<QString, QString> headings{{"lineage/protection-lost", tr("Protection is lost")},
                                           {"lineage/fresher-than-source", tr("Fresher than the source")},
                                           {"lineage/deprecated-source", tr("Deprecated, and in use")},
                                           {"lineage/retired-source", tr("Retired, and in use")},
                                           {"lineage/type-mismatch", tr("Types differ")},
                                           {"lineage/no-consumer", tr("No declared consumer")},
                                           {"lineage/undeclared-dependency", tr("Observed, and not declared")},
                                           {"lineage/unmet-expectation", tr("Expectations not met")},
                                           {"lineage/cycle", tr("Cycles")}};
    std::map<QString, std::vector<const Finding*>> groups;
    for (const Finding& finding : workspace_.findings())
        if (finding.rule.startsWith("lineage/") && finding.rule != "lineage/open-request")
            groups[headings.value(finding.rule, tr("References and files"))].push_back(&finding);
    if (groups.empty())
        body_->addWidget(noteRow(
            Tone::Good, tr("The graph shows no problems."),
            tr("Lost protection, freshness that a source cannot give, deprecated sources, differing types and undeclared dependencies appear here."),
            {}));
    for (const auto& [heading, findings] : groups) {
        body_->addLayout(row(
            {label(heading, TextStyle::Heading), label(QString::number(findings.size()), TextStyle::Muted), nullptr}));
        for (size_t i = 0; i < std::min<size_t>(findings.size(), mostInsights); ++i) {
            const Finding finding = *findings[i];
            body_->addWidget(noteRow(toneOf(finding.severity), finding.message(), {},
                                     [this, place = finding.place] { workspace_.navigator().showPlace(place); }));
            if (!finding.fix)
                continue;
            QPushButton* fix = button(
                finding.fix->label.text(),
                [this, finding, mesh = workspace_.mesh()] {
                    editIfCurrent(mesh, finding.place.file, finding.fix->label.text(), finding.fix->edit());
                },
                ButtonStyle::Flat);
            fix->setObjectName("fixInsight");
            body_->addLayout(row({nullptr, fix}));
        }
        if (findings.size() > mostInsights)
            body_->addWidget(label(tr("and %1 more, which meshwright lint lists").arg(findings.size() - mostInsights),
                                   TextStyle::Muted));
        body_->addSpacing(6);
    }
}

void InsightsPanel::addVersions(const Mesh& mesh) {
    const std::vector<lineage::VersionUse> uses = lineage::versionUses(mesh);
    if (!uses.empty())
        body_->addWidget(label(tr("Who is on which version"), TextStyle::Heading));
    for (size_t i = 0; i < std::min<size_t>(uses.size(), 4 * mostInsights); ++i) {
        const Contract& contract = *uses[i].contract;
        QStringList names;
        for (const lineage::NodeId id : uses[i].consumers)
            names << lineage::Graph::of(mesh).node(id).title();
        if (names.size() > mostInsights)
            names = names.mid(0, mostInsights) << tr("%1 more").arg(names.size() - mostInsights);
        body_->addWidget(noteRow(
            Tone::Neutral,
            QString("%1 %2 · %3").arg(contract.title(), contract.versionText, statusLabel(contract.status).toLower()),
            names.isEmpty() ? tr("No declared consumer") : names.join(", "),
            [this, file = contract.file] { emit nodeChosen(file); }));
    }
}

void InsightsPanel::addSubscriptions(const MeshPtr& mesh) {
    using Approval = InputPort::Approval;
    int shown = 0;
    for (const lineage::Subscription& subscription : lineage::subscriptionsOf(*mesh)) {
        const InputPort& port = *subscription.port;
        if ((port.approval != Approval::Requested && subscription.contract->file != contract_) ||
            ++shown > 2 * mostInsights)
            continue;
        const std::pair<QString, Tone> states[] = {
            {tr("Approved"), Tone::Good}, {tr("Requested"), Tone::Accent}, {tr("Rejected"), Tone::Neutral}};
        QStringList facts{
            tr("Reads %1: %2")
                .arg(subscription.contract->title(), port.fields ? port.fields->join(", ") : tr("fields not stated"))};
        for (const Sla& expected : port.expects) {
            const bool met = lineage::unmetExpectation(*subscription.contract, expected).isEmpty();
            facts << (met ? tr("Needs %1") : tr("Needs %1, which is not promised")).arg(slaText(expected));
        }
        facts << subscription.consumer->owner;
        QLabel* name = paragraph(subscription.consumer->title(), TextStyle::Heading);
        QLabel* detail = paragraph((port.purpose + '\n' + facts.join('\n')).trimmed(), TextStyle::Muted);
        detail->setMinimumWidth(1);
        QBoxLayout* top = row({name, new Badge(states[int(port.approval)].first, states[int(port.approval)].second)});
        top->setStretch(0, 1);
        const QString file = subscription.consumer->file;
        QBoxLayout* actions =
            row({button(
                     tr("Open"), [this, place = placeOf(file, port.node)] { workspace_.navigator().showPlace(place); },
                     ButtonStyle::Flat),
                 nullptr});
        for (const Approval answer : {Approval::Rejected, Approval::Approved}) {
            if (answer == port.approval || !subscription.consumer->isNative() || port.approval == Approval::Approved)
                continue;
            const QString text = answer == Approval::Approved ? tr("Approve") : tr("Reject");
            QPushButton* reply = button(text, [this, mesh, file, text, answer, pointer = port.node.pointer()] {
                editIfCurrent(mesh, file, text,
                              [&](yaml::Editor& editor) { lineage::answerSubscription(editor, pointer, answer); });
            });
            reply->setObjectName(answer == Approval::Approved ? "approveRequest" : "rejectRequest");
            actions->addWidget(reply);
        }
        QBoxLayout* content = column();
        content->addLayout(top);
        content->addWidget(detail);
        content->addLayout(actions);
        body_->addWidget(card(content));
    }
    if (shown > 2 * mostInsights)
        body_->addWidget(label(tr("and %1 more").arg(shown - 2 * mostInsights), TextStyle::Muted));
    if (shown == 0)
        body_->addWidget(noteRow(Tone::Neutral, tr("No request is waiting."),
                                 tr("Select a contract to see who subscribes to it, or to ask for it yourself."), {}));
}

} // namespace mw::ui
