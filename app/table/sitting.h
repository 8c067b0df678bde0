#pragma once

#include "app/board/sides.h"
#include "app/panels/choice_bar.h"
#include "app/panels/prompt_bar.h"
#include "app/session/composer.h"
#include "app/session/match.h"
#include "app/table/playback.h"

namespace hexwright {

// A match as the people at this screen have it: the moment on show, the action that is being put together, and the
// hint. The parts of the table show it and act through it.
class Sitting final : public QObject {
    Q_OBJECT
public:
    // How the page around the table takes part.
    struct Guide {
        std::function<std::vector<ChoiceBar::Choice>()> extras; // offered whenever the table is at the present
        std::function<void(int decision)> branch;               // plays on from an earlier moment
        Wording prompt;                                         // in place of the usual, if it gives any
        Wording offScript; // why an action that the rules allow is refused, if this is no lesson
        CellSet pointed;
        std::function<void()> hint; // these two in place of the match's own
        std::function<void()> undo;
        Wording notice; // stands under the prompt, if it gives any
    };
    // It stands under the prompt until the next pick.
    struct Note {
        Wording text;
        PromptBar::Mood mood = PromptBar::Mood::Quiet;
    };
    // A question of the table's own, to be answered yes or no before the game goes on.
    struct Query {
        Seat seat = Seat::None;
        Wording text;
        Wording yes;
        Wording no;
    };

    Sitting();

    // With `fromStart`, the record is played through before the game goes on.
    void setGame(GameRecord record, const PictureFolders& folders, bool fromStart);
    // The same for a match that goes on without the table.
    void setMatch(std::shared_ptr<Match> match, const PictureFolders& folders, bool fromStart);
    void setFolders(const PictureFolders& folders);
    void setGuide(Guide guide);
    void setNote(const Wording& text, PromptBar::Mood mood);
    void loadOptions();
    void saveOptions(const TableOptions& options);
    // A game that is out of sight waits, so that nothing happens in it unseen.
    void setInSight(bool inSight);
    void setRefereeing(bool refereeing);
    // While a game is paused no computer moves and no time runs. A person's action ends the pause.
    void setPaused(bool paused);
    // The window's language has changed.
    void reword();

    // Null until there is a game.
    [[nodiscard]] Match* match() const { return match_.get(); }
    [[nodiscard]] const std::shared_ptr<const Sides>& sides() const { return sides_; }
    [[nodiscard]] Playback& playback() { return playback_; }
    [[nodiscard]] const Playback& playback() const { return playback_; }
    [[nodiscard]] const Composer& composer() const { return composer_; }
    [[nodiscard]] const TableOptions& options() const { return options_; }
    [[nodiscard]] const Guide& guide() const { return guide_; }
    [[nodiscard]] const Note& note() const { return note_; }
    [[nodiscard]] const TurnPlan& hint() const { return hint_; }
    [[nodiscard]] bool refereeing() const { return refereeing_; }
    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] std::optional<Query> query() const;
    // Whoever must decide; the whole table while it only looks on.
    [[nodiscard]] Audience reader() const;
    [[nodiscard]] bool acceptsActions() const;
    [[nodiscard]] bool hasHint() const { return !hint_.steps.empty() && (acceptsActions() || hintIsOfThePast_); }
    [[nodiscard]] bool hintIsOfThePast() const { return hintIsOfThePast_; }
    // The best first; `hint` is one of them.
    [[nodiscard]] const std::vector<TurnPlan>& hintedWays() const { return ways_; }
    [[nodiscard]] int hintedWay() const { return way_; }
    [[nodiscard]] bool mayTakeHint() const;
    [[nodiscard]] bool previewsHint() const { return hasHint() && hintOnBoard_; }

    // An instant may end the turn, so a tile that waits on a cell to be confirmed is confirmed first.
    void pickTile(TileId tile);
    void pickCell(Cell cell);
    void confirm() { handle(composer_.confirm()); }
    void face(Direction facing);
    void turn(int steps);
    // A whole action, or the beginning of one.
    void attempt(const Action& action);
    // That tile is confirmed first here too.
    void endTurn();
    void cancel();
    void askToResign();
    void answerQuery(bool yes);

    void askForHint();
    void showHintedWay(int way);
    void endPreview() { handle({}); }
    void followHint(std::size_t steps);

signals:
    void changed();
    void decisionBegan();
    void acted();
    void tileCameUp(hexwright::TileId tile);
    void recordChanged();
    void clockChanged();
    void sidesChanged(); // the names or the languages
    void recordCut();    // or replaced

private:
    void setOptions(const TableOptions& options);
    void makeSides();
    void beginDecision();
    void catchUp();
    void onMoved();
    void pace();
    void handle(const Composer::Reply& reply);
    bool confirmWaitingTile();
    void submit(const Action& action);

    std::shared_ptr<Match> match_;
    std::shared_ptr<const Sides> sides_;
    Playback playback_;
    Composer composer_;
    Seat seat_ = Seat::None; // these two are what the composer was set for
    int decisionNumber_ = 0;
    TableOptions options_;
    Guide guide_;
    Note note_;
    TurnPlan hint_;            // it stays for as long as the player follows it
    bool hintOnBoard_ = false; // until the player picks something
    std::vector<TurnPlan> ways_;
    int way_ = 0;
    bool hintIsOfThePast_ = false; // of the moment on show, until that changes
    bool refereeing_ = false;
    bool inSight_ = false;
    bool paused_ = false;
    bool seen_ = false; // all that has happened so far
    Seat resigning_ = Seat::None;
};

} // namespace hexwright
