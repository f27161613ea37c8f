#include "model/authoring/mentions.h"

namespace mw {
namespace {

using yaml::Node;

class MentionFinder {
public:
    MentionFinder(const Mesh& mesh, const QString& name) : mesh_(mesh), name_(name) {}

    std::vector<Mention> in(const MeshFile& file) {
        mentions_.clear();
        if (file.contract)
            inContract(*file.contract);
        else
            for (const InputPort& port : file.product->inputs)
                inPort(port);
        return mentions_;
    }

private:
    template <class Resolve>
    void add(Node node, const Resolve& resolve) {
        for (const Node text : node.isScalar() ? std::vector{node} : node.items())
            for (const QString& reference : text.text().contains(name_) ? text.text().split(',') : QStringList())
                if (const Resolution found = resolve(reference.trimmed()); found.unique() != nullptr)
                    mentions_.push_back({text, *found.unique(), reference.trimmed()});
    }

    void addWithin(Node node, const Contract& contract) {
        add(node, [&](const QString& reference) { return resolveWithin(contract, reference); });
    }

    void inElement(const Contract& contract, const SchemaObject& object, const Element& element, const QString& path) {
        const auto anywhere = [&](const QString& reference) { return resolveReference(mesh_, contract, reference); };
        const auto below = [&](const QString& prefix) {
            return
                [&, prefix](const QString& name) { return resolveWithin(contract, object.name + '.' + prefix + name); };
        };
        add(element.node["transformSourceObjects"], anywhere);
        add(customProperty(element.node, "replacedBy"), anywhere);
        add(element.node["logicalTypeOptions"]["required"], below(path + '.'));
        for (const Node link : element.node["authoritativeDefinitions"].items())
            if (link["url"].text().contains("/schema/"))
                add(link["url"], anywhere);
        for (const Relationship& key : element.relationships)
            for (const char* side : {"from", "to"})
                add(key.node[side], anywhere);
        for (const QualityRule& rule : element.quality)
            add(rule.argument("properties"), below({}));
    }

    void inContract(const Contract& contract) {
        for (const SchemaObject& object : contract.objects) {
            inElement(contract, object, object, {});
            for (const Property* property : object.allProperties())
                inElement(contract, object, *property, property->path);
        }
        addWithin(contract.node["slaDefaultElement"], contract);
        for (const Sla& sla : contract.slas)
            addWithin(sla.node["element"], contract);
    }

    void inPort(const InputPort& port) {
        const Contract* contract = mesh_.followedBy(port);
        if (contract == nullptr)
            return;
        addWithin(customProperty(port.node, "fields"), *contract);
        for (const Sla& sla : port.expects)
            addWithin(sla.node["element"], *contract);
    }

    const Mesh& mesh_;
    const QString& name_;
    std::vector<Mention> mentions_;
};

} // namespace

std::vector<Mention> mentionsIn(const Mesh& mesh, const MeshFile& file, const QString& name) {
    return MentionFinder(mesh, name).in(file);
}

} // namespace mw
