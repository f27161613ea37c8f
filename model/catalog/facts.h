#pragma once

#include "model/mesh/mesh.h"

/// What a contract's or product's page says in words.
namespace mw::catalog {

/// One line for each place where the data is, such as "production: PostgreSQL, db.example.com, shop, public".
QStringList whereabouts(const Contract& contract);
/// How long consumers are warned before something goes.
QString noticeSentence(const Mesh& mesh, const Contract& contract);

/// Something that a consumer reads, and that is deprecated.
struct Ending {
    QString text;
    QString file; ///< of its contract
    QDate sunset;
};
/// The nearest first.
std::vector<Ending> endingsFor(const Mesh& mesh, const Asset& consumer, QDate today, size_t most);

} // namespace mw::catalog
