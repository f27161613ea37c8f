#include "widgets/inbox/inbox_page.h"

#include "widgets/common/accessible.h"
#include "widgets/common/lists.h"
#include "widgets/inbox/inbox_settings.h"
#include "widgets/inbox/item_page.h"
#include "widgets/inbox/my_domains.h"
#include "widgets/inbox/request_page.h"
#include "widgets/inbox/sections.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>

namespace mw::ui {

InboxPage::InboxPage(Workspace& workspace)
    : workspace_(workspace), outcome_(new Banner), trouble_(new Banner),
      actions_(new InboxActions(workspace, *this, *outcome_)), body_(new QStackedWidget),
      empty_(new EmptyState("inbox", {}, {})), list_(new InboxList), page_(column()) {
    setObjectName("inboxPage");
    actions_->setParent(this);
    outcome_->setObjectName("inboxOutcome");
    choose_ = empty_->addButton(tr("Choose my domains…"),
                                [this] { attempt(this, [this] { chooseMyDomains(workspace_, this); }); });
    page_->setContentsMargins(Theme::margin, 12, Theme::margin, Theme::margin);
    page_->setSpacing(12);
    auto* split = new QSplitter;
    split->setObjectName("inboxSplit");
    split->addWidget(list_);
    split->addWidget(area_ = scrolling(page_));
    split->setStretchFactor(1, 1);
    split->setSizes({400, 880});
    body_->addWidget(empty_);
    body_->addWidget(split);
    QBoxLayout* all = column();
    all->setSpacing(0);
    all->addLayout(makeHead());
    all->addWidget(body_, 1);
    setLayout(all);
    passFocusOn(this, list_);

    connect(&workspace.inbox(), &LiveInbox::changed, this, &InboxPage::present);
    connect(&workspace.inbox(), &LiveInbox::meChanged, this, [this] {
        request_.clear();
        outcome_->hide();
    });
    connect(&workspace.inbox(), &LiveInbox::fetchedInBackground, this, [this](const requests::Exchange& exchanged) {
        backgroundFailure_ = exchanged.failures.value(0);
        presentHead();
    });
    connect(&workspace.navigator(), &Navigator::serverReached, this, [this] {
        backgroundFailure_.clear();
        presentHead();
    });
    connect(list_, &InboxList::chosen, this, &InboxPage::followList);
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        const auto inbox = workspace_.inbox().inbox();
        if (const requests::Request* known = inbox ? inbox->request(request_) : nullptr)
            return presentRequest({*known}, message);
        // It has been withdrawn or deleted.
        if (outcome_->isHidden())
            actions_->report(message, Tone::Warning);
        request_.clear();
        present();
    });
}

QLayout* InboxPage::makeHead() {
    status_ = othersText({}, TextStyle::Muted);
    status_->setObjectName("inboxStatus");
    fetch_ = actions_->makeButton("fetchInbox", tr("Look for news"), [this] { actions_->fetch(); });
    fetch_->setIcon(icon("refresh"));
    QPushButton* settings = iconButton("settings", tr("Inbox settings"),
                                       [this] { attempt(this, [this] { editInboxSettings(workspace_, this); }); });
    settings->setObjectName("inboxSettingsButton");
    QBoxLayout* line = row({label(tr("Inbox"), TextStyle::Title), status_, fetch_, settings});
    line->setStretch(1, 1);
    line->setSpacing(12);
    QBoxLayout* head = column({trouble_, outcome_});
    head->insertLayout(0, line);
    head->setContentsMargins(Theme::margin, 12, Theme::margin, 12);
    return head;
}

void InboxPage::showEvent(QShowEvent*) {
    present();
}

void InboxPage::showRequest(const QString& name, const Outcome& outcome) {
    request_ = name;
    if (!outcome.message.isEmpty())
        actions_->report(outcome.message, outcome.isFailure ? Tone::Warning : Tone::Good);
    list_->chooseRequest(name);
    area_->verticalScrollBar()->setValue(0);
    present();
}

