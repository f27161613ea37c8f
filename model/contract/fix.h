#pragma once

#include "model/base/phrase.h"
#include "model/yaml/editor.h"

namespace mw {

/// One operation of a fix.
struct FixStep {
    enum class Kind {
        Set,               ///< `value` at the pointer
        SetIfWritten,      ///< the same, but only where there is a value already
        Remove,            ///< what is at the pointer
        RenameKey,         ///< the key at the pointer, to `name`
        SwapItems,         ///< the first two of the list at the pointer
        SetCustomProperty, ///< `name` to `value`, in the element at the pointer
        QuoteComment,      ///< makes the comment `name`, which follows the empty value at the pointer, that value
        AddProperty        ///< `value`, in the file's version of the standard, unless the element has one of its name
    };
    Kind kind = Kind::Set;
    QString pointer;
    yaml::Value value;
    QString name;
    /// When given, the pointer starts at this object, or at its property, wherever that is written by then.
    std::optional<QString> object;
    QString property;

    static FixStep set(const QString& pointer, const yaml::Value& value) { return {Kind::Set, pointer, value}; }
    static FixStep remove(const QString& pointer) { return {Kind::Remove, pointer}; }
    /// For a fix that may be made long after it was found.
    FixStep within(const QString& objectName, const QString& propertyPath = {}) const;

    bool operator==(const FixStep&) const = default;
};

/// An edit to the finding's file that cures it.
struct Fix {
    Phrase label;
    QList<FixStep> steps;

    /// Throws when a step cannot be made, as when the element that it names is gone.
    void apply(yaml::Editor& editor) const;
    /// `apply`, for whoever takes an edit.
    yaml::Edit edit() const;

    bool operator==(const Fix&) const = default;
};

} // namespace mw
