#pragma once

#include "app/session/thinker.h"

#include <QElapsedTimer>
#include <QTimer>

namespace hexwright {

// Who takes a seat's decisions.
enum class Driver : std::uint8_t { Nobody, PersonHere, Computer, Elsewhere };

// Why a match turns an action down.
enum class Rejection : std::uint8_t {
    Stale,        // that decision is no longer open
    WrongSeat,    // it is another seat's decision, or the seat is a computer's
    Illegal,      // by the rules
    NotPermitted, // by this match: the referee's tools, or an action outside the script
};

// What one program asks of the others. All but resigning need the agreement of everybody who is a person.
enum class Wish : std::uint8_t { Hints, Referee, Undo, Again, Resign };

// One person's wish, while the others have still to answer.
struct Proposal {
    Wish wish{};
    Seat by = Seat::None;
    Seats awaited;
    bool operator==(const Proposal&) const = default;
};

// How a match reaches the other programs that play it.
struct Company {
    // The number is the decision to go back to, for an undo.
    std::function<void(Wish, Seat, int)> ask;
    std::function<void(bool agrees)> answer;
};

// One that is complete: a player's, or the referee's.
bool isLegal(const Rulebook& rules, const State& state, const Action& action);

// A game that is being played. It owns the record, lets the computers move when the decision is theirs, runs the clock,
// and says what the people may do. It needs an event loop, and no window.
class Match final : public QObject {
    Q_OBJECT
public:
    using Script = std::function<bool(const Action&)>;

    // The record's people all sit here.
    explicit Match(GameRecord record);
    // Other programs play the seats that are not `here`. Its computers are never held, and its clock begins stopped.
    Match(GameRecord record, Seats here, Company company);

    [[nodiscard]] bool isShared() const { return company_.has_value(); }
    // These three are for whoever speaks to the other programs. With `cut`, the record no longer has all that it had.
    void adopt(GameRecord record, bool cut);
    void setProposal(const std::optional<Proposal>& proposal);
    void setSeatsHere(Seats here);

    [[nodiscard]] const GameRecord& record() const { return record_; }
    [[nodiscard]] const Rulebook& rules() const { return *record_.rules; }
    [[nodiscard]] const State& state() const { return record_.state(); }
    [[nodiscard]] bool finished() const;

    [[nodiscard]] Driver driver(Seat seat) const;
    [[nodiscard]] bool waitsFor(Driver kind) const { return !finished() && driver(state().toMove()) == kind; }
    // The person here who is to decide, or else the first who is still in the game; None if there is no person here.
    [[nodiscard]] Seat seatHere() const;
    // With no level, a person here takes the seat.
    void setComputer(Seat seat, std::optional<Level> level);
    void setPeople(const PerSeat<Person>& people);

    // Of the open decision. No number comes twice, so what was meant for a decision that was undone stays stale.
    [[nodiscard]] int decisionNumber() const { return decisionNumber_; }
    // All that `submit` would take from that seat now, as a player and as the referee.
    [[nodiscard]] std::vector<Action> actionsFor(Seat seat) const;
    [[nodiscard]] std::vector<Action> refereeActionsFor(Seat seat) const;
    // Nothing if the action was taken.
    std::optional<Rejection> submit(Seat seat, int decisionNumber, const Action& action);

    // As in a lesson: people may take only the actions that it allows, with no undo, hint or referee.
    void setScript(Script script);
    [[nodiscard]] bool scripted() const { return script_ != nullptr; }

    [[nodiscard]] bool hasReferee() const { return !scripted() && !record_.loneBattle && record_.allows(Aid::Referee); }
    [[nodiscard]] bool mayReferee(Seat seat) const { return hasReferee() && personDecides(seat); }
    [[nodiscard]] bool mayTakeHint(Seat seat) const {
        return !scripted() && record_.allows(Aid::Hints) && personDecides(seat);
    }
    // A copy to play on with would give hints, and show what is drawn next.
    [[nodiscard]] bool mayPractise() const { return finished() || record_.allows(Aid::Hints); }
    [[nodiscard]] bool mayUndo(Seat seat) const { return !scripted() && isPerson(seat) && undoPoint(); }

    // Goes back to just before the last action of any person. Outside a casual game it stops at whatever was drawn,
    // fought or passed on. A shared match asks the others, and has no such stop. False if the seat may not.
    bool undo(Seat seat);
    // `hinted` follows, unless the game moves on first. False if the seat may not.
    bool askForHint(Seat seat);
    // The same for whoever decided just after that earlier decision. A finished game has no secrets, casual or not.
    [[nodiscard]] bool mayTakeHintAfter(int decision) const;
    bool askForHintAfter(int decision);
    void dropHint() { adviser_.stop(); }

    [[nodiscard]] bool mayResign(Seat seat) const { return !scripted() && isPerson(seat) && record_.mayForfeit(seat); }
    bool resign(Seat seat);

    // An aid that a strict game lacks is allowed once every other person has agreed, or the only one has confirmed it.
    [[nodiscard]] bool mayPropose(Seat seat, Aid aid) const;
    bool propose(Seat seat, Aid aid);
    [[nodiscard]] const std::optional<Proposal>& proposal() const { return proposal_; }
    // False if that seat is not being asked.
    bool answerProposal(Seat seat, bool agrees);

    // The person whose time is running, if anybody's is. Computers are not timed.
    [[nodiscard]] Seat onTheClock() const;
    void setClockStopped(bool stopped);
    // The match's own timer calls it. Whoever has no time left forfeits.
    void passTime(int milliseconds);

    // While a match is held no computer moves, and holding it calls off any thought. People may still act.
    void setHeld(bool held);
    // The computer plays the best that it has found so far.
    void hurry() { computer_.hurry(); }

signals:
    void advanced();
    void rewound();
    void driversChanged();
    void termsChanged(); // the people, the aids or the proposal
    void clockChanged(); // by a whole second
    void hinted(const hexwright::TurnPlan& plan);

private:
    [[nodiscard]] bool isPerson(Seat seat) const;
    [[nodiscard]] bool personDecides(Seat seat) const;
    [[nodiscard]] std::optional<int> undoPoint() const;
    void take(const Action& action);
    void forfeit(Seat seat, Forfeit how);
    void goOn();
    void chargeClock();
    void callTime();
    void stopThinking();
    void letComputerMove();

    GameRecord record_;
    std::optional<Company> company_;
    PerSeat<Driver> drivers_{};
    int decisionNumber_;
    Script script_;
    bool held_ = false;
    std::optional<Proposal> proposal_;
    QTimer ticks_;
    QElapsedTimer sinceCharged_;
    TurnPlan planned_; // what is left of a computer's turn
    Thinker computer_;
    Thinker adviser_;
};

} // namespace hexwright
