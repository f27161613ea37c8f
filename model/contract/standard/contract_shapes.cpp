#include "model/contract/standard/shapes.h"

namespace mw::standard {
namespace {

const Shape& priceShape() {
    static const Shape shape{
        Tr::tr("Price"),
        {{"priceAmount", Type::Number, Tr::tr("Amount"), Tr::tr("What one unit costs a consumer.")},
         Field{"priceCurrency", Type::Text, Tr::tr("Currency"), Tr::tr("A three-letter code.")}.suggesting(
             words("EUR USD GBP CHF JPY")),
         Field{"priceUnit", Type::Text, Tr::tr("Per"), Tr::tr("What the amount buys, such as a gigabyte or a month.")}
             .suggesting(words("megabyte gigabyte query month")),
         idField()},
        from31};
    return shape;
}

std::vector<Field> changePolicyFields() {
    return {
        Field{"compatibility", Type::Text, Tr::tr("Compatibility"),
              Tr::tr("Which changes count as breaking. Left empty, the repository decides.")}
            .custom()
            .oneOf({{"forward", Tr::tr("Forward: today's consumers can read tomorrow's data")},
                    {"backward", Tr::tr("Backward: old data satisfies the new contract")},
                    {"full", Tr::tr("Full: both")},
                    {"none", Tr::tr("None: nothing is worse than risky")},
                    {"forward-transitive", Tr::tr("Forward, against every earlier version")},
                    {"backward-transitive", Tr::tr("Backward, against every earlier version")},
                    {"full-transitive", Tr::tr("Full, against every earlier version")}}),
        Field{"noticePeriod", Type::Duration, Tr::tr("Notice period"),
              Tr::tr("How long consumers are warned before something is removed. P30D is 30 days.")}
            .custom()
            .suggesting(words("P14D P30D P60D P90D P180D")),
        Field{"sunset", Type::Date, Tr::tr("Sunset"),
              Tr::tr("For a deprecated contract: the day from which it may be retired.")}
            .custom(),
        Field{"replacedBy", Type::Text, Tr::tr("Replaced by"), Tr::tr("What consumers should read instead.")}.custom(),
        Field{"ordering", Type::Text, Tr::tr("Ordering"),
              Tr::tr("Whether events arrive in the order in which they happened.")}
            .custom()
            .oneOf({{"total", Tr::tr("All events are in order")},
                    {"key", Tr::tr("Events with the same key are in order")},
                    {"none", Tr::tr("No order is promised")}}),
        Field{"delivery", Type::Text, Tr::tr("Delivery"), Tr::tr("Whether an event can be lost or arrive twice.")}
            .custom()
            .oneOf({{"exactlyOnce", Tr::tr("Exactly once")},
                    {"atLeastOnce", Tr::tr("At least once: repeats are possible")},
                    {"atMostOnce", Tr::tr("At most once: losses are possible")}}),
        Field{"maxLateness", Type::Duration, Tr::tr("Latest arrival"),
              Tr::tr("How long after it happened an event can still arrive. PT5M is 5 minutes.")}
            .custom()
            .suggesting(words("PT30S PT5M PT1H P1D"))};
}

} // namespace

const Shape& roleShape() {
    static const Shape shape{
        Tr::tr("Access role"),
        {Field{"role", Type::Text, Tr::tr("Role"), Tr::tr("Its name in your access system.")}.required(),
         Field{"access", Type::Text, Tr::tr("Access"), Tr::tr("What the role may do.")}.suggesting(words("read write")),
         descriptionField().rare(),
         {"firstLevelApprovers", Type::Text, Tr::tr("Approved by"), Tr::tr("Who grants this role.")},
         Field{"secondLevelApprovers", Type::Text, Tr::tr("Second approval by"), Tr::tr("Who else must agree.")}.rare(),
         idField(),
         customPropertiesField()},
        from31};
    return shape;
}

const Shape& slaShape() {
    static const Shape shape{
        Tr::tr("Service level"),
        {Field{"property", Type::Text, Tr::tr("Promise"), Tr::tr("What you commit to.")}.required().suggesting(
             {{"latency", Tr::tr("Freshness: the newest data is at most this old")},
              {"frequency", Tr::tr("Frequency: it is updated this often")},
              {"availability", Tr::tr("Availability: it can be read this share of the time")},
              {"retention", Tr::tr("Retention: data is kept this long")},
              {"timeOfAvailability", Tr::tr("Ready by: the time of day of each delivery")},
              {"timeToDetect", Tr::tr("Time to detect a fault")},
              {"timeToNotify", Tr::tr("Time to tell consumers of a fault")},
              {"timeToRepair", Tr::tr("Time to repair a fault")},
              {"generalAvailability", Tr::tr("Available from this date")},
              {"endOfSupport", Tr::tr("Supported until this date")},
              {"endOfLife", Tr::tr("Delivered until this date")}}),
         Field{"value", Type::Scalar, Tr::tr("Value"), Tr::tr("A number, or a date for promises that are one.")}
             .required(),
         Field{"unit", Type::Text, Tr::tr("Unit"), Tr::tr("What the number counts.")}.suggesting(
             {{"s", Tr::tr("seconds")},
              {"min", Tr::tr("minutes")},
              {"h", Tr::tr("hours")},
              {"d", Tr::tr("days")},
              {"y", Tr::tr("years")},
              {"percent", Tr::tr("percent")}}),
         {"element", Type::Text, Tr::tr("Measured on"), Tr::tr("The date or time column by which age is judged.")},
         descriptionField().in(from31).rare(),
         Field{"valueExt", Type::Scalar, Tr::tr("Second value"), Tr::tr("For promises that need two values.")}.rare(),
         Field{"driver", Type::Text, Tr::tr("Reason"), Tr::tr("Why this promise matters.")}
             .suggesting(words("regulatory analytics operational"))
             .rare(),
         Field{"scheduler", Type::Text, Tr::tr("Scheduler"), Tr::tr("The tool that runs the check, such as cron.")}
             .in(from31)
             .rare(),
         Field{"schedule", Type::Text, Tr::tr("Schedule"), Tr::tr("When it runs, in that tool's notation.")}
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
        Tr::tr("Contract"),
        fundamentalFields(odcs) + contextFields(from32) +
            std::vector<Field>{
                Field{"dataProduct", Type::Text, Tr::tr("Data product"),
                      Tr::tr("The name of the product that delivers it. A product file says this better.")}
                    .rare(),
                {"servers", Type::Maps, Tr::tr("Servers"),
                 Tr::tr("Where the data can be read. Never write a password here."), anyServerShape},
                {"schema", Type::Maps, Tr::tr("Schema"), Tr::tr("The tables, topics or files, with their columns."),
                 objectShape},
                Field{"slaDefaultElement", Type::Text, Tr::tr("Measured on, by default"),
                      Tr::tr("The column for service levels that name none.")}
                    .rare(),
                {"slaProperties", Type::Maps, Tr::tr("Service levels"),
                 Tr::tr("How fresh and available the data is, and how long it is kept."), slaShape}} +
            peopleFields() +
            std::vector<Field>{{"roles", Type::Maps, Tr::tr("Access roles"),
                                Tr::tr("What a consumer must be granted to read the data."), roleShape},
                               {"price", Type::Map, Tr::tr("Price"), Tr::tr("What consumers are charged."), priceShape},
                               definitionsField().in(since(Edition::Odcs301)),
                               customPropertiesField(),
                               Field{"contractCreatedTs", Type::Date, Tr::tr("Created"),
                                     Tr::tr("When it was first written, as 2026-01-31T09:00:00Z.")}
                                   .rare()} +
            changePolicyFields()};
    return shape;
}

} // namespace mw::standard
