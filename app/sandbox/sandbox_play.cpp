#include "app/sandbox/sandbox_play.h"

#include "app/sandbox/layout_position.h"
#include "app/sandbox/test_maker.h"
#include "app/session/series.h"
#include "app/table/game_table.h"
#include "editor/text/language.h"
#include "editor/widgets/pack_labels.h"
#include "engine/game_io/case_result.h"

namespace hexwright {

SandboxPlay::SandboxPlay(GameTable& table, TestKeeper keeper)
    : QObject(&table), table_(table), keeper_(std::move(keeper)) {
    table_.addCommand([] { return tr("Back to the sandbox"); }, {}, [this] { emit left(); });
    table_.sitting().setGuide({.extras = [this] { return choices(); }});
}

void SandboxPlay::begin(GameRecord record, const PictureFolders& folders, bool fromStart) {
    approved_.reset();
    table_.setGame(std::move(record), folders, fromStart);
}

void SandboxPlay::fight(const SandboxLayout& layout) {
    Problems none;
    const Position position = positionOf(layout, none).value();
    watched_.reset();
    layout_ = layout;
    begin(GameRecord::begin(position.rules, position.state, true), layout.folders(), true);
}

void SandboxPlay::playTurn(const SandboxLayout& layout, std::optional<int> first) {
    const Position position = turnPositionOf(layout);
    watched_.reset();
    layout_ = layout;
    begin(GameRecord::begin(position.rules, position.state), layout.folders(), false);
    if (first) {
        table_.sitting().pickTile(position.state[position.state.turn.seat].hand[*first]);
    }
}

void SandboxPlay::watch(const PackFile& file, const PackTest& test, const GameRecord& record) {
    layout_.reset();
    watched_ = {file, test};
    begin(record, foldersOfTests(file), true);
}

void SandboxPlay::show(GameRecord record, const PictureFolders& folders, const QString& caption) {
    layout_.reset();
    watched_.reset();
    record.computers = {};
    begin(practiceFrom(record, record.last()), folders, false);
    table_.sitting().setNote([caption] { return caption; }, PromptBar::Mood::Notable);
}

void SandboxPlay::movePack(const QString& from, const QString& to) {
    const auto follow = [&](PackFile& file) { file.path = file.path == from ? to : file.path; };
    if (watched_) {
        follow(watched_->file);
    } else if (layout_) {
        for (auto& [key, file] : layout_->packs) {
            follow(file);
        }
    }
}

std::vector<ChoiceBar::Choice> SandboxPlay::choices() {
    const Match& match = *table_.match();
    const GameRecord& record = match.record();
    std::vector<ChoiceBar::Choice> list;
    if (!match.finished() && table_.sitting().composer().canGoBack()) {
        return list; // the buttons are those of the action that is being made
    }
    list.push_back({tr("Back to the sandbox"), [this] { emit left(); }, match.finished()});
    const bool played = layout_ || watched_;
    if (match.state().asking() || (played && !record.loneBattle && record.last() == 0)) {
        return list;
    }
    if (record.loneBattle) {
        list.push_back({tr("Watch again"), [this, rules = record.rules, origin = record.origin] {
                            begin(GameRecord::begin(rules, *origin, true),
                                  PictureFolders(table_.sitting().sides()->folders()), true);
                        }});
    }
    list.push_back({played ? tr("Keep this result") : tr("Lay this board out"), [this, played] {
                        emit resultKept(*table_.sitting().sides(), table_.match()->state(),
                                        played ? SandboxLayout::Piles::Kept : SandboxLayout::Piles::LeftOut);
                    }});
    if (keeper_ && approved_ != record.decisions.back().after) {
        addApprovals(list);
    }
    return list;
}

void SandboxPlay::addApprovals(std::vector<ChoiceBar::Choice>& list) {
    if (watched_) {
        list.push_back({tr("This is right"), [this] {
                            approve(watched_->file, PackTest{watched_->test.id, withResult(watched_->test.position,
                                                                                           table_.match()->record())});
                        }});
    }
    const std::vector<std::string> own = layout_ ? ownPacksIn(*layout_) : std::vector<std::string>();
    for (const std::string& key : own) {
        list.push_back(
            {own.size() == 1
                 ? tr("This is right")
                 : tr("This is right: %1").arg(labelAmong(layout_->folders().packs, layout_->packs.at(key))),
             [this, key] { approve(layout_->packs.at(key), testOf(*layout_, key, table_.match()->record())); }});
    }
}

void SandboxPlay::approve(const PackFile& file, const std::optional<PackTest>& test) {
    const Text name = file.pack->name;
    if (test && keeper_(PackFile(file), *test)) {
        approved_ = table_.match()->record().decisions.back().after;
        table_.sitting().setNote(
            [name] { return tr("It is now a test of “%1”, and is saved with that pack.").arg(localized(name)); },
            PromptBar::Mood::Notable);
    } else {
        table_.sitting().setNote([] { return tr("This could not be kept as a test."); }, PromptBar::Mood::Wrong);
    }
    table_.setFocus();
}

} // namespace hexwright
