#pragma once

#include "model/quality/engines/connection.h"

#include <memory>

namespace mw::test {

/// Real Spark SQL, in the Python that $MESHWRIGHT_TEST_SPARK_PYTHON names. One session serves all tests, since Spark
/// takes long to start.
std::shared_ptr<quality::Connection> sparkSession();

} // namespace mw::test
