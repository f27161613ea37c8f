#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/text.h"
#include "model/base/tr.h"
#include "model/exchange/import/readers.h"

#include <QDir>
#include <google/protobuf/compiler/importer.h>
#include <google/protobuf/descriptor.pb.h>
#include <google/protobuf/descriptor_database.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>

#include <list>

namespace mw::exchange {
namespace {

namespace pb = google::protobuf;

// The library changed its texts to views, and renamed its error callback, in version 22.
#if GOOGLE_PROTOBUF_VERSION >= 4022000
using ProtoText = absl::string_view;
#define PROTO_ERROR_CALLBACK RecordError
#else
using ProtoText = const std::string&;
#define PROTO_ERROR_CALLBACK AddError
#endif

template <class Text>
QString fromProto(const Text& text) {
    return QString::fromStdString(std::string(text));
}

/// Imports are looked for beside the file and in the folders above it, where a project's root usually is.
class ProtoFiles : public pb::compiler::SourceTree, public pb::compiler::MultiFileErrorCollector {
public:
    explicit ProtoFiles(const QDir& folder) : folder_(folder) {}

    pb::io::ZeroCopyInputStream* Open(ProtoText name) override {
        QDir folder = folder_;
        for (int level = 0; level < 8 && !QFileInfo(folder, fromProto(name)).isFile(); ++level)
            folder.cdUp();
        QFile file(folder.filePath(fromProto(name)));
        if (!file.open(QIODevice::ReadOnly)) {
            missing << fromProto(name);
            return nullptr;
        }
        const QByteArray& text = texts_.emplace_back(decodeText(file.read(yaml::maxBytes)).toUtf8());
        return new pb::io::ArrayInputStream(text.constData(), int(text.size()));
    }

    void PROTO_ERROR_CALLBACK(ProtoText file, int line, int column, ProtoText message) override {
        if (line >= 0)
            errors << Tr::tr("%1, line %2, column %3: %4")
                          .arg(fromProto(file), QString::number(line + 1), QString::number(column + 1),
                               fromProto(message));
    }

    QStringList errors, missing;

private:
    QDir folder_;
    std::list<QByteArray> texts_;
};

template <class Descriptor>
QString commentOf(const Descriptor& descriptor) {
    pb::SourceLocation location;
    descriptor.GetSourceLocation(&location);
    QStringList lines =
        fromProto(location.leading_comments.empty() ? location.trailing_comments : location.leading_comments)
            .split('\n');
    for (QString& line : lines)
        line = line.trimmed();
    return lines.join('\n').trimmed();
}

class ProtoReader {
public:
    explicit ProtoReader(Draft& draft) : draft_(draft), expansion_(draft.notes) {}

    void read(const pb::FileDescriptor& file) {
        std::vector<Field> messages;
        for (int i = 0; i < file.message_type_count(); ++i) {
            current_ = file.message_type(i);
            messages.push_back(readMessage(*current_));
        }
        // A message that is only ever a part of others is no table of its own.
        const bool allAreParts =
            std::ranges::all_of(messages, [&](const Field& message) { return parts_.contains(message.name); });
        for (Field& message : messages)
            if (allAreParts || !parts_.contains(message.name))
                draft_.entities.push_back({.name = message.name.section('.', -1),
                                           .physicalType = "message",
                                           .description = message.description,
                                           .fields = std::move(message.children)});
        if (file.service_count() > 0)
            leftOut_.add(Tr::tr("services"), fromProto(file.service(0)->name()));
        draft_.notes += leftOut_.notes();
    }

private:
    Field readMessage(const pb::Descriptor& message) {
        static const QMap<QString, QString> known{
            {"Timestamp", "timestamptz"}, {"Date", "date"},          {"TimeOfDay", "time"},     {"Decimal", "decimal"},
            {"StringValue", "string"},    {"BytesValue", "bytes"},   {"BoolValue", "bool"},     {"Int32Value", "int32"},
            {"Int64Value", "int64"},      {"UInt32Value", "uint32"}, {"UInt64Value", "uint64"}, {"FloatValue", "float"},
            {"DoubleValue", "double"},    {"Struct", "json"},        {"Value", "json"},         {"Duration", "string"}};
        const QString name = fromProto(message.full_name());
        if (name.startsWith("google.") && known.contains(name.section('.', -1)))
            return scalarField(known[name.section('.', -1)]);
        if (&message != current_)
            parts_ << name;
        return expansion_.into(name, [&] {
            Field record{
                .name = name, .type = LogicalType::Object, .physicalType = "struct", .description = commentOf(message)};
            for (int i = 0; i < message.field_count(); ++i)
                record.children.push_back(readField(*message.field(i)));
            return record;
        });
    }

