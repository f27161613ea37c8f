#include "widgets/catalog/company_facets.h"

#include "widgets/common/flow_layout.h"
#include "widgets/common/parts.h"

#include <QComboBox>

namespace mw::ui {

CompanyFacets::CompanyFacets() {
    setLayout(new FlowLayout);
    hide();
}

void CompanyFacets::offer(const std::vector<const standard::Field*>& fields) {
    QStringList all;
    for (const standard::Field* field : fields) {
        all << field->key << field->label.text();
        std::ranges::transform(field->choices, std::back_inserter(all), &standard::Choice::value);
    }
    if (std::exchange(offered_, all) == all)
        return;
    const QMap<QString, QString> kept = values();
    clearLayout(layout());
    boxes_.clear();
    for (const standard::Field* field : fields) {
        QComboBox* box = boxes_[field->key] = new QComboBox;
        box->setObjectName(QString("facet:") + field->key);
        box->setAccessibleName(field->label.text());
        box->addItem(tr("%1: any").arg(field->label.text()));
        for (const standard::Choice& choice : field->choices)
            box->addItem(field->label.text() + ": " + (choice.label.isEmpty() ? choice.value : choice.label.text()),
                         choice.value);
        connect(box, &QComboBox::activated, this, &CompanyFacets::chosen);
        layout()->addWidget(box);
    }
    setValues(kept);
    setVisible(!fields.empty());
}

QMap<QString, QString> CompanyFacets::values() const {
    QMap<QString, QString> all;
    for (const auto& [key, box] : boxes_.asKeyValueRange())
        if (box->currentIndex() > 0)
            all.insert(key, box->currentData().toString());
    return all;
}

void CompanyFacets::setValues(const QMap<QString, QString>& values) {
    for (const auto& [key, box] : boxes_.asKeyValueRange())
        box->setCurrentIndex(std::max(box->findData(values.value(key)), 0));
}

} // namespace mw::ui
