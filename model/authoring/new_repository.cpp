#include "model/authoring/new_repository.h"

namespace mw {

QStringList startRepository(const QString&, const RepositoryExtras&) {
    return {};
}

} // namespace mw
