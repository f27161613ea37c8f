#include "app/cli/command.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/lineage/view/layout.h"
#include "model/lineage/what_if.h"
#include "model/report/diagram_text.h"
#include "model/report/escape.h"
#include "model/report/review_report.h"

namespace mw::cli {
namespace {

/// A broken file hides dependencies, and an answer that is silent about it would look complete.
MeshPtr meshForLineage(const Arguments& arguments) {
    MeshPtr mesh = Mesh::load(arguments.repository());
    for (const auto& file : mesh->files())
        if (const auto& error = file->document.error())
            printNote(report::plainLine(Tr::tr("%1:%2 cannot be read, so its dependencies are missing: %3")
                                            .arg(file->path, QString::number(error->position.line), error->message())));
    for (const Finding& finding : lineage::Graph::of(*mesh).findings())
        printNote(report::findingLine(finding));
    return mesh;
}

lineage::Scenario scenarioOf(const Arguments& arguments) {
    using Kind = lineage::Scenario::Kind;
    if (arguments.has("--retype"))
        return {Kind::Retype, arguments.value("--retype")};
    if (!arguments.has("--late"))
        return {arguments.has("--remove") ? Kind::Remove : Kind::Change};
    bool isNumber = false;
    const double hours = arguments.value("--late").toDouble(&isNumber);
    if (!isNumber || !(hours >= 0))
        throw Error(Tr::tr("--late takes a number of hours, such as 6."));
    return {Kind::Late, {}, hours};
}

Exit showImpact(const Arguments& arguments) {
    const lineage::Scenario scenario = scenarioOf(arguments);
    const MeshPtr mesh = meshForLineage(arguments);
    const lineage::Graph& graph = lineage::Graph::of(*mesh);
    const lineage::SlotId subject = lineage::findSubject(*mesh, arguments.value("SUBJECT"));
    const bool upstream = arguments.has("--upstream");
    const std::vector<lineage::Consumer> consumers =
        upstream ? lineage::consumersOf(graph, {{subject}, lineage::Direction::Upstream})
                 : lineage::whatIf(graph, subject, scenario);
    if (const QString format = arguments.value("--format"); format == "json") {
        Json json{{"formatVersion", 1}, {"subject", graph.fullName(subject)}};
        lineage::addConsumersJson(json, consumers);
        print(jsonBytes(json));
    } else if (format == "csv") {
        print(lineage::consumersCsv(consumers));
    } else {
        const QString sources = consumers.empty() ? Tr::tr("No declared source") : Tr::tr("Its sources");
        print(QString("%1: %2.\n%3")
                  .arg(report::plainLine(graph.fullName(subject)),
                       upstream ? sources : lineage::consumerSummary(consumers), report::consumerLines(consumers, true))
                  .toUtf8());
    }
    return Exit::Passed;
}

Exit showLineage(const Arguments& arguments) {
    const MeshPtr mesh = meshForLineage(arguments);
    const lineage::Graph& graph = lineage::Graph::of(*mesh);
    lineage::View view{.level = lineage::View::Level(
                           QStringList{"domains", "products", "columns"}.indexOf(arguments.value("--level"))),
                       .complete = true};
    if (arguments.has("ID")) {
        const lineage::SlotId subject = lineage::findSubject(*mesh, arguments.value("ID"));
        view.focus = graph.nodeAt(subject).key();
        view.field = graph.fieldName(subject);
    }
    lineage::Diagram diagram = lineage::buildDiagram(graph, view);
    const QString format = arguments.value("--format");
    if (format == "svg")
        lineage::layOut(diagram, {.deadline = std::chrono::seconds(10)});
    print(format == "json"      ? jsonBytes(report::diagramJson(graph, diagram))
          : format == "dot"     ? report::diagramDot(diagram)
          : format == "mermaid" ? report::diagramMermaid(diagram)
          : format == "svg"     ? report::diagramSvg(diagram)
                                : report::diagramOutline(graph, diagram));
    return Exit::Passed;
}

} // namespace

std::vector<Command> lineageCommands() {
    using enum Parameter::Count;
    return {
        {"impact",
         Tr::tr("List who depends on a contract or a column"),
         {{"SUBJECT", "ID[@VERSION][#OBJECT[.PROPERTY]]", Required},
          {"--upstream", Tr::tr("List what it depends on instead"), Flag},
          {"--remove", Tr::tr("What if it were removed"), Flag},
          {"--retype", Tr::tr("What if it had this type")},
          {"--late", Tr::tr("What if it were late by this many hours")},
          formatParameter({"json", "csv"}),
          repoParameter()},
         showImpact},
        {"lineage",
         Tr::tr("Write the graph, or the part that is connected to one contract or column"),
         {{"ID", "ID[@VERSION][#OBJECT[.PROPERTY]]"},
          {"--level", Tr::tr("How much detail"), Optional, {"products", "domains", "columns"}},
          formatParameter({"json", "dot", "mermaid", "svg"}),
          repoParameter()},
         showLineage},
    };
}

} // namespace mw::cli
