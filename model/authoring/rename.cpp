#include "model/authoring/rename.h"

#include "model/authoring/field_edits.h"
#include "model/authoring/mentions.h"
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/contract/reader.h"
#include "model/contract/variables.h"
#include "model/sql/script.h"

#include <QDir>
#include <QRegularExpression>

namespace mw {
namespace {

using yaml::Node;

QStringList namesOf(const Target& target) {
    return QStringList(target.object->name) +
           (target.property != nullptr ? QString(target.property->path).remove("[]").split('.') : QStringList());
}

bool liesWithin(const Target& inner, const Target& outer) {
    return inner.contract == outer.contract && inner.object == outer.object &&
           namesOf(inner).mid(0, namesOf(outer).size()) == namesOf(outer);
}

/// The reference with the renamed step replaced. Steps are counted from the end, since the start has many spellings.
QString reworded(const QString& written, const Target& meant, const Target& renamed, const QString& from,
                 const QString& to) {
    const QRegularExpression step(R"((?:(?<![^./\s])|(?<=:-)))" + QRegularExpression::escape(from) +
                                  R"((?![^./\[\s}]))");
    const qsizetype later = namesOf(meant).mid(namesOf(renamed).size()).count(from);
    QStringList references = written.split(',');
    for (QString& reference : references) {
        std::vector<qsizetype> places;
        for (const auto& match : step.globalMatch(reference))
            places.push_back(match.capturedStart());
        const bool isThisOne =
            references.size() == 1 || liesWithin(resolveWithin(*meant.contract, reference).matches.empty()
                                                     ? Target()
                                                     : resolveWithin(*meant.contract, reference).matches.front(),
                                                 renamed);
        // In `<id>.<property>` a table's name occurs only as part of the id.
        if (isThisOne && qsizetype(places.size()) > later) {
            const qsizetype place = places[places.size() - 1 - size_t(later)];
            if (meant.contract->id == from || !reference.startsWith(meant.contract->id + '.') ||
                place > meant.contract->id.size())
                reference.replace(place, from.size(), to);
        }
    }
    return references.join(',');
}

void renameInQueries(yaml::Editor& editor, const Target& target, const QString& from, const QString& to,
                     Node spared = {}) {
    const auto rewrite = [&](Node sql) {
        if (sql.isScalar() && !(spared && yaml::isWithin(sql.pointer(), spared.pointer())))
            editor.set(sql.pointer(), sql::withColumnRenamed(sql.text(), from, to));
    };
    std::vector<const Element*> elements{target.object};
    std::ranges::copy(target.object->allProperties(), std::back_inserter(elements));
    for (const Element* element : elements) {
        for (const QualityRule& rule : element->quality) {
            rewrite(rule.node["query"]);
            for (const char* key : {"measures", "groupBy"})
                std::ranges::for_each(rule.node["implementation"][key].items(), rewrite);
        }
    }
}

const Element& elementAt(const Target& target) {
    return target.property != nullptr ? static_cast<const Element&>(*target.property) : *target.object;
}

Target renamable(const Mesh& mesh, const QString& file, const QString& pointer) {
    const MeshFile* home = mesh.file(file);
    const Target target = home != nullptr && home->contract ? targetAt(*home->contract, pointer) : Target();
    if (target.contract == nullptr || !target.contract->isNative())
        throw Error(Tr::tr("There is no table or column at %1 in %2.").arg(pointer, file));
    return target;
}

yaml::Editor withMentionsRenamed(const Mesh& mesh, const MeshFile& file, const Target& target, const QString& name) {
    const Element& element = elementAt(target);
    yaml::Editor::Texts texts;
    for (const Mention& mention :
         element.name.isEmpty() ? std::vector<Mention>() : mentionsIn(mesh, file, element.name)) {
        // The standard's form with slashes names ids, which do not change.
        const bool namesId = mention.text.text().contains('/') && element.id == element.name;
        if (liesWithin(mention.target, target) && !namesId)
            texts[mention.text.pointer()] = reworded(mention.text.text(), mention.target, target, element.name, name);
    }
    yaml::Editor editor(file.document);
    editor.setTexts(texts);
    return editor;
}

} // namespace

Target targetAt(const Contract& contract, const QString& pointer) {
    const Node node = contract.node.at(pointer);
    for (const SchemaObject& object : contract.objects) {
        if (object.node == node)
            return {&contract, &object};
        for (const Property* property : object.allProperties())
            if (property->node == node)
                return {&contract, &object, property};
    }
    return {};
}

FileChange withRenamed(const Mesh& mesh, const QString& file, const QString& pointer, const QString& name) {
    const Target target = renamable(mesh, file, pointer);
    const Element& element = elementAt(target);
    if (name.isEmpty())
        throw Error(Tr::tr("A name cannot be empty."));
    for (const Node sibling : element.node.parent().items())
        if (sibling != element.node && meantText(sibling["name"]) == name)
            throw Error(Tr::tr("“%1” exists already. Choose another name.").arg(name));
    yaml::Editor editor = withMentionsRenamed(mesh, *mesh.file(file), target, name);
    if (element.physicalName.isEmpty() && !element.name.isEmpty() && namesOf(target).size() <= 2)
        renameInQueries(editor, target, element.name, name);
    writeKey(editor, pointer, "name", name);
    return {file, editor.bytes()};
}

std::vector<FileChange> referencesRenamed(const Mesh& mesh, const QString& file, const QString& pointer,
                                          const QString& name) {
    const Target target = renamable(mesh, file, pointer);
    std::vector<FileChange> others;
    for (const auto& each : mesh.files()) {
        if (each->path == file || each->asset() == nullptr || !each->asset()->isNative() ||
            !each->document.text().contains(elementAt(target).name.toUtf8()))
            continue;
        if (const QByteArray bytes = withMentionsRenamed(mesh, *each, target, name).bytes();
            bytes != each->document.bytes())
            others.push_back({each->path, bytes});
    }
    return others;
}

FileChange withMentionsOfOldName(const Mesh& mesh, const QString& file, const QString& pointer, const QString& old) {
    const Target target = renamable(mesh, file, pointer);
    const Element& element = elementAt(target);
    yaml::Editor editor(target.contract->document);
    for (const Mention& mention : mentionsIn(mesh, *mesh.file(file), element.name)) {
        const bool namesSuccessor = mention.text.parent()["property"].utf8() == "replacedBy";
        if (liesWithin(mention.target, target) && !namesSuccessor && !yaml::isWithin(mention.text.pointer(), pointer))
            editor.set(mention.text.pointer(),
                       reworded(mention.text.text(), mention.target, target, element.name, old));
    }
    if (element.physicalName.isEmpty() && target.property != nullptr && namesOf(target).size() == 2)
        renameInQueries(editor, target, element.name, old, element.node);
    return {file, editor.bytes()};
}

void keepNameInData(yaml::Editor& editor, const QString& pointer, const QString& stored) {
    const Contract contract = readContract(editor.document(), {}).value();
    const Target target = targetAt(contract, pointer);
    if (namesOf(target).size() <= 2)
        renameInQueries(editor, target, elementAt(target).storedName(), stored);
    writeKey(editor, pointer, "physicalName", stored);
}

QString pointerByNames(const Target& target) {
    QString pointer = "/schema/" + (target.object->id.isEmpty() ? target.object->name : target.object->id);
    QStringList steps = namesOf(target).mid(1);
    if (target.property != nullptr && !target.property->id.isEmpty())
        steps.last() = target.property->id;
    for (const QString& step : steps)
        pointer += "/properties/" + step;
    return pointer;
}

QString foreignKeyText(const Contract& from, const Target& target) {
    static const QRegularExpression shorthand(R"(^[A-Za-z_]\w*\.[A-Za-z_]\w*$)");
    const QString dotted = namesOf(target).join('.');
    if (target.contract == &from && dotted.contains(shorthand))
        return dotted;
    const QString pointer = pointerByNames(target);
    if (target.contract == &from)
        return pointer;
    // The standard's pattern admits only files that end in .yaml, and from 3.2 on in .yml.
    const QString& file = target.contract->file;
    const bool isAdmitted = file.endsWith(".yaml") || (file.endsWith(".yml") && from.apiVersion >= Version{3, 2});
    return isAdmitted ? pathInRepository(file) + '#' + pointer : dotted;
}

} // namespace mw
