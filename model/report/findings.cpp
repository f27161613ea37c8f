#include "model/report/findings.h"

#include "model/base/error.h"
#include "model/base/escape.h"
#include "model/base/tr.h"

#include <QMap>
#include <QUrl>
#include <QXmlStreamWriter>

namespace mw::report {
namespace {

Json sarifLocations(const Place& place) {
    const Json location{
        {"artifactLocation", {{"uri", QUrl::toPercentEncoding(place.file, "/").toStdString()}}},
        {"region", {{"startLine", std::max(1, place.line)}, {"startColumn", std::max(1, place.column)}}}};
    return Json::array({{{"physicalLocation", location}}});
}

QByteArray findingsAsSarif(const std::vector<Finding>& findings, const Conclusion* conclusion = nullptr) {
    QStringList ruleIds;
    Json rules = Json::array();
    Json results = Json::array();
    for (const Finding& finding : findings) {
        if (!ruleIds.contains(finding.rule)) {
            ruleIds << finding.rule;
            rules.push_back({{"id", finding.rule}});
        }
        Json result{{"ruleId", finding.rule},
                    {"ruleIndex", ruleIds.indexOf(finding.rule)},
                    {"level", finding.severity == Severity::Info ? QString("note") : severityKey(finding.severity)},
                    {"message", {{"text", finding.message()}}}};
        // Code scanning shows a result beside its first location, and it is the code that a change has touched.
        if (!finding.place.file.isEmpty())
            result["locations"] = sarifLocations(finding.inCode.value_or(finding.place));
        if (finding.inCode)
            result["relatedLocations"] = sarifLocations(finding.place);
        results.push_back(std::move(result));
    }
    const Json driver{{"name", "Meshwright"}, {"version", MESHWRIGHT_VERSION}, {"rules", rules}};
    Json run{{"tool", {{"driver", driver}}}, {"columnKind", "unicodeCodePoints"}, {"results", results}};
    if (conclusion) {
        run["invocations"] = Json::array({{{"executionSuccessful", conclusion->unknowns.empty()}}});
        run["properties"] = {{"verdict", conclusion->verdict}, {"coverage", conclusion->coverage}};
    }
    return jsonBytes({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                      {"version", "2.1.0"},
                      {"runs", Json::array({run})}});
}

void writeJunitCase(QXmlStreamWriter& xml, const Finding& finding, const char* fault) {
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", plainLine(finding.place.file));
    xml.writeAttribute("name", finding.rule + ' ' + plainLine(placeText(finding.place)));
    xml.writeStartElement(fault ? fault : "system-out");
    if (fault) {
        xml.writeAttribute("type", finding.rule);
        xml.writeAttribute("message", plainLine(finding.message()));
    }
    xml.writeCharacters(findingLine(finding));
    xml.writeEndElement();
    xml.writeEndElement();
}

void writeJunitProperties(QXmlStreamWriter& xml, const Conclusion& conclusion) {
    xml.writeStartElement("properties");
    for (const auto& [name, value] :
         {std::pair("verdict", conclusion.verdict), std::pair("coverage", conclusion.coverage)}) {
        xml.writeEmptyElement("property");
        xml.writeAttribute("name", name);
        xml.writeAttribute("value", value);
    }
    xml.writeEndElement();
}

QByteArray findingsAsJunit(const std::vector<Finding>& findings, const QString& title, const QStringList& subjects,
                           const Conclusion* conclusion = nullptr) {
    const std::vector<Finding> unknowns = conclusion ? conclusion->unknowns : std::vector<Finding>();
    QSet<QString> withFindings;
    for (const Finding& finding : findings)
        withFindings << finding.place.file;
    QStringList clean = subjects;
    clean.removeIf([&](const QString& subject) { return withFindings.contains(subject); });
    if (findings.empty() && unknowns.empty() && clean.isEmpty())
        clean << title;

    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    for (const char* element : {"testsuites", "testsuite"}) {
        xml.writeStartElement(element);
        xml.writeAttribute("name", "meshwright " + plainLine(title));
        xml.writeAttribute("tests", QString::number(clean.size() + qsizetype(findings.size() + unknowns.size())));
        xml.writeAttribute("failures",
                           QString::number(std::ranges::count(findings, Severity::Error, &Finding::severity)));
        xml.writeAttribute("errors", QString::number(unknowns.size()));
    }
    if (conclusion)
        writeJunitProperties(xml, *conclusion);
    for (const Finding& finding : findings)
        writeJunitCase(xml, finding, finding.severity == Severity::Error ? "failure" : nullptr);
    for (const Finding& unknown : unknowns)
        writeJunitCase(xml, unknown, "error");
    for (const QString& subject : clean) {
        xml.writeEmptyElement("testcase");
        xml.writeAttribute("classname", plainLine(title));
        xml.writeAttribute("name", plainLine(subject));
    }
    xml.writeEndDocument();
    return bytes;
}

QString annotationAt(const Place& place, const Finding& finding) {
    const auto data = [](QString text) { return text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A"); };
    const auto property = [&](const QString& text) { return data(text).replace(':', "%3A").replace(',', "%2C"); };
    QStringList properties;
    if (!place.file.isEmpty())
        properties << "file=" + property(place.file);
    if (place.line > 0)
        properties << QString("line=%1,col=%2").arg(place.line).arg(std::max(1, place.column));
    properties << "title=" + property(finding.rule);
    return QString("::%1 %2::%3\n")
        .arg(finding.severity == Severity::Info ? "notice" : severityKey(finding.severity), properties.join(','),
             data(finding.message()));
}

QByteArray findingsAsAnnotations(const std::vector<Finding>& findings) {
    QString lines;
    for (const Finding& finding : findings) {
        if (finding.inCode)
            lines += annotationAt(*finding.inCode, finding);
        lines += annotationAt(finding.place, finding);
    }
    return lines.toUtf8();
}

} // namespace

const QStringList& styleKeys() {
    static const QStringList keys{"json", "sarif", "junit", "github", "markdown"};
    return keys;
}

Style styleOf(const QString& key) {
    if (key != "text" && !styleKeys().contains(key))
        throw Error(Tr::tr("There is no format “%1”. Use text, %2.").arg(key, styleKeys().join(", ")));
    return Style(styleKeys().indexOf(key) + 1);
}

Json findingJson(const Finding& finding) {
    Json json{{"rule", finding.rule},           {"severity", severityKey(finding.severity)},
              {"file", finding.place.file},     {"line", finding.place.line},
              {"column", finding.place.column}, {"message", finding.message()}};
    if (finding.inCode)
        json["code"] = {{"file", finding.inCode->file}, {"line", finding.inCode->line}};
    return json;
}

QString findingLine(const Finding& finding) {
    QString place = placeText(finding.place);
    if (finding.place.line > 0)
        place += ':' + QString::number(finding.place.column);
    return plainLine(QString("%1%2: %3 [%4]")
                         .arg(place.isEmpty() ? place : place + ": ", severityKey(finding.severity), finding.message(),
                              finding.rule));
}

QString findingTally(const std::vector<Finding>& findings) {
    QStringList parts;
    const auto countOf = [&](Severity severity) {
        return int(std::ranges::count(findings, severity, &Finding::severity));
    };
    if (const int count = countOf(Severity::Error); count > 0)
        parts << Tr::tr("%n error(s)", nullptr, count);
    if (const int count = countOf(Severity::Warning); count > 0)
        parts << Tr::tr("%n warning(s)", nullptr, count);
    if (const int count = countOf(Severity::Info); count > 0)
        parts << Tr::tr("%n note(s)", nullptr, count);
    return parts.isEmpty() ? Tr::tr("No problems") : parts.join(", ");
}

QString findingTable(const std::vector<Finding>& findings) {
    if (findings.empty())
        return {};
    QString table = Tr::tr("| Severity | Place | Finding | Rule |") + "\n|---|---|---|---|\n";
    for (const Finding& finding : findings)
        table +=
            markdownRow({severityKey(finding.severity), placeText(finding.place), finding.message(), finding.rule});
    return table;
}

QByteArray writeConcluded(std::vector<Finding> findings, const Conclusion& conclusion, Style style,
                          const QStringList& subjects) {
    if (style == Style::Junit)
        return findingsAsJunit(findings, "check", subjects, &conclusion);
    std::ranges::copy(conclusion.unknowns, std::back_inserter(findings));
    if (style == Style::Sarif)
        return findingsAsSarif(findings, &conclusion);
    findings.push_back({"Meshwright",
                        conclusion.unknowns.empty() ? Severity::Info : Severity::Warning,
                        {},
                        Phrase::literal(conclusion.summary + ' ' + conclusion.coverage)});
    return findingsAsAnnotations(findings);
}

QByteArray writeFindings(const std::vector<Finding>& findings, Style style, const QString& title,
                         const QStringList& subjects) {
    switch (style) {
    case Style::Json: {
        Json list = Json::array();
        for (const Finding& finding : findings)
            list.push_back(findingJson(finding));
        return jsonBytes({{"formatVersion", 1}, {"files", subjects.size()}, {"findings", list}});
    }
    case Style::Sarif:
        return findingsAsSarif(findings);
    case Style::Junit:
        return findingsAsJunit(findings, title, subjects);
    case Style::Github:
        return findingsAsAnnotations(findings);
    case Style::Markdown:
        return QString("## meshwright %1\n\n%2.\n\n%3")
            .arg(markdownText(title), findingTally(findings), findingTable(findings))
            .toUtf8();
    case Style::Text:
        break;
    }
    QString lines;
    for (const Finding& finding : findings)
        lines += findingLine(finding) + '\n';
    return (lines + findingTally(findings) + ".\n").toUtf8();
}

} // namespace mw::report
