#pragma once

#include "model/code/jinja/render.h"
#include "model/code/readers/file.h"
#include "model/yaml/document.h"

namespace mw::code {

/// A dbt project as its files show it, without dbt.
class DbtFolder {
public:
    /// For each file, the project that it lies in; null outside any.
    static std::vector<std::shared_ptr<const DbtFolder>> ofEach(const Files& files);

    /// `inputs` are its YAML files and those with macros.
    DbtFolder(const File& project, const Files& inputs, QByteArray id);

    /// Changes with everything besides a file's own text that `read` depends on.
    const QByteArray& id() const { return id_; }
    /// Throws sql::TooComplex or Cancelled.
    std::optional<Facts> read(const File& file) const;

private:
    using Config = QHash<QString, jinja::Value>;
    void readVars(yaml::Node vars);
    void readDescriptions(yaml::Node root);
    bool liesIn(const QString& path, const char* setting, const char* usual) const;
    Config configOf(const char* section, const QString& path, const QString& name) const;
    std::optional<Unit> modelOf(Kind kind, const QString& path, const QString& name, const jinja::Nodes& nodes) const;

    QByteArray id_;
    QString folder_;
    yaml::Document settings_;
    Files macroFiles_;
    jinja::Surroundings surroundings_;
    const sql::Dialect* dialect_ = nullptr;
    QHash<QString, Config> described_;
    QHash<QString, Owner> groups_;
    /// The further names of the file that holds a version of a model.
    QMultiHash<QString, QString> versionNames_;
};

/// The sources, exposures, snapshots, semantic models and metrics in a YAML file.
/// SQL that dbt runs before or after something.
void addDbtHook(const Text& sql, const jinja::Surroundings& surroundings, Unit& unit);
Facts readDbtProperties(yaml::Node root, const jinja::Surroundings& surroundings);
/// From `group`, `owner` and `meta`.
Owner dbtOwnerOf(const QHash<QString, jinja::Value>& config);
/// Adds the keys of a map, with those under `config`, and without their `+`.
void addDbtConfig(yaml::Node map, QHash<QString, jinja::Value>& config);
jinja::Value jinjaValueOf(yaml::Node node, const jinja::Surroundings& surroundings = {});

} // namespace mw::code
