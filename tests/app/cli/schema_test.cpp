#include "tests/app/cli/command_result.h"
#include "tests/support/golden.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"
#include "tests/support/tools.h"

#include "editor/files/json_text.h"
#include "editor/library/position_file.h"

#include <QTest>

namespace hexwright::test {

// The schema is checked by a validator that is not ours: Debian's python3-jsonschema.
class SchemaTest : public QObject {
    Q_OBJECT

    struct Verdicts {
        QStringList accepted;
        QString complaints;
    };

    Verdicts validate(const QStringList& paths) const {
        QStringList arguments{"--output", "pretty", folder_.write("schema", resultOf({"schema"}).out.toUtf8())};
        for (const QString& path : paths) {
            Problems none;
            arguments << "-i" << folder_.write(QFileInfo(path).baseName(), jsonText(loadYamlFile(path, none).value()));
        }
        const ToolResult validator = runTool("/usr/bin/jsonschema", arguments);
        const QString said = validator.out;
        Verdicts verdicts{.complaints = validator.errors.left(1500)};
        std::ranges::copy_if(paths, std::back_inserter(verdicts.accepted), [&](const QString& path) {
            return said.contains("[SUCCESS]===(" + forTools(folder_.filePath(QFileInfo(path).baseName())) + ")");
        });
        return verdicts;
    }

    PackFolder folder_;

private slots:
    void theCopyInTheManualIsCurrent() {
        QVERIFY2(isUpToDate("docs/pack.schema.json", resultOf({"schema"}).out), "Run this with HEXWRIGHT_UPDATE=1.");
    }

    void itAcceptsEveryBuiltInPack() {
        QStringList paths{fixture("pack.yaml"), fixture("add-on.yaml")};
        for (const PackFile& file : builtInPacks()) {
            paths << file.path;
        }
        const Verdicts verdicts = validate(paths);
        QVERIFY2(verdicts.accepted == paths, qPrintable(verdicts.complaints));
    }

    void itAcceptsEveryWayOfWritingThatCheckAccepts() {
        const QString good = sourceText("tests/fixtures/format-1/pack.yaml");
        QStringList paths;
        for (const auto& [usual, other] : {std::pair{"format: 1\nid:", "Format: '1'\nID:"},
                                           {"kind: faction", "Kind: Faction\nX_Mine: [1]"},
                                           {"color: \"#b5541c\"", "Colour: 123456"},
                                           {"license: CC0", "licence: true"},
                                           {"back: {emblem: rat, picture: rat.svg}", "back:"},
                                           {"name: Squeak", "name: {EN: 5, pl: , pt-br: Guincho}"},
                                           {"manual: true", "manual: tak"},
                                           {"type: warrior", "TYPE: ' Warrior'"},
                                           {"id: gunner", "id: 101"},
                                           {"count: 14", "count: '+14'"},
                                           {"front-left:", "Front Left:"},
                                           {"back-right: {piercing: 1}", "back_right: []"},
                                           {"armor: true", "Armour: Yes"},
                                           {"medic: true", "Medic: on"},
                                           {"tags: [small]", "tags: [Very Small, 7]"},
                                           {"tags: [small]", "tags:"},
                                           {"[mobility, corrode]", "Mobility"},
                                           {"zoom: 1.5", "zoom: '1.5', whole face: N"},
                                           {"layout: {initiative: {x: 0.5, y: 0}}", "layout: {initiative: }"},
                                           {"expires: battle-end", "Expires: Battle End"},
                                           {"reach: adjacent", "Reach: ADJACENT"},
                                           {"do: {mark: rust}", "do: [Push, {Mark: Rust}, {move: yes}]"}}) {
            QVERIFY2(good.contains(usual), usual);
            paths << folder_.write(QString("way%1.yaml").arg(paths.size()),
                                   QString(good).replace(usual, other).toUtf8());
        }
        paths << folder_.write("one.yaml",
                               "{format: 1, id: a, kind: addon, abilities: , tiles: {id: a, type: warrior}}")
              << folder_.write("none.yaml", "{format: 1, id: a, tiles: }");
        const CommandResult checked = resultOf(QStringList("check") + paths);
        QVERIFY2(checked.status == 0, qPrintable(checked.errors.split('\n').filter(": error").join('\n')));
        const Verdicts verdicts = validate(paths);
        QVERIFY2(verdicts.accepted == paths, qPrintable(verdicts.complaints));
    }

    void itRefusesWhatCheckRefuses() {
        const QString good = sourceText("tests/fixtures/format-1/pack.yaml");
        QStringList paths{folder_.write("good.yaml", good.toUtf8())};
        for (const auto& [right, wrong] : {std::pair{"count: 14", "cuont: 14"},
                                           {"count: 14", "count: 100"},
                                           {"type: warrior", "type: warior"},
                                           {"front-left:", "left:"},
                                           {"melee: 2", "melee: strong"},
                                           {"id: rust-rats\n", ""},
                                           {"#b5541c", "#b5541"},
                                           {"reach: adjacent", "reach: near"},
                                           {"do: {mark: rust}", "do: {paint: rust}"}}) {
            paths << folder_.write(QString("bad%1.yaml").arg(paths.size()),
                                   QString(good).replace(right, wrong).toUtf8());
            QVERIFY2(resultOf({"check", paths.back()}).status == 1, wrong);
        }
        QCOMPARE(validate(paths).accepted.join(' '), paths.front());
    }
};

HEXWRIGHT_TEST(SchemaTest);

} // namespace hexwright::test

#include "schema_test.moc"
