#include "editor/files/user_folders.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSettings>
#include <QTest>

namespace hexwright::test {

// The rooms, and their order, are those of the CMake files.
class RoomsTest : public QObject {
    Q_OBJECT

    const QStringList rooms_ = QString(HEXWRIGHT_ROOMS).split(' ');
    const QDir project_{HEXWRIGHT_SOURCE_DIR};

    static QString roomOf(const QString& path) { return path.section('/', 0, -2); }

    [[nodiscard]] QStringList sourcesUnder(const QStringList& folders) const {
        QStringList found;
        for (const QString& folder : folders) {
            QDirIterator files(project_.filePath(folder), {"*.cpp", "*.h", "*.def"}, QDir::Files,
                               QDirIterator::Subdirectories);
            while (files.hasNext()) {
                found << project_.relativeFilePath(files.next());
            }
        }
        return found;
    }

    [[nodiscard]] QStringList capturedIn(const QString& path, const QString& pattern) const {
        QFile file(project_.filePath(path));
        const QString text = file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : QByteArray();
        QStringList found;
        for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
            found << match.captured(1);
        }
        return found;
    }

private slots:
    void everySourceIsInARoomThatIsTakenInAtAGlance() {
        for (const QString& path : sourcesUnder({"engine", "editor", "app"})) {
            QVERIFY2(rooms_.contains(roomOf(path)) || path == "app/main.cpp", qPrintable(path));
        }
        for (const QString& room : rooms_) {
            const qsizetype files = sourcesUnder({room}).size();
            QVERIFY2(files > 0 && files <= 32, qPrintable(QString("%1 has %2 files").arg(room).arg(files)));
        }
    }

    void aRoomIncludesOnlyTheRoomsBeforeIt() {
        QStringList wrong;
        int includes = 0;
        for (const QString& path : sourcesUnder(rooms_)) {
            for (const QString& included : capturedIn(path, "^#include \"(.+\\.(?:h|def))\"")) {
                ++includes;
                const qsizetype place = rooms_.indexOf(roomOf(included));
                if (place < 0 || place > rooms_.indexOf(roomOf(path))) {
                    wrong << path + " includes " + included;
                }
            }
        }
        QVERIFY(includes > 0);
        QCOMPARE(wrong.join('\n'), QString());
    }

    void testsMirrorTheRoomsAndAllOfThemRun() {
        for (const QString& path : sourcesUnder({"tests/engine", "tests/editor", "tests/app"})) {
            QVERIFY2(rooms_.contains(roomOf(path).section('/', 1)), qPrintable(path));
            if (path.contains("_test")) {
                QCOMPARE(capturedIn(path, "^HEXWRIGHT_TEST.(\\w+)"), capturedIn(path, R"(^class (\w+Test)\b)"));
            }
        }
    }

    void theMapShowsTheRoomsInTheirOrder() {
        QCOMPARE(capturedIn("docs/architecture.md", R"(^\| `((?:engine|editor|app)/\w+)` \|)"), rooms_);
    }

    void thereIsOneWayToAFolderOfTheUsers() {
        QStringList ways;
        for (const QString& path : sourcesUnder({"editor", "app", "tests"})) {
            if (!capturedIn(path, R"(\b(QStandardPaths::\w+Location|QDir::[h]ome))").isEmpty()) {
                ways << path;
            }
        }
        QCOMPARE(ways, QStringList{"editor/files/user_folders.cpp"});
    }

    void everyBoxOfTextSurvivesAnEmptyPaste() {
        for (const QString& path : sourcesUnder({"editor", "app"})) {
            QVERIFY2(capturedIn(path, R"(new (Q(?:Plain)?TextEdit)\b)").isEmpty(),
                     qPrintable("use TextBox in " + path));
        }
    }

    void testsLiveInATemporaryFolder() {
        const QString root = pathOf(UserFolder::Home);
        QVERIFY(root.startsWith(QDir::tempPath() + '/'));
        for (const UserFolder folder : {UserFolder::Data, UserFolder::Documents, UserFolder::Pictures}) {
            QVERIFY(pathOf(folder).startsWith(root + '/'));
        }
        QVERIFY(QSettings().fileName().startsWith(root + '/'));
    }
};

HEXWRIGHT_TEST(RoomsTest);

} // namespace hexwright::test

#include "rooms_test.moc"
