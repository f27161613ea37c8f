#pragma once

#include "model/contract/standard/standard.h"

namespace mw {

/// One page of the editor's forms.
struct Section {
    enum class Kind { Fields, Schema, Rules };
    QString id, title, purpose, icon;
    QStringList keys; ///< of the root's fields, in the order shown
    Kind kind = Kind::Fields;
};

std::vector<Section> sectionsOf(standard::Edition edition);

/// The index of the section that shows what is at the pointer.
int sectionAt(const std::vector<Section>& sections, yaml::Node root, const QString& pointer);

} // namespace mw
