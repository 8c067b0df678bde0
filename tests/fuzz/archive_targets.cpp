#include "editor/export/nhex.h"
#include "editor/export/nhex_info.h"
#include "editor/files/workbook.h"
#include "editor/library/bundle.h"
#include "tests/fuzz/targets.h"
#include "tests/support/games.h"
#include "tests/support/pack_folder.h"
#include "tests/support/workbooks.h"

#include <QDataStream>
#include <zlib.h>

namespace hexwright::fuzz {
namespace {

// A checksum turns away nearly every change to a zip, so the zipped formats are mostly fed as their files' names and
// contents, with this between them.
constexpr QByteArrayView partSeparator = "\n====\n";

QByteArrayList partsOf(const QByteArray& bytes) {
    QByteArrayList parts;
    qsizetype from = 0;
    for (qsizetype to = 0; (to = bytes.indexOf(partSeparator, from)) >= 0; from = to + partSeparator.size()) {
        parts << bytes.sliced(from, to - from);
    }
    return parts << bytes.sliced(from);
}

// libzip would take longer to write it than the program takes to read it, and would refuse odd names.
QByteArray storedZipOf(const QByteArrayList& parts) {
    QByteArray zip;
    QByteArray index;
    QDataStream files(&zip, QIODevice::WriteOnly);
    QDataStream entries(&index, QIODevice::WriteOnly);
    files.setByteOrder(QDataStream::LittleEndian);
    entries.setByteOrder(QDataStream::LittleEndian);
    const auto count = static_cast<quint16>(parts.size() / 2);
    for (qsizetype i = 0; i < count; ++i) {
        const QByteArray& name = parts[2 * i];
        const QByteArray& content = parts[2 * i + 1];
        const auto size = static_cast<quint32>(content.size());
        const auto sum = static_cast<quint32>(crc32(0, reinterpret_cast<const Bytef*>(content.data()), size));
        const auto describe = [&](QDataStream& out) {
            out << quint16{10} << quint64{0} << sum << size << size << static_cast<quint32>(name.size());
        };
        describe(entries << quint32{0x02014b50} << quint16{10});
        entries << quint16{0} << quint64{0} << static_cast<quint32>(zip.size());
        entries.writeRawData(name.data(), static_cast<int>(name.size()));
        describe(files << quint32{0x04034b50});
        files.writeRawData((name + content).data(), static_cast<int>(name.size() + size));
    }
    entries << quint32{0x06054b50} << quint32{0} << count << count;
    entries << static_cast<quint32>(index.size() - 12) << static_cast<quint32>(zip.size()) << quint16{0};
    return zip + index;
}

QString zipFileOf(const std::string& bytes, const QString& name) {
    static const test::PackFolder folder;
    const QByteArray input = QByteArray::fromStdString(bytes);
    putFile(folder.filePath(name), input.startsWith("PK") ? input : storedZipOf(partsOf(input)));
    return folder.filePath(name);
}

// With a picture that `text` calls PICTURE: at the top, in a folder, under another spelling, and as a real zip.
QByteArrayList archiveSeeds(const QByteArray& name, const QByteArray& text) {
    const QByteArray svg = "<svg viewBox='0 0 8 7'><path d='M0 0L8 0 4 7z'/></svg>";
    const QByteArray png = pictureSeeds().front();
    const auto naming = [&](const char* file) { return QByteArray(text).replace("PICTURE", file); };
    return {QByteArrayList{name, naming("a.png"), "a.png", png}.join(partSeparator),
            QByteArrayList{"b/" + name, naming("ż.svg"), "b/Ż.svg", svg, "__MACOSX/._a", ""}.join(partSeparator),
            QByteArrayList{name, naming("c/aż.png"), "c\\a\xBF.png", png}.join(partSeparator),
            storedZipOf({name, naming("a.png"), "a.png", png})};
}

} // namespace

bool feedBundle(const std::string& bytes, Depth depth) {
    const QString path = zipFileOf(bytes, "in.hexpack");
    Problems problems;
    // An empty folder is one that cannot be written to, so it all happens but the writing.
    std::optional<std::string> text = unpackBundle(path, QString(), problems);
    const bool accepted = text || (!problems.empty() && problems.back().fault == Fault::CannotUnpack);
    require(text || hasErrors(problems), "a refused bundle has an error");
    if (depth == Depth::Use && accepted) {
        const test::PackFolder folder;
        QDir(folder.path()).mkdir("out");
        text = unpackBundle(path, folder.filePath("out"), problems);
        require(folder.names() == QStringList{"out"}, "a bundle stays in its folder");
        test::messagesOf(problems);
    }
    return accepted;
}

bool feedWorkbook(const std::string& bytes, Depth depth) {
    const QString path = zipFileOf(bytes, "in.xlsx");
    if (depth == Depth::Read) {
        // A large number may repeat a cell up to the limit, which takes as long as a thousand other inputs.
        const auto isDigit = [](char letter, char /*unused*/) { return letter >= '0' && letter <= '9'; };
        Problems problems;
        return std::search_n(bytes.begin(), bytes.end(), 5, '0', isDigit) == bytes.end() &&
               readWorkbook(path, problems).has_value();
    }
    const PackFile file = loadPackFile(path);
    test::messagesOf(file.problems);
    require(file.ok != hasErrors(file.problems), "a workbook is read, or has an error");
    return file.ok;
}

bool feedNhex(const std::string& bytes, Depth depth) {
    if (depth == Depth::Read) {
        return readNhexInfo(partsOf(QByteArray::fromStdString(bytes)).value(1).toStdString()).error.isEmpty();
    }
    const test::PackFolder folder;
    const FileOutcome outcome = importNhex(zipFileOf(bytes, "in.zip"), folder.filePath("out.yaml"));
    if (!outcome.ok()) {
        require(folder.names().isEmpty(), "a refused army leaves nothing");
        return false;
    }
    const PackFile file = loadPackFile(folder.filePath("out.yaml"));
    require(file.ok, "an imported army has no errors:\n" + test::messagesOf(file.problems).toStdString());
    return true;
}

QByteArrayList bundleSeeds() {
    const QByteArray pack = "format: 1\nid: a\ntiles:\n  - {id: hq, type: hq, picture: PICTURE}\n";
    return archiveSeeds("pack.yaml", pack)
           << QByteArrayList{"a.yml", pack, "b.yaml", "players: []", "c/pack.yaml", pack}.join(partSeparator);
}

QByteArrayList nhexSeeds() {
    return archiveSeeds("info.json", R"({"name": "A",
"defBackImg": "PICTURE", "defBackImgRect": {"x": 0, "y": 0, "w": 4, "h": 4},
"bases": [{"name": "HQ", "q": 1, "img": "PICTURE", "info": "text", "backImg": "PICTURE"}],
"tokens": [{"name": "B", "q": "3", "img": "PICTURE", "imgRect": {"x": 4, "y": 0, "w": 4, "h": 7}}],
"markers": [{"name": "C", "q": 2, "img": "PICTURE", "secret": true}],
"tags": []})");
}

