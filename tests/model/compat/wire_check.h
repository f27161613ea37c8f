#pragma once

#include "model/compat/diff.h"
#include "model/mesh/mesh.h"

#include <random>

namespace mw::test {

/// Two revisions of a schema, each through the real importer.
class WirePair {
public:
    WirePair(const QString& format, const QByteArray& before, const QByteArray& after);

    std::vector<compat::Change> changes(const char* mode) const;
    std::vector<compat::Change> onWire(const char* mode) const;
    const Contract& before() const { return *mesh_->contracts().at(0); }
    const Contract& after() const { return *mesh_->contracts().at(1); }
    const Mesh& mesh() const { return *mesh_; }

private:
    MeshPtr mesh_;
};

/// Gives the same numbers everywhere, as long as each statement draws only once.
class WireDice {
public:
    explicit WireDice(int seed) : engine_(unsigned(seed)) {}
    int below(qsizetype limit) { return int(engine_() % unsigned(limit)); }
    bool oneIn(int times) { return below(times) == 0; }
    QString among(const QStringList& choices) { return choices[below(choices.size())]; }

private:
    std::mt19937 engine_;
};

/// How many random pairs to try: MESHWRIGHT_WIRE_PAIRS, else a quick few.
int wirePairCount();
/// `rule element` of each change, without `compat/`.
QStringList briefly(const std::vector<compat::Change>& changes);

} // namespace mw::test
