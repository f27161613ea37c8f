#include "model/policy/masks.h"

#include "model/base/tr.h"
#include "model/contract/variables.h"

namespace mw::policy {

const QStringList& maskKeys() {
    static const QStringList keys{"show", "partial", "hash", "null", "remove"};
    return keys;
}

QString maskLabel(Mask mask) {
    return QStringList{Tr::tr("Shown"), Tr::tr("Partly hidden"), Tr::tr("Keyed hash"), Tr::tr("Hidden (NULL)"),
                       Tr::tr("Removed")}[int(mask)];
}

QString Masks::classNamed(const QString& word) {
    const QString plain = word.simplified().toLower();
    return plain == "pii" ? "personal" : plain;
}

Mask Masks::of(const QString& dataClass) const {
    return byClass.value(dataClass, dataClass == "public" || dataClass == "internal" ? Mask::Show : Mask::Null);
}

Classes Masks::classesOf(const Property& property, const Classes& ofGroup) const {
    Classes classes = ofGroup;
    if (!property.classification.trimmed().isEmpty())
        classes.classification = classNamed(property.classification);
    if (property.isTaggedPersonal || customProperty(property.node, "pii").isTrue())
        classes.tagged << "personal";
    for (const QString& tag : meantTexts(property.node["tags"]))
        if (byClass.contains(classNamed(tag)))
            classes.tagged << classNamed(tag);
    classes.tagged.removeDuplicates();
    return classes;
}

} // namespace mw::policy