QByteArrayList workbookSeeds() {
    const QByteArray xlsx =
        "<row><c t='str'><v>name</v></c><c t='inlineStr'><is><t>type</t></is></c><c t='str'><v>count</v></c></row>"
        "<row r='3'><c r='A3' t='s'><v>0</v></c><c t='str'><f>A1</f><v>h_x0071_</v></c><c s='0'><v>1</v></c></row>";
    const QByteArray ods =
        "<table "
        "name='A'><table-row><table-cell><p>name</p></table-cell><table-cell><p>type</p></table-cell></table-row>"
        "<table-row number-rows-repeated='2'><table-cell value-type='float' value='1' number-rows-spanned='1'/>"
        "<table-cell number-columns-repeated='1'><p>module<s "
        "c='2'/></p></table-cell><covered-table-cell/></table-row></table>";
    QByteArrayList seeds;
    for (const auto& files : {test::xlsxParts(xlsx, "<mergeCell ref='A3:A3'/>"), test::odsParts(ods)}) {
        QByteArrayList parts;
        for (auto file = files.begin(); file != files.end(); ++file) {
            parts << file.key() << file.value();
        }
        seeds << parts.join(partSeparator) << storedZipOf(parts);
    }
    return seeds;
}

} // namespace hexwright::fuzz
