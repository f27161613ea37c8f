#include "model/code/jinja/dbt_functions.h"

#include "model/sql/tokens.h"

namespace mw::jinja {
namespace {

using Kind = Value::Kind;

Value tableOf(code::Handle kind, const Values& names) {
    QStringList parts;
    for (const Value& name : names)
        parts << name.output();
    const bool isKnown = !names.empty() && std::ranges::all_of(names, &Value::isKnown);
    return isKnown ? Value::ofTable(code::quoted(code::handleOf(kind, parts))) : Value();
}

/// `ref('package', 'model', v=2)`
Value modelOf(const Arguments& arguments) {
    if (arguments.positional.empty())
        return {};
    constexpr size_t byNameOnly = 99;
    const Value* version = arguments.find(byNameOnly, "v");
    version = version ? version : arguments.find(byNameOnly, "version");
    const Value& name = arguments.positional.back();
    return tableOf(code::Handle::Model, {version ? Value::ofText(name.output() + "_v" + version->output()) : name});
}

/// `dbt_utils.star(from, relation_alias, except, prefix, suffix)`
std::optional<Value> starOf(const Arguments& arguments) {
    const Value* alias = arguments.find(1, "relation_alias");
    const Value* except = arguments.find(2, "except");
    if (arguments.find(3, "prefix") || arguments.find(4, "suffix") || (except && !except->isKnown()))
        return std::nullopt;
    QStringList names;
    for (const Value& name : except ? except->elements() : Values())
        names << code::quoted(name.output());
    const QString star = alias && alias->kind == Kind::Text ? alias->text + ".*" : QString("*");
    // Unlike EXCEPT, it does not need the columns that it leaves out.
    return Value::ofText(names.isEmpty() ? star : star + " without (" + names.join(", ") + ')');
}

/// `get_relation(database, schema, identifier)`
Value relationOf(const Arguments& arguments) {
    const Value* schema = arguments.find(1, "schema");
    const Value* table = arguments.find(2, "identifier");
    if (!table || !table->isKnown())
        return {};
    return Value::ofTable(code::quoted(QStringList{schema ? schema->output() : QString(sql::hole), table->output()}));
}

Value rangeOf(const Arguments& arguments) {
    constexpr size_t longest = 1000;
    const Values& limits = arguments.positional;
    if (limits.empty() || std::ranges::count(limits, Kind::Number, &Value::kind) != std::ssize(limits))
        return {};
    const double first = limits.size() > 1 ? limits[0].number : 0;
    const double step = limits.size() > 2 ? limits[2].number : 1;
    Values numbers;
    while (numbers.size() < longest && first + step * double(numbers.size()) < limits[limits.size() > 1 ? 1 : 0].number)
        numbers.push_back(Value::ofNumber(first + step * double(numbers.size())));
    return numbers.empty() ? Value() : Value::ofItems(Kind::List, std::move(numbers));
}

} // namespace

Value DbtFunctions::call(const QString& path, const Arguments& arguments, int line) {
    static const QStringList silent{"log", "print", "exceptions.warn", "exceptions.raise_compiler_error"};
    if (path == "ref" || path == "builtins.ref")
        return modelOf(arguments);
    if (path == "source" || path == "builtins.source")
        return tableOf(code::Handle::Source, arguments.all());
    if (path == "metric")
        return tableOf(code::Handle::Metric, arguments.positional);
    if (path == "var" || path == "env_var")
        return variable(arguments, path == "var");
    if (path == "adapter.dispatch")
        return dispatch(arguments);
    if (path == "adapter.quote" && arguments.find(0) && arguments.find(0)->isKnown())
        return Value::ofText(code::quoted(arguments.find(0)->output()));
    if (const Value table =
            path == "adapter.get_relation" || path == "api.Relation.create" ? relationOf(arguments) : Value();
        table.kind == Kind::Table)
        return table;
    if (path == "range")
        return rangeOf(arguments);
    if (path == "config")
        for (const auto& [key, value] : arguments.named)
            rendering_.config.insert(key, value);
    if (path == "config" || silent.contains(path))
        return Value::ofText({});
    if (const std::optional<Value> star = path == "dbt_utils.star" ? starOf(arguments) : std::nullopt)
        return *star;
    const Value* table = arguments.find(0, "table");
    const Value* column = arguments.find(1, "column");
    if (path != "dbt_utils.get_column_values" || !table || !column)
        return unknownMacro(path, arguments, line);
    const QString others = Value::unknownFrom(arguments.all()).output();
    addSideQuery("select " + column->output() + ", " + others + " from " + table->output(), line);
    return {};
}

Value DbtFunctions::variable(const Arguments& arguments, bool isOfProject) const {
    const Value* name = arguments.find(0);
    const Value* fallback = arguments.find(1, "default");
    Value value = fallback ? *fallback : Value();
    if (name && isOfProject)
        value = surroundings_.vars.value(name->output(), value);
    value.varies = true;
    return value;
}

Value DbtFunctions::dispatch(const Arguments& arguments) const {
    const Value* name = arguments.find(0, "macro_name");
    return {.path = name ? "default__" + name->output() : QString()};
}

void DbtFunctions::addSideQuery(const QString& query, int line) {
    if (noted_.contains(query))
        return;
    noted_.insert(query);
    rendering_.sideSql.addStatement(code::Text().appendAt(query, line));
}

/// Packages take a source's table by its name, as in `union_data(table_identifier='orders')`.
Values DbtFunctions::sourcesNamedBy(const Arguments& arguments) const {
    static const QRegularExpression aboutTable("table|identifier|relation|source");
    Values tables;
    const Values all = arguments.all();
    const auto isGiven = [&](const QString& text) { return std::ranges::count(all, text, &Value::text) > 0; };
    const auto add = [&](const Value& name, bool isForTable) {
        for (const QString& source : name.kind == Kind::Text ? surroundings_.sources.values(name.text) : QStringList())
            if (isForTable || (source != name.text && isGiven(source)))
                tables.push_back(tableOf(code::Handle::Source, {Value::ofText(source), name}));
    };
    for (const Value& value : arguments.positional)
        add(value, false);
    for (const auto& [key, value] : arguments.named)
        add(value, key.contains(aboutTable));
    return tables;
}

Value DbtFunctions::unknownMacro(const QString& path, const Arguments& arguments, int line) {
    // With its name among the words, it is not taken for text that could be anything.
    Values leaves = sourcesNamedBy(arguments);
    leaves.push_back(Value::ofText(u'_' + path.section(u'.', -1)));
    for (const Value& argument : arguments.all())
        argument.collect(leaves);
    for (const Value& leaf : leaves) {
        if (leaf.kind == Kind::Text && code::looksLikeSql(leaf.text))
            addSideQuery(leaf.text, line);
        if (leaf.kind == Kind::Table && !noted_.contains(leaf.text)) {
            noted_.insert(leaf.text);
            rendering_.wholeReads.push_back({code::partsOfName(leaf.text), line});
        }
    }
    return Value::unknownFrom(leaves);
}

} // namespace mw::jinja
