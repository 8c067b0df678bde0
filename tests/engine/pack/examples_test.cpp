#include "editor/library/position_file.h"
#include "tests/engine/pack/reference_page.h"
#include "tests/support/cases.h"
#include "tests/support/games.h"
#include "tests/support/golden.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QTest>

namespace hexwright::test {

// tests/examples holds cases that bring their own pack. With tests/cases they show every word at work.
class ExamplesTest : public QObject {
    Q_OBJECT

    struct Case {
        QString path;
        YamlNode root;
        std::map<std::string, std::shared_ptr<const Pack>> packs;

        [[nodiscard]] QStringList faults() const {
            return faultsOfCase(root, [&](const Field& name) { return packs.at(name.keyword()); });
        }
    };

    static Case load(const QString& path) {
        Problems problems;
        Case loaded{path, loadYamlFile(path, problems).value()};
        const auto find = [&](const Field& name) {
            const YamlNode* own = loaded.root.find("pack");
            return loaded.packs[name.keyword()] =
                       name.keyword() == "example" ? packFrom(emitYaml(*own)) : builtIn(name.keyword());
        };
        readPosition(loaded.root, find, problems, {"pack"});
        return loaded;
    }

    static bool failsWithout(Case changed, const std::string& packId, const Definition& definition, bool isMarker) {
        Pack pack = *changed.packs.at(packId);
        Term& body = std::ranges::find(isMarker ? pack.definitions.markers : pack.definitions.abilities, definition.id,
                                       &Definition::id)
                         ->body;
        body.parts.clear();
        changed.packs[packId] = std::make_shared<const Pack>(pack);
        return !changed.faults().isEmpty();
    }

    std::vector<Case> cases_;
    std::vector<Example> examples_;

private slots:
    void initTestCase() {
        QStringList paths;
        for (const char* folder : {HEXWRIGHT_SOURCE_DIR "/tests/examples", HEXWRIGHT_SOURCE_DIR "/tests/cases"}) {
            for (QDirIterator next(folder, {"*.yaml"}, QDir::Files, QDirIterator::Subdirectories); next.hasNext();) {
                paths << next.next();
            }
        }
        paths.sort();
        std::set<std::pair<std::string, bool>> shown;
        for (const QString& path : paths) {
            const Case& loaded = cases_.emplace_back(load(path));
            for (const auto& [id, pack] : loaded.packs) {
                for (const bool isMarker : {false, true}) {
                    for (const Definition& definition :
                         isMarker ? pack->definitions.markers : pack->definitions.abilities) {
                        if (!shown.contains({definition.id, isMarker}) &&
                            failsWithout(loaded, id, definition, isMarker)) {
                            shown.emplace(definition.id, isMarker);
                            examples_.push_back({pack, &definition, isMarker});
                        }
                    }
                }
            }
        }
    }

    void exampleHolds_data() {
        QTest::addColumn<int>("index");
        for (int i = 0; i < std::ssize(cases_); ++i) {
            if (cases_[i].root.find("pack") != nullptr) {
                QTest::newRow(qPrintable(cases_[i].path.section('/', -1))) << i;
            }
        }
    }

    void exampleHolds() {
        QFETCH(int, index);
        const QStringList faults = cases_[index].faults();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void everyStandardAbilityMattersToSomeCase() {
        QStringList idle;
        for (const Definition& ability : standardDefinitions().abilities) {
            if (std::ranges::none_of(examples_, [&](const Example& example) {
                    return !example.isMarker && example.definition->id == ability.id;
                })) {
                idle << QString::fromStdString(ability.id);
            }
        }
        QCOMPARE(idle.join(' '), QString());
    }

    void everyWordHasAnExampleInTheReference() {
        QStringList bare;
        for (const WordInfo& info : vocabulary()) {
            if (exampleOf(info.word, examples_) == nullptr) {
                bare << QString::fromStdString(std::string(info.spelling));
            }
        }
        QCOMPARE(bare.join(' '), QString());
        QVERIFY2(isUpToDate("docs/ability-reference.md", referencePage(examples_)),
                 "run the tests with HEXWRIGHT_UPDATE=1");
    }
};

HEXWRIGHT_TEST(ExamplesTest);

} // namespace hexwright::test

#include "examples_test.moc"