void InboxPage::presentHead() {
    const auto inbox = workspace_.inbox().inbox();
    fetch_->setEnabled(inbox && inbox->hasServer);
    QStringList facts;
    if (inbox && !inbox->me.domains.isEmpty())
        facts << tr("For %1").arg(inbox->me.domains.join(", "));
    if (inbox && !inbox->hasServer)
        facts << tr("no server, so no requests");
    else if (inbox && inbox->marks.fetched.isValid())
        facts << tr("as of %1").arg(inbox->marks.fetched.toLocalTime().toString("yyyy-MM-dd HH:mm"));
    else if (inbox)
        facts << tr("as of the last updates");
    status_->setText(facts.join(" · "));
    QStringList problems = inbox ? inbox->problems.mid(0, 3) : QStringList();
    if (!backgroundFailure_.isEmpty())
        problems << backgroundFailure_;
    problems.isEmpty() ? trouble_->hide() : trouble_->set(problems.join('\n'), Tone::Warning);
}

void InboxPage::presentEmpty() {
    const LiveInbox& live = workspace_.inbox();
    const bool lacksDomains = live.inbox() && live.me().domains.isEmpty();
    choose_->setVisible(lacksDomains);
    if (!live.failure().isEmpty())
        empty_->set(tr("The inbox cannot be read"), live.failure());
    else if (!live.inbox() && live.isSettled() && workspace_.isLoaded())
        empty_->set(tr("Not in Git"),
                    tr("Requests travel through a Git server. Choose this folder under File, New repository."));
    else if (!live.inbox())
        empty_->set(tr("Reading the repository…"), {});
    else
        empty_->set(lacksDomains ? tr("Which domains are yours?") : tr("Nothing waits."),
                    tr("Here you find other domains' requests to change what you read, their answers to yours, new "
                       "subscribers, and what is about to end."));
    body_->setCurrentIndex(0);
}

void InboxPage::present() {
    if (!isVisible())
        return;
    presentHead();
    const auto inbox = workspace_.inbox().inbox();
    if (!inbox)
        return presentEmpty();
    list_->present(*inbox, request_.isEmpty());
    if (!request_.isEmpty() && list_->current().value_or(InboxRow()).request != request_)
        list_->chooseRequest(request_);
    if (list_->count() == 0 && request_.isEmpty())
        return presentEmpty();
    body_->setCurrentIndex(1);
    list_->setVisible(list_->count() > 0);
    presentRow();
}

void InboxPage::followList() {
    request_.clear();
    area_->verticalScrollBar()->setValue(0);
    presentRow();
}

void InboxPage::presentRow() {
    const auto inbox = workspace_.inbox().inbox();
    const std::optional<InboxRow> row = list_->current();
    if (row)
        request_ = row->request;
    if (row && row->item && row->item->kind == requests::Item::Kind::Answer && !row->item->isDone)
        attempt(this, [&] { actions_->markDone(row->key, true); });
    if (!request_.isEmpty())
        return loadRequest();
    job_.abandon();
    clearLayout(page_);
    if (row && inbox)
        fillItemPage(page_, *actions_, *row, *inbox);
}

void InboxPage::loadRequest() {
    const auto inbox = workspace_.inbox().inbox();
    if (const requests::Request* known = inbox ? inbox->request(request_) : nullptr)
        presentRequest({*known});
    else
        clearLayout(page_);
    job_.start([mesh = workspace_.mesh(), name = request_](const Cancel&) { return requests::Sheet::of(mesh, name); },
               [this](const requests::Sheet& sheet) { presentRequest(sheet); });
}

void InboxPage::presentRequest(const requests::Sheet& sheet, const QString& failure) {
    clearLayout(page_);
    fillRequestPage(page_, *actions_, sheet, failure);
}

} // namespace mw::ui
