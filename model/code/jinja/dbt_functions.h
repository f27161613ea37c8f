#pragma once

#include "model/code/jinja/render.h"

#include <QSet>

namespace mw::jinja {

/// What a call gives when no macro of the project has its name. It notes in the rendering what the call may read.
class DbtFunctions {
public:
    DbtFunctions(const Surroundings& surroundings, Rendering& rendering)
        : surroundings_(surroundings), rendering_(rendering) {}

    Value call(const QString& path, const Arguments& arguments, int line);

private:
    Value variable(const Arguments& arguments, bool isOfProject) const;
    Value dispatch(const Arguments& arguments) const;
    Values sourcesNamedBy(const Arguments& arguments) const;
    Value unknownMacro(const QString& path, const Arguments& arguments, int line);
    void addSideQuery(const QString& query, int line);

    const Surroundings& surroundings_;
    Rendering& rendering_;
    /// Each pass makes the same calls again.
    QSet<QString> noted_;
};

} // namespace mw::jinja
