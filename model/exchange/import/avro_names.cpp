#include "model/exchange/import/avro_names.h"

#include "model/base/tr.h"
#include "model/exchange/import/readers.h"

namespace mw::exchange {
namespace {

bool definesAvroName(yaml::Node type) {
    return QStringList{"record", "error", "enum", "fixed"}.contains(type["type"].text());
}

QString avroKindOf(yaml::Node type) {
    return type.isMap() ? type["type"].text() : type.text();
}

} // namespace

AvroNames::AvroNames(QString path, yaml::Node root, Neighbours neighbours)
    : path_(std::move(path)), neighbours_(std::move(neighbours)) {
    learn(root, {});
    own_ = QSet(named_.keyBegin(), named_.keyEnd());
}

QString AvroNames::resolve(const QString& written, const QString& space) {
    const auto known = [&] {
        const QString full = space + '.' + written;
        return named_.contains(full) ? full : named_.contains(written) ? written : QString();
    };
    const QString simple = written.section('.', -1);
    if (known().isEmpty() && !asked_.contains(simple)) {
        asked_ << simple;
        for (yaml::Document& other : neighbours_(simple))
            learn(others_.emplace_back(std::move(other)).root(), {});
    }
    return known();
}

QString AvroNames::fullName(yaml::Node type, const QString& space) {
    const QString name = type["name"].text();
    const QString own = type["namespace"] ? type["namespace"].text() : space;
    return name.contains('.') || own.isEmpty() ? name : own + '.' + name;
}

QString AvroNames::spaceOf(const QString& name) {
    return name.contains('.') ? name.section('.', 0, -2) : QString();
}

bool AvroNames::isPrimitive(const QString& kind) {
    return QStringList{"null", "boolean", "int", "long", "float", "double", "bytes", "string"}.contains(kind);
}

std::pair<QString, yaml::Node> AvroNames::find(yaml::Node reference, const QString& space) {
    const QString written = avroKindOf(reference);
    const QString name = resolve(written, space);
    if (name.isEmpty())
        failAt(
            path_, reference,
            Tr::tr(
                "“%1” is no Avro type, and is not defined in this file. Define it here, or beside it in a file of its name.")
                .arg(written));
    return {name, named_[name]};
}

std::optional<yaml::Value> AvroNames::standalone(yaml::Node type, const QString& space, const QStringList& around) {
    Copy copy{.defined = {around.begin(), around.end()}};
    yaml::Value value = copyOf(type, space, copy);
    return copy.isCutOff ? std::nullopt : std::optional(std::move(value));
}

void AvroNames::learn(yaml::Node type, QString space) {
    if (definesAvroName(type)) {
        if (type["name"].text().isEmpty())
            failAt(path_, type, Tr::tr("This type has no name. Add one."));
        const QString name = fullName(type, space);
        if (!own_.contains(name))
            named_[name] = type;
        space = spaceOf(name);
    }
    for (const yaml::Node field : type["fields"].items())
        learn(field["type"], space);
    for (const yaml::Node inner :
         type.isList() ? type.items() : std::vector{type["items"], type["values"], type["type"]})
        if (inner.isMap() || inner.isList())
            learn(inner, space);
}

yaml::Value AvroNames::copyOf(yaml::Node type, const QString& space, Copy& copy) {
    if (type.isList()) {
        yaml::Value branches = yaml::Value::list();
        for (const yaml::Node branch : type.items())
            branches.append(copyOf(branch, space, copy));
        return branches;
    }
    if (type["type"].isMap() || type["type"].isList())
        return copyOf(type["type"], space, copy);
    if (definesAvroName(type))
        return definitionOf(type, fullName(type, space), copy);
    const QString kind = avroKindOf(type);
    if (const char* inner = kind == "array" ? "items" : "values"; (kind == "array" || kind == "map") && type[inner])
        return type.value().set(inner, copyOf(type[inner], space, copy));
    if (isPrimitive(kind))
        return type.value();
    // A branch from another file does not stop the import of a union.
    if (resolve(kind, space).isEmpty()) {
        copy.isCutOff = true;
        return {};
    }
    const auto [name, definition] = find(type, space);
    return definitionOf(definition, name, copy);
}

yaml::Value AvroNames::definitionOf(yaml::Node type, const QString& name, Copy& copy) {
    constexpr int maxDepth = 12;
    constexpr int maxCopies = 10'000;
    if (copy.defined.contains(name))
        return name;
    copy.isCutOff = copy.isCutOff || copy.depth >= maxDepth || ++copied_ > maxCopies;
    if (copy.isCutOff)
        return {};
    copy.defined << name;
    yaml::Value definition = type.value();
    definition.set("name", name.section('.', -1)).set("namespace", spaceOf(name));
    ++copy.depth;
    for (const yaml::Node field : type["fields"].items())
        definition.find("fields")->items[size_t(field.index())].set("type", copyOf(field["type"], spaceOf(name), copy));
    --copy.depth;
    return definition;
}

} // namespace mw::exchange
