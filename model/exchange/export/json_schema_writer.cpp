#include "model/base/tr.h"
#include "model/exchange/export/writers.h"

namespace mw::exchange {
namespace {

Json jsonSchemaOf(const Field& field, Losses& losses);

void addJsonProperties(Json& schema, const std::vector<Field>& fields, Losses& losses) {
    Json required = Json::array();
    for (const Field& field : fields) {
        schema["properties"][field.name.toStdString()] = jsonSchemaOf(field, losses);
        if (field.required)
            required.push_back(field.name);
    }
    if (!required.empty())
        schema["required"] = required;
}

void addJsonLimits(Json& schema, const Field& field, Losses& losses) {
    const Constraints& limits = field.limits;
    const std::optional<qint64> longest = limits.maxLength ? limits.maxLength
                                          : field.type == LogicalType::String
                                              ? std::optional<qint64>(field.physical().length)
                                              : std::nullopt;
    for (const auto& [key, count] : {std::pair("minLength", limits.minLength),
                                     {"maxLength", longest},
                                     {"minItems", limits.dimensions ? limits.dimensions : limits.minItems},
                                     {"maxItems", limits.dimensions ? limits.dimensions : limits.maxItems},
                                     {"minProperties", limits.minProperties},
                                     {"maxProperties", limits.maxProperties}})
        if (count)
            schema[key] = *count;
    if (!limits.pattern.isEmpty())
        schema["pattern"] = limits.pattern;
    if (limits.uniqueItems)
        schema["uniqueItems"] = true;
    losses.keep(field,
                "minLength maxLength minItems maxItems dimensions minProperties maxProperties pattern uniqueItems");
    if (field.type != LogicalType::Integer && field.type != LogicalType::Number)
        return;
    for (const auto& [bound, key, exclusiveKey] :
         {std::tuple(limits.minimum, "minimum", "exclusiveMinimum"), {limits.maximum, "maximum", "exclusiveMaximum"}}) {
        if (bound && typedJson(field, bound->value).is_number()) {
            schema[bound->exclusive ? exclusiveKey : key] = typedJson(field, bound->value);
            losses.keep(field, key);
            losses.keep(field, exclusiveKey);
        }
    }
    if (limits.multipleOf > 0)
        schema["multipleOf"] = *limits.multipleOf;
    losses.keep(field, "multipleOf");
}

Json jsonSchemaOf(const Field& field, Losses& losses) {
    static const QMap<LogicalType, QString> formats{
        {LogicalType::Date, "date"}, {LogicalType::Timestamp, "date-time"}, {LogicalType::Time, "time"}};
    const QString type = formats.contains(field.type)     ? "string"
                         : field.type == LogicalType::Map ? "object"
                                                          : logicalTypeName(field.type);
    Json schema = Json::object();
    if (!type.isEmpty())
        schema["type"] = field.required ? Json(type) : Json::array({type, "null"});
    if (formats.contains(field.type) && field.limits.format.isEmpty()) {
        schema["format"] = formats[field.type];
    } else if (field.type == LogicalType::String && !field.limits.format.isEmpty()) {
        schema["format"] = field.limits.format;
        losses.keep(field, "format");
    }
    if (!field.description.isEmpty())
        schema["description"] = field.description;
    for (const QString& value : field.allowed.value_or(QStringList()))
        schema["enum"].push_back(typedJson(field, value));
    if (schema.contains("enum") && !field.required)
        schema["enum"].push_back(nullptr);
    addJsonLimits(schema, field, losses);
    // JSON has one kind of number, so a decimal's digits travel as an annotation.
    if (!field.isNested() && !field.physicalType.isEmpty())
        schema["x-physical-type"] = field.physicalType;
    if (field.type == LogicalType::Object)
        addJsonProperties(schema, field.children, losses);
    else if (field.isNested())
        schema[field.type == LogicalType::Array ? "items" : "additionalProperties"] =
            jsonSchemaOf(field.children.back(), losses);
    losses.keep(field, "required description");
    losses.keepAllowed(field);
    return schema;
}

Json jsonSchemaOf(const Entity& entity, Losses& losses) {
    Json schema{{"title", entity.name}, {"type", "object"}};
    if (!entity.description.isEmpty())
        schema["description"] = entity.description;
    addJsonProperties(schema, entity.fields, losses);
    for (const QString& name : entity.key())
        schema["x-primary-key"].push_back(name);
    if (!entity.key().isEmpty())
        losses.add(Tr::tr("the primary key, except as the annotation x-primary-key"), entity.name);
    for (const Field& field : entity.fields)
        losses.keep(field, "primaryKey primaryKeyPosition");
    losses.keep(entity.object->node, "description");
    return schema;
}

} // namespace

QByteArray writeJsonSchema(ExportJob& job) {
    Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"}};
    if (job.entities.size() == 1) {
        schema.update(jsonSchemaOf(job.entities.front(), job.losses));
        return jsonBytes(schema);
    }
    schema["title"] = job.contract.title();
    for (const Entity& entity : job.entities)
        schema["$defs"][entity.name.toStdString()] = jsonSchemaOf(entity, job.losses);
    job.losses.add(Tr::tr("a schema for the whole document; refer to one under $defs, or export one object"),
                   job.contract.id);
    return jsonBytes(schema);
}

} // namespace mw::exchange
