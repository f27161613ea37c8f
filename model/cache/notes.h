#pragma once

#include "model/base/archive.h"

namespace mw::cache {

/// A part of some bytes, which it keeps alive.
struct Slice {
    QByteArray owner;
    QByteArrayView view = owner;
};

/// Long bytes are compressed, and short ones are not worth it.
QByteArray shrunk(const QByteArray& bytes);
QByteArray restored(QByteArrayView shrunk);

/// Collects what is learnt from one file. A note's type names it by a member `topic`.
class NoteTaker {
public:
    void addBytes(QByteArrayView topic, const QByteArray& bytes);
    template <class Note>
    void add(const Note& note) {
        addBytes(Note::topic, pack(note));
    }
    QByteArray finish() const { return QByteArrayView(packer_.packed).toByteArray(); }

private:
    Packer packer_;
};

/// What a NoteTaker has collected. Each note is unpacked only when it is asked for.
class Notes {
public:
    Notes() = default;
    explicit Notes(Slice packed) : packed_(std::move(packed)) {}

    bool isEmpty() const { return packed_.view.isEmpty(); }
    std::optional<QByteArray> bytesOn(QByteArrayView topic) const;
    template <class Note>
    std::optional<Note> find() const {
        const std::optional<QByteArray> bytes = bytesOn(Note::topic);
        return bytes ? std::optional(unpack<Note>(*bytes)) : std::nullopt;
    }

private:
    Slice packed_;
};

} // namespace mw::cache
