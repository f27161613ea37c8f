#include "model/authoring/diagram.h"

#include <set>

namespace mw {
namespace {

constexpr size_t columnsShown = 14;

Diagram::End endOf(Diagram& diagram, const Mesh& mesh, const Contract& contract, const QString& reference) {
    const Resolution found = resolveReference(mesh, contract, reference);
    const Target target = found.unique() != nullptr && found.unique()->object != nullptr ? *found.unique() : Target();
    const Target table{target.contract, target.object};
    const QString title = target.object != nullptr ? table.text() : reference;
    const auto known = std::ranges::find_if(diagram.tables, [&](const Diagram::Table& each) {
        return each.target == table && (each.isOwn || each.title == title);
    });
    const auto index = size_t(known - diagram.tables.begin());
    if (index == diagram.tables.size())
        diagram.tables.push_back({table, title, false});
    return {index, target.property};
}

void assignLayers(Diagram& diagram) {
    // Keys can form cycles, so a few rounds must do.
    for (int round = 0; round < 5; ++round)
        for (const auto& [from, to] : diagram.keys)
            if (from.table != to.table)
                diagram.tables[to.table].layer =
                    std::clamp(diagram.tables[from.table].layer + 1, diagram.tables[to.table].layer, 5);
}

void chooseColumns(Diagram& diagram) {
    std::set<const Property*> linked;
    for (const auto& [from, to] : diagram.keys)
        linked.insert({from.column, to.column});
    for (Diagram::Table& table : diagram.tables) {
        if (table.target.object == nullptr)
            continue;
        table.columns = table.target.object->allProperties();
        const auto others = std::ranges::stable_partition(
            table.columns, [&](const Property* column) { return column->primaryKey || linked.contains(column); });
        const size_t shown = std::min(table.columns.size(),
                                      std::max(table.columns.size() - others.size(), table.isOwn ? columnsShown : 0));
        table.hiddenColumns = int(table.columns.size() - shown);
        table.columns.resize(shown);
    }
}

} // namespace

Diagram diagramOf(const Mesh& mesh, const Contract& contract) {
    Diagram diagram;
    for (const SchemaObject& object : contract.objects)
        diagram.tables.push_back({{&contract, &object}, object.name});
    const auto end = [&](const QString& reference) { return endOf(diagram, mesh, contract, reference); };
    for (size_t index = 0; index < contract.objects.size(); ++index) {
        const SchemaObject& object = contract.objects[index];
        for (const Relationship& key : object.relationships)
            for (qsizetype i = 0; i < std::min(key.from.size(), key.to.size()); ++i)
                diagram.keys.push_back({end(key.from[i]), end(key.to[i])});
        for (const Property* property : object.allProperties())
            for (const Relationship& key : property->relationships)
                for (const QString& to : key.to)
                    diagram.keys.push_back({{index, property}, end(to)});
    }
    assignLayers(diagram);
    chooseColumns(diagram);
    return diagram;
}

} // namespace mw
