#pragma once

#include "model/base/error.h"
#include "model/code/unit.h"
#include "model/yaml/document.h"

#include <nlohmann/json.hpp>

/// One reader for each kind of file. Each is given text with plain line ends, gives nothing when that is of another
/// kind, and may throw an Error that says why it cannot be read.
namespace mw::code {

/// Plain or templated SQL, a SQLMesh model, or a Databricks notebook.
std::optional<Facts> readSqlFile(const QString& text);
/// A module, or a Databricks notebook.
std::optional<Facts> readPython(const QString& text);
std::optional<Facts> readJupyter(const QString& text);
std::optional<Facts> readDatabricksNotebook(const QString& text);
std::optional<Facts> readLookMl(const QString& text);
std::optional<Facts> readTmdl(const QString& text);
std::optional<Facts> readBim(const QString& text);
std::optional<Facts> readTableau(const QString& text);
std::optional<Facts> readCubeScript(const QString& text);
/// Of Cube, Metabase or Superset.
std::optional<Facts> readYamlExport(const QString& text);
Facts readCube(yaml::Node root);
Facts readMetabase(yaml::Node root);
Facts readSuperset(yaml::Node root);

/// SQL in which another tool fills in placeholders, such as `${name}` or `{{ name }}`.
void addTemplatedSql(const Text& sql, Unit& unit);
void addPython(const Text& source, Unit& unit);

Text scalarText(yaml::Node node);
Facts problemOf(const yaml::Document& document);

/// A query of named values from one source.
class Selection {
public:
    /// What the values call the source.
    static constexpr QStringView alias = u"source_table";

    void add(const Text& value, const QString& name);
    void addColumn(const QString& column, int line) { add(Text().appendAt(quoted(column), line), column); }
    /// `source` is a table's name, or a query in brackets.
    Text from(const Text& source) const;
    Text from(const QStringList& table, int line) const { return from(Text().appendAt(quoted(table), line)); }

private:
    Text values_;
};
Text inBrackets(const Text& query);

/// JSON without the members called `skipped`, which can tell where its strings stand if asked in the file's order.
class JsonFile {
public:
    JsonFile(const QString& text, const std::vector<std::string>& skipped);
    const nlohmann::json& root() const { return root_; }
    static const nlohmann::json& at(const nlohmann::json& object, const char* key);
    static QString stringAt(const nlohmann::json& object, const char* key);
    /// The value of the next member of this name: one string, or a list of them joined by `separator`.
    Text textAt(const nlohmann::json& object, const char* key, QStringView separator = {});

private:
    void moveTo(const std::string& piece);

    const std::string bytes_;
    nlohmann::json root_;
    size_t at_ = 0;
    int line_ = 1;
    int misses_ = 0;
};

} // namespace mw::code
