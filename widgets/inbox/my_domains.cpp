#include "widgets/inbox/my_domains.h"

#include "widgets/common/task.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>

namespace mw::ui {
namespace {

void keepMyDomains(Workspace& workspace, QWidget* parent, const QStringList& domains) {
    runTask(parent, Tr::tr("My domains"),
            [&, project = workspace.project(), mesh = workspace.mesh()](const git::Console&) {
                requests::setMyDomains(project.repository(), *mesh, domains);
            });
    workspace.inbox().refresh();
}

void actAs(Workspace& workspace, QWidget* parent, const requests::Role& role) {
    runTask(parent, Tr::tr("My domains"),
            [&, project = workspace.project()](const git::Console&) { requests::actAs(project.repository(), role); });
    workspace.reload();
    workspace.navigator().announce(Tr::tr("You are now %1.").arg(role.person.title()));
}

} // namespace

void chooseMyDomains(Workspace& workspace, QWidget* parent) {
    const requests::Me me = workspace.me();
    QStringList domains;
    QMap<QString, QString> suggested;
    runTask(parent, Tr::tr("My domains"), [&, mesh = workspace.mesh()](const git::Console&) {
        suggested = requests::suggestedDomains(*mesh, me.person);
        domains = me.domains + suggested.keys() + requests::domainsOf(*mesh);
    });
    domains.removeDuplicates();
    QDialog dialog(parent);
    dialog.setObjectName("domainsDialog");
    dialog.setWindowTitle(Tr::tr("My domains"));
    dialog.resize(500, 440);
    auto* list = new QListWidget;
    list->setObjectName("myDomains");
    list->setAccessibleName(dialog.windowTitle());
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    for (const QString& domain : domains) {
        auto* item =
            new QListWidgetItem(suggested.contains(domain) ? domain + "  ·  " + suggested[domain] : domain, list);
        item->setCheckState(me.owns(domain) || (!me.hasChosen && suggested.contains(domain)) ? Qt::Checked
                                                                                             : Qt::Unchecked);
    }
    QString intro = Tr::tr(
        "Tick the domains that you answer for. Your inbox shows what waits for them, and each place starts there.");
    if (!qEnvironmentVariableIsEmpty("MESHWRIGHT_DOMAIN"))
        intro += ' ' + Tr::tr("MESHWRIGHT_DOMAIN is set, and overrides this.");
    finishDialog(dialog, column({paragraph(intro, TextStyle::Muted), list}), Tr::tr("These are mine"), [&] {
        QStringList chosen;
        for (int row = 0; row < list->count(); ++row)
            if (list->item(row)->checkState() == Qt::Checked)
                chosen << domains[row];
        keepMyDomains(workspace, &dialog, chosen);
    });
    dialog.exec();
}

DomainQuestion::DomainQuestion(Workspace& workspace) : workspace_(workspace) {
    setObjectName("domainQuestion");
    connect(&workspace.inbox(), &LiveInbox::meChanged, this, &DomainQuestion::refresh);
    connect(&workspace, &Workspace::repositoryChanged, this, [this] {
        if (isHidden())
            refresh();
    });
}

void DomainQuestion::refresh() {
    const MeshPtr mesh = workspace_.mesh();
    if (!workspace_.inbox().isInRepository() || workspace_.me().hasChosen || mesh->domains().isEmpty()) {
        job_.abandon();
        return hide();
    }
    job_.start(
        [mesh, person = workspace_.me().person](const Cancel&) { return requests::suggestedDomains(*mesh, person); },
        [this](const QMap<QString, QString>& suggested) { present(suggested); });
}

void DomainQuestion::present(const QMap<QString, QString>& suggested) {
    constexpr qsizetype mostNamed = 3;
    const auto offer = [this](const char* name, const QString& text, const std::function<void()>& work) {
        addButton(text, [this, work] { attempt(this, work); })->setObjectName(name);
    };
    const bool hasGuess = !suggested.isEmpty() && suggested.size() <= mostNamed;
    const QString why = suggested.size() == 1 ? tr("Perhaps %1: %2.").arg(suggested.firstKey(), suggested.first())
                                              : tr("Perhaps %1.").arg(suggested.keys().join(", "));
    set(tr("Which domains are yours?") + ' ' + (hasGuess ? why : tr("Your inbox shows what waits for them.")),
        Tone::Accent);
    if (hasGuess)
        offer("acceptDomains", tr("Yes"),
              [this, domains = suggested.keys()] { keepMyDomains(workspace_, this, domains); });
    offer("chooseDomains", tr("Choose…"), [this] { chooseMyDomains(workspace_, this); });
    offer("noDomains", tr("None"), [this] { keepMyDomains(workspace_, this, {}); });
}

MyDomainsButton::MyDomainsButton(Workspace& workspace) : workspace_(workspace) {
    setObjectName("myDomainsButton");
    setIcon(ui::icon("user"));
    setMenu(new QMenu(this));
    connect(&workspace.inbox(), &LiveInbox::meChanged, this, &MyDomainsButton::refresh);
    hide();
}

void MyDomainsButton::refresh() {
    const requests::Me& me = workspace_.me();
    const QString domains = me.domains.isEmpty() ? tr("No domain") : me.domains.join(", ");
    setText(fontMetrics().elidedText(domains, Qt::ElideRight, 150).replace('&', "&&") + "  ");
    setAccessibleName(tr("Your domains: %1").arg(domains));
    setToolTip(plainToolTip(accessibleName() +
                            (me.person.isKnown() ? '\n' + me.person.name + " <" + me.person.email + '>' : QString())));
    setVisible(workspace_.inbox().isInRepository());
    menu()->clear();
    const auto offer = [this](const QString& text, const std::function<void()>& work) {
        // The menu is filled anew by what its entries do.
        return menu()->addAction(text, this,
                                 [this, work] { QTimer::singleShot(0, this, [this, work] { attempt(this, work); }); });
    };
    offer(tr("My domains…"), [this] { chooseMyDomains(workspace_, this); });
    menu()->addSeparator();
    for (const requests::Role& role : workspace_.inbox().roles()) {
        QAction* entry = offer(tr("Act as %1").arg(role.person.title()).replace('&', "&&"),
                               [this, role] { actAs(workspace_, this, role); });
        entry->setIcon(me.person.is(role.person) ? ui::icon("check", Tone::Accent) : ui::icon("user"));
    }
}

} // namespace mw::ui
