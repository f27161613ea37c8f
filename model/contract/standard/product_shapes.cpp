#include "model/contract/standard/shapes.h"

namespace mw::standard {
namespace {

constexpr Editions before11 = odps - from11;

Field portName() {
    return Field{"name", Type::Text, Tr::tr("Name"), Tr::tr("What this product calls the port.")}.required();
}

Field portVersion() {
    return Field{"version", Type::Text, Tr::tr("Version"),
                 Tr::tr("1.0.0 follows the newest version that starts with 1.")}
        .required(before11);
}

std::vector<Field> portAnnotations(Editions editions) {
    return {Field{"deprecated", Type::Boolean, Tr::tr("Deprecated"),
                  Tr::tr("Still delivered, but consumers should move off it.")}
                .in(from11)
                .rare(),
            idField(),
            synonymsField(),
            tagsField().in(editions).rare(),
            definitionsField().in(editions),
            customPropertiesField().in(editions)};
}

const Shape& inputPortShape() {
    static const Shape shape{
        Tr::tr("Input port"),
        std::vector<Field>{
            portName(),
            Field{"contractId", Type::Text, Tr::tr("Contract"), Tr::tr("The contract that this product reads.")}
                .required(before11),
            portVersion(),
            Field{"fields", Type::Texts, Tr::tr("Fields used"),
                  Tr::tr("Name them, and you are warned only when one of them changes.")}
                .custom(),
            Field{"purpose", Type::Text, Tr::tr("Purpose"),
                  Tr::tr("Why this product needs the data. The owner reads this.")}
                .custom(),
            Field{"status", Type::Text, Tr::tr("Approval"),
                  Tr::tr("The owner's answer. Left empty, it counts as approved.")}
                .custom()
                .rare()
                .oneOf({{"requested", Tr::tr("Requested")},
                        {"approved", Tr::tr("Approved")},
                        {"rejected", Tr::tr("Rejected")}})} +
            portAnnotations(from10)};
    return shape;
}

const Shape& inputContractShape() {
    static const Shape shape{
        Tr::tr("Input contract"),
        {Field{"id", Type::Text, Tr::tr("Contract"), Tr::tr("A contract that this output is made from.")}.required(),
         portVersion()}};
    return shape;
}

const Shape& softwareListShape() {
    static const Shape shape{
        Tr::tr("Bill of materials"),
        {Field{"url", Type::Text, Tr::tr("Link"), Tr::tr("Where the list of software is kept.")}.required(),
         Field{"type", Type::Text, Tr::tr("Kind"), Tr::tr("How that list is kept.")}.suggesting(words("external")),
         idField()}};
    return shape;
}

const Shape& outputPortShape() {
    static const Shape shape{
        Tr::tr("Output port"),
        std::vector<Field>{
            portName(),
            {"contractId", Type::Text, Tr::tr("Contract"), Tr::tr("The contract that this product publishes.")},
            portVersion(),
            descriptionField().rare(),
            Field{"type", Type::Text, Tr::tr("Kind"), Tr::tr("How the data is delivered.")}
                .suggesting(words("tables stream files api"))
                .rare(),
            Field{"inputContracts", Type::Maps, Tr::tr("Made from"), Tr::tr("The contracts that feed this output."),
                  inputContractShape}
                .rare(),
            Field{"sbom", Type::Maps, Tr::tr("Bills of materials"), Tr::tr("Lists of the software that produces it."),
                  softwareListShape}
                .rare()} +
            contextFields(from11) + portAnnotations(from10)};
    return shape;
}

const Shape& managementPortShape() {
    static const Shape shape{
        Tr::tr("Management port"),
        std::vector<Field>{
            portName(),
            Field{"content", Type::Text, Tr::tr("Offers"), Tr::tr("What operators get from it.")}
                .required(before11)
                .suggesting(words("discoverability observability control dictionary")),
            Field{"type", Type::Text, Tr::tr("Kind"), Tr::tr("How it is reached.")}.suggesting(words("rest topic")),
            {"url", Type::Text, Tr::tr("Link"), Tr::tr("Its address.")},
            Field{"channel", Type::Text, Tr::tr("Channel"), Tr::tr("The topic, for a port that is one.")}.rare(),
            descriptionField().rare()} +
            portAnnotations(odps)};
    return shape;
}

} // namespace

const Shape& productShape() {
    static const Shape shape{
        Tr::tr("Product"),
        fundamentalFields(odps) + contextFields(from11) +
            std::vector<Field>{
                Field{"type", Type::Text, Tr::tr("Kind of product"), Tr::tr("Picks its icon in the lineage.")}
                    .custom(before11)
                    .suggesting({{"dataset", Tr::tr("Dataset")},
                                 {"dashboard", Tr::tr("Dashboard")},
                                 {"model", Tr::tr("Machine-learning model")},
                                 {"report", Tr::tr("Report")}}),
                Field{"deprecated", Type::Boolean, Tr::tr("Deprecated"),
                      Tr::tr("Still delivered, but consumers should move off it.")}
                    .in(from11)
                    .rare(),
                synonymsField(),
                {"inputPorts", Type::Maps, Tr::tr("Inputs"), Tr::tr("The contracts that this product reads."),
                 inputPortShape},
                {"outputPorts", Type::Maps, Tr::tr("Outputs"),
                 Tr::tr("The contracts that it publishes. A dashboard or report has none."), outputPortShape},
                {"managementPorts", Type::Maps, Tr::tr("Management ports"),
                 Tr::tr("Where operators watch and steer it."), managementPortShape}} +
            peopleFields() +
            std::vector<Field>{definitionsField(), customPropertiesField(),
                               Field{"productCreatedTs", Type::Date, Tr::tr("Created"),
                                     Tr::tr("When it was first written, as 2026-01-31T09:00:00Z.")}
                                   .rare()}};
    return shape;
}

} // namespace mw::standard
