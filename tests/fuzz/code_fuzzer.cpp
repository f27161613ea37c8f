#include "model/code/readers/file.h"
#include "model/sql/script.h"

namespace {

void traceAll(const mw::code::Text& text, const mw::sql::Dialect& dialect) {
    using namespace mw::sql;
    const QStringList columns{"id", "total", "a"};
    const auto catalog = [&](const QStringList& name) {
        return name.last().size() % 2 == 0 ? KnownColumns{columns, name.size() == 1} : KnownColumns();
    };
    try {
        outlineOf(text.string(), dialect);
        const Script script = trace(text.string(), dialect, catalog);
        for (const Statement& statement : script.statements)
            for (const Use& use : statement.uses)
                if (use.offset >= text.string().size() || size_t(use.origin.table) >= script.tables.size())
                    qFatal("FAULT a use lies outside the text or its tables");
    } catch (const TooComplex&) {
        return;
    }
}

} // namespace

/// Any bytes must be read or refused. The first says which kind of file they are, and the second which dialect.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace mw;
    static const QStringList paths{"a.sql",          "a.sql",          "a.sql", "a.sql",   "p/models/a.sql",
                                   "p/models/a.sql", "p/models/a.yml", "a.py",  "a.ipynb", "a.lkml",
                                   "a.tmdl",         "a.bim",          "a.twb", "a.yaml",  "model/a.js"};
    static const QStringList dialects = sql::Dialect::keys() << "any";
    if (size < 2)
        return 0;
    const QByteArray bytes(reinterpret_cast<const char*>(data) + 2, qsizetype(size) - 2);
    const code::Files files{code::readCodeFile("p/dbt_project.yml", "1", "name: p"),
                            code::readCodeFile(paths[data[0] % paths.size()], "2", bytes)};
    const sql::Dialect& dialect = sql::Dialect::namedOrAny(dialects[data[1] % dialects.size()]);
    if (const code::FactsPtr facts = code::factsOf(files).back())
        for (const code::Unit& unit : facts->units)
            for (const code::Text* text : {&unit.sql, &unit.sideSql})
                traceAll(*text, dialect);
    return 0;
}
