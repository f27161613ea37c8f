#include "tests/support/spark_session.h"

#include "model/base/error.h"
#include "model/quality/engines/child.h"
#include "tests/support/scratch.h"

namespace mw::test {
namespace {

constexpr auto sparkLoop = R"(
import json, os, sys
from pyspark.sql import SparkSession
os.chdir(sys.argv[1])
builder = SparkSession.builder.master("local[1]")
for key, value in {"ui.enabled": "false", "driver.host": "127.0.0.1", "driver.bindAddress": "127.0.0.1",
                   "sql.shuffle.partitions": "1", "sql.session.timeZone": "UTC"}.items():
    builder = builder.config("spark." + key, value)
spark = builder.getOrCreate()
for line in sys.stdin:
    try:
        answer = {"rows": [list(row) for row in spark.sql(json.loads(line)).collect()]}
    except Exception as error:
        answer = {"error": str(error)[:400]}
    print(json.dumps(answer, default=str), flush=True)
)";

class SparkConnection : public quality::Connection {
public:
    quality::Rows query(const QString& sql) override {
        child_.write(QByteArray::fromStdString(Json(sql).dump()) + '\n');
        Json answer;
        while (!answer.is_object())
            answer = Json::parse(child_.readLine().toStdString(), nullptr, false);
        if (answer.contains("error"))
            throw Error(answer["error"].get<QString>());
        quality::Rows rows;
        for (const Json& values : answer["rows"])
            rows.push_back(quality::rowOf(values));
        return rows;
    }

private:
    Scratch warehouse_;
    quality::Child child_{{.program = qEnvironmentVariable("MESHWRIGHT_TEST_SPARK_PYTHON"),
                           .arguments = {"-c", sparkLoop, warehouse_.path()},
                           .output = Launch::Output::WithoutErrors,
                           .ending = Launch::Ending::CloseInput},
                          "Spark",
                          {}};
};

} // namespace

std::shared_ptr<quality::Connection> sparkSession() {
    static const auto session = std::make_shared<SparkConnection>();
    return session;
}

} // namespace mw::test
