#include "editor/rule_sheet/sheet_markup.h"

#include "editor/pictures/ink.h"

#include <QRegularExpression>

namespace hexwright {
namespace {

using SectionKind = SheetSection::Kind;

constexpr auto sheetCss = R"(
body{margin:0;background:#26241f;color:#1b1a17;font:16px/1.45 Roboto,"Segoe UI",system-ui,sans-serif}
article{box-sizing:border-box;max-width:62rem;margin:2rem auto;padding:2rem;background:#fbf8f0;overflow-wrap:anywhere}
h1{margin:0}h1 img{display:block;width:100%}
h2,.tiles b,.count{font-family:"Roboto Condensed","Arial Narrow",Roboto,sans-serif}
h2{display:flex;align-items:center;gap:.6rem;margin:1.5rem 0 .7rem;color:var(--deep);font-size:1.25rem;text-transform:uppercase;white-space:nowrap}
h2:after{content:"";flex:1;height:2px;background:var(--color)}
.facts,footer{color:#55514a;font-size:.9rem}.facts{margin:.5rem 0}
.story{font-size:1.1rem;font-style:italic}
ul{margin:0;padding:0;list-style:none}li{break-inside:avoid}
.rules,.points{columns:24rem;column-gap:2rem}.rules:has(li:only-child),.points:has(li:only-child){columns:auto}
.rules li{display:flex;align-items:flex-start;gap:.7rem;padding-bottom:.7rem}
.rules img{flex:none;width:2.7rem}.rules p{margin:0;align-self:center}.rules b{color:var(--deep);margin-right:.25rem}
.points li{padding:0 0 .5rem;margin-left:1.1rem;list-style:square}.points li::marker{color:var(--deep)}
.groups{display:flex;flex-wrap:wrap;column-gap:1.2rem}.groups section{flex:auto}
.groups section:first-child:has(li:only-child){flex:none}.groups section:first-child:has(li:only-child)+section{flex:70%}
.tiles{display:flex;flex-wrap:wrap;gap:1rem .6rem}
.tiles li{position:relative;width:9rem;text-align:center;line-height:1.25}
.tiles li.long{display:flex;align-items:flex-start;gap:1rem;width:28.2rem;max-width:100%;text-align:left}
.tiles img{display:block;flex:none;width:9rem}.tiles p{margin:.2rem 0 0}.tiles b{display:block}
.tiles small{color:#55514a}.count{position:absolute;top:6.5rem;left:7.3rem;color:var(--deep);font-size:1.15rem;font-weight:bold;white-space:nowrap}
footer{margin-top:2rem;border-top:1px solid #d5cfc0}footer p{margin:.4rem 0 0}
@media (max-width:40rem){article{margin:0;padding:1rem}}
@media print{body,article{background:none;margin:0;padding:0}article+article{break-before:page}}
)";

QString withoutControls(QString text) {
    static const QRegularExpression controls(R"([^\P{Cc}\n]|[\x{2028}\x{2029}\x{fffe}\x{ffff}])");
    return text.replace(controls, " ");
}

QString inHtml(const QString& text) {
    return withoutControls(text).toHtmlEscaped().replace('\n', "<br>");
}

// CommonMark lets any ASCII punctuation be escaped. That which never means anything is left readable.
QString inMarkdown(const QString& text) {
    static const QRegularExpression signs(R"([\\`*_\[\]<>#|~&$!{}@]|^[-+=]|:(?=\S)|(?<=www)\.)");
    static const QRegularExpression listNumber(R"(^(\d+)([.)]))");
    QStringList lines = withoutControls(text).split('\n');
    for (QString& line : lines) {
        QString escaped = line.trimmed();
        line.clear();
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : signs.globalMatch(escaped)) {
            line += escaped.mid(done, match.capturedStart() - done) + '\\';
            done = match.capturedStart();
        }
        line += escaped.mid(done);
        line.replace(listNumber, R"(\1\\2)");
    }
    return lines.join("<br>");
}

// BBCode has no escape that all forums know, but a space of no width after the bracket makes any tag plain text.
QString inBbcode(const QString& text) {
    return withoutControls(text).replace('[', QStringLiteral("[\u200b")).replace('<', QStringLiteral("<\u200b"));
}

QString addressOf(const IllustratedSheet& illustrated, const SheetEntry& entry) {
    const bool drawn = entry.tile != nullptr || entry.ability != nullptr || entry.marker != nullptr;
    return drawn && illustrated.pictureOf ? illustrated.pictureOf(entry) : QString();
}

QString htmlEntry(const IllustratedSheet& illustrated, SectionKind kind, const SheetEntry& entry) {
    const QString address = addressOf(illustrated, entry);
    const QString alt = kind == SectionKind::Tiles ? inHtml(entry.name) : QString();
    const QString picture = address.isEmpty() ? address : "<img alt=\"" + alt + "\" src=\"" + address + "\">";
    const QString name = entry.name.isEmpty() ? QString() : "<b>" + inHtml(entry.name) + "</b> ";
    switch (kind) {
    case SectionKind::Rules: return "<li>" + picture + "<p>" + name + inHtml(entry.text) + "</p></li>\n";
    case SectionKind::Points: return "<li>" + inHtml(entry.text) + "</li>\n";
    case SectionKind::Tiles: break;
    }
    return (entry.text.size() > 60 ? "<li class=\"long\">" : "<li>") + picture + "<span class=\"count\">" +
           entry.copies() + "</span><p>" + name +
           (entry.text.isEmpty() ? QString() : "<small>" + inHtml(entry.text) + "</small>") + "</p></li>\n";
}

QString htmlArticle(const IllustratedSheet& illustrated) {
    const RuleSheet& sheet = illustrated.sheet;
    const QString title = inHtml(sheet.title);
    QString html = "<article lang=\"" + languageCode(sheet.language) +
                   "\" style=\"--color:" + illustrated.color.name() +
                   ";--deep:" + Inks(illustrated.color, InkStyle::Color).deep.name() + "\">\n<h1><img alt=\"" + title +
                   "\" src=\"" + illustrated.banner + "\"></h1>\n<p class=\"facts\">" + inHtml(sheet.facts) + "</p>\n";
    for (const QString& paragraph : sheet.story) {
        html += "<p class=\"story\">" + inHtml(paragraph) + "</p>\n";
    }
    bool amongTiles = false;
    for (const SheetSection& section : sheet.sections) {
        if (const bool tiles = section.kind == SectionKind::Tiles; tiles != std::exchange(amongTiles, tiles)) {
            html += tiles ? "<div class=\"groups\">\n" : "</div>\n";
        }
        html += "<section><h2>" + inHtml(section.title) + "</h2><ul class=\"" +
                std::array{"rules", "tiles", "points"}.at(static_cast<std::size_t>(section.kind)) + "\">\n";
        for (const SheetEntry& entry : section.entries) {
            html += htmlEntry(illustrated, section.kind, entry);
        }
        html += "</ul></section>\n";
    }
    html += amongTiles ? "</div>\n<footer>" : "<footer>";
    for (const QString& line : sheet.credits + QStringList(sheet.notice)) {
        html += "<p>" + inHtml(line) + "</p>";
    }
    return html + "</footer>\n</article>\n";
}

QString markdownSection(const IllustratedSheet& illustrated, const SheetSection& section) {
    QString text = "## " + inMarkdown(section.title) + "\n\n";
    const bool table = section.kind == SectionKind::Tiles && illustrated.pictureOf;
    text += table ? "| | | |\n| --- | --- | --- |\n" : "";
    for (const SheetEntry& entry : section.entries) {
        const QString address = addressOf(illustrated, entry);
        const QString picture = address.isEmpty() ? address : "![" + inMarkdown(entry.name) + "](" + address + ") ";
        const QString name = entry.name.isEmpty() ? QString() : "**" + inMarkdown(entry.name.simplified()) + "** ";
        if (table) {
            text += "| " + picture + "| " + name + entry.copies() + " | " + inMarkdown(entry.text) + " |\n";
        } else if (section.kind == SectionKind::Rules) {
            text += picture + name + inMarkdown(entry.text) + "\n\n";
        } else {
            const QString lead =
                entry.count > 0 ? name + entry.copies() + (entry.text.isEmpty() ? "" : ": ") : QString();
            text += "- " + lead + inMarkdown(entry.text) + '\n';
        }
    }
    return section.kind == SectionKind::Rules ? text : text + '\n';
}

QString bbcodeSection(const IllustratedSheet& illustrated, const SheetSection& section) {
    const bool listed = section.kind == SectionKind::Points;
    QString text = "[b][u]" + inBbcode(section.title) + "[/u][/b]\n" + (listed ? "[list]\n" : "");
    for (const SheetEntry& entry : section.entries) {
        const QString address = addressOf(illustrated, entry);
        QStringList parts{address.isEmpty() ? address : "[img]" + address + "[/img]",
                          entry.name.isEmpty() ? QString() : "[b]" + inBbcode(entry.name) + "[/b]",
                          entry.count > 0 ? entry.copies() + (entry.text.isEmpty() ? "" : ":") : QString(),
                          inBbcode(entry.text)};
        parts.removeAll(QString());
        text += (listed ? "[*]" : "") + parts.join(' ') + '\n';
    }
    return text + (listed ? "[/list]\n\n" : "\n");
}

} // namespace

QString sheetsAsHtml(const std::vector<IllustratedSheet>& sheets) {
    QStringList titles;
    QString body;
    for (const IllustratedSheet& illustrated : sheets) {
        titles << illustrated.sheet.title;
        body += htmlArticle(illustrated);
    }
    titles.removeDuplicates();
    return "<!doctype html>\n<html lang=\"" + languageCode(sheets.front().sheet.language) +
           "\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n<title>" +
           inHtml(titles.join(" · ")) + "</title>\n<style>" + sheetCss + "</style>\n</head>\n<body>\n" + body +
           "</body>\n</html>\n";
}

QString sheetsAsMarkdown(const std::vector<IllustratedSheet>& sheets) {
    QString text;
    for (const IllustratedSheet& illustrated : sheets) {
        const RuleSheet& sheet = illustrated.sheet;
        text += "# " + inMarkdown(sheet.title) + "\n\n" +
                (illustrated.banner.isEmpty() ? QString() : "![](" + illustrated.banner + ")\n\n") +
                inMarkdown(sheet.facts) + "\n\n";
        for (const QString& paragraph : sheet.story) {
            text += "> " + inMarkdown(paragraph) + "\n\n";
        }
        for (const SheetSection& section : sheet.sections) {
            text += markdownSection(illustrated, section);
        }
        text += "---\n\n";
        for (const QString& line : sheet.credits + QStringList(sheet.notice)) {
            text += inMarkdown(line) + "\n\n";
        }
    }
    return text.trimmed() + '\n';
}

QString sheetsAsBbcode(const std::vector<IllustratedSheet>& sheets) {
    QString text;
    for (const IllustratedSheet& illustrated : sheets) {
        const RuleSheet& sheet = illustrated.sheet;
        text += (illustrated.banner.isEmpty() ? QString() : "[img]" + illustrated.banner + "[/img]\n") + "[b]" +
                inBbcode(sheet.title) + "[/b]\n" + inBbcode(sheet.facts) + "\n\n";
        for (const QString& paragraph : sheet.story) {
            text += "[i]" + inBbcode(paragraph) + "[/i]\n\n";
        }
        for (const SheetSection& section : sheet.sections) {
            text += bbcodeSection(illustrated, section);
        }
        text += inBbcode((sheet.credits + QStringList(sheet.notice)).join('\n')) + "\n\n";
    }
    return text.trimmed() + '\n';
}

} // namespace hexwright
