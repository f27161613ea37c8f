#include "model/contract/fix.h"

#include "model/base/error.h"
#include "model/contract/edits.h"
#include "model/contract/reader.h"

namespace mw {
namespace {

QString pointerOfElement(const yaml::Editor& editor, const QString& object, const QString& path) {
    const std::optional<Contract> contract = readContract(editor.document(), {});
    const SchemaObject* table = contract ? contract->findObject(object) : nullptr;
    const Element* element = table;
    if (table && !path.isEmpty())
        element = table->findProperty(path);
    if (!element)
        throw Error(Tr::tr("“%1” is no longer in the contract. Run the checks again.").arg(table ? path : object));
    return element->node.pointer();
}

void quoteComment(yaml::Editor& editor, const QString& pointer, const QString& comment) {
    const yaml::Document before = editor.document();
    const QByteArray written = comment.toUtf8();
    QByteArray text = before.text();
    const qsizetype at = text.indexOf(written, before.root().at(pointer).endOffset());
    if (at < 0)
        return;
    text.replace(at, written.size(), yaml::toYaml(comment).trimmed());
    editor = yaml::Editor(before.reparse(before.encode(text)));
}

/// ODCS 3.0 has no type for times, and none before 3.2 has one for maps.
QString logicalTypeKnownTo(yaml::Node root, const QString& type) {
    const bool isOdcs30 = root["apiVersion"].text().startsWith("v3.0");
    if (type == "map")
        return "object";
    if (isOdcs30 && type == "timestamp")
        return "date";
    if (isOdcs30 && type == "time")
        return "string";
    return type;
}

void addPropertyOnce(yaml::Editor& editor, const QString& element, yaml::Value property) {
    const yaml::Value* name = property.find("name");
    for (const yaml::Node known : editor.root().at(element + "/properties").items())
        if (name && known["name"].text() == name->text)
            return;
    if (yaml::Value* type = property.find("logicalType"))
        type->text = logicalTypeKnownTo(editor.root(), type->text);
    editor.set(element + "/properties/-", property);
}

void applyStep(yaml::Editor& editor, const FixStep& step) {
    QString pointer = step.pointer;
    if (step.object)
        pointer.prepend(pointerOfElement(editor, *step.object, step.property));
    switch (step.kind) {
    case FixStep::Kind::Set:
        return editor.set(pointer, step.value);
    case FixStep::Kind::SetIfWritten:
        if (editor.root().at(pointer))
            editor.set(pointer, step.value);
        return;
    case FixStep::Kind::Remove:
        return editor.remove(pointer);
    case FixStep::Kind::RenameKey:
        return editor.renameKey(pointer, step.name);
    case FixStep::Kind::SwapItems:
        return editor.move(pointer, 0, 1);
    case FixStep::Kind::SetCustomProperty:
        return setCustomProperty(editor, pointer, step.name, step.value);
    case FixStep::Kind::QuoteComment:
        return quoteComment(editor, pointer, step.name);
    case FixStep::Kind::AddProperty:
        return addPropertyOnce(editor, pointer, step.value);
    }
}

} // namespace

FixStep FixStep::within(const QString& objectName, const QString& propertyPath) const {
    FixStep step = *this;
    step.object = objectName;
    step.property = propertyPath;
    return step;
}

void Fix::apply(yaml::Editor& editor) const {
    for (const FixStep& step : steps)
        applyStep(editor, step);
}

yaml::Edit Fix::edit() const {
    return [fix = *this](yaml::Editor& editor) { fix.apply(editor); };
}

} // namespace mw
