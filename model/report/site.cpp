#include "model/report/site.h"

#include "model/base/error.h"
#include "model/base/escape.h"
#include "model/base/files.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/exchange/export.h"
#include "model/exchange/export/page.h"
#include "model/lineage/view/domain_map.h"
#include "model/lineage/view/layout.h"
#include "model/lint/credentials.h"
#include "model/report/diagram_text.h"

#include <QDir>
#include <QUrl>

namespace mw::report {
namespace {

using namespace exchange;

constexpr auto siteMark = "<meta name=\"generator\" content=\"Meshwright catalog 1\">";
constexpr size_t maxPicturedCards = 60;

bool isCatalogPage(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(400).contains(siteMark);
}

/// A site can be written again at any time, so its thousands of files are not each forced to the disk.
void writeSiteFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        throw Error(
            Tr::tr("Cannot write %1: %2. Free some space or choose another folder.").arg(path, file.errorString()));
}

QString htmlLines(const QString& text) {
    QStringList lines = linesOf(text);
    std::ranges::transform(lines, lines.begin(), htmlText);
    return lines.join("<br>");
}

/// What people call an object or a column, and what is said about it.
QString searchWordsOf(const Element& element) {
    QStringList words{element.physicalName, element.node["businessName"].text(), element.description()};
    for (const yaml::Node synonym : element.node["synonyms"].items())
        words << (synonym.isMap() ? synonym["synonym"] : synonym).text();
    return (words + element.node["tags"].texts()).join(' ');
}

QString sectionHtml(const Section& section) {
    QString html = section.heading.isEmpty() ? QString() : "<h2>" + htmlText(section.heading) + "</h2>\n";
    for (const QString& paragraph : section.text.split("\n\n", Qt::SkipEmptyParts))
        html += "<p>" + htmlLines(paragraph.trimmed()) + "</p>\n";
    if (section.rows.isEmpty())
        return html;
    html += "<div class=\"card\"><table>" + (section.heading.isEmpty() ? QString() : htmlRow(section.columns, "th"));
    for (const QStringList& row : section.rows) {
        html += "<tr>";
        for (const QString& cell : row)
            html += "<td>" + htmlLines(cell) + "</td>";
        html += "</tr>\n";
    }
    return html + "</table></div>\n";
}

class CatalogSite {
public:
    CatalogSite(const Mesh& mesh, const QString& folder, Cancel cancel)
        : mesh_(mesh), graph_(lineage::Graph::of(mesh)), folder_(folder), cancel_(std::move(cancel)) {
        QSet<QString> taken;
        for (const auto& file : mesh.files()) {
            const Asset* asset = file->asset();
            if (!asset) {
                notes_ << Tr::tr("%1 cannot be read and was left out.").arg(file->path);
                continue;
            }
            QString stem =
                safeFileName(asset->id + (file->contract ? "-v" + QString::number(asset->version.major) : "-product"));
            while (taken.contains(stem.toLower()))
                stem += '_';
            taken << stem.toLower();
            files_.push_back(file.get());
            stems_[asset] = stem;
        }
    }

    QStringList write() {
        if (files_.empty())
            throw Error(Tr::tr("%1 holds no contracts. Choose the repository's folder.").arg(mesh_.dataFiles().home()));
        if (folder_.exists("index.html") && !isCatalogPage(folder_.filePath("index.html")))
            throw Error(Tr::tr("%1 holds another site. Choose an empty folder.").arg(folder_.path()));
        folder_.mkpath("pages");
        const QDir pages(folder_.filePath("pages"));
        for (const QFileInfo& old : pages.entryInfoList({"*.html"}, QDir::Files)) {
            if (isCatalogPage(old.filePath())) {
                QFile::remove(old.filePath());
                QFile::remove(old.filePath().chopped(4) + "svg");
            }
        }
        parallelFor(files_.size(), [&](size_t i) { writePage(*files_[i]); });
        for (const char* name : {"meshwright-catalog.css", "meshwright-catalog.js"})
            writeSiteFile(folder_.filePath(name), readFile(QString(":/catalog/") + name));
        writeIndex();
        return notes_;
    }

private:
    QByteArray document(const QString& title, const QString& up, const QString& body) const {
        return ("<!doctype html>\n<html><head><meta charset=\"utf-8\">" + QString(siteMark) +
                "\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>" +
                htmlText(title) + "</title><link rel=\"stylesheet\" href=\"" + up +
                "meshwright-catalog.css\"></head>\n<body><header><a href=\"" + up + "index.html\">" +
                htmlText(Tr::tr("Data catalog")) + "</a></header>\n<main>\n" + body + "</main></body></html>\n")
            .toUtf8();
    }

    QString link(const Asset& asset, const QString& place = {}) const {
        return "<a href=\"" + place + QUrl::toPercentEncoding(stems_[&asset]) + ".html\">" + htmlText(asset.title()) +
               "</a>";
    }

    QString picture(lineage::Diagram diagram, const QString& name, const QString& description) const {
        if (diagram.links.empty())
            return {};
        lineage::layOut(diagram, {.deadline = std::chrono::milliseconds(1000), .cancel = cancel_});
        writeSiteFile(folder_.filePath(name), report::diagramSvg(diagram));
        return "<div class=\"card picture\"><img alt=\"" + htmlText(description) + "\" src=\"" +
               QUrl::toPercentEncoding(name.section('/', -1)) + "\"></div>\n";
    }

    QString neighbours(const QString& title, const QSet<lineage::NodeId>& nodes) const {
        QStringList links;
        for (const lineage::NodeId id : nodes)
            links << (stems_.contains(graph_.node(id).asset()) ? link(*graph_.node(id).asset())
                                                               : htmlText(graph_.node(id).title()));
        links.sort();
        return links.isEmpty() ? QString() : "<p><b>" + htmlText(title) + "</b> " + links.join(", ") + "</p>\n";
    }

