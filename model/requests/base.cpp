#include "model/requests/base.h"

#include "model/lineage/observed/evidence.h"
#include "model/mesh/code_files.h"

namespace mw::requests {
namespace {

review::Baseline baselineAt(const QString& tip, const MeshPtr& like) {
    const MeshPtr mesh = review::meshAt(tip, *like);
    const bool isAlike = review::differingFiles(*mesh, *like).isEmpty() && differingCode(*mesh, *like).isEmpty() &&
                         mesh->lineageSources().empty() && mesh->records() == like->records();
    return {{.commit = tip, .tipCommit = tip}, isAlike ? like : mesh};
}

} // namespace

Base::Base(const QString& tip, const MeshPtr& like)
    : baseline_(baselineAt(tip, like)), sides_(baseline_, *baseline_.mesh), owners_(sides_) {}

const lineage::Ownership& Base::ownership() const {
    std::call_once(ownershipRead_, [this] { owners_.ownership(); });
    return owners_.ownership();
}

QString Base::domainOf(const Asset& asset) const {
    const QString stated = mesh().domainOf(asset);
    return stated.isEmpty() ? ownership().ownerOf({{}, asset.owner}, asset.file, false).domain : stated;
}

QString Base::domainOfCode(const QString& path) const {
    for (const lineage::ObservationsPtr& seen : lineage::Evidence::of(mesh()).observations)
        for (const lineage::Dataset& dataset : seen->datasets)
            if (dataset.codeFile == path)
                return ownership().ownerOf(dataset.owner, path, true).domain;
    return ownership().ownerOf({}, path, true).domain;
}

std::vector<lineage::Consumer> Base::readersOf(const std::vector<Target>& elements) const {
    if (elements.empty())
        return {};
    const lineage::Graph& graph = lineage::Graph::of(mesh());
    lineage::ImpactQuery query;
    for (const Target& element : elements)
        query.seeds.push_back(graph.slotOf(element));
    std::vector<lineage::Consumer> readers = lineage::affectedAmong(lineage::consumersOf(graph, query));
    ownership();
    const QString producer = domainOf(*elements.front().contract);
    for (lineage::Consumer& reader : readers)
        owners_.assign(reader, producer);
    return readers;
}

} // namespace mw::requests
