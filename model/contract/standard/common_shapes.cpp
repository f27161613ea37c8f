#include "model/contract/standard/shapes.h"

namespace mw::standard {
namespace {

constexpr Editions closedFrom31 = from31 | odps;

const Shape& customPropertyShape() {
    static const Shape shape{
        Tr::tr("Custom property"),
        {Field{"property", Type::Text, Tr::tr("Name"), Tr::tr("What your company calls this setting.")}.required(
             closedFrom31),
         Field{"value", Type::Any, Tr::tr("Value"), Tr::tr("Text, a number, true or false.")}.required(closedFrom31),
         descriptionField().in(closedFrom31).rare(),
         Field{"vendor", Type::Text, Tr::tr("Vendor"), Tr::tr("The tool that this setting is meant for.")}
             .in(from32)
             .rare(),
         idField()},
        closedFrom31};
    return shape;
}

const Shape& definitionShape() {
    static const Shape shape{
        Tr::tr("Definition"),
        {Field{"url", Type::Text, Tr::tr("Link"), Tr::tr("Where the definition can be read.")}.required(),
         Field{"type", Type::Text, Tr::tr("Kind"), Tr::tr("What the reader finds there.")}.required().oneOf(
             words("businessDefinition transformationImplementation videoTutorial tutorial implementation"),
             odps - from10),
         descriptionField().in(closedFrom31), idField()},
        closedFrom31};
    return shape;
}

const Shape& synonymShape() {
    static const Shape shape{
        Tr::tr("Synonym"),
        {Field{"synonym", Type::Text, Tr::tr("Other name"), Tr::tr("What else people call it.")}.required(),
         descriptionField().rare(),
         Field{"locale", Type::Text, Tr::tr("Language"), Tr::tr("The language of that name, such as fr-CA.")}.rare(),
         Field{"source", Type::Text, Tr::tr("Source"), Tr::tr("The team or glossary that uses that name.")}.rare(),
         Field{"status", Type::Text, Tr::tr("Status"), Tr::tr("Whether that name is still in use.")}.rare(), idField(),
         customPropertiesField()}};
    return shape;
}

std::vector<Field> contextAnnotations() {
    return {Field{"id", Type::Text, Tr::tr("Stable id"), Tr::tr("A name for referring to this entry.")}.rare(),
            tagsField().rare(), definitionsField(), customPropertiesField()};
}

const Shape& statementShape() {
    static const Shape shape{
        Tr::tr("Verified statement"),
        std::vector<Field>{
            Field{"question", Type::Prose, Tr::tr("Question"), Tr::tr("Something that people ask of this data.")}
                .required(),
            {"answer", Type::Prose, Tr::tr("Answer"), Tr::tr("The answer that you vouch for.")}} +
            contextAnnotations()};
    return shape;
}

const Shape& constraintShape() {
    static const Shape shape{Tr::tr("Constraint"),
                             std::vector<Field>{Field{"constraint", Type::Prose, Tr::tr("Constraint"),
                                                      Tr::tr("What must not be done with this data.")}
                                                    .required()} +
                                 contextAnnotations()};
    return shape;
}

const Shape& contextShape() {
    static const Shape shape{Tr::tr("Guidance"),
                             {{"instructions", Type::Prose, Tr::tr("Instructions"),
                               Tr::tr("How an assistant or a newcomer should read this data.")},
                              {"verifiedStatements", Type::Maps, Tr::tr("Verified statements"),
                               Tr::tr("Questions with answers known to be right."), statementShape},
                              {"constraints", Type::Maps, Tr::tr("Constraints"),
                               Tr::tr("Uses that give wrong answers or are not allowed."), constraintShape}}};
    return shape;
}

const Shape& termsShape() {
    static const Shape shape{Tr::tr("Description"),
                             {{"purpose", Type::Prose, Tr::tr("Purpose"),
                               Tr::tr("What this data is and why it exists. Consumers read this first.")},
                              {"usage", Type::Prose, Tr::tr("Permitted use"),
                               Tr::tr("What consumers may do with it, and how it is best read.")},
                              {"limitations", Type::Prose, Tr::tr("Limitations"),
                               Tr::tr("What it must not be used for, and what it leaves out.")},
                              definitionsField(),
                              customPropertiesField()},
                             odps};
    return shape;
}

const Shape& memberShape() {
    constexpr Editions named = since(Edition::Odcs302) | odps;
    static const Shape shape{
        Tr::tr("Team member"),
        {Field{"username", Type::Text, Tr::tr("Email or user name"), Tr::tr("How to reach this person or group.")}
             .required(closedFrom31),
         Field{"name", Type::Text, Tr::tr("Name"), Tr::tr("The name to show.")}.in(named),
         Field{"role", Type::Text, Tr::tr("Role"), Tr::tr("The owner is the one who is told when a source changes.")}
             .suggesting({{"owner"}, {"data steward"}, {"data engineer"}, {"on call"}}),
         descriptionField().in(named).rare(),
         Field{"dateIn", Type::Date, Tr::tr("Joined"), Tr::tr("The first day in this role, as 2026-01-31.")}.rare(),
         Field{"dateOut", Type::Date, Tr::tr("Left"), Tr::tr("The last day in this role.")}.rare(),
         Field{"replacedByUsername", Type::Text, Tr::tr("Succeeded by"), Tr::tr("Who took over.")}.rare(), idField(),
         tagsField().in(closedFrom31).rare(), definitionsField().in(closedFrom31),
         customPropertiesField().in(closedFrom31)},
        closedFrom31};
    return shape;
}

const Shape& teamShape() {
    static const Shape shape{
        Tr::tr("Team"),
        {{"name", Type::Text, Tr::tr("Team name"), Tr::tr("Shown as the owner wherever this appears.")},
         descriptionField().rare(),
         {"members", Type::Maps, Tr::tr("Members"), Tr::tr("The people or groups who answer for it."), memberShape},
         idField(),
         tagsField().rare(),
         definitionsField(),
         customPropertiesField()}};
    return shape;
}

const Shape& supportShape() {
    static const Shape shape{
        Tr::tr("Support channel"),
        {Field{"channel", Type::Text, Tr::tr("Channel"), Tr::tr("Its name, such as #sales-data.")}.required(),
         Field{"url", Type::Text, Tr::tr("Link"), Tr::tr("A web address, or mailto: and an email address.")}.required(
             odcs30 | (odps - from11)),
         Field{"tool", Type::Text, Tr::tr("Tool"), Tr::tr("Where the conversation takes place.")}.suggesting(
             words("email slack teams discord googlechat ticket other")),
         Field{"scope", Type::Text, Tr::tr("Used for"), Tr::tr("Questions, announcements or reports of faults.")}
             .suggesting(words("interactive announcements issues notifications")),
         descriptionField().rare(),
         Field{"invitationUrl", Type::Text, Tr::tr("Invitation link"), Tr::tr("Where to ask to be let in.")}.rare(),
         idField(), tagsField().in(odps).rare(), definitionsField().in(odps), customPropertiesField().in(closedFrom31)},
        closedFrom31};
    return shape;
}

} // namespace

std::vector<Choice> words(const char* list, Editions editions) {
    std::vector<Choice> choices;
    for (const QString& word : QString(list).split(' '))
        choices.push_back({word, {}, editions});
    return choices;
}

std::vector<Choice> operator+(std::vector<Choice> first, const std::vector<Choice>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::vector<Field> operator+(std::vector<Field> first, const std::vector<Field>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::vector<const Field*> pointersTo(const std::vector<Field>& fields) {
    std::vector<const Field*> pointers;
    pointers.reserve(fields.size());
    for (const Field& field : fields)
        pointers.push_back(&field);
    return pointers;
}

Field idField() {
    return Field{"id", Type::Text, Tr::tr("Stable id"),
                 Tr::tr("Stays the same when the name changes. Letters, digits, - and _ only.")}
        .in(from31 | from11)
        .matching("^[A-Za-z0-9_-]+$")
        .rare();
}

Field descriptionField() {
    return {"description", Type::Prose, Tr::tr("Description"),
            Tr::tr("What it means, in words that a consumer understands.")};
}

Field tagsField() {
    return {"tags", Type::Texts, Tr::tr("Tags"), Tr::tr("Words to find and group it by.")};
}

Field definitionsField() {
    return Field{"authoritativeDefinitions", Type::Maps, Tr::tr("Definitions"),
                 Tr::tr("Links to the glossary, code or guide that has the last word."), definitionShape}
        .rare();
}

Field customPropertiesField() {
    return Field{"customProperties", Type::Maps, Tr::tr("Custom properties"),
                 Tr::tr("Anything else that your company or its tools record."), customPropertyShape}
        .rare();
}

Field synonymsField() {
    return Field{"synonyms", Type::Maps, Tr::tr("Synonyms"), Tr::tr("Other names that people search for."),
                 synonymShape}
        .in(from32 | from11)
        .rare();
}

std::vector<Field> contextFields(Editions editions) {
    const QString help = Tr::tr("Advice for assistants and newcomers who query this data.");
    return {Field{"context", Type::Map, Tr::tr("Guidance"), help, contextShape}.in(editions).rare(),
            Field{"context", Type::Prose, Tr::tr("Guidance"), help}.in(editions).rare()};
}

std::vector<Field> deprecationFields() {
    return {
        Field{"deprecated", Type::Boolean, Tr::tr("Deprecated"),
              Tr::tr("Still delivered, but consumers should move off it.")}
            .custom(everywhere - from32 - from11)
            .rare(),
        Field{"sunset", Type::Date, Tr::tr("Sunset"), Tr::tr("The day from which it may be removed, as 2026-01-31.")}
            .custom()
            .rare(),
        Field{"replacedBy", Type::Text, Tr::tr("Replaced by"), Tr::tr("What consumers should read instead.")}
            .custom()
            .rare()};
}

std::vector<Field> fundamentalFields(Editions standard) {
    const bool isContract = standard.has(Edition::Odcs31);
    return {
        Field{"apiVersion", Type::Text, Tr::tr("Standard"),
              Tr::tr("The version of the open standard that this file follows.")}
            .required()
            .rare()
            .oneOf(
                words(isContract ? "v3.2.0 v3.1.0 v3.0.2 v3.0.1 v3.0.0 v2.2.2 v2.2.1 v2.2.0" : "v1.1.0 v1.0.0 v0.9.0")),
        Field{"kind", Type::Text, Tr::tr("Kind"), Tr::tr("Tells tools what this file is.")}.required().oneOf(
            words(isContract ? "DataContract" : "DataProduct")),
        Field{"id", Type::Text, Tr::tr("Id"),
              Tr::tr("What other files refer to it by, such as sales.orders. It is the same in every version.")}
            .required(),
        {"name", Type::Text, Tr::tr("Name"), Tr::tr("The title that people see.")},
        Field{"version", Type::Text, Tr::tr("Version"),
              Tr::tr("Three numbers, such as 1.2.0. Publishing raises a contract's version for you.")}
            .required(odcs),
        Field{"status", Type::Text, Tr::tr("Status"),
              Tr::tr("Consumers can rely on it once it is active. A draft may change freely.")}
            .required(everywhere - from32 - from11)
            .suggesting({{"proposed", Tr::tr("Proposed")},
                         {"draft", Tr::tr("Draft")},
                         {"active", Tr::tr("Active")},
                         {"deprecated", Tr::tr("Deprecated")},
                         {"retired", Tr::tr("Retired")}}),
        {"domain", Type::Text, Tr::tr("Domain"), Tr::tr("The part of the business that owns it, such as sales.")},
        Field{"tenant", Type::Text, Tr::tr("Tenant"), Tr::tr("The company or brand that the data belongs to.")}.rare(),
        {"description", Type::Map, Tr::tr("Description"), Tr::tr("Purpose and terms of use."), termsShape},
        tagsField()};
}

std::vector<Field> peopleFields() {
    const QString help = Tr::tr("Who answers for it.");
    return {Field{"team", Type::Map, Tr::tr("Team"), help, teamShape}.in(from31 | from10),
            Field{"team", Type::Maps, Tr::tr("Members"), help, memberShape}.in(everywhere - from10),
            {"support", Type::Maps, Tr::tr("Support channels"),
             Tr::tr("Where consumers ask questions and report faults."), supportShape}};
}

} // namespace mw::standard
