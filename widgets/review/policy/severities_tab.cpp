#include "model/base/tr.h"
#include "widgets/common/lists.h"
#include "widgets/review/policy/policy_draft.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QTreeWidget>

namespace mw::ui {

QWidget* severitiesTab(PolicyDraft& draft, const QStringList& domains) {
    auto* scope = new QComboBox;
    scope->setObjectName("severityScope");
    scope->setAccessibleName(Tr::tr("Where the severities apply"));
    scope->addItems(QStringList{Tr::tr("The whole repository")} + domains);
    QTreeWidget* table = newTable({Tr::tr("Rule"), Tr::tr("Severity"), Tr::tr("Meaning")}, Tr::tr("Rules"));
    table->setColumnWidth(0, 230);
    table->setColumnWidth(1, 160);
    const auto fill = [&draft, scope, table] {
        const policy::Settings settings = draft.settings();
        std::vector<std::tuple<QString, Severity, QString>> rules;
        for (const policy::CompanyRule& rule : settings.companyRules)
            rules.emplace_back(rule.id, rule.severity, rule.message);
        const std::vector<Rule> builtIn = policy::adjustableRules();
        for (const char* family : {"policy/", "lineage/", "drift/", "contract/", "standard/"})
            for (const Rule& rule : builtIn)
                if (QByteArray(rule.id).startsWith(family))
                    rules.emplace_back(rule.id, rule.severity, Tr::tr(rule.purpose));
        const bool whole = scope->currentIndex() == 0;
        const QString map = (whole ? QString() : yaml::pointerTo("/domains", scope->currentText())) + "/rules";
        table->clear();
        for (const auto& [id, usual, purpose] : rules) {
            const auto inherited = whole ? usual : settings.severityOf(id, {}, usual);
            QComboBox* severity = draft.choice(yaml::pointerTo(map, id),
                                               Tr::tr("Default (%1)").arg(inherited ? severityKey(*inherited) : "off"),
                                               {"error", "warning", "info", "off"});
            severity->setAccessibleName(id);
            QTreeWidgetItem* item = addTableRow(table, {id, {}, purpose});
            item->setSizeHint(1, {150, 32});
            table->setItemWidget(item, 1, severity);
        }
    };
    QObject::connect(scope, &QComboBox::currentIndexChanged, table, fill);
    fill();
    auto* tab = new QWidget;
    QBoxLayout* layout = column();
    layout->setContentsMargins(0, 12, 0, 0);
    layout->addLayout(
        row({label(Tr::tr("Severities for")), scope,
             label(Tr::tr("An error blocks the change that introduces it."), TextStyle::Muted), nullptr}));
    layout->addWidget(table);
    tab->setLayout(layout);
    return tab;
}

} // namespace mw::ui
