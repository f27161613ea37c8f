#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/exchange/export/writers.h"
#include "model/exchange/shape/protobuf_types.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>

#include <set>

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
    for (const QString& line : text.isEmpty() ? QStringList() : QString(text).remove(QChar(0)).split('\n'))
        comment += indent + ("// " + line.trimmed()).trimmed() + '\n';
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
            messages +=
                '\n' + protoComment(entity.description, {}) + message(name, entity.fields, entity.object->node, {});
        }
        const QStringList package = packageOf();
        QString imports;
        for (const QString& path : imports_)
            imports += "import \"" + path + "\";\n";
        if (!unnumbered_.isEmpty())
            losses_.add(
                Tr::tr(
                    "short field numbers; without the custom property protobufNumber, a number comes from the id or name"),
                unnumbered_.first() + (unnumbered_.size() > 1 ? ", …" : ""));
        return "syntax = \"proto3\";\n" + (package.isEmpty() ? QString() : "\npackage " + package.join('.') + ";\n") +
               (imports.isEmpty() ? imports : '\n' + imports) + messages;
    }

private:
    /// The names and nested declarations of one message.
    struct Scope {
        Identifiers names{true};
        Identifiers types;
        QString indent, nested;
    };

    /// The one that the messages were imported from, else the contract's id.
    QStringList packageOf() {
        const yaml::Node first = customProperty(job_.entities.front().object->node, "protobufPackage");
        for (const Entity& entity : job_.entities)
            if (const yaml::Node own = customProperty(entity.object->node, "protobufPackage");
                own.text() == first.text())
                losses_.keep(own.parent());
        QStringList parts;
        for (const QString& part : (first ? first.text() : job_.contract.id).split('.', Qt::SkipEmptyParts))
            parts << Identifiers().take(part);
        return parts;
    }

    QString reservations(yaml::Node owner, const QString& indent) {
        static const QRegularExpression numbers(R"(^\d+( to \d+)?\z)");
        const yaml::Node given = customProperty(owner, "protobufReserved");
        QString lines;
        for (const QString& entry : given.texts()) {
            if (!entry.contains(numbers) && !isPlainName(entry))
                return {};
            lines += indent + "reserved " + (isPlainName(entry) ? '"' + entry + '"' : entry) + ";\n";
        }
        losses_.keep(given.parent());
        return lines;
    }

    static QString oneofOf(const Field& field) {
        const QString name = field.customProperty("protobufOneof").text();
        const bool canBeMember = !field.required && field.type != LogicalType::Array && field.type != LogicalType::Map;
        return canBeMember && isPlainName(name) ? name : QString();
    }

    /// The members of a oneof stand together, where the first of them does.
    static QString grouped(const std::vector<Field>& fields, const QStringList& lines, const QString& indent) {
        QHash<QString, QString> members;
        for (qsizetype i = 0; i < lines.size(); ++i)
            members[oneofOf(fields[size_t(i)])] += lines[i];
        QString text;
        for (qsizetype i = 0; i < lines.size(); ++i) {
            const QString oneof = oneofOf(fields[size_t(i)]);
            if (oneof.isEmpty())
                text += lines[i];
            else if (members.contains(oneof))
                text += indent + "oneof " + oneof + " {\n" + members.take(oneof) + indent + "}\n";
        }
        return text;
    }

    QString message(const QString& name, const std::vector<Field>& fields, yaml::Node owner, const QString& indent) {
        Scope scope{.indent = indent + "  "};
        scope.names.reserve(fields);
        QStringList names;
        for (const Field& field : fields) {
            names << scope.names.take(field.name);
            scope.types.take(names.last());
            scope.types.take(typeNameOf(names.last()) + "Entry"); // What protoc calls a map's own type.
            losses_.renamed(field.name, names.last());
        }
        QStringList lines;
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
            const QString margin = scope.indent + (oneofOf(field).isEmpty() ? "" : "  ");
            lines << protoComment(field.description, margin) + margin + declaration(field, own, scope) + ' ' + own +
                         " = " + QString::number(number) + ";\n";
            losses_.keep(field, "description");
        }
        return indent + "message " + name + " {\n" + scope.nested + reservations(owner, scope.indent) +
               grouped(fields, lines, scope.indent) + indent + "}\n";
    }

    int numberOf(const Field& field) {
        if (const yaml::Node given = field.customProperty("protobufNumber")) {
            losses_.keep(given.parent());
            return given.text().toInt();
        }
        unnumbered_ << field.path;
        return stableNumber(field.property && !field.property->id.isEmpty() ? field.property->id : field.name);
    }

    QString declaration(const Field& field, const QString& name, Scope& scope) {
        if (field.type == LogicalType::Array && field.children.front().required)
            losses_.keep(field.children.front(), "required");
        else if (field.type == LogicalType::Array)
            losses_.add(Tr::tr("NULL in a list"), field.children.front().path);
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
        if (!oneofOf(field).isEmpty())
            losses_.keep(field.customProperty("protobufOneof").parent());
        return field.required || isMessage || !oneofOf(field).isEmpty() ? type : "optional " + type;
    }

    QString valueType(const Field& field, const QString& name, Scope& scope) {
        const bool isEnum = field.type == LogicalType::String && field.allowed && !field.allowed->isEmpty();
        if (field.children.empty() && !isEnum)
            return scalar(field);
        const QString typeName = scope.types.take(typeNameOf(name));
        if (isEnum) {
            scope.nested += enumeration(field, typeName, scope);
        } else if (field.type == LogicalType::Object) {
            scope.nested +=
                message(typeName, field.children, field.property ? field.property->node : yaml::Node(), scope.indent);
        } else {
            losses_.add(Tr::tr("a list or map directly in another, which is wrapped in a message"), field.path);
            Field inner = field;
            inner.name = "values";
            inner.property = nullptr;
            scope.nested += message(typeName, {inner}, {}, scope.indent);
        }
        return typeName;
    }

    QString enumeration(const Field& field, const QString& typeName, Scope& scope) {
        const yaml::Node given = field.customProperty("protobufValues");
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
        if (!lines.contains(0)) {
            add("unspecified", 0);
            losses_.add(Tr::tr("that an enum has no value for “not set”; one is added"), field.path);
        }
        const QString reserved =
            reservations(field.property ? field.property->node : yaml::Node(), scope.indent + "  ");
        return scope.indent + "enum " + typeName + " {\n" + lines[0] + text + reserved + scope.indent + "}\n";
    }

    /// The type that it was imported with, as long as that still holds the field's values.
    QString importedType(const Field& field) {
        static const QMap<QString, QString> encodings{{"sint32", "int32"},   {"sint64", "int64"},
                                                      {"sfixed32", "int32"}, {"sfixed64", "int64"},
                                                      {"fixed32", "uint32"}, {"fixed64", "uint64"}};
        const yaml::Node given = field.customProperty("protobufType");
        const QString file = protobufFileOf(given.text());
        const QString held = file.isEmpty() ? encodings.value(given.text()) : protobufScalarOf(given.text());
        if (held.isEmpty() || !holdSameValues(PhysicalType::parse(held), field.physical()))
            return {};
        losses_.keep(given.parent());
        if (file.isEmpty())
            return given.text();
        imports_.insert(file);
        return '.' + given.text();
    }

    static QString plainType(const PhysicalType& physical) {
        using enum PhysicalType::Family;
        if (physical.family == Integer && physical.bits <= 64)
            return (physical.isUnsigned ? "uint" : "int") + QString::number(std::max(32, physical.bits));
        if (physical.family == Float)
            return physical.bits == 32 ? "float" : "double";
        if (physical.family == Boolean || physical.family == Binary)
            return physical.family == Boolean ? "bool" : "bytes";
        return "string";
    }

    QString scalar(const Field& field) {
        const PhysicalType physical = field.physical();
        if (const QString imported = importedType(field); !imported.isEmpty())
            return imported;
        if (physical.family == PhysicalType::Family::Timestamp) {
            imports_.insert(protobufFileOf("google.protobuf.Timestamp"));
            losses_.compareType(field, "timestamptz");
            return ".google.protobuf.Timestamp";
        }
        const QString type = plainType(physical);
        if (type != "string")
            losses_.compareType(field, type);
        else if (physical.family != PhysicalType::Family::Text || physical.length)
            losses_.add(Tr::tr("the type %1, which becomes a string").arg(field.typeSpelling()), field.path);
        return type;
    }

    ExportJob& job_;
    Losses& losses_;
    std::set<QString> imports_;
    QStringList unnumbered_;
};

} // namespace

QByteArray writeProtobuf(ExportJob& job) {
    return ProtoWriter(job).file().toUtf8();
}

} // namespace mw::exchange
