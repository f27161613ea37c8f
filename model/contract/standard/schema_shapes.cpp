#include "model/contract/standard/option_shapes.h"
#include "model/contract/standard/shapes.h"

namespace mw::standard {
namespace {

const Shape& itemsShape();

const Shape& allowedValueShape() {
    static const Shape shape{
        Tr::tr("Allowed value"),
        {Field{"value", Type::Scalar, Tr::tr("Value"), Tr::tr("As it stands in the data.")}.required(),
         {"label", Type::Text, Tr::tr("Label"), Tr::tr("As it is shown to people.")},
         descriptionField().rare(),
         idField(),
         tagsField().rare(),
         definitionsField(),
         customPropertiesField()}};
    return shape;
}

const Shape& mapShape() {
    static const Shape shape{
        Tr::tr("Map"),
        {Field{"key", Type::Map, Tr::tr("Key"), Tr::tr("What entries are looked up by."), itemsShape}.required(),
         Field{"value", Type::Map, Tr::tr("Value"), Tr::tr("What each entry holds."), itemsShape}.required()}};
    return shape;
}

/// Properties, items and map, in this order.
const std::vector<Field>& nestingFields() {
    static const std::vector<Field> fields{
        {"properties", Type::Maps, Tr::tr("Fields"), Tr::tr("The parts of this value."), propertyShape},
        {"items", Type::Map, Tr::tr("Items"), Tr::tr("What each entry of the list is."), itemsShape},
        Field{"map", Type::Map, Tr::tr("Map"), Tr::tr("The types of its keys and values."), mapShape}.in(from32)};
    return fields;
}

std::vector<const Field*> fieldsOfType(yaml::Node map, Edition) {
    const LogicalType type = logicalTypeOf(map["logicalType"].text());
    std::vector<const Field*> fields{&optionsField(type)};
    size_t index = 0;
    for (const LogicalType holder : {LogicalType::Object, LogicalType::Array, LogicalType::Map}) {
        if (type == holder || !map["logicalType"])
            fields.push_back(&nestingFields()[index]);
        ++index;
    }
    return fields;
}

std::vector<Field> relationshipFields() {
    return {Field{"to", Type::References, Tr::tr("Refers to"), Tr::tr("The column in which every value must be found.")}
                .required(),
            Field{"type", Type::Text, Tr::tr("Type"), Tr::tr("The standard knows only foreign keys.")}
                .oneOf(words("foreignKey"))
                .rare(),
            idField().in(from32), customPropertiesField()};
}

Field physicalNameField() {
    return {"physicalName", Type::Text, Tr::tr("Name in the data"),
            Tr::tr("Fill this in if the database or file uses another name.")};
}

Field businessNameField() {
    return Field{"businessName", Type::Text, Tr::tr("Business name"), Tr::tr("What people call it in conversation.")}
        .rare();
}

Field qualityField() {
    return {"quality", Type::Maps, Tr::tr("Quality rules"), Tr::tr("What must be true of the data."), ruleShape};
}

std::vector<Field> propertyFields(Editions needsName) {
    return std::vector<Field>{
               Field{"name", Type::Text, Tr::tr("Name"),
                     Tr::tr("The column's name. Renaming it breaks those who read it.")}
                   .required(needsName),
               idField(),
               physicalNameField().in(since(Edition::Odcs302)).rare(),
               businessNameField(),
               Field{"logicalType", Type::Text, Tr::tr("Type"), Tr::tr("The kind of value, whatever stores it.")}.oneOf(
                   {{"string", Tr::tr("Text")},
                    {"integer", Tr::tr("Whole number")},
                    {"number", Tr::tr("Number")},
                    {"boolean", Tr::tr("Yes or no")},
                    {"date", Tr::tr("Date")},
                    {"timestamp", Tr::tr("Date and time"), from31},
                    {"time", Tr::tr("Time of day"), from31},
                    {"object", Tr::tr("Group of fields")},
                    {"array", Tr::tr("List")},
                    {"map", Tr::tr("Map"), from32},
                    {"vector", Tr::tr("Vector"), from32}}),
               Field{"physicalType", Type::Text, Tr::tr("Stored as"),
                     Tr::tr("The database's own type, such as varchar(40).")}
                   .suggesting(words("text varchar(255) integer bigint decimal(12,2) double boolean date timestamp")),
               descriptionField(),
               {"required", Type::Boolean, Tr::tr("Required"), Tr::tr("It is never empty.")},
               {"unique", Type::Boolean, Tr::tr("Unique"), Tr::tr("No two rows have the same value.")},
               {"primaryKey", Type::Boolean, Tr::tr("Primary key"),
                Tr::tr("It identifies a row, alone or with the other key columns.")},
               Field{"primaryKeyPosition", Type::Integer, Tr::tr("Position in the key"),
                     Tr::tr("For a key of several columns: 1 for the first.")}
                   .rare(),
               Field{"classification", Type::Text, Tr::tr("Classification"),
                     Tr::tr("Personal and restricted values are masked in samples and traced downstream.")}
                   .suggesting({{"public", Tr::tr("Public")},
                                {"internal", Tr::tr("Internal")},
                                {"confidential", Tr::tr("Confidential")},
                                {"personal", Tr::tr("Personal")},
                                {"restricted", Tr::tr("Restricted")}}),
               Field{"criticalDataElement", Type::Boolean, Tr::tr("Critical"),
                     Tr::tr("The business or a regulator depends on it.")}
                   .rare(),
               Field{"semanticType", Type::Text, Tr::tr("Role in analysis"),
                     Tr::tr("A measure is summed; a dimension is grouped by.")}
                   .in(from32)
                   .oneOf(words("column measure dimension"))
                   .rare(),
               Field{"partitioned", Type::Boolean, Tr::tr("Partition column"),
                     Tr::tr("The data is stored in parts by this column.")}
                   .rare(),
               Field{"partitionKeyPosition", Type::Integer, Tr::tr("Position in the partition"),
                     Tr::tr("With several partition columns: 1 for the first.")}
                   .rare(),
               Field{"encryptedName", Type::Text, Tr::tr("Encrypted column"),
                     Tr::tr("The column that holds this value encrypted.")}
                   .rare(),
               {"examples", Type::Values, Tr::tr("Examples"), Tr::tr("Typical values. Never use real personal data.")},
               Field{"enum", Type::Maps, Tr::tr("Allowed values"), Tr::tr("Any other value counts as invalid."),
                     allowedValueShape}
                   .in(from32)
                   .distinct(),
               {"transformSourceObjects", Type::Texts, Tr::tr("Derived from"),
                Tr::tr("The columns that it is computed from. This draws the lineage.")},
               Field{"transformLogic", Type::Code, Tr::tr("Formula"), Tr::tr("How it is computed, in SQL.")}.rare(),
               Field{"transformDescription", Type::Prose, Tr::tr("Formula in words"),
                     Tr::tr("How it is computed, for those who do not read SQL.")}
                   .rare(),
               conditionalFields(),
               Field{"relationships", Type::Maps, Tr::tr("Foreign keys"),
                     Tr::tr("Columns elsewhere that this one points to."), propertyRelationshipShape}
                   .in(from31),
               qualityField(),
               tagsField().rare(),
               synonymsField(),
               definitionsField(),
               customPropertiesField()} +
           deprecationFields();
}

std::vector<const Field*> possibleNesting() {
    return pointersTo(nestingFields());
}

/// The description of a list's items or a map's key or value, which needs no name.
const Shape& itemsShape() {
    static const Shape shape{Tr::tr("Items"), propertyFields({}), odcs, fieldsOfType, possibleNesting};
    return shape;
}

} // namespace

const Shape& propertyRelationshipShape() {
    static const Shape shape{Tr::tr("Foreign key"), relationshipFields()};
    return shape;
}

const Shape& relationshipShape() {
    static const Shape shape{Tr::tr("Foreign key"),
                             std::vector<Field>{Field{"from", Type::References, Tr::tr("Columns"),
                                                      Tr::tr("The columns of this table that point elsewhere.")}
                                                    .required()} +
                                 relationshipFields()};
    return shape;
}

const Shape& propertyShape() {
    static const Shape shape{Tr::tr("Column"), propertyFields(odcs), odcs, fieldsOfType, possibleNesting};
    return shape;
}

const Shape& objectShape() {
    static const Shape shape{
        Tr::tr("Table"),
        std::vector<Field>{
            Field{"name", Type::Text, Tr::tr("Name"), Tr::tr("The name of the table, topic or file.")}.required(),
            idField(),
            physicalNameField(),
            businessNameField(),
            Field{"logicalType", Type::Text, Tr::tr("Type"), Tr::tr("Always object.")}.oneOf(words("object")).rare(),
            Field{"physicalType", Type::Text, Tr::tr("Stored as"), Tr::tr("What kind of thing holds the rows.")}
                .suggesting(words("table view topic file")),
            descriptionField(),
            {"dataGranularityDescription", Type::Text, Tr::tr("One row is"),
             Tr::tr("What a single row stands for, such as one order.")},
            {"properties", Type::Maps, Tr::tr("Columns"), Tr::tr("The values in each row."), propertyShape},
            Field{"relationships", Type::Maps, Tr::tr("Foreign keys"),
                  Tr::tr("For keys of several columns. A single one is set on its column."), relationshipShape}
                .in(from31),
            qualityField(),
            tagsField().rare(),
            synonymsField(),
            definitionsField(),
            customPropertiesField()} +
            contextFields(from32) + deprecationFields()};
    return shape;
}

} // namespace mw::standard
