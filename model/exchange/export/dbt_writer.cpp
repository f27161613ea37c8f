#include "model/base/tr.h"
#include "model/exchange/export/dbt_tests_writer.h"
#include "model/exchange/export/writers.h"

namespace mw::exchange {
namespace {

using yaml::Value;

class DbtWriter {
public:
    explicit DbtWriter(ExportJob& job) : job_(job), losses_(job.losses), target_(SqlTarget::named(job.dialect)) {}

    Value model(const Entity& entity) {
        const QString name = dbtModelName(entity.name);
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
        Value tests = Value::list();
        for (const WrittenDbtTest& test : dbtTestsOf(entity, field, target_, losses_))
            tests.append(test.entry());
        column.setIfAny("data_tests", tests);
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
