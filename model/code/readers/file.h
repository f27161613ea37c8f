#pragma once

#include "model/cache/store.h"
#include "model/code/unit.h"

namespace mw::code {

/// A file that may be code. Snapshots share unchanged ones, and with them whatever was worked out from them.
struct File {
    enum class Role : quint8 {
        None,    ///< it turned out to be something else
        Read,    ///< `facts` says all
        Sql,     ///< this and the next two mean more inside a dbt project
        DbtYaml, ///< properties or profiles
        DbtProject,
        Definition ///< it is not searched, and may say what a table or an event holds
    };
    /// Why a snapshot has it.
    struct Use {
        bool isSearched = true;
        bool mayDefine = false;
        bool operator==(const Use&) const = default;
    };
    QString path;
    /// Of its content, whatever its line ends; empty when it could not be had.
    QByteArray id;
    Role role = Role::None;
    Use use;
    bool definesMacros = false;
    QString text;
    FactsPtr facts;
    Memo memo;
};
using FilePtr = std::shared_ptr<const File>;
/// Sorted by path.
using Files = std::vector<FilePtr>;

/// By its name alone.
bool mayBeCode(const QString& path);
/// Whether a file of this name could define a table or an event; and whether its name says that it is a schema.
bool mayDefine(const QString& path);
bool isNamedAsSchema(const QString& path);
/// Not in tests, fixtures, examples, docs, vendored and installed packages, build output or virtual environments.
bool isSearchedByDefault(const QString& path);
/// In bytes. Of a larger file, only that it is too large is known.
qint64 sizeLimitOf(const QString& path);

/// Throws only Cancelled.
FilePtr readCodeFile(const QString& path, const QByteArray& id, const QByteArray& bytes, File::Use use = {},
                     const cache::Store* store = nullptr);
FilePtr unreadableCodeFile(const QString& path, const QByteArray& id, const QString& problem, File::Use use = {});
/// A versioned migration, whose queries and updates read nothing once it has run. One that defines routines is none.
bool runsOnlyOnce(const File& file);
const File* findFile(const Files& files, const QString& path);

/// What each file says, given the others; null for one that is no code. It is worked out once for each content.
std::vector<FactsPtr> factsOf(const Files& files, const cache::Store* store = nullptr);

} // namespace mw::code
