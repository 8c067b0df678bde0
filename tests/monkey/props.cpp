#include "tests/monkey/props.h"

#include "editor/files/user_folders.h"

#include <QBuffer>
#include <QDirIterator>
#include <QImage>
#include <QMimeData>
#include <QUrl>

namespace hexwright::test {
namespace {

const char* const ratsText = R"(# Rats
format: 1
id: rats
kind: faction
name: {en: Rats, pl: Szczury}
tiles:
  - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1, link: true}}, grants: {initiative: 1}}
  - id: slinger
    type: warrior
    count: 9
    initiative: [2]
    edges: {front: {ranged: 1, armor: true}}
    abilities: [mobility]
    picture: pictures/rat.png
  - {id: battle, type: instant, count: 6, action: battle}
)";

const char* const positionText = R"(format: 1
players: [{id: red, faction: borgo, hand: [mutant, battle]}, {id: blue, faction: moloch}]
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: blue, tile: hq, wounds: 18}
)";

QDir documents() {
    return pathOf(UserFolder::Documents);
}

QImage swatch() {
    QImage image(48, 40, QImage::Format_RGB32);
    image.fill(Qt::darkCyan);
    return image;
}

void putFile(const QString& path, const QByteArray& bytes, QIODevice::OpenMode mode) {
    QDir().mkpath(QFileInfo(path).path());
    if (QFile file(path); file.open(mode)) {
        file.write(bytes);
    }
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(20'000) : QByteArray();
}

} // namespace

void Props::layOut() {
    QBuffer picture;
    swatch().save(&picture, "PNG");
    const QByteArray rats = ratsText;
    const std::initializer_list<std::pair<const char*, QByteArray>> files{
        {"rats/rats.yaml", rats},
        {"rats/pictures/rat.png", picture.data()},
        {"namesake.yaml", QByteArray(rats).replace("slinger", "biter")},
        {"add-on.yaml", "format: 1\nid: rats\nkind: add-on\ntiles: [{id: wall, type: warrior, toughness: 2}]\n"},
        {"borgo.yaml", QByteArray(rats).replace("id: rats", "id: borgo")},
        {"broken.yaml", rats.left(150)},
        {"counts.csv", "id,type,count\nhq,hq,1\nslinger,warrior,4\nnew,module,\n"},
        {"position.yaml", positionText},
        {"faces/Wolf x3.png", picture.data()},
        {"faces/cut off.png", picture.data().left(60)},
        {"faces/HQ.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='7'/></svg>"}};
    for (const auto& [name, bytes] : files) {
        putFile(documents().filePath(name), bytes, QIODevice::NewOnly);
    }
}

QString Props::file(const QStringList& patterns) {
    QStringList paths;
    for (QDirIterator all(documents().path(), patterns, QDir::Files, QDirIterator::Subdirectories); all.hasNext();) {
        paths << all.next();
    }
    paths.sort();
    return paths.isEmpty() ? newFile() : dice_.among(paths);
}

QString Props::newFile() {
    return folder() + '/' + dice_.among(std::array{"new", "rats", "żółć & <b>", "a.b", "game.hexgame", "none/such"});
}

QString Props::folder() {
    return QDir::cleanPath(documents().filePath(dice_.among(std::array{".", "rats", "faces"})));
}

QString Props::words() {
    return dice_.among(std::array{"0",    "7",  "99",  "-1", "a", "hq", "rats", "borgo", "net", "Żółć",
                                  "<b>&", "%1", ": [", "- ", "#", "\"", "x-",   "../",   " ",   "1,2"});
}

std::unique_ptr<QMimeData> Props::clipping() {
    auto data = std::make_unique<QMimeData>();
    switch (dice_.below(8)) {
    case 0: break;
    case 1: data->setImageData(swatch()); break;
    case 2: data->setUrls({QUrl::fromLocalFile(file())}); break;
    case 3: data->setHtml("<h1>Rats</h1>"); break;
    case 4: data->setText(QString::fromUtf8(contentOf(file()))); break;
    case 5: data->setText(QString(ratsText).mid(dice_.below(300), dice_.below(300))); break;
    case 6: data->setText(QString("🐀\u202E\r\n\t\u2028").repeated(1 + dice_.below(40)) + QChar(0)); break;
    default: data->setText(words());
    }
    return data;
}

QString Props::meddle() {
    const QString path = file();
    switch (dice_.below(5)) {
    case 0: QFile::remove(path); return "remove " + path;
    case 1: QFile::resize(path, QFileInfo(path).size() / 2); return "cut short " + path;
    case 2:
        QDir(documents().filePath("moved")).removeRecursively();
        documents().rename("rats", "moved");
        return "rename a folder";
    default: putFile(path, "\n# a remark\n", QIODevice::Append); return "add to " + path;
    }
}

} // namespace hexwright::test
