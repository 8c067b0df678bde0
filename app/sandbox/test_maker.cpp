#include "app/sandbox/test_maker.h"

#include "app/sandbox/layout_position.h"
#include "editor/history/pack_history.h"
#include "editor/text/language.h"
#include "engine/game_io/case_result.h"
#include "engine/game_io/saved_game.h"
#include "engine/pack/editing.h"
#include "engine/pack_io/pack_writer.h"

namespace hexwright {
namespace {

// "Battle: Sporeling, Husk"
Text titleOfTest(const SandboxLayout& layout, const std::string& key, bool battle) {
    constexpr int mostNamed = 3;
    Text title;
    for (const Language language : allLanguages) {
        const LanguageScope scope(language);
        QStringList names;
        for (const SandboxLayout::Piece& piece : layout.pieces) {
            if (piece.pack == key) {
                names.insert(piece.cell == Cell::None ? 0 : names.size(), localized(layout.tileOf(piece).name));
            }
        }
        names.removeDuplicates();
        const QString kind = battle ? QCoreApplication::translate("TestMaker", "Battle")
                                    : QCoreApplication::translate("TestMaker", "Turn");
        title.versions[languageCode(language).toStdString()] =
            (names.isEmpty() ? kind : kind + ": " + names.mid(0, mostNamed).join(", ")).left(200).toStdString();
    }
    return title;
}

} // namespace

std::vector<std::string> ownPacksIn(const SandboxLayout& layout) {
    std::vector<std::string> keys;
    for (const auto& [key, file] : layout.packs) {
        if (!file.builtIn() && !file.path.isEmpty() && !PackHistory::isVersion(file.path) && layout.uses(key)) {
            keys.push_back(key);
        }
    }
    return keys;
}

std::optional<PackTest> testOf(const SandboxLayout& layout, const std::string& key, const GameRecord& played) {
    // Any other pack that is not built in is held whole, so that the test goes wherever its own pack goes.
    YamlNode held = YamlNode::blockMap();
    const YamlNode laid = nodeOf(layout, [&](const std::string& other) -> PackNaming {
        const Pack& pack = *layout.packs.at(other).pack;
        if (other == key || isBuiltIn(pack)) {
            return other == key ? PackNaming{ownPackName, ownPackName} : PackNaming{pack.id, layout.idOnLoan(other)};
        }
        const std::string name = builtInPack(other) != nullptr || other == ownPackName ? "other-" + other : other;
        YamlNode whole = packNode(pack, Detail::SelfContained);
        whole.flow = true;
        held.set(name, std::move(whole));
        return {name, layout.idOnLoan(other)};
    });
    YamlNode root = YamlNode::blockMap().add("title", textNode(titleOfTest(layout, key, played.loneBattle)));
    for (std::size_t i = 0; i < laid.keys.size(); ++i) {
        root.add(laid.keys[i].text, laid.items[i]);
    }
    if (!played.loneBattle) {
        skipDraw(root);
    }
    if (!held.items.empty()) {
        root.add("packs", held);
    }
    Problems problems;
    const auto position = readGamePosition(root, packFinderOfTests(layout.packs.at(key).pack), problems);
    if (!position) {
        return std::nullopt;
    }
    GameRecord record = GameRecord::begin(position->rules, position->state, played.loneBattle);
    for (const Decision& decision : std::span(played.decisions).subspan(1)) {
        const QString action =
            QString::fromStdString(decision.text)
                .replace(QString::fromStdString(' ' + layout.idOnLoan(key) + '/'), QString(" %1/").arg(ownPackName));
        if (!record.take(WrittenAction{action.toStdString()}, problems)) {
            return std::nullopt;
        }
    }
    root.erase("format");
    return PackTest{.position = withResult(std::move(root), record)};
}

PictureFolders foldersOfTests(const PackFile& file) {
    PictureFolders folders{builtInPacks()};
    folders.packs.insert(folders.packs.begin(), {file, file});
    const auto lent = std::make_shared<Pack>(*file.pack);
    lent->id = ownPackName;
    folders.packs[1].pack = lent;
    return folders;
}

} // namespace hexwright
