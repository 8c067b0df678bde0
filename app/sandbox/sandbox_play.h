#pragma once

#include "app/panels/choice_bar.h"
#include "app/sandbox/layout.h"
#include "editor/library/pack_tests.h"

namespace hexwright {

class GameTable;

// Adds a test to a pack, or replaces the one with its id. False if it could not.
using TestKeeper = std::function<bool(const PackFile&, const PackTest&)>;

// What is played at the sandbox's table: a battle or some turns from a layout, a saved test, or a game to look at.
class SandboxPlay final : public QObject {
    Q_OBJECT
public:
    SandboxPlay(GameTable& table, TestKeeper keeper);

    void fight(const SandboxLayout& layout);
    // `first` is picked for the player, if it is a place in their hand.
    void playTurn(const SandboxLayout& layout, std::optional<int> first = {});
    // "This is right" then replaces that test.
    void watch(const PackFile& file, const PackTest& test, const GameRecord& record);
    void show(GameRecord record, const PictureFolders& folders, const QString& caption);
    void movePack(const QString& from, const QString& to);

signals:
    void left();
    void resultKept(const hexwright::Sides& sides, const hexwright::State& state,
                    hexwright::SandboxLayout::Piles piles);

private:
    struct Watched {
        PackFile file;
        PackTest test;
    };

    void begin(GameRecord record, const PictureFolders& folders, bool fromStart);
    [[nodiscard]] std::vector<ChoiceBar::Choice> choices();
    void addApprovals(std::vector<ChoiceBar::Choice>& list);
    void approve(const PackFile& file, const std::optional<PackTest>& test);

    GameTable& table_;
    TestKeeper keeper_;
    std::optional<SandboxLayout> layout_; // at most one of these two
    std::optional<Watched> watched_;
    std::shared_ptr<const State> approved_;
};

} // namespace hexwright
