#include "model/code/readers/readers.h"

#include "model/base/tr.h"

namespace mw::code {

std::optional<Facts> readYamlExport(const QString& text) {
    const auto hasKey = [&](QStringView key) {
        for (qsizetype at = text.indexOf(key); at >= 0; at = text.indexOf(key, at + 1))
            if (at == 0 || text[at - 1] == u'\n')
                return true;
        return false;
    };
    Facts (*read)(yaml::Node) = nullptr;
    if (hasKey(u"cubes:"))
        read = readCube;
    else if (hasKey(u"serdes/meta:"))
        read = readMetabase;
    else if (hasKey(u"database_uuid:") || hasKey(u"dataset_uuid:"))
        read = readSuperset;
    else
        return std::nullopt;
    const yaml::Document document = yaml::Document::parse(text.toUtf8());
    return document.error() ? problemOf(document) : read(document.root());
}

Text scalarText(yaml::Node node) {
    if (!node.isScalar())
        return {};
    const int line = node.position().line;
    return node.written().startsWith('|') ? Text(node.text(), line + 1) : Text().appendAt(node.text(), line);
}

Facts problemOf(const yaml::Document& document) {
    return {.problem = document.error()->message(), .problemLine = document.error()->position.line};
}

void Selection::add(const Text& value, const QString& name) {
    if (value.string().trimmed().isEmpty())
        return;
    values_ << (values_.isEmpty() ? u"" : u",\n") << inBrackets(value);
    if (!name.isEmpty())
        values_ << u" as " << quoted(name);
}

Text Selection::from(const Text& source) const {
    Text query;
    query.appendAt(u"select ", source.lineAt(0)) << (values_.isEmpty() ? Text().appendAt(u"1", 0) : values_);
    return query << u"\nfrom " << source << u"\nas " << alias;
}

Text inBrackets(const Text& query) {
    qsizetype length = query.string().size();
    while (length > 0 && (query.string()[length - 1].isSpace() || query.string()[length - 1] == u';'))
        --length;
    // Its last line may be a comment.
    return Text().appendAt(u"(", query.lineAt(0)) << query.mid(0, length) << u"\n)";
}

JsonFile::JsonFile(const QString& text, const std::vector<std::string>& skipped) : bytes_(text.toStdString()) {
    using Event = nlohmann::json::parse_event_t;
    const auto keeps = [&](int depth, Event event, const nlohmann::json& parsed) {
        if (depth > yaml::maxDepth)
            throw Error(Tr::tr("The JSON nests too deeply. Generate the file again."));
        return event != Event::key || std::ranges::count(skipped, parsed.get_ref<const std::string&>()) == 0;
    };
    root_ = nlohmann::json::parse(bytes_, keeps, false);
    if (!root_.is_object())
        throw Error(Tr::tr("It is not valid JSON. Save it again from the program that made it."));
}

const nlohmann::json& JsonFile::at(const nlohmann::json& object, const char* key) {
    static const nlohmann::json nothing;
    const auto found = object.find(key);
    return found == object.end() ? nothing : *found;
}

QString JsonFile::stringAt(const nlohmann::json& object, const char* key) {
    const nlohmann::json& value = at(object, key);
    return value.is_string() ? QString::fromStdString(value.get_ref<const std::string&>()) : QString();
}

/// A string may be escaped otherwise than it would be here, and then keeps the line before it.
void JsonFile::moveTo(const std::string& piece) {
    constexpr int mostMisses = 50;
    const size_t found = misses_ < mostMisses ? bytes_.find(piece, at_) : std::string::npos;
    if (found == std::string::npos) {
        ++misses_;
        return;
    }
    line_ += int(std::count(bytes_.begin() + qsizetype(at_), bytes_.begin() + qsizetype(found), '\n'));
    at_ = found + piece.size();
}

Text JsonFile::textAt(const nlohmann::json& object, const char* key, QStringView separator) {
    Text text;
    if (object.contains(key))
        moveTo('"' + std::string(key) + '"');
    for (const nlohmann::json& piece : at(object, key)) {
        if (!piece.is_string())
            continue;
        const std::string written = piece.dump();
        const auto isEscapable = [](char c) {
            return uchar(c) > 126 || std::string_view("\\<>&'/").find(c) != std::string::npos;
        };
        moveTo({written.begin(), std::find_if(written.begin(), written.end(), isEscapable)});
        text.appendAt(QString::fromStdString(piece.get_ref<const std::string&>()), line_) << separator;
        // Over the rest of the string, which is on one line.
        if (bytes_.size() > at_ && std::ssize(at(object, key)) > 1 && line_ > 1)
            at_ = std::min(bytes_.find('\n', at_), bytes_.size());
    }
    return text;
}

} // namespace mw::code
