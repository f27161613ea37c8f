#include "model/exchange/import/protobuf_editions.h"

#include <QRegularExpression>
#include <google/protobuf/descriptor.pb.h>

namespace mw::exchange {
namespace {

/// Takes the `features` out of an element's options, and gives what they say of presence.
template <class Element>
QString takePresence(Element& element) {
    QString presence;
    auto& options = *element.mutable_options()->mutable_uninterpreted_option();
    for (int i = options.size() - 1; i >= 0; --i) {
        const google::protobuf::UninterpretedOption& option = options[i];
        if (option.name(0).name_part() != "features")
            continue;
        static const QRegularExpression braced(R"(field_presence\s*:\s*(\w+))");
        const auto match = braced.match(QString::fromStdString(option.aggregate_value()));
        if (match.hasMatch())
            presence = match.captured(1);
        else if (option.name_size() == 2 && option.name(1).name_part() == "field_presence")
            presence = QString::fromStdString(option.identifier_value());
        options.DeleteSubrange(i, 1);
    }
    return presence;
}

void resolveEnum(google::protobuf::EnumDescriptorProto& choices) {
    takePresence(choices);
    for (auto& value : *choices.mutable_value())
        takePresence(value);
}

void resolveMessage(google::protobuf::DescriptorProto& message, const QString& scope, const QString& usual,
                    QSet<QString>& implicit) {
    const QString prefix = scope + QString::fromStdString(message.name()) + '.';
    takePresence(message);
    for (auto& field : *message.mutable_field()) {
        const QString own = takePresence(field);
        if (own == "LEGACY_REQUIRED")
            field.set_label(google::protobuf::FieldDescriptorProto::LABEL_REQUIRED);
        else if ((own.isEmpty() ? usual : own) == "IMPLICIT")
            implicit << prefix + QString::fromStdString(field.name());
    }
    for (auto& extension : *message.mutable_extension())
        takePresence(extension);
    for (auto& choices : *message.mutable_enum_type())
        resolveEnum(choices);
    for (auto& inner : *message.mutable_nested_type())
        resolveMessage(inner, prefix, usual, implicit);
}

} // namespace

std::optional<QString> editionAsProto3(QString text) {
    constexpr auto byLine = QRegularExpression::MultilineOption;
    static const QRegularExpression edition(R"(^[ \t]*edition[ \t]*=[ \t]*["']202[34]["'])", byLine);
    static const QRegularExpression visibility(R"(\b(export|local)[ \t]+(?=(message|enum)\s+\w+\s*\{))");
    static const QRegularExpression onlyForOptions(
        R"(\bimport[ \t]+(option[ \t]+"[^"\n]*"|"google/protobuf/\w+_features\.proto")[ \t]*;)");
    static const QRegularExpression reserved(R"((?:^|[;{])[ \t]*reserved\s+\K[A-Za-z_][\w\s,]*(?=;))", byLine);
    static const QRegularExpression word(R"((\w+))");
    if (!text.contains(edition))
        return std::nullopt;
    text.replace(edition, R"(syntax = "proto3")").remove(visibility).remove(onlyForOptions);
    QString restated;
    qsizetype done = 0;
    for (const auto& names : reserved.globalMatch(text)) {
        restated += text.mid(done, names.capturedStart() - done) + names.captured().replace(word, R"("\1")");
        done = names.capturedEnd();
    }
    return restated + text.mid(done);
}

QSet<QString> resolveEditionFeatures(google::protobuf::FileDescriptorProto& file) {
    file.set_syntax("proto2");
    const QString usual = takePresence(file);
    const QString scope = file.package().empty() ? QString() : QString::fromStdString(file.package()) + '.';
    QSet<QString> implicit;
    for (auto& message : *file.mutable_message_type())
        resolveMessage(message, scope, usual, implicit);
    for (auto& extension : *file.mutable_extension())
        takePresence(extension);
    for (auto& choices : *file.mutable_enum_type())
        resolveEnum(choices);
    return implicit;
}

} // namespace mw::exchange
