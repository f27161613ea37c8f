#include "model/code/unit.h"

#include "model/base/tr.h"

namespace mw::code {
namespace {

struct KindRow {
    const char* key;
    const char* label;
    bool isExport = false;
};

// clang-format off
constexpr KindRow kindRows[] = {
    {"table", QT_TRANSLATE_NOOP("mw::Tr", "table")},
    {"query", QT_TRANSLATE_NOOP("mw::Tr", "SQL query")},
    {"view", QT_TRANSLATE_NOOP("mw::Tr", "SQL view")},
    {"load", QT_TRANSLATE_NOOP("mw::Tr", "SQL load")},
    {"dbtModel", QT_TRANSLATE_NOOP("mw::Tr", "dbt model")},
    {"dbtSnapshot", QT_TRANSLATE_NOOP("mw::Tr", "dbt snapshot")},
    {"dbtExposure", QT_TRANSLATE_NOOP("mw::Tr", "dbt exposure"), true},
    {"dbtSemanticModel", QT_TRANSLATE_NOOP("mw::Tr", "dbt semantic model")},
    {"dbtMetric", QT_TRANSLATE_NOOP("mw::Tr", "dbt metric")},
    {"sqlMeshModel", QT_TRANSLATE_NOOP("mw::Tr", "SQLMesh model")},
    {"notebook", QT_TRANSLATE_NOOP("mw::Tr", "notebook")},
    {"python", QT_TRANSLATE_NOOP("mw::Tr", "Python code")},
    {"looker", QT_TRANSLATE_NOOP("mw::Tr", "Looker view")},
    {"powerBi", QT_TRANSLATE_NOOP("mw::Tr", "Power BI table"), true},
    {"tableau", QT_TRANSLATE_NOOP("mw::Tr", "Tableau data source"), true},
    {"metabase", QT_TRANSLATE_NOOP("mw::Tr", "Metabase question"), true},
    {"superset", QT_TRANSLATE_NOOP("mw::Tr", "Superset asset"), true},
    {"cube", QT_TRANSLATE_NOOP("mw::Tr", "Cube model")},
};
// clang-format on
static_assert(std::size(kindRows) == size_t(Kind::Cube) + 1);

/// A character for private use, which no real name starts with.
constexpr char16_t firstHandleMark = 0xE010;

} // namespace

QString kindKey(Kind kind) {
    return kindRows[size_t(kind)].key;
}

QString kindLabel(Kind kind) {
    return Tr::tr(kindRows[size_t(kind)].label);
}

bool isExport(Kind kind) {
    return kindRows[size_t(kind)].isExport;
}

QStringList handleOf(Handle kind, const QStringList& name) {
    QStringList parts{QString(QChar(firstHandleMark + int(kind)))};
    for (QString part : name)
        parts << part.replace(u'.', u'_');
    return parts;
}

std::optional<Handle> kindOfHandle(const QStringList& name) {
    const int number = name.size() > 1 && name[0].size() == 1 ? name[0][0].unicode() - firstHandleMark : -1;
    return number >= 0 && number <= int(Handle::Dataset) ? std::optional(Handle(number)) : std::nullopt;
}

Unit constantOf(const QString& name, const QString& value) {
    return {.kind = Kind::TableName, .table = partsOfName(value), .handles = {handleOf(Handle::Constant, {name})}};
}

void Owner::fillFrom(const Owner& other) {
    for (QString Owner::* field : {&Owner::domain, &Owner::name, &Owner::contact})
        if ((this->*field).isEmpty())
            this->*field = other.*field;
}

} // namespace mw::code
