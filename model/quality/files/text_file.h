#pragma once

#include <QByteArray>
#include <QStringDecoder>

struct gzFile_s;

namespace mw::quality {

enum class Encoding { Utf8, Utf16Le, Utf16Be, Windows1252 };

/// A text file, gzipped or not and in any common encoding, read as UTF-8 without a byte-order mark.
class TextFile {
public:
    enum class Look { AtStart, AtAll };
    /// Only a look at all of it can tell Windows-1252 whose first accent comes late. Throws when it is not text.
    explicit TextFile(const QString& path, Look look = Look::AtStart);
    ~TextFile();
    TextFile(const TextFile&) = delete;
    TextFile& operator=(const TextFile&) = delete;

    /// The next piece; empty at the end.
    QByteArray read();
    bool atEnd() const;
    /// Whether an engine that reads plain UTF-8 can be given the file as it is.
    bool isPlainUtf8() const { return encoding_ == Encoding::Utf8 && !hasMark_; }
    bool isGzipped() const;
    /// What is worth telling about how it is stored.
    QStringList notes() const;

private:
    QByteArray readBytes();
    void detectEncoding(Look look);

    QString path_;
    gzFile_s* file_ = nullptr;
    Encoding encoding_ = Encoding::Utf8;
    bool hasMark_ = false;
    QStringDecoder utf16_;
};

/// Bytes in any of the encodings that TextFile knows.
QString decodeText(const QByteArray& bytes);

} // namespace mw::quality
