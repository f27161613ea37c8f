#pragma once

#include "model/yaml/splices.h"

namespace mw::yaml {

/// One node of a document as a small document of its own, in which it is quick to edit. The keys that lead to it and
/// the single values at the top stand around it as they are written, and every list on the way has one item.
class Excerpt {
public:
    /// The node that is written at the pointer, without an anchor, tag or alias in it or around it; else -1.
    static int plainNodeAt(const Tree& tree, const QString& pointer);
    Excerpt(const Tree& tree, int node);

    QByteArray text() const { return lead_ + body_ + trail_; }
    const QString& pointer() const { return pointer_; }
    /// What makes the same change to the whole; nothing when the change reaches beyond the node.
    std::optional<Splice> spliceFor(const QByteArray& edited) const;

private:
    void addTopValues(const Tree& tree);

    QByteArray lead_, body_, trail_;
    QString pointer_;
    int start_;
};

} // namespace mw::yaml
