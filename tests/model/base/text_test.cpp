#include "model/base/text.h"
#include "tests/support/check.h"

using namespace mw;

TEST_CASE("Text is recognised, read in any pieces and written back in each encoding", "[base][text]") {
    using enum QStringConverter::Encoding;
    const QString text = "id;é €;😀\n";
    for (const auto unicode : {Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE}) {
        for (const bool hasMark : {false, true}) {
            const TextEncoding encoding{unicode, hasMark};
            INFO(QStringConverter::nameForEncoding(unicode) << ' ' << hasMark);
            const QByteArray bytes = encodeText(text, encoding).value();
            CHECK(TextEncoding::of(bytes) == encoding);
            CHECK(decodeText(bytes) == text);
            for (qsizetype cut = 4; cut < bytes.size(); ++cut) {
                TextDecoder decoder(encoding);
                const QByteArray first = decoder.decode(bytes.left(cut)).toUtf8();
                CHECK(QString::fromUtf8(first + decoder.decode(bytes.mid(cut)).toUtf8()) == text);
            }
        }
    }
}

TEST_CASE("What is not Unicode is Windows-1252, for as long as that can hold it", "[base][text]") {
    const QByteArray bytes = "\x80 caf\xe9";
    const TextEncoding windows = TextEncoding::of(bytes);
    CHECK(windows.name() == "Windows-1252");
    CHECK(decodeText(bytes) == "€ café");
    CHECK(encodeText("€ café", windows) == bytes);
    CHECK_FALSE(encodeText("Łódź", windows));
    CHECK_FALSE(encodeText("Ã©", windows));
    CHECK(TextEncoding::ofStart(QByteArray("\0\0\0\x18"
                                           "ftyp",
                                           8))
              .isUtf8());
}
