#include "model/explore/keys.h"

#include "model/base/tr.h"

namespace mw::explore {
namespace {

using lineage::Card;
using lineage::Row;

class KeysBuilder {
public:
    KeysBuilder(const Mesh& mesh, const Contract& contract) : mesh_(mesh), contract_(contract) {}

    KeysPicture build() {
        for (const SchemaObject& object : contract_.objects)
            tableOf({&contract_, &object}, {});
        for (const SchemaObject& object : contract_.objects) {
            for (const Relationship& key : object.relationships)
                for (qsizetype i = 0; i < std::min(key.from.size(), key.to.size()); ++i)
                    link(endOf(key.from[i]), key.to[i]);
            for (const Property* property : object.allProperties())
                for (const Relationship& key : property->relationships)
                    for (const QString& to : key.to)
                        link(endAt({&contract_, &object, property}, {}), to);
        }
        assignSteps();
        made_.picture.folds = false;
        return std::move(made_);
    }

private:
    struct End {
        int card, row;
    };
    std::vector<Card>& cards() { return made_.picture.whole.cards; }

    static Row rowOf(const Target& table, const Property& column) {
        return {.text = column.path,
                .aside = column.primaryKey ? Tr::tr("key") : logicalTypeLabel(column.effectiveType()),
                .tip = column.description(),
                .subject = {table.contract->file, table.object->name + '.' + column.path},
                .lit = column.primaryKey,
                .personal = isSensitive(column.classification) || column.isTaggedPersonal};
    }

    /// Of another contract's table, only the columns that keys name get rows.
    int tableOf(const Target& table, const QString& reference) {
        const auto [known, isNew] =
            known_.try_emplace({table.object, table.object ? QString() : reference}, int(cards().size()));
        if (!isNew)
            return known->second;
        Card& card =
            cards().emplace_back(Card{Card::Kind::External, QString("table:%1").arg(known->second), -1, reference});
        card.state = Tr::tr("unknown source");
        if (table.object == nullptr)
            return known->second;
        card.kind = table.contract == &contract_ ? Card::Kind::Table : Card::Kind::Contract;
        card.title = table.object->name;
        card.domain = mesh_.domainOf(*table.contract);
        card.hue = usualHue(mesh_, card.domain);
        card.state = table.contract->title();
        made_.tables.insert(card.key, {table.contract->file, table.object->name});
        if (table.contract == &contract_)
            for (const Property* column : table.object->allProperties())
                card.rows.push_back(rowOf(table, *column));
        return known->second;
    }

    End endAt(const Target& target, const QString& reference) {
        const int card = tableOf({target.contract, target.object}, reference);
        if (target.property == nullptr)
            return {card, -1};
        std::vector<Row>& rows = cards()[card].rows;
        const Row wanted = rowOf(target, *target.property);
        const auto row = size_t(std::ranges::find(rows, wanted.subject, &Row::subject) - rows.begin());
        (row < rows.size() ? rows[row] : rows.emplace_back(wanted)).lit = true;
        return {card, int(row)};
    }

    End endOf(const QString& reference) {
        const Resolution found = resolveReference(mesh_, contract_, reference);
        return endAt(found.unique() != nullptr && found.unique()->object != nullptr ? *found.unique() : Target(),
                     reference);
    }

    void link(const End& from, const QString& reference) {
        const End to = endOf(reference);
        made_.picture.whole.links.push_back({.from = to.card,
                                             .to = from.card,
                                             .fromRow = to.row,
                                             .toRow = from.row,
                                             .style = lineage::Link::Style::ForeignKey,
                                             .lit = true});
    }

    void assignSteps() {
        // Keys can form cycles, so a few rounds must do.
        constexpr int deepest = 5;
        std::vector<bool> isLinked(cards().size());
        for (int round = 0; round < deepest; ++round)
            for (const lineage::Link& key : made_.picture.whole.links) {
                isLinked[key.from] = isLinked[key.to] = true;
                if (key.from != key.to)
                    cards()[key.to].step = std::clamp(cards()[key.from].step + 1, cards()[key.to].step, deepest);
            }
        // A table that points nowhere stands next to the first that points to it.
        for (int i = 0; i < int(cards().size()); ++i) {
            int latest = deepest;
            for (const lineage::Link& key : made_.picture.whole.links)
                if (key.from == i && key.to != i)
                    latest = std::min(latest, cards()[key.to].step - 1);
            if (cards()[i].step == 0 && latest < deepest)
                cards()[i].step = std::max(latest, 0);
        }
        // The other tables fill the shortest of the first columns.
        std::array<size_t, 3> lengths{};
        for (const bool linked : {true, false})
            for (size_t i = 0; i < cards().size(); ++i) {
                Card& card = cards()[i];
                if (isLinked[i] != linked)
                    continue;
                card.step = linked ? card.step : int(std::ranges::min_element(lengths) - lengths.begin());
                lengths[std::min<size_t>(card.step, lengths.size() - 1)] += std::min<size_t>(card.rows.size(), 10) + 3;
            }
    }

    const Mesh& mesh_;
    const Contract& contract_;
    KeysPicture made_;
    std::map<std::pair<const SchemaObject*, QString>, int> known_;
};

} // namespace

KeysPicture keysOf(const Mesh& mesh, const Contract& contract, const QString& marked) {
    KeysPicture keys = KeysBuilder(mesh, contract).build();
    for (Card& card : keys.picture.whole.cards)
        for (Row& row : card.rows)
            if (row.subject == lineage::Subject{contract.file, marked}) {
                row.lit = true;
                row.gravity = lineage::Mark::Gravity::Note;
            }
    return keys;
}

} // namespace mw::explore
