#include "model/base/text.h"
#include "model/requests/migrator.h"
#include "model/review/sunset.h"
#include "model/sql/following.h"
#include "model/sql/tokens.h"

#include <ranges>

namespace mw::requests {
namespace {

/// The text with a template's tags as SQL of the same length: a `ref` or `source` as its table's name, any other
/// expression as unknown text, and the rest as space.
QString withoutTemplate(QString text) {
    static const QRegularExpression tag(R"(\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\})",
                                        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression table(
        R"(^\{\{-?\s*(?:ref|source)\s*\((?:[^()]*,)?\s*['"](\w+)['"]\s*\)\s*-?\}\}$)");
    static const QRegularExpression silent(R"(^\{[%#]|^\{\{-?\s*config\s*\()");
    const QString written = text;
    for (const QRegularExpressionMatch& found : tag.globalMatch(written)) {
        QString stand = table.match(found.captured()).captured(1);
        if (stand.isEmpty() && !found.captured().contains(silent))
            stand = sql::hole;
        text.replace(found.capturedStart(), found.capturedLength(), stand.leftJustified(found.capturedLength()));
    }
    return text;
}

QStringList storedColumnsOf(const SchemaObject& object) {
    QStringList names;
    for (const Property& property : object.properties)
        names << property.storedName();
    return names;
}

QString lastPartOf(const QString& table) {
    return table.section('.', -1);
}

/// Where its servers say that the data is, apart from the table's own name.
QStringList whereaboutsOf(const Target& table) {
    QStringList parts{table.object->storedName().section('.', 0, -2)};
    for (const Server& server : table.contract->servers)
        for (const char* key : {"project", "catalog", "database", "dataset", "schema"})
            parts << server.node[key].text();
    parts.removeAll(QString());
    return parts;
}

class CodeMigrator {
public:
    CodeMigrator(const Move& move, const QString& path, const std::vector<lineage::CodeUse>& uses, Migration& migration)
        : move_(move), path_(path), migration_(migration),
          bytes_(move.mesh.tree().read(path, code::sizeLimitOf(path)).bytes), text_(decodeText(bytes_)) {
        for (const lineage::CodeUse& use : uses | std::views::reverse)
            firstLines_[use.column.section('.', 0, 0).toCaseFolded()] = firstLines_[{}] = use.lines.value(0);
    }

    Content run() {
        const QString original = text_;
        for (const SchemaObject& object : move_.from.objects)
            if (move_.from.objects.size() == 1 || text_.contains(lastPartOf(object.storedName()), Qt::CaseInsensitive))
                follow({&move_.from, &object});
        return text_ == original ? std::nullopt : encodeText(text_, TextEncoding::of(bytes_));
    }

private:
    /// The first line that reads the column; for no column, that reads anything.
    std::optional<Place> placeOfUse(const QString& column = {}) const {
        const auto line = firstLines_.find(column.toCaseFolded());
        return line == firstLines_.end() ? std::nullopt : std::optional(Place{path_, *line, 1});
    }

    void leave(const QString& column, const QString& text) {
        migration_.left.push_back({placeOfUse(column).value_or(Place{path_}), text});
    }

    bool staysPut() const { return move_.from.id != move_.to.id && !review::deprecationAt({&move_.from}); }

    void follow(const Target& table) {
        if (staysPut())
            return noteColumnsThatWentElsewhere(table);
        const std::optional<Successor> successor = move_.successorOf(table);
        if (!successor)
            return leave({}, move_.whyStuck(table));
        sql::TableChange change{lastPartOf(table.object->storedName()),
                                lastPartOf(successor->target.object->storedName()), storedColumnsOf(*table.object),
                                storedColumnsOf(*successor->target.object)};
        QStringList steps;
        for (const Property* property : table.object->allProperties())
            addColumn({table.contract, table.object, property}, *successor->target.object, change, steps);
        // The code may have followed a later rename already.
        for (const QString& column : move_.isPast ? change.newColumns : QStringList())
            if (!change.columns.contains(column) && !change.successors.values().contains(column) &&
                text_.contains(column, Qt::CaseInsensitive))
                change.columns << column;
        if (whereaboutsOf(table) != whereaboutsOf(successor->target) && !move_.isPast)
            leave({}, Tr::tr("The data of %1 %2 lies elsewhere: %3. Point the code there.")
                          .arg(move_.to.id, move_.to.versionText, whereaboutsOf(successor->target).join('.')));
        if (!sql::isSameName(change.name, change.newName))
            steps << Tr::tr("%1 becomes %2.").arg(change.name, change.newName);
        if (!steps.isEmpty())
            rewrite(change, steps.join(' '));
    }

    void noteColumnsThatWentElsewhere(const Target& table) {
        for (const Property& property : table.object->properties) {
            const std::optional<Target> now = replacementOf(move_.mesh, {table.contract, table.object, &property});
            if (now && now->contract->id == move_.to.id && placeOfUse(property.storedName()))
                leave(property.storedName(),
                      Tr::tr("It reads %1, which %2 replaces. That takes a join.").arg(property.name, now->text()));
        }
    }

    void addColumn(const Target& column, const SchemaObject& newTable, sql::TableChange& change, QStringList& steps) {
        const QString& name = column.property->storedName();
        const QString root = column.property->path.section(QRegularExpression(R"([.\[{])"), 0, 0);
        const bool isNested = root != column.property->path;
        if (!placeOfUse(isNested ? root : name) || (isNested && !text_.contains(name, Qt::CaseInsensitive)))
            return;
        const std::optional<Successor> successor = move_.successorOf(column);
        if (!successor)
            return leave(isNested ? root : name, move_.whyStuck(column));
        const QString& newName = successor->target.property->storedName();
        const LogicalType type = column.property->effectiveType();
        const LogicalType newType = successor->target.property->effectiveType();
        if (type != newType && type != LogicalType::Unknown && newType != LogicalType::Unknown)
            return leave(isNested ? root : name,
                         Tr::tr("To do by hand: %1")
                             .arg(Tr::tr("%1 (%2) becomes %3, which is of another type (%4).")
                                      .arg(name, logicalTypeName(type), newName, logicalTypeName(newType))));
        if (sql::isSameName(name, newName) && successor->target.object == &newTable)
            return;
        const QString words =
            successor->isGuess ? Tr::tr("%1 becomes %2, which only stands in its place. Check that it means the same.")
                               : Tr::tr("%1 becomes %2.");
        if (isNested || successor->target.object != &newTable || successor->target.property->path.contains('.'))
            return leave(root,
                         Tr::tr("To do by hand: %1").arg(words.arg(column.property->path, successor->target.text())));
        change.successors.insert(name, newName);
        steps << words.arg(name, newName);
    }

    const sql::Dialect& dialect() const {
        const code::File* file = code::findFile(move_.mesh.code(), path_);
        if (file && file->facts && !file->facts->units.empty() && file->facts->units.front().dialect)
            return *file->facts->units.front().dialect;
        return sql::Dialect::namedOrAny(move_.mesh.settings().root()["lineage"]["dialect"].text());
    }

    QString whyNotEdited(const QString& plain, const sql::TableChange& change, const sql::Following& following) const {
        if (!following.doubt.isEmpty())
            return following.doubt;
        const auto isInTag = [&](qsizetype offset, qsizetype length) {
            return QStringView(plain).mid(offset, length) != QStringView(text_).mid(offset, length);
        };
        for (const sql::Splice& splice : following.splices)
            if (isInTag(splice.offset, splice.length))
                return Tr::tr("A template names the table.");
        for (const QString& old : change.successors.keys())
            if (plain.count(old, Qt::CaseInsensitive) != text_.count(old, Qt::CaseInsensitive))
                return Tr::tr("A template names %1.").arg(old);
        if (!encodeText(sql::withSplices(text_, following.splices), TextEncoding::of(bytes_)))
            return Tr::tr("The file's encoding cannot hold the new name.");
        return {};
    }

    void rewrite(const sql::TableChange& change, const QString& steps) {
        const QString column = change.successors.isEmpty() ? QString() : change.successors.firstKey();
        const QString todo = Tr::tr("To do by hand: %1").arg(steps);
        if (!path_.endsWith(".sql", Qt::CaseInsensitive))
            return leave(column, todo + ' ' + Tr::tr("Only SQL files are edited."));
        const QString plain = withoutTemplate(text_);
        const sql::Following following = sql::follow(plain, dialect(), change);
        if (const QString why = whyNotEdited(plain, change, following); !why.isEmpty())
            return leave(column, todo + ' ' + why);
        if (following.splices.empty())
            return;
        text_ = sql::withSplices(text_, following.splices);
        migration_.done.push_back(
            {placeOfUse(column).value_or(Place{path_}), steps + ' ' + Tr::tr("Its output keeps its names.")});
    }

    const Move& move_;
    const QString& path_;
    QHash<QString, int> firstLines_;
    Migration& migration_;
    const QByteArray bytes_;
    QString text_;
};

} // namespace

Content migrateCode(const Move& move, const QString& path, const std::vector<lineage::CodeUse>& uses,
                    Migration& migration) {
    return CodeMigrator(move, path, uses, migration).run();
}

} // namespace mw::requests
