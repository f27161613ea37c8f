#include "model/base/assert.h"

#include "model/base/tr.h"

#include <QFileInfo>

#include <stdexcept>

namespace mw {

void assertionFailed(const char* condition, const char* file, int line) {
    const QString place = QFileInfo(file).fileName() + ':' + QString::number(line);
    throw std::logic_error(
        Tr::tr("Meshwright has a fault of its own (%1 at %2). Please report it.").arg(condition, place).toStdString());
}

} // namespace mw
