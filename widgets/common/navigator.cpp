#include "widgets/common/navigator.h"

namespace mw::ui {

// Destinations are copies, because going there may rebuild the view that holds the original.
// NOLINTBEGIN(performance-unnecessary-value-param)
void Navigator::showPlace(Place place) {
    emit placeRequested(place);
}

void Navigator::showPage(Page page, QString file, QString element) {
    emit pageRequested(page, file, element);
}

void Navigator::showAnswer(explore::Question question, QString chosen) {
    emit answerRequested(question, chosen);
}

void Navigator::showRequest(QString name, Outcome outcome) {
    emit requestPageRequested(name, outcome);
}
// NOLINTEND(performance-unnecessary-value-param)

void Navigator::announce(const QString& message) {
    emit announced(message);
}

} // namespace mw::ui
