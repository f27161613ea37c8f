#include "tests/model/compat/wire_check.h"

#include "model/exchange/import.h"
#include "tests/support/retailer.h"

namespace mw::test {
namespace {

QByteArray contractOfSchema(const QString& format, const QByteArray& schema) {
    const exchange::ImportRequest request{.source = "schema", .id = "c", .files = [&](const QString& path) {
                                              return path == "schema" ? Content(schema) : std::nullopt;
                                          }};
    exchange::Draft draft = exchange::readSource(exchange::importerNamed(format), request);
    return exchange::writeContracts(std::move(draft), request).files.at(0).bytes.value_or(QByteArray());
}

} // namespace

WirePair::WirePair(const QString& format, const QByteArray& before, const QByteArray& after)
    : mesh_(meshOfTexts({contractOfSchema(format, before), contractOfSchema(format, after)})) {}

std::vector<compat::Change> WirePair::changes(const char* mode) const {
    return compat::diff(&before(), &after(), compat::Mode::parse(mode).value_or(compat::Mode()));
}

std::vector<compat::Change> WirePair::onWire(const char* mode) const {
    std::vector<compat::Change> found = changes(mode);
    std::erase_if(found, std::not_fn(compat::concernsWire));
    return found;
}

int wirePairCount() {
    const int wanted = qEnvironmentVariableIntValue("MESHWRIGHT_WIRE_PAIRS");
    return wanted > 0 ? wanted : 150;
}

QStringList briefly(const std::vector<compat::Change>& changes) {
    QStringList lines;
    for (const compat::Change& change : changes)
        lines << QString(change.rule->id).section('/', 1) + ' ' + change.element;
    return lines;
}

} // namespace mw::test
