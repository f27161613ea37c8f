#pragma once

#include "model/drift/definition.h"
#include "model/drift/migrations.h"
#include "model/mesh/mesh.h"

namespace mw::drift {

/// Reads the definitions in a mesh's code, each once and only when it is asked for. Any thread may use it.
class Sources {
public:
    static const Sources& of(const Mesh& mesh);
    explicit Sources(const Mesh& mesh);

    /// One for each model, with one table.
    const std::vector<SourcePtr>& models() const { return models_; }
    /// The scripts, series of migrations and schemas that may define something with one of these folded names.
    std::vector<SourcePtr> defining(const std::function<bool(const QString& name)>& isWanted) const;
    /// What these files of the mesh define. Their migrations count as one series.
    std::vector<SourcePtr> in(const QStringList& paths) const;
    /// The source that is at this place, as one of another snapshot was.
    std::vector<SourcePtr> at(const Source& other) const;

private:
    bool isScript(const code::File& file) const;
    SourcePtr readScripts(const Series& series) const;
    SourcePtr readSchema(const code::File& file) const;

    const Mesh& mesh_;
    std::vector<SourcePtr> models_;
    QMultiHash<QString, SourcePtr> modelsByFile_;
    std::vector<Series> series_;
    std::vector<const code::File*> schemas_;
    QStringList avroFiles_;
};

} // namespace mw::drift
