#pragma once

#include "model/code/jinja/template.h"
#include "model/code/jinja/value.h"
#include "model/code/unit.h"

namespace mw::jinja {

/// What a template can use besides its own text.
struct Surroundings {
    QString project;
    Macros macros;
    QHash<QString, Value> vars;
    /// For the name of each declared table, its sources.
    QMultiHash<QString, QString> sources;
};

struct Rendering {
    /// Between them, they go through every branch.
    std::vector<code::Text> variants;
    /// The queries and the tables that it hands to macros that are not known.
    code::Text sideSql;
    std::vector<code::WholeRead> wholeReads;
    /// What it gives to dbt's `config`.
    QHash<QString, Value> config;

    /// Adds all that it reads to the unit.
    void addTo(code::Unit& unit) const;
};

/// `self` is the model that `this` stands for. Throws sql::TooComplex or Cancelled.
Rendering render(const Nodes& nodes, const Surroundings& surroundings = {}, const QString& self = {});
/// The variants of any text, with or without tags.
std::vector<code::Text> variantsOf(const code::Text& text, const Surroundings& surroundings = {});

} // namespace mw::jinja
