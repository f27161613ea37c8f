#include "model/contract/standard/shapes.h"

namespace mw::standard {
namespace {

const Shape& priceShape() {
    static const Shape shape{
        Tr::phrase("Price"),
        {{"priceAmount", Type::Number, Tr::phrase("Amount"), Tr::phrase("What one unit costs a consumer.")},
         Field{"priceCurrency", Type::Text, Tr::phrase("Currency"), Tr::phrase("A three-letter code.")}.suggesting(
             words("EUR USD GBP CHF JPY")),
         Field{"priceUnit", Type::Text, Tr::phrase("Per"),
               Tr::phrase("What the amount buys, such as a gigabyte or a month.")}
             .suggesting(words("megabyte gigabyte query month")),
         idField()},
        from31};
    return shape;
}

std::vector<Field> changePolicyFields() {
    return {
        Field{"compatibility", Type::Text, Tr::phrase("Compatibility"),
              Tr::phrase("Which changes count as breaking. Left empty, the repository decides.")}
            .custom()
            .oneOf({{"forward", Tr::phrase("Forward: today's consumers can read tomorrow's data")},
                    {"backward", Tr::phrase("Backward: old data satisfies the new contract")},
                    {"full", Tr::phrase("Full: both")},
                    {"none", Tr::phrase("None: nothing is worse than risky")},
                    {"forward-transitive", Tr::phrase("Forward, against every earlier version")},
                    {"backward-transitive", Tr::phrase("Backward, against every earlier version")},
                    {"full-transitive", Tr::phrase("Full, against every earlier version")}}),
        Field{"noticePeriod", Type::Duration, Tr::phrase("Notice period"),
              Tr::phrase(
                  "How long consumers are warned before something is removed. Left empty, the repository decides.")}
            .custom(),
        Field{"sunset", Type::Date, Tr::phrase("Sunset"),
              Tr::phrase("For a deprecated contract: the day from which it may be retired.")}
            .custom(),
        Field{"replacedBy", Type::Text, Tr::phrase("Replaced by"), Tr::phrase("What consumers should read instead.")}
            .custom(),
        Field{"deprecationReason", Type::Text, Tr::phrase("Why it ends"), Tr::phrase("Consumers are shown this.")}
            .custom(),
        Field{"ordering", Type::Text, Tr::phrase("Ordering"),
              Tr::phrase("Whether events arrive in the order in which they happened.")}
            .custom()
            .oneOf({{"total", Tr::phrase("All events are in order")},
                    {"key", Tr::phrase("Events with the same key are in order")},
                    {"none", Tr::phrase("No order is promised")}}),
        Field{"delivery", Type::Text, Tr::phrase("Delivery"),
              Tr::phrase("Whether an event can be lost or arrive twice.")}
            .custom()
            .oneOf({{"exactlyOnce", Tr::phrase("Exactly once")},
                    {"atLeastOnce", Tr::phrase("At least once: repeats are possible")},
                    {"atMostOnce", Tr::phrase("At most once: losses are possible")}}),
        Field{"maxLateness", Type::Duration, Tr::phrase("Latest arrival"),
              Tr::phrase("How long after it happened an event can still arrive.")}
            .custom()};
}

} // namespace

const Shape& roleShape() {
    static const Shape shape{
        Tr::phrase("Access role"),
        {Field{"role", Type::Text, Tr::phrase("Role"), Tr::phrase("Its name in your access system.")}.required(),
         Field{"access", Type::Text, Tr::phrase("Access"), Tr::phrase("What the role may do.")}.suggesting(
             words("read write")),
         descriptionField().rare(),
         {"firstLevelApprovers", Type::Text, Tr::phrase("Approved by"), Tr::phrase("Who grants this role.")},
         Field{"secondLevelApprovers", Type::Text, Tr::phrase("Second approval by"), Tr::phrase("Who else must agree.")}
             .rare(),
         idField(),
         customPropertiesField()},
        from31};
    return shape;
}

const Shape& slaShape() {
    static const Shape shape{
        Tr::phrase("Service level"),
        {Field{"property", Type::Text, Tr::phrase("Promise"), Tr::phrase("What you commit to.")}.required().suggesting(
             {{"latency", Tr::phrase("Freshness: the newest data is at most this old")},
              {"frequency", Tr::phrase("Frequency: it is updated this often")},
              {"availability", Tr::phrase("Availability: it can be read this share of the time")},
              {"retention", Tr::phrase("Retention: data is kept this long")},
              {"timeOfAvailability", Tr::phrase("Ready by: the time of day of each delivery")},
              {"timeToDetect", Tr::phrase("Time to detect a fault")},
              {"timeToNotify", Tr::phrase("Time to tell consumers of a fault")},
              {"timeToRepair", Tr::phrase("Time to repair a fault")},
              {"generalAvailability", Tr::phrase("Available from this date")},
              {"endOfSupport", Tr::phrase("Supported until this date")},
              {"endOfLife", Tr::phrase("Delivered until this date")}}),
         Field{"value", Type::Scalar, Tr::phrase("Value"), Tr::phrase("A number, or a date for promises that are one.")}
             .required(),
         Field{"unit", Type::Text, Tr::phrase("Unit"), Tr::phrase("What the number counts.")}.suggesting(
             {{"s", Tr::phrase("seconds")},
              {"min", Tr::phrase("minutes")},
              {"h", Tr::phrase("hours")},
              {"d", Tr::phrase("days")},
              {"y", Tr::phrase("years")},
              {"percent", Tr::phrase("percent")}}),
         {"element", Type::Text, Tr::phrase("Measured on"),
          Tr::phrase("The date or time column by which age is judged.")},
         descriptionField().in(from31).rare(),
         Field{"valueExt", Type::Scalar, Tr::phrase("Second value"), Tr::phrase("For promises that need two values.")}
             .rare(),
         Field{"driver", Type::Text, Tr::phrase("Reason"), Tr::phrase("Why this promise matters.")}
             .suggesting(words("regulatory analytics operational"))
             .rare(),
         Field{"scheduler", Type::Text, Tr::phrase("Scheduler"),
               Tr::phrase("The tool that runs the check, such as cron.")}
             .in(from31)
             .rare(),
         Field{"schedule", Type::Text, Tr::phrase("Schedule"), Tr::phrase("When it runs, in that tool's notation.")}
             .in(from31)
             .rare(),
         idField(),
         definitionsField().in(from32),
         customPropertiesField().in(from32)},
        from31};
    return shape;
}

const Shape& contractShape() {
    static const Shape shape{
        Tr::phrase("Contract"),
        fundamentalFields(odcs) + contextFields(from32) +
            std::vector<Field>{
                Field{"dataProduct", Type::Text, Tr::phrase("Data product"),
                      Tr::phrase("The name of the product that delivers it. A product file says this better.")}
                    .rare(),
                {"servers", Type::Maps, Tr::phrase("Servers"),
                 Tr::phrase("Where the data can be read. Never write a password here."), anyServerShape},
                {"schema", Type::Maps, Tr::phrase("Schema"),
                 Tr::phrase("The tables, topics or files, with their columns."), objectShape},
                Field{"slaDefaultElement", Type::Text, Tr::phrase("Measured on, by default"),
                      Tr::phrase("The column for service levels that name none.")}
                    .rare(),
                {"slaProperties", Type::Maps, Tr::phrase("Service levels"),
                 Tr::phrase("How fresh and available the data is, and how long it is kept."), slaShape}} +
            peopleFields() +
            std::vector<Field>{
                {"roles", Type::Maps, Tr::phrase("Access roles"),
                 Tr::phrase("What a consumer must be granted to read the data."), roleShape},
                {"price", Type::Map, Tr::phrase("Price"), Tr::phrase("What consumers are charged."), priceShape},
                definitionsField().in(since(Edition::Odcs301)),
                customPropertiesField(),
                Field{"contractCreatedTs", Type::Date, Tr::phrase("Created"),
                      Tr::phrase("When it was first written, as 2026-01-31T09:00:00Z.")}
                    .rare()} +
            changePolicyFields()};
    return shape;
}

} // namespace mw::standard
