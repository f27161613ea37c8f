#include "model/contract/standard/option_shapes.h"

#include "model/contract/standard/shapes.h"

namespace mw::standard {
namespace {

Field countField(const char* key, const QString& label, const QString& help) {
    return Field{key, Type::Integer, label, help}.atLeast(0);
}

std::vector<Field> rangeFields(Type type) {
    return {
        {"minimum", type, Tr::tr("Minimum"), Tr::tr("The least value allowed.")},
        {"maximum", type, Tr::tr("Maximum"), Tr::tr("The greatest value allowed.")},
        Field{"exclusiveMinimum", type, Tr::tr("Above"), Tr::tr("Values must be greater than this.")}.in(from31).rare(),
        Field{"exclusiveMaximum", type, Tr::tr("Below"), Tr::tr("Values must be less than this.")}.in(from31).rare(),
        Field{"exclusiveMinimum", Type::Boolean, Tr::tr("Minimum itself is not allowed"),
              Tr::tr("Values must be greater than the minimum.")}
            .in(odcs30)
            .rare(),
        Field{"exclusiveMaximum", Type::Boolean, Tr::tr("Maximum itself is not allowed"),
              Tr::tr("Values must be less than the maximum.")}
            .in(odcs30)
            .rare()};
}

std::vector<Field> numberFields(const char* formats) {
    return rangeFields(Type::Number) +
           std::vector<Field>{Field{"multipleOf", Type::Number, Tr::tr("Multiple of"),
                                    Tr::tr("Values move in steps of this, such as 0.01.")}
                                  .atLeast(1e-300)
                                  .rare(),
                              Field{"format", Type::Text, Tr::tr("Size"), Tr::tr("How many bits hold a value.")}
                                  .oneOf(words(formats))
                                  .rare()};
}

std::vector<Field> dateFields() {
    return std::vector<Field>{
               Field{"format", Type::Text, Tr::tr("Written as"),
                     Tr::tr("The spelling in text files, such as dd.MM.yyyy.")}
                   .suggesting(
                       {{"yyyy-MM-dd"}, {"dd.MM.yyyy"}, {"dd/MM/yyyy"}, {"MM/dd/yyyy"}, {"yyyy-MM-dd HH:mm:ss"}})} +
           rangeFields(Type::Text);
}

std::vector<Field> optionFields(LogicalType type) {
    switch (type) {
    case LogicalType::String:
        return {countField("minLength", Tr::tr("Shortest"), Tr::tr("The fewest characters allowed.")),
                countField("maxLength", Tr::tr("Longest"), Tr::tr("The most characters allowed.")),
                {"pattern", Type::Code, Tr::tr("Pattern"), Tr::tr("A regular expression that valid values match.")},
                Field{"format", Type::Text, Tr::tr("Format"), Tr::tr("A well-known kind of text.")}.suggesting(
                    words("email uuid uri hostname ipv4 ipv6"))};
    case LogicalType::Integer:
        return numberFields("i8 i16 i32 i64 i128 u8 u16 u32 u64 u128");
    case LogicalType::Number:
        return numberFields("f32 f64");
    case LogicalType::Date:
        return dateFields();
    case LogicalType::Timestamp:
    case LogicalType::Time:
        return dateFields() +
               std::vector<Field>{Field{"timezone", Type::Boolean, Tr::tr("Has a time zone"),
                                        Tr::tr("Each value says which zone it is in.")}
                                      .rare(),
                                  Field{"defaultTimezone", Type::Text, Tr::tr("Time zone"),
                                        Tr::tr("The zone of values that name none, such as Europe/Berlin.")}
                                      .rare()};
    case LogicalType::Object:
        return {countField("minProperties", Tr::tr("Fewest fields"), Tr::tr("How many fields must be filled.")).rare(),
                countField("maxProperties", Tr::tr("Most fields"), Tr::tr("How many fields may be filled.")).rare(),
                Field{"required", Type::Texts, Tr::tr("Required fields"), Tr::tr("The fields that are always filled.")}
                    .distinct()
                    .rare()};
    case LogicalType::Array:
        return {countField("minItems", Tr::tr("Fewest items"), Tr::tr("The shortest list allowed.")),
                countField("maxItems", Tr::tr("Most items"), Tr::tr("The longest list allowed.")),
                {"uniqueItems", Type::Boolean, Tr::tr("No item twice"), Tr::tr("Within one list, all items differ.")}};
    case LogicalType::Vector:
        return {
            countField("dimensions", Tr::tr("Dimensions"), Tr::tr("How many numbers each vector has.")),
            Field{"elementType", Type::Text, Tr::tr("Element type"), Tr::tr("The type of those numbers.")}.suggesting(
                words("float32 float64 float16 int8")),
            Field{"distanceMetric", Type::Text, Tr::tr("Distance"), Tr::tr("How two vectors are compared.")}.suggesting(
                words("cosine euclidean dotProduct")),
            {"normalized", Type::Boolean, Tr::tr("Normalised"), Tr::tr("Every vector has length 1.")},
            {"embeddingModel", Type::Text, Tr::tr("Embedding model"), Tr::tr("The model that made the vectors.")},
            {"embeddingModelVersion", Type::Text, Tr::tr("Model version"),
             Tr::tr("Vectors of different versions cannot be compared.")}};
    default:
        return {};
    }
}

template <LogicalType type>
const Shape& optionsShape() {
    static const Shape shape{Tr::tr("Constraints"), optionFields(type),
                             type == LogicalType::Boolean || type == LogicalType::Map ? Editions() : odcs};
    return shape;
}

template <size_t... types>
std::vector<Field> optionsFields(std::index_sequence<types...>) {
    return {Field{"logicalTypeOptions", Type::Map, Tr::tr("Constraints"), Tr::tr("What every value must satisfy."),
                  optionsShape<LogicalType(types)>}...};
}

} // namespace

const Field& optionsField(LogicalType type) {
    static const std::vector<Field> fields = optionsFields(std::make_index_sequence<size_t(LogicalType::Vector) + 1>());
    return fields[size_t(type)];
}

} // namespace mw::standard
