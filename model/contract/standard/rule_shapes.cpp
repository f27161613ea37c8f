#include "model/contract/standard/shapes.h"

namespace mw::standard {
namespace {

const Shape& argumentsShape() {
    static const Shape shape{
        Tr::tr("Arguments"),
        {{"validValues", Type::Values, Tr::tr("Allowed values"), Tr::tr("Any other value counts as invalid.")},
         {"pattern", Type::Code, Tr::tr("Pattern"), Tr::tr("A regular expression that valid values match.")},
         {"missingValues", Type::Values, Tr::tr("Also missing"), Tr::tr("Values that stand for nothing, such as N/A.")},
         {"properties", Type::Values, Tr::tr("Columns"), Tr::tr("The columns that together must not repeat.")}},
        {}};
    return shape;
}

const std::vector<Field>& limitFields() {
    static const QString help = Tr::tr("The limit that the measured number must keep.");
    static const std::vector<Field> fields{{"mustBe", Type::Any, Tr::tr("Exactly"), help},
                                           {"mustNotBe", Type::Any, Tr::tr("Anything but"), help},
                                           {"mustBeGreaterThan", Type::Number, Tr::tr("More than"), help},
                                           {"mustBeGreaterOrEqualTo", Type::Number, Tr::tr("At least"), help},
                                           {"mustBeLessThan", Type::Number, Tr::tr("Fewer than"), help},
                                           {"mustBeLessOrEqualTo", Type::Number, Tr::tr("At most"), help},
                                           {"mustBeBetween", Type::Range, Tr::tr("Between"), help},
                                           {"mustNotBeBetween", Type::Range, Tr::tr("Not between"), help}};
    return fields;
}

const std::vector<Field>& libraryFields() {
    static const std::vector<Field> fields{
        Field{"metric", Type::Text, Tr::tr("Counts"), Tr::tr("What is measured.")}.in(from31).required(from31).oneOf(
            {{"nullValues", Tr::tr("Empty values")},
             {"missingValues", Tr::tr("Missing values")},
             {"invalidValues", Tr::tr("Invalid values")},
             {"duplicateValues", Tr::tr("Duplicates")},
             {"rowCount", Tr::tr("Rows")}}),
        Field{"rule", Type::Text, Tr::tr("Rule"), Tr::tr("What is measured, as ODCS 3.0 names it.")}
            .required(odcs30)
            .suggesting(words("nullValues duplicateCount validValues rowCount"))
            .rare(),
        Field{"arguments", Type::Map, Tr::tr("Arguments"), Tr::tr("What the measurement needs to know."),
              argumentsShape}
            .in(from31)};
    return fields;
}

const std::vector<Field>& sqlFields() {
    static const std::vector<Field> fields{
        Field{"query", Type::Code, Tr::tr("Query"),
              Tr::tr("One SELECT that gives one number. Write {object} for the table and {property} for the column.")}
            .required()};
    return fields;
}

const std::vector<Field>& customFields() {
    static const std::vector<Field> fields{
        Field{"engine", Type::Text, Tr::tr("Engine"), Tr::tr("The tool that runs this rule.")}.required().suggesting(
            words("soda greatExpectations dbt meshwright")),
        Field{"implementation", Type::Code, Tr::tr("Implementation"),
              Tr::tr("The rule, as that tool wants it written.")}
            .required(),
        {"implementation", Type::Map, Tr::tr("Implementation"), Tr::tr("The rule, as that tool wants it written.")}};
    return fields;
}

void appendPointers(std::vector<const Field*>& all, const std::vector<Field>& fields) {
    for (const Field& field : fields)
        all.push_back(&field);
}

std::vector<const Field*> fieldsOfRule(yaml::Node map, Edition edition) {
    const std::string_view type = map["type"].utf8();
    const bool library =
        type == "library" || (odcs30.has(edition) ? !map["type"] : map["metric"].kind() == yaml::Kind::Text);
    std::vector<const Field*> all;
    if (library)
        appendPointers(all, libraryFields());
    if (type == "sql" || type == "custom")
        appendPointers(all, type == "sql" ? sqlFields() : customFields());
    if (library || type == "sql")
        appendPointers(all, limitFields());
    return all;
}

} // namespace

const Shape& ruleShape() {
    static const Shape shape{
        Tr::tr("Quality rule"),
        {Field{"type", Type::Text, Tr::tr("Type"), Tr::tr("How the rule is checked.")}
             .oneOf({{"library", Tr::tr("Built-in measurement")},
                     {"sql", Tr::tr("SQL query")},
                     {"text", Tr::tr("Words only, not checked")},
                     {"custom", Tr::tr("Another tool")}})
             .rare(),
         conditionalFields(),
         Field{"unit", Type::Text, Tr::tr("Unit"), Tr::tr("Whether the limit counts rows or a share of all rows.")}
             .suggesting({{"rows", Tr::tr("rows")}, {"percent", Tr::tr("percent")}}),
         Field{"severity", Type::Text, Tr::tr("If broken"), Tr::tr("A warning is reported and does not fail the run.")}
             .suggesting({{"error", Tr::tr("Fail")}, {"warning", Tr::tr("Warn")}}),
         {"name", Type::Text, Tr::tr("Name"), Tr::tr("A short title for results.")},
         descriptionField(),
         Field{"dimension", Type::Text, Tr::tr("Dimension"), Tr::tr("The side of quality that results are grouped by.")}
             .rare()
             .oneOf({{"accuracy", Tr::tr("Accuracy")},
                     {"completeness", Tr::tr("Completeness")},
                     {"conformity", Tr::tr("Conformity")},
                     {"consistency", Tr::tr("Consistency")},
                     {"coverage", Tr::tr("Coverage")},
                     {"timeliness", Tr::tr("Timeliness")},
                     {"uniqueness", Tr::tr("Uniqueness")}}),
         Field{"businessImpact", Type::Text, Tr::tr("Business impact"),
               Tr::tr("What goes wrong when the rule is broken.")}
             .rare(),
         Field{"method", Type::Text, Tr::tr("Method"), Tr::tr("The kind of check, such as reconciliation.")}.rare(),
         Field{"scheduler", Type::Text, Tr::tr("Scheduler"), Tr::tr("The tool that runs the check, such as cron.")}
             .rare(),
         Field{"schedule", Type::Text, Tr::tr("Schedule"), Tr::tr("When it runs, in that tool's notation.")}.rare(),
         idField(),
         tagsField().rare(),
         definitionsField(),
         customPropertiesField()},
        from31,
        fieldsOfRule,
        [] {
            std::vector<const Field*> all;
            for (const auto group : {libraryFields, sqlFields, customFields, limitFields})
                appendPointers(all, group());
            return all;
        }};
    return shape;
}

} // namespace mw::standard
