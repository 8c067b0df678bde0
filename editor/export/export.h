#pragma once

#include "editor/files/file_outcome.h"
#include "editor/library/replacing.h"
#include "editor/pages/print_plan.h"

class QPagedPaintDevice;

namespace hexwright {

enum class ExportFormat : std::uint8_t {
    Pdf,
    Svg,
    Png,
    TileSvg,
    TilePng,
    CutSvg,
    CutDxf,
    Tabletop,
    Nhex,
    Html,
    Markdown,
    Bbcode,
    Overview
};

struct FormatInfo {
    ExportFormat format;
    const char* spelling;
    const char* suffix; // empty where the destination is a folder
};
// A suffix alone means the first format that has it.
inline constexpr std::array exportFormats{
    FormatInfo{ExportFormat::Pdf, "pdf", "pdf"},           FormatInfo{ExportFormat::Svg, "svg", "svg"},
    FormatInfo{ExportFormat::Png, "png", "png"},           FormatInfo{ExportFormat::TileSvg, "tiles-svg", ""},
    FormatInfo{ExportFormat::TilePng, "tiles-png", ""},    FormatInfo{ExportFormat::CutSvg, "cut-svg", "svg"},
    FormatInfo{ExportFormat::CutDxf, "cut-dxf", "dxf"},    FormatInfo{ExportFormat::Tabletop, "tts", "json"},
    FormatInfo{ExportFormat::Nhex, "nhex", "zip"},         FormatInfo{ExportFormat::Html, "html", "html"},
    FormatInfo{ExportFormat::Markdown, "markdown", "md"},  FormatInfo{ExportFormat::Bbcode, "bbcode", "bbcode"},
    FormatInfo{ExportFormat::Overview, "overview", "png"},
};

constexpr const FormatInfo& infoOf(ExportFormat format) {
    return *std::ranges::find(exportFormats, format, &FormatInfo::format);
}

// These show a whole pack, whichever tiles are chosen.
constexpr bool presentsPacks(ExportFormat format) {
    return format >= ExportFormat::Html;
}

struct Destination {
    ExportFormat format = ExportFormat::Pdf;
    QString path; // several pages in a format that holds one become NAME-1, NAME-2 …
    double dpi = 300;
    QString baseUrl;     // where the pictures will be hosted; empty for this computer
    Replacing replacing; // exportJob adds the job's packs and pictures to its inputs
};

// May run on any thread. A failed or cancelled export leaves every file as it was.
FileOutcome exportJob(const PrintJob& job, const Destination& destination, const Progress& progress = {});

// What Copy puts on the clipboard for a format that presents packs: text, or the first pack's overview as a PNG. With
// no `baseUrl`, Markdown and BBCode have no pictures and give the tiles' values in words.
FileOutcome presentJob(const PrintJob& job, const Destination& destination, QByteArray& bytes,
                       const Progress& progress = {});

// Paints on a printer, whose paper stays upright: a landscape page is turned onto it. An empty `pages` means all.
FileOutcome printPages(const PrintPlan& plan, QPagedPaintDevice& printer, const std::vector<std::size_t>& pages = {},
                       const Progress& progress = {});
// The same pages as a PDF, for a printer that takes one.
FileOutcome printPages(const PrintPlan& plan, QByteArray& pdf, const std::vector<std::size_t>& pages = {},
                       const Progress& progress = {});

// "sheet.svg" for the only one, and "sheet-02.svg" for the second of twelve. Without the folder.
QString numberedName(const QString& path, std::size_t index, std::size_t count, const QString& suffix = {});

QString nothingToExport();

} // namespace hexwright
