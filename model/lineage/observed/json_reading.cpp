#include "model/lineage/observed/json_reading.h"

#include "model/base/phrase.h"
#include "model/base/text.h"

namespace mw::lineage {

qsizetype endOfRecord(const QByteArray& text, qsizetype start) {
    int depth = 0;
    bool quoted = false;
    for (qsizetype i = start; i < text.size(); ++i) {
        const char c = text[i];
        if (quoted) {
            if (c == '\n')
                return i + 1;
            i += c == '\\' ? 1 : 0;
            quoted = c != '"';
        } else if (c == '"') {
            quoted = true;
        } else if (c == '{' || c == '[') {
            if (++depth > deepestRecord)
                return -1;
        } else if (((c == '}' || c == ']') && --depth <= 0) || (c == '\n' && depth == 0)) {
            return i + 1;
        }
    }
    return text.size();
}

QByteArray jsonAsUtf8(const QByteArray& bytes) {
    const TextEncoding encoding = TextEncoding::ofStart(bytes);
    return encoding == TextEncoding() ? bytes : TextDecoder(encoding).decode(bytes).toUtf8();
}

const Record& member(const Record& record, const char* key) {
    static const Record nothing;
    const auto found = record.find(key);
    return found == record.end() ? nothing : *found;
}

QString textOf(const Record& record) {
    return record.is_string() ? QString::fromStdString(record.get_ref<const std::string&>()) : QString();
}

QString textOf(const Record& record, const char* key) {
    return textOf(member(record, key));
}

QStringList textsOf(const Record& array) {
    QStringList texts;
    for (const Record& item : array)
        if (item.is_string())
            texts << textOf(item);
    return texts;
}

Finding malformed(const Place& place, const Phrase& phrase) {
    return {"lineage/malformed-file", Severity::Error, place, phrase};
}

std::vector<PlacedRecord> readRecords(const QByteArray& bytes, const QString& file, std::vector<Finding>& findings) {
    const QByteArray text = jsonAsUtf8(bytes);
    qsizetype counted = 0;
    qsizetype lineStart = 0;
    int line = 1;
    const auto placeAt = [&](qsizetype offset) {
        for (; counted < std::min(offset, text.size()); ++counted)
            if (text[counted] == '\n') {
                ++line;
                lineStart = counted + 1;
            }
        return Place{file, line, int(QString::fromUtf8(text.mid(lineStart, counted - lineStart)).size()) + 1};
    };

    std::vector<PlacedRecord> records;
    for (qsizetype start = 0; start >= 0 && start < text.size() && findings.size() < 20;) {
        if (std::isspace(uchar(text[start]))) {
            ++start;
            continue;
        }
        const qsizetype end = endOfRecord(text, start);
        const Place place = placeAt(start);
        if (end < 0) {
            findings.push_back(malformed(place, Tr::phrase("The JSON nests too deeply. Generate the file again.")));
            break;
        }
        try {
            records.push_back({Record::parse(text.constData() + start, text.constData() + end), place});
            start = end;
        } catch (const Record::exception& error) {
            const auto* syntax = dynamic_cast<const Record::parse_error*>(&error);
            const qsizetype next = text.indexOf("\n{", start);
            const qsizetype at = start + (syntax ? qsizetype(syntax->byte) - 1 : 0);
            const QString cause = QString::fromUtf8(error.what()).section(" - ", 1).section("; last read", 0, 0);
            findings.push_back(
                malformed(placeAt(next < 0 ? at : std::min(at, next)),
                          Tr::phrase("This is not valid JSON (%1). Generate the file again.").arg(hint(cause))));
            start = next;
        }
    }
    if (records.empty() && findings.empty())
        findings.push_back(malformed({file, 1, 1}, Tr::phrase("The file is empty. Generate it again.")));
    return records;
}

} // namespace mw::lineage
