#include "model/authoring/plain_text.h"

#include "model/yaml/difference.h"
#include "model/yaml/encoding.h"

namespace mw {
namespace {

/// The byte that lies `units` shown UTF-16 units after `at`.
qsizetype advanceShown(const QByteArray& text, qsizetype at, qsizetype units) {
    while (units > 0 && at < text.size()) {
        const auto lead = uchar(text[at]);
        const bool isPair = lead == '\r' && at + 1 < text.size() && text[at + 1] == '\n';
        at += lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 || isPair ? 2 : 1;
        units -= lead >= 0xF0 ? 2 : 1;
    }
    return std::min(at, text.size());
}

} // namespace

QString shownText(const QByteArray& bytes) {
    QString text = QString::fromUtf8(yaml::Encoding::of(bytes).decode(bytes));
    // A text box breaks the line at these too.
    return text.replace("\r\n", "\n").replace('\r', '\n').replace(QChar::ParagraphSeparator, '\n');
}

QByteArray withShownChange(const QByteArray& bytes, const QString& before, const QString& after) {
    auto [prefix, suffix] = yaml::commonEnds(before, after);
    prefix -= prefix > 0 && before[prefix - 1].isHighSurrogate() ? 1 : 0;
    suffix -= suffix > 0 && before[before.size() - suffix].isLowSurrogate() ? 1 : 0;
    const yaml::Encoding encoding = yaml::Encoding::of(bytes);
    QByteArray text = encoding.decode(bytes);
    const qsizetype from = advanceShown(text, text.startsWith("\xEF\xBB\xBF") ? 3 : 0, prefix);
    const qsizetype to = advanceShown(text, from, before.size() - prefix - suffix);
    QByteArray inserted = QStringView(after).mid(prefix, after.size() - prefix - suffix).toUtf8();
    if (const qsizetype near = std::max(text.indexOf('\n', from), text.lastIndexOf('\n', from));
        near > 0 && text[near - 1] == '\r')
        inserted.replace("\n", "\r\n");
    return encoding.encode(text.replace(from, to - from, inserted));
}

} // namespace mw
