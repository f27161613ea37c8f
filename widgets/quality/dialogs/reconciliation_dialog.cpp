#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/quality/sources/servers.h"
#include "widgets/common/parts.h"
#include "widgets/common/workspace.h"
#include "widgets/quality/dialogs/dialogs.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpressionValidator>

namespace mw::ui {
namespace {

void offerOtherSides(QComboBox* box, const QualitySubject& subject) {
    for (size_t i = subject.contract->servers.size(); i-- > 0;)
        if (const Server& server = subject.contract->servers[i];
            quality::isCheckable(server) && server.name != subject.options.server)
            box->addItem(icon("server"), server.name, QStringList{"server", server.name});
    QStringList ids;
    for (const Contract* other : subject.mesh->contracts())
        if (other->id != subject.contract->id && !other->id.isEmpty())
            ids << other->id;
    ids.removeDuplicates();
    ids.sort();
    for (const QString& id : std::as_const(ids))
        box->addItem(icon("contract"), id, QStringList{"contract", id});
}

void offerTerms(const SchemaObject& object, QListWidget* measures, QComboBox* group) {
    const auto offer = [&](const QString& text, const QString& term) {
        auto* item = new QListWidgetItem(text, measures);
        item->setData(Qt::UserRole, term);
        item->setCheckState(term == "rowCount" ? Qt::Checked : Qt::Unchecked);
    };
    measures->clear();
    group->clear();
    offer(Tr::tr("Number of rows"), "rowCount");
    group->addItem(Tr::tr("Overall"));
    for (const Property& property : object.properties) {
        const LogicalType type = property.effectiveType();
        if (type == LogicalType::Integer || type == LogicalType::Number)
            offer(Tr::tr("Sum of %1").arg(property.name), "sum(" + property.name + ')');
        if (type == LogicalType::Integer || type == LogicalType::String)
            offer(Tr::tr("Distinct values of %1").arg(property.name), "distinct(" + property.name + ')');
        if (type == LogicalType::Date || type == LogicalType::Timestamp)
            group->addItem(Tr::tr("For each day of %1").arg(property.name), "day(" + property.name + ')');
        else if (property.children.empty())
            group->addItem(Tr::tr("For each %1").arg(property.name), property.name);
    }
}

} // namespace

bool addReconciliation(Workspace& workspace, const QString& file, QWidget* parent) {
    const QualitySubject subject = qualitySubject(workspace, file);
    if (!subject.contract || subject.contract->objects.empty())
        return false;
    QDialog dialog(parent);
    dialog.setObjectName("reconciliationDialog");
    dialog.setWindowTitle(Tr::tr("Compare with another feed"));
    dialog.setMinimumWidth(480);
    auto* object = new QComboBox;
    auto* other = new QComboBox;
    auto* measures = new QListWidget;
    auto* group = new QComboBox;
    auto* tolerance = new QLineEdit;
    measures->setObjectName("measures");
    group->setObjectName("groupBy");
    tolerance->setPlaceholderText(Tr::tr("None; or an amount, or a percentage such as 0.5%"));
    tolerance->setValidator(new QRegularExpressionValidator(QRegularExpression(R"(\d+(\.\d*)?%?)"), tolerance));
    QObject::connect(object, &QComboBox::currentIndexChanged, &dialog,
                     [&](int index) { offerTerms(subject.contract->objects[index], measures, group); });
    for (const SchemaObject& each : subject.contract->objects)
        object->addItem(each.name);
    offerOtherSides(other, subject);

    auto* form = new QFormLayout;
    form->setSpacing(10);
    form->addRow(paragraph(Tr::tr("While an old and a new feed run side by side, this rule shows that they agree."),
                           TextStyle::Muted));
    form->addRow(Tr::tr("Compare"), object);
    form->addRow(Tr::tr("With"), other);
    form->addRow(Tr::tr("By"), measures);
    form->addRow(Tr::tr("Grouping"), group);
    form->addRow(Tr::tr("Tolerance"), tolerance);
    finishDialog(dialog, form, Tr::tr("Add the rule"), [&] {
        QStringList terms;
        for (int i = 0; i < measures->count(); ++i)
            if (measures->item(i)->checkState() == Qt::Checked)
                terms << measures->item(i)->data(Qt::UserRole).toString();
        const QStringList side = other->currentData().toStringList();
        if (side.isEmpty() || terms.isEmpty())
            throw Error(side.isEmpty()
                            ? Tr::tr("There is nothing to compare with. Add a second server to the contract first.")
                            : Tr::tr("Tick at least one thing to compare."));
        using yaml::Value;
        Value settings = Value::map({{side[0], side[1]}, {"measures", Value::texts(terms)}});
        if (group->currentIndex() > 0)
            settings.set("groupBy", Value::texts({group->currentData().toString()}));
        if (!tolerance->text().isEmpty())
            settings.set("tolerance", Value::plain(tolerance->text()));
        const Value rule = Value::map({{"name", Tr::tr("Agrees with %1").arg(side[1])},
                                       {"type", "custom"},
                                       {"engine", "meshwright"},
                                       {"method", "reconciliation"},
                                       {"dimension", "consistency"},
                                       {"implementation", settings}});
        const QString pointer = subject.contract->objects[object->currentIndex()].node.pointer() + "/quality/-";
        workspace.edit(file, Tr::tr("Add a reconciliation"), [&](yaml::Editor& editor) { editor.set(pointer, rule); });
    });
    return dialog.exec() == QDialog::Accepted;
}

} // namespace mw::ui
