#include "editor/library/pack_formats.h"

#include "editor/files/workbook.h"
#include "editor/library/bundle.h"
#include "editor/library/pack_files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace hexwright {
namespace {

// The rest of the line of a key that is not indented, in a text that the parser refuses.
std::optional<QString> lineOfKey(const std::string& utf8, const QString& key) {
    const QRegularExpression line("^" + key + R"([ \t]*:[ \t]*([^\s#]*))",
                                  QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = line.match(QString::fromStdString(utf8));
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

std::optional<QString> idUnder(const YamlNode& root) {
    const YamlNode* id = root.find("id");
    return QString::fromStdString(id != nullptr ? id->text : "");
}

std::optional<QString> idIn(const std::string& utf8) {
    Problems ignored;
    if (const auto root = parseYaml(utf8, ignored)) {
        const YamlNode* tiles = root->find("tiles");
        // The lab's report has `tiles` too, but no id.
        return tiles != nullptr && (root->find("id") != nullptr || !root->flow) ? idUnder(*root) : std::nullopt;
    }
    return lineOfKey(utf8, "tiles") ? std::optional(lineOfKey(utf8, "id").value_or(QString())) : std::nullopt;
}

CsvReading readSheetOfTiles(const QString& path, const std::string& name) {
    Problems problems;
    auto sheets = readWorkbook(path, problems);
    if (!sheets) {
        return {.problems = std::move(problems)};
    }
    const auto holdsNoPack = [](const Worksheet& sheet) { return !hasHeaderRow(sheet.rows); };
    // If none does, the first may still be fit to update one.
    if (std::ranges::all_of(*sheets, holdsNoPack)) {
        sheets->resize(std::min<std::size_t>(sheets->size(), 1));
    } else {
        std::erase_if(*sheets, holdsNoPack);
    }
    if (sheets->size() > 1) {
        return {.problems = {{Fault::SeveralTables, {sheets->at(0).name, sheets->at(1).name}}}};
    }
    return readRows(sheets->empty() ? std::span<const CsvRow>() : sheets->front().rows, name, standardDefinitions(),
                    composed);
}

} // namespace

PackFormat formatNamed(const QString& path) {
    static const QHash<QString, PackFormat> bySuffix{
        {"yaml", PackFormat::Yaml},       {"yml", PackFormat::Yaml},        {"csv", PackFormat::Spreadsheet},
        {"tsv", PackFormat::Spreadsheet}, {"txt", PackFormat::Spreadsheet}, {"xlsx", PackFormat::Spreadsheet},
        {"ods", PackFormat::Spreadsheet}, {"hexpack", PackFormat::Bundle},  {"zip", PackFormat::Bundle}};
    return bySuffix.value(QFileInfo(path).suffix().toLower(), PackFormat::Unknown);
}

PackFormat formatOfFile(const QString& path) {
    return path.endsWith(".txt", Qt::CaseInsensitive) && looksLikePack(outlineOf(path)) ? PackFormat::Yaml
                                                                                        : formatNamed(path);
}

bool isWorkbook(const QString& path) {
    return path.endsWith(".xlsx", Qt::CaseInsensitive) || path.endsWith(".ods", Qt::CaseInsensitive);
}

std::string outlineOf(const QString& path) {
    Problems ignored;
    Inputs inputs{.blanksUnknownLetters = true};
    return readText(path, ignored, &inputs).value_or("");
}

bool looksLikePack(const std::string& utf8) {
    return idIn(utf8).has_value();
}

CsvReading readSpreadsheet(const QString& path, Inputs* inputs) {
    const std::string name = QFileInfo(path).completeBaseName().toStdString();
    if (isWorkbook(path)) {
        if (inputs != nullptr) {
            inputs->paths << path;
        }
        return readSheetOfTiles(path, name);
    }
    Problems problems;
    const auto text = readText(path, problems, inputs);
    return text ? readCsv(*text, name, standardDefinitions(), composed) : CsvReading{.problems = std::move(problems)};
}

std::optional<QString> idOfPackAt(const QString& path) {
    const QString file = QFileInfo(path).canonicalFilePath(); // a link's name says nothing
    Inputs inputs{.blanksUnknownLetters = true};
    Problems ignored;
    if (auto id = idIn(formatNamed(file) == PackFormat::Bundle
                           ? unpackBundle(file, std::nullopt, ignored, &inputs).value_or("")
                           : outlineOf(file))) {
        return id;
    }
    if (formatNamed(file) != PackFormat::Spreadsheet) {
        return std::nullopt;
    }
    const CsvReading table = readSpreadsheet(file, &inputs);
    if (table.root) {
        return idUnder(*table.root);
    }
    const bool hasTiles = std::ranges::none_of(table.problems, [](const Problem& problem) {
        return problem.fault == Fault::NoHeaderRow || problem.fault == Fault::EmptyFile ||
               problem.fault == Fault::NotAZip;
    });
    return hasTiles ? std::optional(QString()) : std::nullopt;
}

} // namespace hexwright
