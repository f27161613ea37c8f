#pragma once

#include "model/exchange/export/losses.h"

namespace mw::exchange {

/// What an exporter is given: the request, its objects as entities, and where to say what it has kept.
struct ExportJob {
    const Mesh& mesh;
    const Contract& contract;
    QString dialect;
    std::vector<Entity> entities;
    Losses& losses;
};

} // namespace mw::exchange
