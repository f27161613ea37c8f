#include "model/drift/news.h"

namespace mw::drift {
namespace {

class NewsOfCode {
public:
    NewsOfCode(const Held& now, const Mesh& head, const Held& before, const Mesh& base)
        : now_(now), head_(head), before_(before), base_(base), earlier_(before.binding.definition) {}

    News run() const {
        std::vector<Difference> fresh = freshDifferences();
        if (std::optional<Difference> moved = move())
            fresh = {std::move(*moved)};
        News news;
        const Table* table = now_.binding.definition.table;
        news.hidesSomething = (table && table->doubts.size() > earlier_.table->doubts.size()) ||
                              std::ranges::count(fresh, Difference::Kind::Unseen, &Difference::kind) > 0;
        if (std::ranges::any_of(fresh, &Difference::breaksPromise))
            for (const Difference& difference : fresh)
                news.drift.push_back({difference, now_.binding.definition.source, earlier_, earlierLine(difference)});
        return news;
    }

private:
    /// What the base's code would not have kept either is old drift, or a promise ahead of its code.
    std::vector<Difference> freshDifferences() const {
        std::vector<Difference> fresh = now_.differences;
        if (fresh.empty())
            return fresh;
        QSet<QString> known, absent;
        for (const Difference& old : differencesOf(now_.object, before_.binding)) {
            known << old.identity();
            if (old.kind == Difference::Kind::MissingColumn || old.kind == Difference::Kind::Unseen)
                absent << old.element();
        }
        std::erase_if(fresh, [&](const Difference& one) {
            return known.contains(one.identity()) || !counterpartOf(one.target, *before_.object.contract) ||
                   (one.kind == Difference::Kind::Unseen && absent.contains(one.element()));
        });
        for (Difference& difference : fresh)
            if (difference.kind == Difference::Kind::Unseen && wasStruckOut(difference))
                difference.kind = Difference::Kind::MissingColumn;
        return fresh;
    }

    /// A query that never showed all its columns named this one, and no longer does.
    bool wasStruckOut(const Difference& unseen) const {
        const QString& name = unseen.target.property->storedName();
        const code::File* file = code::findFile(head_.code(), unseen.inCode.file);
        return !earlier_.table->hasAllColumns && earlier_.table->isDerived && file && !earlierLine(unseen).isEmpty() &&
               !file->text.contains(name, Qt::CaseInsensitive);
    }

    /// dbt puts the target's schema before a model's own.
    bool isPromisedSchema(const QString& schema) const {
        QStringList promised{now_.object.object->storedName().section(u'.', -2, -2)};
        for (const Server& server : now_.object.contract->servers)
            for (const char* key : {"schema", "dataset", "database"})
                promised << server.node[key].text();
        return std::ranges::any_of(promised, [&](const QString& own) {
            return own.toLower() == schema || own.endsWith(u'_' + schema, Qt::CaseInsensitive);
        });
    }

    /// To another schema. A manifest's schemas are those of whoever compiled it, and say nothing.
    std::optional<Difference> move() const {
        const Definition& now = now_.binding.definition;
        if (!now || now.format() != earlier_.format() || !isSql(now.format()))
            return std::nullopt;
        const auto isCompiled = [](const Definition& one) { return one.source->files.last().endsWith(u".json"); };
        const QString schema = schemaOf(now.table->name);
        const bool isTold = now_.object.object->storedName() != before_.object.object->storedName();
        if (schema.isEmpty() || schema == schemaOf(earlier_.table->name) ||
            schema.contains(QRegularExpression(R"([${%])")) || isTold || isCompiled(now) || isCompiled(earlier_) ||
            isPromisedSchema(schema))
            return std::nullopt;
        return missingObject(now_.object, placeOf(now.table->entity.definedAt), earlier_.table->name, now.table->name);
    }

    /// Empty unless it names the column.
    QString earlierLine(const Difference& difference) const {
        const Property* property = difference.target.property;
        const exchange::Field* field =
            property ? fieldNamed(earlier_.table->entity.fields, property->storedName(), earlier_.format()) : nullptr;
        const code::File* file = field ? code::findFile(base_.code(), field->definedAt.file) : nullptr;
        const QString line =
            file ? file->text.section(u'\n', field->definedAt.line - 1, field->definedAt.line - 1) : QString();
        return file && line.contains(field->name, Qt::CaseInsensitive) ? line.trimmed() : QString();
    }

    const Held& now_;
    const Mesh& head_;
    const Held& before_;
    const Mesh& base_;
    const Definition& earlier_;
};

} // namespace

News newsOf(const Held& now, const Mesh& head, const Held& before, const Mesh& base) {
    return NewsOfCode(now, head, before, base).run();
}

} // namespace mw::drift
