#include "model/base/archive.h"

#include "model/base/assert.h"

#include <cstring>
#include <mutex>
#include <set>

namespace mw {
namespace {

constexpr int bitsPerByte = 7;
constexpr quint8 moreFollows = 0x80;

enum class Spelling : quint8 { Null, Latin1, Utf16 };

} // namespace

void Packer::number(quint64 value) {
    for (; value >= moreFollows; value >>= bitsPerByte)
        packed.append(char(value | moreFollows));
    packed.append(char(value));
}

void Packer::bytes(QByteArrayView value) {
    number(quint64(value.size()));
    packed.append(value);
}

void Packer::text(const QString& value) {
    if (value.isNull())
        return number(quint64(Spelling::Null));
    const bool isLatin1 = std::ranges::none_of(value, [](QChar c) { return c.row() != 0; });
    number(quint64(isLatin1 ? Spelling::Latin1 : Spelling::Utf16));
    if (isLatin1)
        bytes(value.toLatin1());
    else
        bytes({reinterpret_cast<const char*>(value.constData()), value.size() * 2});
}

QByteArrayView Unpacker::take(quint64 size) {
    MW_ASSERT(size <= quint64(rest_.size()));
    const QByteArrayView taken = rest_.first(qsizetype(size));
    rest_ = rest_.sliced(qsizetype(size));
    return taken;
}

void Unpacker::number(quint64& value) {
    value = 0;
    quint8 byte = moreFollows;
    for (int shift = 0; byte >= moreFollows && shift < 64; shift += bitsPerByte) {
        byte = quint8(take(1).front());
        value |= quint64(byte % moreFollows) << shift;
    }
}

void Unpacker::bytes(QByteArrayView& value) {
    quint64 size = 0;
    number(size);
    value = take(size);
}

void Unpacker::text(QString& value) {
    Spelling spelling = Spelling::Null;
    transfer(*this, spelling);
    if (spelling == Spelling::Null)
        return value.clear();
    QByteArrayView spelt;
    bytes(spelt);
    if (spelling == Spelling::Utf16) {
        value = QString(spelt.size() / 2, Qt::Uninitialized);
        std::memcpy(value.data(), spelt.data(), size_t(value.size()) * 2);
        return;
    }
    thread_local std::vector<QString> recent(4096);
    const QLatin1String letters(spelt.data(), spelt.size());
    QString& known = recent[qHash(spelt) % recent.size()];
    if (known.isNull() || known != letters)
        known = letters;
    value = known;
}

void Unpacker::literal(const char*& value) {
    static std::mutex mutex;
    // Never destroyed: a job may still word a phrase while the program ends.
    static auto& literals = *new std::set<std::string, std::less<>>;
    QByteArrayView spelt;
    bytes(spelt);
    value = nullptr;
    if (spelt.isEmpty())
        return;
    const std::string_view words(spelt.data(), size_t(spelt.size()));
    const std::scoped_lock lock(mutex);
    const auto known = literals.find(words);
    value = (known == literals.end() ? literals.emplace(words).first : known)->c_str();
}

} // namespace mw
