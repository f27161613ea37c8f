#include "model/quality/files/text_file.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/yaml/encoding.h"

#include <QFile>
#include <QFileInfo>
#include <zlib.h>

namespace mw::quality {
namespace {

constexpr int pieceSize = 256 << 10;

/// UTF-16 shows by its mark, or by the zero in every ASCII character.
Encoding wideEncoding(const QByteArray& start) {
    if (start.startsWith("\xff\xfe") || (start.size() > 3 && start[0] != 0 && start[1] == 0 && start[3] == 0))
        return Encoding::Utf16Le;
    if (start.startsWith("\xfe\xff") || (start.size() > 3 && start[0] == 0 && start[1] != 0 && start[2] == 0))
        return Encoding::Utf16Be;
    return Encoding::Utf8;
}

QStringDecoder wideDecoder(Encoding encoding) {
    return QStringDecoder(encoding == Encoding::Utf16Le ? QStringDecoder::Utf16LE : QStringDecoder::Utf16BE);
}

} // namespace

TextFile::TextFile(const QString& path, Look look) : path_(path), file_(gzopen(QFile::encodeName(path), "rb")) {
    if (!file_)
        throw Error(Tr::tr("Cannot read %1. Check its permissions.").arg(path));
    try {
        detectEncoding(look);
    } catch (const Error&) {
        gzclose(file_);
        throw;
    }
}

TextFile::~TextFile() {
    gzclose(file_);
}

void TextFile::detectEncoding(Look look) {
    QByteArray piece = readBytes();
    const QString name = QFileInfo(path_).fileName();
    if (piece.startsWith("PK\x03\x04") || piece.startsWith("\xd0\xcf\x11\xe0"))
        throw Error(Tr::tr("%1 is a workbook or a zip archive. Save its table as CSV, or unpack it.").arg(name));
    encoding_ = wideEncoding(piece);
    hasMark_ = piece.startsWith("\xef\xbb\xbf");
    if (encoding_ != Encoding::Utf8) {
        utf16_ = wideDecoder(encoding_);
    } else if (piece.left(4096).count('\0') > 16) {
        throw Error(
            Tr::tr("%1 is not a text file, nor Parquet, Avro or DuckDB. Export it in one of these formats.").arg(name));
    } else {
        QStringDecoder utf8(QStringDecoder::Utf8);
        QString decoded;
        for (; !piece.isEmpty() && !utf8.hasError(); piece = look == Look::AtAll ? readBytes() : QByteArray())
            decoded = utf8(piece);
        encoding_ = utf8.hasError() ? Encoding::Windows1252 : Encoding::Utf8;
    }
    gzrewind(file_);
    gzseek(file_, hasMark_ ? 3 : 0, SEEK_SET);
}

QByteArray TextFile::readBytes() {
    QByteArray bytes(pieceSize, Qt::Uninitialized);
    const int size = gzread(file_, bytes.data(), pieceSize);
    int status = Z_OK;
    gzerror(file_, &status);
    if (size < 0 || status != Z_OK)
        throw Error(Tr::tr("%1 is cut short or damaged. Copy or export it again.").arg(QFileInfo(path_).fileName()));
    bytes.truncate(size);
    return bytes;
}

QByteArray TextFile::read() {
    QByteArray bytes = readBytes();
    if (encoding_ == Encoding::Utf8)
        return bytes;
    if (encoding_ == Encoding::Windows1252)
        return yaml::fromWindows1252(bytes).toUtf8();
    QString text = utf16_(bytes);
    if (!text.isEmpty() && text.back().isHighSurrogate()) {
        char rest[2] = {};
        text += QString(utf16_(QByteArrayView(rest, std::max(0, gzread(file_, rest, 2)))));
    }
    return text.toUtf8();
}

bool TextFile::atEnd() const {
    return gzeof(file_) != 0;
}

bool TextFile::isGzipped() const {
    return gzdirect(file_) == 0;
}

QStringList TextFile::notes() const {
    QStringList notes;
    if (isGzipped())
        notes << "gzip";
    if (encoding_ != Encoding::Utf8)
        notes << (encoding_ == Encoding::Windows1252 ? "Windows-1252" : "UTF-16");
    else if (hasMark_)
        notes << Tr::tr("UTF-8 with a byte-order mark");
    return notes;
}

QString decodeText(const QByteArray& bytes) {
    if (const Encoding wide = wideEncoding(bytes); wide != Encoding::Utf8)
        return wideDecoder(wide)(bytes);
    QStringDecoder utf8(QStringDecoder::Utf8);
    const QString text = utf8(bytes);
    return utf8.hasError() ? yaml::fromWindows1252(bytes) : text;
}

} // namespace mw::quality
