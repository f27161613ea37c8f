#pragma once

#include <QString>

#include <map>

namespace mw::demo {

using Tree = std::map<QString, QByteArray>;

/// A made-up company of 50 domains in five divisions, with 1,000 contracts and 200 dashboards. Three hubs have about
/// 200 direct consumers each, and one table has 150 columns. It is the same every time.
Tree companyFiles();

} // namespace mw::demo