    Field readValue(const pb::FieldDescriptor& field) {
        if (field.message_type()) {
            Field message = readMessage(*field.message_type());
            message.name.clear();
            return message;
        }
        const pb::EnumDescriptor* choices = field.enum_type();
        if (!choices)
            return scalarField(fromProto(field.cpp_type() == pb::FieldDescriptor::CPPTYPE_STRING
                                             ? std::string(field.type_name())
                                             : std::string(field.cpp_type_name())));
        Field value{.type = LogicalType::String, .physicalType = "enum", .allowed = QStringList()};
        yaml::Value numbers;
        for (int i = 0; i < choices->value_count(); ++i) {
            *value.allowed << fromProto(choices->value(i)->name());
            numbers.set(value.allowed->last(), yaml::Value::number(choices->value(i)->number()));
        }
        value.custom.set("protobufValues", numbers);
        return value;
    }

    Field readField(const pb::FieldDescriptor& descriptor) {
        Field field = descriptor.is_map() ? mapOf(readValue(*descriptor.message_type()->field(0)),
                                                  readValue(*descriptor.message_type()->field(1)))
                                          : readValue(descriptor);
        if (descriptor.is_repeated() && !descriptor.is_map()) {
            field.required = true;
            field = arrayOf(field);
        }
        field.name = fromProto(descriptor.name());
        field.required = descriptor.is_required() || (!descriptor.is_repeated() && !descriptor.has_presence());
        if (const QString comment = commentOf(descriptor); !comment.isEmpty())
            field.description = comment;
        field.custom.set("protobufNumber", yaml::Value::number(descriptor.number()));
        if (descriptor.real_containing_oneof())
            leftOut_.add(Tr::tr("that only one of a oneof's fields is set"),
                         fromProto(descriptor.real_containing_oneof()->full_name()));
        if (descriptor.has_default_value())
            leftOut_.add("default", fromProto(descriptor.full_name()));
        return field;
    }

    Draft& draft_;
    Expansion expansion_;
    const pb::Descriptor* current_ = nullptr;
    QSet<QString> parts_;
    LeftOut leftOut_;
};

} // namespace

Draft readProtobuf(const ImportRequest& request) {
    const QFileInfo source(request.source);
    readFile(request.source, yaml::maxBytes);
    // Unknown types are let through only when an import is missing; otherwise they are mistakes.
    for (const bool isLenient : {false, true}) {
        ProtoFiles files(source.absoluteDir());
        pb::compiler::SourceTreeDescriptorDatabase written(&files);
        written.RecordErrorsTo(&files);
        pb::DescriptorPoolDatabase builtIn(*pb::DescriptorPool::generated_pool());
        pb::MergedDescriptorDatabase all(&builtIn, &written);
        pb::DescriptorPool pool(&all, written.GetValidationErrorCollector());
        if (isLenient)
            pool.AllowUnknownDependencies();
        if (const pb::FileDescriptor* file = pool.FindFileByName(source.fileName().toStdString());
            file && (isLenient || files.errors.isEmpty())) {
            Draft draft;
            if (isLenient)
                draft.notes << Tr::tr("These imports were not found, so their types are objects without fields: %1.")
                                   .arg(someOf(files.missing));
            ProtoReader(draft).read(*file);
            return draft;
        }
        if (isLenient || files.missing.isEmpty())
            throw Error(files.errors.value(
                0, Tr::tr("%1 is no Protobuf file. Check the file and the format.").arg(request.source)));
    }
    return {};
}

} // namespace mw::exchange
