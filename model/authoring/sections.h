#pragma once

#include "model/contract/standard/standard.h"
#include "model/policy/company_forms.h"

namespace mw {

/// One page of the editor's forms.
struct Section {
    enum class Kind { Fields, Schema, Rules };
    QString id, title, purpose, icon;
    QStringList keys; ///< of the root's fields, in the order shown
    Kind kind = Kind::Fields;
    /// It folds away while it is empty.
    bool isRare = false;

    bool isFilledIn(yaml::Node root, const std::vector<Section>& all) const;
};

std::vector<Section> sectionsOf(standard::Edition edition, const policy::CompanyForms& company = {});

/// The index of the section that shows what is at the pointer.
int sectionAt(const std::vector<Section>& sections, yaml::Node root, const QString& pointer);

} // namespace mw
