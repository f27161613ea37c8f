#pragma once

#include "model/mesh/mesh.h"

namespace mw::test {

/// `shop.orders`, with the table `dw.shop.orders` and its columns id, status, total, note and "Ship City".
QByteArray ordersInWarehouse();
/// A snapshot of that contract and these files, on no disk.
MeshPtr meshWithCode(const QMap<QString, QByteArray>& files);
/// Who reads which column of the orders directly, such as "total@3 note?@5": `?` is possibly, and `@` the first line.
/// `*` stands for the table as a whole.
QString readsOfOrders(const Mesh& mesh);

} // namespace mw::test