    QString lineageHtml(const Asset& asset) const {
        const lineage::NodeId node = graph_.nodeOf(&asset);
        if (node < 0)
            return {};
        QSet<lineage::NodeId> sources, consumers;
        for (const lineage::EdgeId edge : graph_.edgesIntoNode(node))
            sources << graph_.slot(graph_.edge(edge).from).node;
        for (const lineage::EdgeId edge : graph_.edgesFromNode(node))
            consumers << graph_.slot(graph_.edge(edge).to).node;
        lineage::View view{.level = lineage::View::Level::Products, .only = QSet<QString>{asset.file}};
        sources.remove(node);
        consumers.remove(node);
        for (const lineage::NodeId other : sources + consumers)
            if (size_t(view.only->size()) < maxPicturedCards)
                *view.only << graph_.node(other).key();
        if (view.only->size() == 1)
            return "<h2>" + htmlText(Tr::tr("Lineage")) + "</h2>\n<p>" +
                   htmlText(Tr::tr("No source or consumer is declared.")) + "</p>\n";
        return "<h2>" + htmlText(Tr::tr("Lineage")) + "</h2>\n" + neighbours(Tr::tr("Comes from"), sources) +
               neighbours(Tr::tr("Goes to"), consumers) +
               picture(lineage::buildDiagram(graph_, view), "pages/" + stems_[&asset] + ".svg",
                       Tr::tr("What feeds %1, and what it feeds").arg(asset.title()));
    }

    void writePage(const MeshFile& file) const {
        if (cancel_.requested())
            throw Error(Tr::tr("The catalog was cancelled before it was whole. Write it again."));
        const Asset& asset = *file.asset();
        std::vector<const SchemaObject*> objects;
        for (size_t i = 0; file.contract && i < file.contract->objects.size(); ++i)
            objects.push_back(&file.contract->objects[i]);
        QString body = "<h1>" + htmlText(asset.title()) + "</h1>\n";
        for (const Section& section : file.contract ? sectionsOf(*file.contract, objects) : sectionsOf(*file.product))
            body += sectionHtml(section);
        writeSiteFile(folder_.filePath("pages/" + stems_[&asset] + ".html"),
                      document(asset.title(), "../", body + lineageHtml(asset)));
    }

    QString indexRow(const MeshFile& file) const {
        const Asset& asset = *file.asset();
        QStringList columns;
        QStringList said{asset.id, mesh_.domainOf(asset), asset.tags.join(' ')};
        for (size_t i = 0; file.contract && i < file.contract->objects.size(); ++i) {
            const SchemaObject& object = file.contract->objects[i];
            said << searchWordsOf(object);
            for (const Property* property : object.allProperties()) {
                columns << object.name + '.' + property->path;
                said << searchWordsOf(*property);
            }
        }
        const QString kind = file.contract                  ? Tr::tr("Contract")
                             : file.product->type.isEmpty() ? Tr::tr("Product")
                                                            : file.product->type;
        QStringList words = said.join(' ').simplified().split(' ');
        words.removeDuplicates();
        return "<tr data-words=\"" + htmlText(words.join(' ')) + "\" data-columns=\"" + htmlText(columns.join(' ')) +
               "\"><td>" + link(asset, "pages/") + "<small>" + htmlText(asset.purpose.simplified()) +
               "</small><small class=\"found\"></small></td>" +
               htmlRow({kind, asset.owner, asset.versionText, statusLabel(asset.status)}, "td").mid(4);
    }

    void writeIndex() const {
        QMap<QString, QString> rows;
        for (const MeshFile* file : files_)
            rows[mesh_.domainOf(*file->asset())] += indexRow(*file);
        QString body = "<h1>" + htmlText(QDir(mesh_.dataFiles().home()).dirName()) +
                       "</h1>\n<input id=\"search\" type=\"search\" autofocus aria-label=\"" +
                       htmlText(Tr::tr("Search")) + "\" placeholder=\"" +
                       htmlText(Tr::tr("Search contracts, columns, owners and tags")) + "\">\n<p id=\"none\" hidden>" +
                       htmlText(Tr::tr("Nothing matches.")) + "</p>\n<div id=\"map\">" +
                       picture(lineage::buildDiagram(graph_, {}), "meshwright-domains.svg",
                               Tr::tr("How data flows between the domains")) +
                       "</div>\n";
        for (const auto& [domain, html] : rows.asKeyValueRange())
            body += "<section><h2>" + htmlText(lineage::domainTitle(domain)) +
                    "</h2><div class=\"card\"><table class=\"assets\">\n" + html + "</table></div></section>\n";
        writeSiteFile(folder_.filePath("index.html"),
                      document(Tr::tr("Data catalog"), {}, body + "<script src=\"meshwright-catalog.js\"></script>\n"));
    }

    const Mesh& mesh_;
    const lineage::Graph& graph_;
    QDir folder_;
    Cancel cancel_;
    std::vector<const MeshFile*> files_;
    QHash<const Asset*, QString> stems_;
    QStringList notes_;
};

} // namespace

QStringList writeCatalogSite(const Mesh& mesh, const QString& folder, const Cancel& cancel) {
    const MeshPtr masked = lint::maskedMesh(mesh);
    QStringList notes = CatalogSite(masked ? *masked : mesh, QFileInfo(folder).absoluteFilePath(), cancel).write();
    for (const auto& file : mesh.files())
        if (masked && file->asset())
            notes += credentialNotes(*file->asset());
    return notes;
}

} // namespace mw::report
