#include "model/contract/standard/shapes.h"

namespace mw::standard {
namespace {

const Shape& argumentsShape() {
    static const Shape shape{
        Tr::phrase("Arguments"),
        {{"validValues", Type::Values, Tr::phrase("Allowed values"), Tr::phrase("Any other value counts as invalid.")},
         {"pattern", Type::Code, Tr::phrase("Pattern"), Tr::phrase("A regular expression that valid values match.")},
         {"missingValues", Type::Values, Tr::phrase("Also missing"),
          Tr::phrase("Values that stand for nothing, such as N/A.")},
         {"properties", Type::Values, Tr::phrase("Columns"), Tr::phrase("The columns that together must not repeat.")}},
        {}};
    return shape;
}

const std::vector<Field>& limitFields() {
    static const Phrase help = Tr::phrase("The limit that the measured number must keep.");
    static const std::vector<Field> fields{{"mustBe", Type::Any, Tr::phrase("Exactly"), help},
                                           {"mustNotBe", Type::Any, Tr::phrase("Anything but"), help},
                                           {"mustBeGreaterThan", Type::Number, Tr::phrase("More than"), help},
                                           {"mustBeGreaterOrEqualTo", Type::Number, Tr::phrase("At least"), help},
                                           {"mustBeLessThan", Type::Number, Tr::phrase("Fewer than"), help},
                                           {"mustBeLessOrEqualTo", Type::Number, Tr::phrase("At most"), help},
                                           {"mustBeBetween", Type::Range, Tr::phrase("Between"), help},
                                           {"mustNotBeBetween", Type::Range, Tr::phrase("Not between"), help}};
    return fields;
}

const std::vector<Field>& libraryFields() {
    static const std::vector<Field> fields{
        Field{"metric", Type::Text, Tr::phrase("Counts"), Tr::phrase("What is measured.")}
            .in(from31)
            .required(from31)
            .oneOf({{"nullValues", Tr::phrase("Empty values")},
                    {"missingValues", Tr::phrase("Missing values")},
                    {"invalidValues", Tr::phrase("Invalid values")},
                    {"duplicateValues", Tr::phrase("Duplicates")},
                    {"rowCount", Tr::phrase("Rows")}}),
        Field{"rule", Type::Text, Tr::phrase("Rule"), Tr::phrase("What is measured, as ODCS 3.0 names it.")}
            .required(odcs30)
            .suggesting(words("nullValues duplicateCount validValues rowCount"))
            .rare(),
        Field{"arguments", Type::Map, Tr::phrase("Arguments"), Tr::phrase("What the measurement needs to know."),
              argumentsShape}
            .in(from31)};
    return fields;
}

const std::vector<Field>& sqlFields() {
    static const std::vector<Field> fields{Field{
        "query", Type::Code, Tr::phrase("Query"),
        Tr::phrase("One SELECT that gives one number. Write {object} for the table and {property} for the column.")}
                                               .required()};
    return fields;
}

const std::vector<Field>& customFields() {
    static const std::vector<Field> fields{
        Field{"engine", Type::Text, Tr::phrase("Engine"), Tr::phrase("The tool that runs this rule.")}
            .required()
            .suggesting(words("soda greatExpectations dbt meshwright")),
        Field{"implementation", Type::Code, Tr::phrase("Implementation"),
              Tr::phrase("The rule, as that tool wants it written.")}
            .required(),
        {"implementation", Type::Map, Tr::phrase("Implementation"),
         Tr::phrase("The rule, as that tool wants it written.")}};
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
        Tr::phrase("Quality rule"),
        {Field{"type", Type::Text, Tr::phrase("Type"), Tr::phrase("How the rule is checked.")}
             .oneOf({{"library", Tr::phrase("Built-in measurement")},
                     {"sql", Tr::phrase("SQL query")},
                     {"text", Tr::phrase("Words only, not checked")},
                     {"custom", Tr::phrase("Another tool")}})
             .rare(),
         conditionalFields(),
         Field{"unit", Type::Text, Tr::phrase("Unit"),
               Tr::phrase("Whether the limit counts rows or a share of all rows.")}
             .suggesting({{"rows", Tr::phrase("rows")}, {"percent", Tr::phrase("percent")}}),
         Field{"severity", Type::Text, Tr::phrase("If broken"),
               Tr::phrase("A warning is reported and does not fail the run.")}
             .suggesting({{"error", Tr::phrase("Fail")}, {"warning", Tr::phrase("Warn")}}),
         {"name", Type::Text, Tr::phrase("Name"), Tr::phrase("A short title for results.")},
         descriptionField(),
         Field{"dimension", Type::Text, Tr::phrase("Dimension"),
               Tr::phrase("The side of quality that results are grouped by.")}
             .rare()
             .oneOf({{"accuracy", Tr::phrase("Accuracy")},
                     {"completeness", Tr::phrase("Completeness")},
                     {"conformity", Tr::phrase("Conformity")},
                     {"consistency", Tr::phrase("Consistency")},
                     {"coverage", Tr::phrase("Coverage")},
                     {"timeliness", Tr::phrase("Timeliness")},
                     {"uniqueness", Tr::phrase("Uniqueness")}}),
         Field{"businessImpact", Type::Text, Tr::phrase("Business impact"),
               Tr::phrase("What goes wrong when the rule is broken.")}
             .rare(),
         Field{"method", Type::Text, Tr::phrase("Method"), Tr::phrase("The kind of check, such as reconciliation.")}
             .rare(),
         Field{"scheduler", Type::Text, Tr::phrase("Scheduler"),
               Tr::phrase("The tool that runs the check, such as cron.")}
             .rare(),
         Field{"schedule", Type::Text, Tr::phrase("Schedule"), Tr::phrase("When it runs, in that tool's notation.")}
             .rare(),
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
