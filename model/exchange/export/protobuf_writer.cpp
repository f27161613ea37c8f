#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/exchange/export/writers.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace mw::exchange {
namespace {

constexpr int highestFieldNumber = (1 << 29) - 1;

/// A number that depends on nothing but the name, so that no other change to the contract can move it.
/// It lies above the numbers that Protobuf reserves and that people give by hand.
int stableNumber(const QString& name) {
    const QByteArray hash = QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256);
    return 20'000 + int(qFromBigEndian<quint32>(hash.constData()) % (highestFieldNumber - 20'000));
}

QString protoComment(const QString& text, const QString& indent) {
    QString comment;
    for (const QString& line : QString(text).remove(QChar(0)).split('\n', Qt::SkipEmptyParts))
        comment += indent + "// " + line.trimmed() + '\n';
    return comment;
}

class ProtoWriter {
public:
    explicit ProtoWriter(ExportJob& job) : job_(job), losses_(job.losses) {}

    QString file() {
        Identifiers names(true);
        QString messages;
        for (const Entity& entity : job_.entities) {
            const QString name = names.take(entity.name);
            losses_.renamed(entity.name, name);
            losses_.keep(entity.object->node, "description");
            messages += '\n' + protoComment(entity.description, {}) + message(name, entity.fields, {});
        }
        QStringList package;
        for (const QString& part : job_.contract.id.split('.', Qt::SkipEmptyParts))
            package << Identifiers().take(part);
        if (!unnumbered_.isEmpty())
            losses_.add(
                Tr::tr(
                    "short field numbers; without the custom property protobufNumber, a number comes from the id or name"),
                unnumbered_.first() + (unnumbered_.size() > 1 ? ", …" : ""));
        return "syntax = \"proto3\";\n" + (package.isEmpty() ? QString() : "\npackage " + package.join('.') + ";\n") +
               (usesTimestamps_ ? "\nimport \"google/protobuf/timestamp.proto\";\n" : "") + messages;
    }

private:
    /// The names and nested declarations of one message.
    struct Scope {
        Identifiers names{true};
        Identifiers types;
        QString indent, nested;
    };

    QString message(const QString& name, const std::vector<Field>& fields, const QString& indent) {
        Scope scope{.indent = indent + "  "};
        scope.names.reserve(fields);
        QStringList names;
        for (const Field& field : fields) {
            names << scope.names.take(field.name);
            scope.types.take(names.last());
            scope.types.take(typeNameOf(names.last()) + "Entry"); // What protoc calls a map's own type.
            losses_.renamed(field.name, names.last());
        }
        QString lines;
        QHash<int, QString> numbers;
        for (const Field& field : fields) {
            const QString own = names.takeFirst();
            const int number = numberOf(field);
            if (numbers.contains(number) || number < 1 || number > highestFieldNumber || number / 1000 == 19)
                throw Error(
                    Tr::tr(
                        "The field number %1 of “%2” is taken or not allowed. Give it another in the custom property protobufNumber.")
                        .arg(QString::number(number), field.path));
            numbers[number] = own;
            lines += protoComment(field.description, scope.indent) + scope.indent + declaration(field, own, scope) +
                     ' ' + own + " = " + QString::number(number) + ";\n";
            losses_.keep(field, "description");
        }
        return indent + "message " + name + " {\n" + scope.nested + lines + indent + "}\n";
    }

    int numberOf(const Field& field) {
        if (const yaml::Node given =
                field.property ? customProperty(field.property->node, "protobufNumber") : yaml::Node()) {
            losses_.keep(given.parent());
            return given.text().toInt();
        }
        unnumbered_ << field.path;
        return stableNumber(field.property && !field.property->id.isEmpty() ? field.property->id : field.name);
    }

    QString declaration(const Field& field, const QString& name, Scope& scope) {
        if (field.type == LogicalType::Array)
            return "repeated " + valueType(field.children.front(), name, scope);
        if (field.type == LogicalType::Map) {
            const Field& key = field.children.front();
            if (key.type != LogicalType::Integer && key.type != LogicalType::String)
                losses_.add(Tr::tr("map keys that are not text"), field.path);
            return "map<" + (key.physical().family == PhysicalType::Family::Integer ? scalar(key) : "string") + ", " +
                   valueType(field.children.back(), name, scope) + '>';
        }
        const QString type = valueType(field, name, scope);
        const bool isMessage = type.startsWith('.') || (field.type == LogicalType::Object && !field.children.empty());
        // A plain field always has a value. A message may always be absent.
        if (!isMessage)
            losses_.keep(field, "required");
        return field.required || isMessage ? type : "optional " + type;
    }

    QString valueType(const Field& field, const QString& name, Scope& scope) {
        const bool isEnum = field.type == LogicalType::String && field.allowed && !field.allowed->isEmpty();
        if (field.children.empty() && !isEnum)
            return scalar(field);
        const QString typeName = scope.types.take(typeNameOf(name));
        if (isEnum) {
            scope.nested += enumeration(field, typeName, scope);
        } else if (field.type == LogicalType::Object) {
            scope.nested += message(typeName, field.children, scope.indent);
        } else {
            losses_.add(Tr::tr("a list or map directly in another, which is wrapped in a message"), field.path);
            Field inner = field;
            inner.name = "values";
            inner.property = nullptr;
            scope.nested += message(typeName, {inner}, scope.indent);
        }
        return typeName;
    }

    QString enumeration(const Field& field, const QString& typeName, Scope& scope) {
        const yaml::Node given = field.property ? customProperty(field.property->node, "protobufValues") : yaml::Node();
        losses_.keep(given.parent());
        losses_.keepAllowed(field);
        Identifiers values(true);
        QMap<int, QString> lines;
        const auto add = [&](const QString& wanted, int number) {
            // Values share the scope of their message, so all but imported ones carry their type's name.
            const QString name =
                scope.types.take(values.take(given.child(wanted) ? wanted : (typeName + '_' + wanted).toUpper()));
            lines[number] = scope.indent + "  " + name + " = " + QString::number(number) + ";\n";
            return name;
        };
        QString text;
        for (const QString& value : *field.allowed) {
            int number = given.child(value) ? given.child(value).text().toInt() : stableNumber(value);
            while (lines.contains(number))
                ++number;
            losses_.renamed(value, add(value, number));
            text += number == 0 ? QString() : lines[number];
        }
        if (!lines.contains(0))
            add("unspecified", 0);
        return scope.indent + "enum " + typeName + " {\n" + lines[0] + text + scope.indent + "}\n";
    }

    QString scalar(const Field& field) {
        using enum PhysicalType::Family;
        const PhysicalType physical = field.physical();
        if (physical.family == Integer && physical.bits <= 64)
            return (physical.isUnsigned ? "uint" : "int") + QString::number(std::max(32, physical.bits));
        if (physical.family == Float)
            return physical.bits == 32 ? "float" : "double";
        if (physical.family == Boolean || physical.family == Binary)
            return physical.family == Boolean ? "bool" : "bytes";
        if (physical.family == Timestamp) {
            usesTimestamps_ = true;
            return ".google.protobuf.Timestamp";
        }
        if (physical.family != Text || physical.length)
            losses_.add(Tr::tr("the type %1, which becomes a string").arg(field.typeSpelling()), field.path);
        return "string";
    }

    ExportJob& job_;
    Losses& losses_;
    bool usesTimestamps_ = false;
    QStringList unnumbered_;
};

} // namespace

QByteArray writeProtobuf(ExportJob& job) {
    return ProtoWriter(job).file().toUtf8();
}

} // namespace mw::exchange
