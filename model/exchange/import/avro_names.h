#pragma once

#include "model/yaml/document.h"

#include <QHash>
#include <QSet>

#include <functional>
#include <optional>

namespace mw::exchange {

/// The records, enums and fixed types of an Avro file, by their full names.
class AvroNames {
public:
    /// Gives the files that may define a type of this simple name.
    using Neighbours = std::function<std::vector<yaml::Document>(const QString& name)>;
    /// Throws when a type has no name.
    AvroNames(QString path, yaml::Node root, Neighbours neighbours);

    static QString fullName(yaml::Node type, const QString& space);
    static QString spaceOf(const QString& name);
    static bool isPrimitive(const QString& kind);

    /// The full name and the definition of the type that `reference` names. Throws when there is none.
    std::pair<QString, yaml::Node> find(yaml::Node reference, const QString& space);
    bool isOfOtherFile(const QString& name) const { return !own_.contains(name); }
    /// The type with explicit namespaces, and the definition of all that it names but the records `around` it.
    /// Nothing when it nests too deep, or when the file has needed too many such copies.
    std::optional<yaml::Value> standalone(yaml::Node type, const QString& space, const QStringList& around);

private:
    struct Copy {
        QSet<QString> defined;
        int depth = 0;
        bool isCutOff = false;
    };
    void learn(yaml::Node type, QString space);
    /// Its full name, once the neighbours have been asked too; empty when nothing defines it.
    QString resolve(const QString& written, const QString& space);
    yaml::Value copyOf(yaml::Node type, const QString& space, Copy& copy);
    yaml::Value definitionOf(yaml::Node type, const QString& name, Copy& copy);

    QString path_;
    QHash<QString, yaml::Node> named_;
    QSet<QString> own_, asked_;
    Neighbours neighbours_;
    std::vector<yaml::Document> others_;
    int copied_ = 0;
};

} // namespace mw::exchange
