#pragma once

#include "model/contract/standard/standard.h"

#include <QMap>
#include <QWidget>

class QComboBox;

namespace mw::ui {

/// One filter for each of the company's fields that has fixed choices.
class CompanyFacets : public QWidget {
    Q_OBJECT
public:
    CompanyFacets();
    void offer(const std::vector<const standard::Field*>& fields);
    /// By key.
    QMap<QString, QString> values() const;
    void setValues(const QMap<QString, QString>& values);

signals:
    void chosen();

private:
    QMap<QString, QComboBox*> boxes_;
    QStringList offered_;
};

} // namespace mw::ui
