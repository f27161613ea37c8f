#pragma once

#include "widgets/editor/form/binding.h"

namespace mw::ui {

class Banner;

/// Leads through the sections of a new contract, up to the question whether to make it active.
class Guide : public QWidget {
    Q_OBJECT
public:
    explicit Guide(Binding& binding);
    /// Naming the contract was the first.
    void showStep(int index);

signals:
    void placeWanted(const QString& pointer);

private:
    void finish(Status status);

    Binding& binding_;
    Banner* banner_;
    /// What the company requires, and the contract lacked at the start.
    QStringList companyKeys_;
};

} // namespace mw::ui
