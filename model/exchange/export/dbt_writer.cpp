#include "model/base/tr.h"
#include "model/exchange/export/sql_target.h"
#include "model/exchange/export/writers.h"

namespace mw::exchange {
namespace {

using yaml::Value;

/// dbt renders every text as a template.
QString withoutJinja(QString text) {
    if (!text.contains("{{") && !text.contains("{%") && !text.contains("{#"))
        return text;
    return "{% raw %}" + text.replace("endraw", "end raw") + "{% endraw %}";
}

bool holdsJinja(const QString& text) {
    return withoutJinja(text) != text;
}

class DbtWriter {
public:
    explicit DbtWriter(ExportJob& job) : job_(job), losses_(job.losses), target_(SqlTarget::named(job.dialect)) {}

    Value model(const Entity& entity) {
        const QString name = modelName(entity.name);
        losses_.renamed(entity.name, name);
        Value config =
            Value::map({{"materialized", "table"}, {"contract", Value::map({{"enforced", Value::boolean(true)}})}});
        if (name != entity.name.section('.', -1))
            config.set("alias", withoutJinja(entity.name.section('.', -1)));
        config.setIfAny("tags", texts(entity.tags));
        config.set("meta", Value::map({{"contract_id", withoutJinja(job_.contract.id)},
                                       {"contract_version", withoutJinja(job_.contract.versionText)}}));
        Value model = Value::map({{"name", name}});
        model.setIfAny("description", withoutJinja(entity.description));
        model.set("config", config);
        model.setIfAny("constraints", modelConstraints(entity));
        Value columns = Value::list();
        for (const Field& field : entity.fields)
            columns.append(column(entity, field));
        model.setIfAny("columns", columns);
        losses_.keep(entity.object->node, "description tags");
        losses_.keep(job_.contract.node, "version");
        return model;
    }

private:
    static QString modelName(const QString& table) { return Identifiers().take(table.section('.', -1)); }

    static Value texts(QStringList list) {
        std::ranges::transform(list, list.begin(), withoutJinja);
        return Value::texts(list);
    }

    Value columnNames(QStringList list) const {
        for (QString& name : list)
            name = target_.name(name);
        return texts(list);
    }

    Value modelConstraints(const Entity& entity) {
        Value constraints = Value::list();
        if (!entity.key().isEmpty())
            constraints.append(Value::map({{"type", "primary_key"}, {"columns", columnNames(entity.key())}}));
        for (const QualityRule& rule : entity.object->quality) {
            if (const QStringList columns = uniqueColumnsOf(rule, *entity.object); !columns.isEmpty()) {
                constraints.append(Value::map({{"type", "unique"}, {"columns", columnNames(columns)}}));
                losses_.keep(rule.node);
            }
        }
        return constraints;
    }

    /// Most warehouses do not enforce keys, so these are also tests.
    Value tests(const Entity& entity, const Field& field) {
        Value list = Value::list();
        const auto add = [&](const char* name, const Value& arguments) {
            list.append(Value::map({{name, Value::map({{"arguments", arguments}})}}));
        };
        if (field.unique || entity.key() == QStringList(field.name))
            list.append("unique");
        // dbt puts the values between quotes as they are, and renders them twice.
        if (field.allowed && !field.allowed->isEmpty() &&
            std::ranges::none_of(*field.allowed, [](const QString& value) {
                return holdsJinja(value) || value.contains('\'') || value.contains('(');
            })) {
            add("accepted_values", Value::map({{"values", Value::texts(*field.allowed)}}));
            losses_.keepAllowed(field);
        }
        for (const ForeignKey& key : entity.foreignKeys) {
            if (key.columns == QStringList(field.name) && !holdsJinja(key.targetColumns.first())) {
                add("relationships", Value::map({{"to", "ref('" + modelName(key.target) + "')"},
                                                 {"field", target_.name(key.targetColumns.first())}}));
                losses_.keep(key.relationship->node);
            }
        }
        return list;
    }

    Value column(const Entity& entity, const Field& field) {
        Value column = Value::map({{"name", withoutJinja(field.name)}});
        if (target_.name(field.name) != field.name)
            column.set("quote", Value::boolean(true));
        column.set("data_type", withoutJinja(target_.type(field, losses_)));
        column.setIfAny("description", withoutJinja(field.description));
        Value config = Value::map();
        config.setIfAny("tags", texts(field.tags));
        if (!field.classification.isEmpty())
            config.set("meta", Value::map({{"classification", withoutJinja(field.classification)}}));
        column.setIfAny("config", config);
        Value constraints = Value::list();
        if (field.required)
            constraints.append(Value::map({{"type", "not_null"}}));
        for (const QString& condition : target_.conditions(field, losses_))
            constraints.append(Value::map({{"type", "check"}, {"expression", withoutJinja(condition)}}));
        column.setIfAny("constraints", constraints);
        column.setIfAny("data_tests", tests(entity, field));
        losses_.keep(field, "description tags classification required unique primaryKey primaryKeyPosition");
        return column;
    }

    ExportJob& job_;
    Losses& losses_;
    const SqlTarget& target_;
};

} // namespace

QByteArray writeDbtModels(ExportJob& job) {
    DbtWriter writer(job);
    Value models = Value::list();
    for (const Entity& entity : job.entities)
        models.append(writer.model(entity));
    return yaml::toYaml(Value::map({{"version", Value::number(2)}, {"models", models}}));
}

} // namespace mw::exchange
