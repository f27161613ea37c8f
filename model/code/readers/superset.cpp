#include "model/code/jinja/render.h"
#include "model/code/readers/readers.h"

namespace mw::code {
namespace {

void addExpression(yaml::Node expression, const QString& name, Selection& selection) {
    for (const Text& variant : jinja::variantsOf(scalarText(expression)))
        selection.add(variant, name);
}

Unit datasetOf(yaml::Node root) {
    Unit unit{Kind::Superset, root["table_name"].text()};
    unit.handles = {handleOf(Handle::Dataset, {root["uuid"].text()})};
    Selection selection;
    for (const yaml::Node column : root["columns"].items())
        if (column["expression"].text().trimmed().isEmpty())
            selection.addColumn(column["column_name"].text(), column["column_name"].position().line);
        else
            addExpression(column["expression"], column["column_name"].text(), selection);
    for (const yaml::Node metric : root["metrics"].items())
        addExpression(metric["expression"], metric["metric_name"].text(), selection);
    addExpression(root["fetch_values_predicate"], {}, selection);

    if (!root["sql"].text().trimmed().isEmpty()) {
        for (const Text& variant : jinja::variantsOf(scalarText(root["sql"])))
            unit.sql.addStatement(selection.from(inBrackets(variant)));
        return unit;
    }
    QStringList table{root["catalog"].text(), root["schema"].text(), unit.name};
    table.removeAll(QString());
    if (!table.isEmpty())
        unit.sql = selection.from(table, root["table_name"].position().line);
    return unit;
}

/// Each kind of chart has its own settings, so whatever they name may be a column or a metric.
Unit chartOf(yaml::Node root) {
    Unit unit{Kind::Superset, root["slice_name"].text()};
    const int line = root["params"].position().line;
    Selection named;
    named.add(Text().appendAt(unknownFrom(QString::fromUtf8(root["params"].written())), line), {});
    unit.sideSql = named.from(handleOf(Handle::Dataset, {root["dataset_uuid"].text()}), line);
    return unit;
}

} // namespace

Facts readSuperset(yaml::Node root) {
    if (root["table_name"])
        return {{datasetOf(root)}};
    if (root["params"] && root["dataset_uuid"])
        return {{chartOf(root)}};
    Unit savedQuery{Kind::Superset, root["label"].text()};
    addTemplatedSql(scalarText(root["sql"]), savedQuery);
    return {{std::move(savedQuery)}};
}

} // namespace mw::code
