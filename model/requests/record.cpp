#include "model/requests/record.h"

#include "model/base/error.h"

namespace mw::requests {
namespace {

using yaml::Value;

const QStringList eventKeys{"asked", "amended", "joined", "withdrawn"};

Value contractValue(const ProposedContract& contract) {
    Value readers = Value::list();
    for (const Reader& reader : contract.readers)
        readers.append(Value::map({{"domain", reader.domain},
                                   {"id", reader.id},
                                   {"file", reader.file},
                                   {"content", QString::fromLatin1(reader.content.toHex())}}));
    return Value::map({{"id", contract.id}, {"name", contract.title}, {"file", contract.file}})
        .setIfAny("version", contract.version)
        .setIfAny("changes", Value::texts(contract.changes))
        .setIfAny("readers", readers);
}

ProposedContract contractIn(yaml::Node node) {
    ProposedContract contract{node["id"].text(), node["name"].text(), node["file"].text(), node["version"].text(),
                              node["changes"].texts()};
    for (const yaml::Node reader : node["readers"].items())
        contract.readers.push_back({reader["domain"].text(), reader["id"].text(), reader["file"].text(),
                                    QByteArray::fromHex(reader["content"].text().toLatin1())});
    return contract;
}

Value eventValue(const Event& event) {
    return Value::map({{"step", eventKeys.at(int(event.kind))},
                       {"recorded", event.time.toUTC().toString(Qt::ISODateWithMs)},
                       {"by", review::personValue(event.by)},
                       {"domains", Value::texts(event.domains)}})
        .setIfAny("note", event.note);
}

template <class Item, class Write>
Value listOf(const std::vector<Item>& items, const Write& write) {
    Value list = Value::list();
    for (const Item& item : items)
        list.append(write(item));
    return list;
}

} // namespace

QString Event::headline() const {
    switch (kind) {
    case Kind::Asked:
        return Tr::tr("Asked by %1").arg(by.title());
    case Kind::Amended:
        return Tr::tr("Amended by %1").arg(by.title());
    case Kind::Joined:
        return Tr::tr("%1 added the edits of %2").arg(by.title(), domains.join(", "));
    case Kind::Withdrawn:
        break;
    }
    return Tr::tr("Withdrawn by %1").arg(by.title());
}

Record Record::read(const QString& path, const QByteArray& bytes) {
    const yaml::Document document = yaml::Document::parse(bytes);
    const yaml::Node root = document.root();
    const auto refuse = [&](int line, const QString& why) {
        return Error(Tr::tr("%1:%2: %3 Mend the file on the request's branch, or withdraw the request.")
                         .arg(path, QString::number(line), why));
    };
    if (const auto& error = document.error())
        throw refuse(error->position.line, error->message());
    if (root["version"].text() != "1")
        throw Error(
            Tr::tr("%1 is no request of “version: 1”. If a newer Meshwright wrote it, install that.").arg(path));
    Record record{root["reason"].text().trimmed(), QDate::fromString(root["wanted"].text(), Qt::ISODate)};
    if (!root["wanted"].text().isEmpty() && !record.wanted.isValid())
        throw refuse(root["wanted"].position().line, Tr::tr("“wanted” is no date of the form YYYY-MM-DD."));
    std::ranges::transform(root["contracts"].items(), std::back_inserter(record.contracts), contractIn);
    for (const yaml::Node question : root["alsoAsks"].items())
        record.alsoAsks.push_back(
            {{question["domain"].text(), question["consumer"].text()}, review::coveredIn(question["changes"])});
    for (const yaml::Node event : root["history"].items()) {
        const qsizetype kind = eventKeys.indexOf(event["step"].text());
        if (kind < 0)
            throw refuse(event.position().line, Tr::tr("A step is one of: %1.").arg(eventKeys.join(", ")));
        record.events.push_back({Event::Kind(kind), QDateTime::fromString(event["recorded"].text(), Qt::ISODateWithMs),
                                 review::personIn(event["by"]), event["domains"].texts(), event["note"].text()});
    }
    if (record.events.empty())
        throw refuse(1, Tr::tr("It lacks its “history”."));
    return record;
}

QByteArray Record::bytes() const {
    const auto questionValue = [](const Question& question) {
        return Value::map()
            .setIfAny("domain", question.party.domain)
            .setIfAny("consumer", question.party.consumer)
            .set("changes", review::coveredValue(question.changes));
    };
    return yaml::toYaml(Value::map({{"version", Value::number(1)}, {"reason", reason}})
                            .setIfAny("wanted", wanted.toString(Qt::ISODate))
                            .setIfAny("contracts", listOf(contracts, contractValue))
                            .setIfAny("alsoAsks", listOf(alsoAsks, questionValue))
                            .set("history", listOf(events, eventValue)));
}

} // namespace mw::requests
